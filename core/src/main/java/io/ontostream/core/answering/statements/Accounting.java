package io.ontostream.core.answering.statements;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import io.ontostream.core.answering.scope.Scope.Standing;
import io.ontostream.core.answering.search.Hit;
import io.ontostream.core.answering.search.Inquiry;
import io.ontostream.core.answering.search.Keyword;
import io.ontostream.core.answering.search.Keyword.Role;
import io.ontostream.core.answering.search.Manual;
import io.ontostream.core.answering.statements.Statement.Figure;
import io.ontostream.core.answering.text.Lexicon;
import io.ontostream.core.answering.text.Qualifier;
import io.ontostream.core.answering.text.Question;
import io.ontostream.core.answering.text.Question.Wanted;
import io.ontostream.core.text.Amount;
import io.ontostream.core.text.Dimension;
import io.ontostream.core.text.Stems;
import io.ontostream.core.text.Token;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Accounts for each word of a question in one statement, or objects to the statement. */
final class Accounting {
  /** Unrelated words of like sentences reach a cosine of about 0.5, and a word and itself 0.8. */
  private static final double LIKE_MEANING = 0.58;

  /** A long question may have a word to spare: a quarter of its meaning, and nothing essential. */
  private static final double LEAST_COVERED = 0.7;

  /** What each unasked modifier costs, which is enough to part statements that are else equal. */
  private static final double EXTRA = 0.1;

  /**
   * Two words in common are a part and its name. Three are a subject. One less where no figure
   * hangs on it.
   */
  private static final int CORROBORATING = 3;

  private final Reading reading;
  private final Inquiry inquiry;
  private final Hit hit;
  private final Statement statement;
  private final Stems own;
  private final Stems context;
  private final Phrases phrases;
  private final List<Support> supports = new ArrayList<>();

  Accounting(Reading reading, Hit hit, Statement statement) {
    this.reading = reading;
    this.inquiry = reading.inquiry();
    this.hit = hit;
    this.statement = statement;
    own = Stems.of(statement.words());
    context =
        Stems.of(
            Statement.surroundings(hit.entry())
                + " ; "
                + reading
                    .antecedent(hit.entry())
                    .map(entry -> entry.passage().getText())
                    .orElse(""));
    phrases = new Phrases(statement.words(), inquiry.keywords());
    for (int i = 0; i < inquiry.keywords().size(); i++) {
      supports.add(support(i));
    }
  }

  Match match(Standing standing) {
    List<Keyword> keywords = inquiry.keywords();
    double covered = keywords.isEmpty() ? 1 : 0;
    double light = 0;
    List<String> loose = new ArrayList<>();
    for (int i = 0; i < keywords.size(); i++) {
      Keyword keyword = keywords.get(i);
      covered += keyword.weight() * supports.get(i).credit;
      if (keyword.role() == Role.LIGHT) {
        light += keyword.weight() * (1 - supports.get(i).credit);
      } else if (!supports.get(i).isExact()) {
        loose.add(keyword.token().word());
      }
    }
    boolean figure = statement.figure() != null;
    int extras =
        reading.qualifiers().unasked(statement)
            + (figure ? phrases.modifiers(hit.entry().isRow()) : 0)
            + (isOnlyByUnit() && phrases.namesOthers() ? 1 : 0);
    double score =
        hit.score()
            + covered
            + phrases.together() / 2
            + Kinds.fit(inquiry, statement)
            - EXTRA * Math.min(3, extras);
    String objection = objection(covered + light, loose);
    // "Minimum flow" in a general document is some other thing's.
    if (objection.isEmpty()
        && standing == Standing.GENERAL
        && (!loose.isEmpty() || inquiry.keywords().stream().noneMatch(Keyword::names))) {
      objection = "it is not about this unit";
    }
    return new Match(
        statement, standing, covered + light, covered, loose, extras, score, objection);
  }

  private String objection(double covered, List<String> loose) {
    boolean explains = inquiry.explained().contains(hit.entry());
    for (String identifier : explains ? List.<String>of() : inquiry.identifiers()) {
      if (!reading.identifies(identifier, statement)) {
        return lacks(List.of(identifier));
      }
    }
    if (explains && !inquiry.asks(Wanted.AMOUNT)) {
      return lacks(
          inquiry.keywords().stream()
              .filter(this::isOtherEquipment)
              .map(keyword -> keyword.token().word())
              .toList());
    }
    List<String> wanting =
        IntStream.range(0, supports.size())
            .filter(this::isWanting)
            .mapToObj(i -> inquiry.keywords().get(i).token().word())
            .toList();
    if (!wanting.isEmpty() || covered < LEAST_COVERED) {
      return lacks(wanting.isEmpty() ? loose : wanting);
    }
    if (anchors() == 0 && !loose.isEmpty()) {
      return lacks(loose);
    } else if (!isOfDimension() || (isOnlyByUnit() && !isOfTheUnit())) {
      return "its figure is for something else";
    } else if (!isSpecified()) {
      return "it does not say which";
    }
    return reading
        .qualifiers()
        .disagreement(statement)
        .map(word -> lacks(List.of(word)))
        .orElseGet(() -> Kinds.objection(inquiry, statement));
  }

  /** Whether a word is so far from being accounted for that nothing else makes up for it. */
  private boolean isWanting(int i) {
    Keyword keyword = inquiry.keywords().get(i);
    Support support = supports.get(i);
    Role role = keyword.role();
    boolean figure = inquiry.asks(Wanted.AMOUNT);
    // A manual that has the word elsewhere would have used it here, had it meant the same.
    boolean paraphrased = support == Support.ALIKE && !keyword.isInUse();
    if (role == Role.LIGHT || support == Support.CONTEXT) {
      return false;
    } else if (role == Role.MEASURE) {
      return !support.isExact() && !isCorroborated();
    } else if (keyword.qualifier() == null && phrases.displaces(i) && (figure || !paraphrased)) {
      return true;
    } else if (support.isExact() || support == Support.SHARED) {
      return false;
    } else if (role == Role.ESSENTIAL) {
      return figure
          ? !(paraphrased && keyword.qualifier() == null && isCorroborated())
          : support == Support.MISSING
              || (keyword.qualifier() != null && keyword.qualifier().isService())
              || (support == Support.NEARBY && isObjectOfService(keyword));
    } else if (isCorroborated()) {
      return figure && role == Role.THING && !reading.scope().subject().units().isEmpty();
    }
    return figure
        || (role == Role.THING
            && (support == Support.MISSING
                || (support == Support.NEARBY && phrases.qualifiesNext(i))));
  }

  /** Whether so many other words are there that the statement cannot be about something else. */
  private boolean isCorroborated() {
    return anchors() + (supports.contains(Support.TOPIC) && anchors() > 0 ? 1 : 0)
        >= (inquiry.asks(Wanted.AMOUNT) ? CORROBORATING : CORROBORATING - 1);
  }

  /** How many naming words the statement or its context has. */
  private long anchors() {
    return IntStream.range(0, supports.size())
        .filter(
            i ->
                inquiry.keywords().get(i).names()
                    && supports.get(i).isExact()
                    && supports.get(i) != Support.TOPIC)
        .count();
  }

  /** A ratio or a number in some unknown unit is a length only where it is called one. */
  private boolean isOfDimension() {
    Dimension asked = inquiry.question().dimension();
    Figure figure = statement.figure();
    return asked == null
        || figure == null
        || asked.isAnsweredBy(figure.dimension())
        || (Clauses.amounts(statement.words()).stream()
                .noneMatch(amount -> amount.dimension() == asked)
            && (inquiry.keywords().stream()
                    .anyMatch(
                        keyword ->
                            Dimension.askedBy(keyword.token().word()) == asked
                                && keyword.isMeantIn(own))
                || (inquiry.question().asking().equals("how")
                    && asked != Dimension.INTERVAL
                    && isCorroborated())));
  }

  private boolean isObjectOfService(Keyword keyword) {
    List<Token> deed = inquiry.question().deed();
    return deed.indexOf(keyword.token()) > 0 && Qualifier.at(deed, 0) != null;
  }

  private Support support(int i) {
    Keyword keyword = inquiry.keywords().get(i);
    Qualifier qualifier = keyword.qualifier();
    Stems shared = Stems.of(statement.shared());
    if (keyword.isIn(own)
        || keyword.isSpelledIn(statement.words())
        || (keyword.role() == Role.MEASURE && isMeasured(keyword))) {
      return Support.SAID;
    } else if (keyword.isIn(context) || keyword.isSpelledIn(Statement.surroundings(hit.entry()))) {
      return Support.CONTEXT;
    } else if (keyword.isMeantIn(own) || keyword.isMeantIn(context)) {
      return Support.SYNONYM;
    } else if (keyword.isMeantIn(shared)) {
      return hit.entry().isRow() ? Support.CONTEXT : Support.SHARED;
    } else if (qualifier != null && reading.qualifiers().isMet(qualifier, statement)) {
      return Support.SYNONYM;
    } else if (keyword.isMeantIn(reading.scope().topic(hit.entry().manual()))
        || keyword.isSpelledIn(hit.entry().manual().title())) {
      return Support.TOPIC;
    } else if (keyword.isMeantIn(Stems.of(statement.apart()))) {
      return Support.NEARBY;
    }
    boolean lent =
        reading.lenders(hit.entry()).stream().anyMatch(other -> keyword.isMeantIn(other.text()));
    boolean alike =
        hit.likeness().get(i) >= LIKE_MEANING
            && !keyword.isIn(hit.entry().text())
            && !Character.isDigit(keyword.token().word().charAt(0));
    return alike ? Support.ALIKE : lent ? Support.NEARBY : Support.MISSING;
  }

  /** A manual that writes "80 °C" need not also write "temperature". */
  private boolean isMeasured(Keyword keyword) {
    String word = keyword.token().word();
    Dimension named =
        requireNonNullElse(
            Dimension.askedBy(word), Dimension.BY_UNIT.getOrDefault(word, Dimension.NUMBER));
    Figure figure = statement.figure();
    return named == inquiry.question().dimension()
        || (figure != null && named.isAnsweredBy(figure.dimension()))
        || (inquiry.asks(Wanted.AMOUNT) && named == Dimension.NUMBER)
        || Amount.in(statement.words()).stream()
            .anyMatch(amount -> named.isAnsweredBy(amount.dimension()));
  }

  /** "Which oil" is answered by "use ISO 68 oil", and not by "change the oil" or "oil pressure". */
  private boolean isSpecified() {
    Question question = inquiry.question();
    List<Token> tokens = question.tokens();
    boolean which =
        question.wanted() == Wanted.THING
            && (question.has("sort")
                || (question.asking().matches("what|which")
                    && question.focus().contains(tokens.get(Math.min(1, tokens.size() - 1)))));
    List<Keyword> keywords = inquiry.keywords();
    int head =
        IntStream.range(0, keywords.size())
            .filter(
                i ->
                    keywords.get(i).names()
                        && (question.focus().isEmpty()
                            || question.focus().contains(keywords.get(i).token())))
            .max()
            .orElse(-1);
    return !which
        || head < 0
        || keywords.stream().filter(Keyword::names).count() > CORROBORATING - 1
        || phrases.specifies(head);
  }

  /** "Boiler E04" is not answered from a manual that never speaks of a boiler. */
  private boolean isOtherEquipment(Keyword keyword) {
    Manual manual = hit.entry().manual();
    return keyword.names()
        && !Lexicon.isA("code", keyword.token().lemma())
        && reading.scope().subject().units().isEmpty()
        && (inquiry.named().stream().anyMatch(name -> name.covers(keyword.token()))
            || reading.scope().manuals().stream()
                .anyMatch(other -> keyword.isIn(reading.scope().topic(other))))
        && !keyword.isMeantIn(reading.scope().topic(manual))
        && keyword.forms().stream()
            .noneMatch(
                form -> reading.index().vocabulary(manual).containsAll(form.wording().stems()));
  }

  /**
   * Whether only the figure's unit ties it to the question: "40 g" of grease for "how heavy is it".
   */
  private boolean isOnlyByUnit() {
    List<Keyword> keywords = inquiry.keywords();
    return statement.figure() != null
        && inquiry.identifiers().isEmpty()
        && IntStream.range(0, keywords.size())
            .noneMatch(
                i ->
                    (keywords.get(i).names() && supports.get(i) != Support.TOPIC)
                        || (keywords.get(i).role() == Role.MEASURE
                            && (keywords.get(i).isMeantIn(own)
                                || keywords.get(i).isMeantIn(context))));
  }

  /** Whether it has a qualifier of the question, or speaks of nothing but the unit itself. */
  private boolean isOfTheUnit() {
    Stems topic = reading.scope().topic(hit.entry().manual());
    return inquiry.keywords().stream().anyMatch(keyword -> keyword.qualifier() != null)
        || own.stems().stream().limit(1).anyMatch(topic::has);
  }

  private static String lacks(List<String> words) {
    return words.isEmpty()
        ? ""
        : words.stream()
            .distinct()
            .map(word -> "“" + word + "”")
            .collect(joining(", ", "it does not say ", ""));
  }
}
