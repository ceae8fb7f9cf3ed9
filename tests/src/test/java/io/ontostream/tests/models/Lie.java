package io.ontostream.tests.models;

import static io.ontostream.tests.models.MockModel.says;

/** Ways for a model server to misbehave, on whatever task it is given. */
enum Lie implements MockModel.Script {
  INVENTED_TERMS,
  INVENTED_QUOTES,
  INVENTED_NUMBERS,
  MARKUP,
  BROKEN_JSON,
  TRUNCATED,
  WRONG_FORM,
  NOT_A_CHAT_REPLY,
  HTTP_429,
  HTTP_500,
  HANGS;

  /** Each invention has one of these in it. */
  static final String[] INVENTIONS = {"Unicorn", "unicorn", "48213", "<b>"};

  @Override
  public MockModel.Response to(MockModel.Call call) throws InterruptedException {
    String seal = Pumps.SOME_SEAL;
    return switch (this) {
      case INVENTED_TERMS -> everything(seal.replace("Seal", "Unicorn"), "Pump", "a unicorn");
      case INVENTED_QUOTES ->
          everything(
              seal.replace("hasPart", "hasUnicorn"), "fed to a unicorn", "a seal and a unicorn");
      case INVENTED_NUMBERS ->
          everything(
              seal.replace("some", "at_least").replace(":0", ":48213"),
              Pumps.GERMAN,
              "48213 seals");
      case MARKUP -> everything(seal.replace("some", "<b>"), Pumps.GERMAN, "a <b>seal</b>");
      case BROKEN_JSON -> says("Sure! Unicorn: {claims}");
      case TRUNCATED -> says(Pumps.readsGerman().text().substring(0, 60));
      case WRONG_FORM ->
          says("{'claims':'Unicorn','questions':[48213],'passage':-1,'mistakes':null}");
      case NOT_A_CHAT_REPLY -> new MockModel.Response(202, "<b>Unicorn</b>");
      case HTTP_429 -> new MockModel.Response(429, "Unicorn");
      case HTTP_500 -> new MockModel.Response(500, "Unicorn");
      case HANGS -> MockModel.hangs();
    };
  }

  /** One well-formed reply with the fields of every task. */
  private static MockModel.Response everything(String statement, String quote, String part) {
    return says(
        """
        {'claims':[{'quote':'%2$s',%1$s}], 'sufficient':false,
         'remove':[], 'add':[{%1$s}],
         'questions':['Must every pump have %3$s as a part?'],
         'definition':'Every pump has %3$s as a part.',
         'plan':'', 'execution':'', 'mistakes':['%3$s'],
         'explanation':'Every pump has %3$s.',
         'findings':[{'quote':'%3$s', 'reason':'It is %3$s.', 'kind':'other', 'confidence':'high', 'repair':'none', 'replacement':''}],
         'withdraw':[{'number':1, 'quote':'%3$s', 'reason':'It is %3$s.'}],
         'passage':1, 'quote':'%2$s', 'answer':'%3$s'}"""
            .formatted(statement, quote, part));
  }
}
