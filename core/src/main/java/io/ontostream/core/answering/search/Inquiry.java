package io.ontostream.core.answering.search;

import static java.util.stream.Collectors.joining;

import io.ontostream.core.answering.search.Keyword.Form;
import io.ontostream.core.answering.search.Keyword.Role;
import io.ontostream.core.answering.terms.Named;
import io.ontostream.core.answering.terms.TermIndex;
import io.ontostream.core.answering.text.Lexicon;
import io.ontostream.core.answering.text.Question;
import io.ontostream.core.answering.text.Question.Wanted;
import io.ontostream.core.text.Amount;
import io.ontostream.core.text.Dimension;
import io.ontostream.core.text.Identifiers;
import io.ontostream.core.text.Identifiers.Identifier;
import io.ontostream.core.text.Negations;
import io.ontostream.core.text.Token;
import io.ontostream.core.text.embedding.Embedder;
import io.ontostream.core.text.embedding.Embedding;
import io.ontostream.core.text.embedding.Signs;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/**
 * A question prepared for one snapshot: linked, widened, weighted, and embedded once.
 *
 * @param identifiers the codes and other identifiers in it, as written; an answer has each exactly
 * @param explained the passages of the codes among them
 */
public record Inquiry(
    Question question,
    List<Named> named,
    List<Keyword> keywords,
    List<String> identifiers,
    List<Entry> explained,
    Embedding embedding) {
  /** What a light word weighs beside another word that is as rare. */
  static final double LIGHT = 0.25;

  private static final double LEAST_SALIENCE = 0.1;

  public static Inquiry of(Question question, TermIndex terms, ManualIndex manuals) {
    String text = question.text();
    List<Token> tokens = question.tokens();
    List<Identifier> spans = identifiers(text, manuals);
    List<String> identifiers =
        spans.stream().map(span -> text.substring(span.start(), span.end())).toList();
    List<Token> words =
        tokens.stream()
            .filter(
                token ->
                    token.isContent()
                        && (!Lexicon.isA("idle", token.word()) || isLetterName(token, text))
                        && !Negations.negates(token.word()))
            .filter(
                token ->
                    spans.stream()
                        .noneMatch(
                            span -> span.start() <= token.start() && token.start() < span.end()))
            .toList();
    List<Named> named = terms.linkLoosely(text);
    List<List<Form>> forms = Forms.of(question, words, named, terms, manuals);
    Embedding embedding = Embedder.embedWords(tokens.stream().map(Token::word).toList());
    List<Role> roles = new Roles(question, named).of(words);
    double[] weights = new double[words.size()];
    for (int i = 0; i < words.size(); i++) {
      float[] vector = embedding.word(tokens.indexOf(words.get(i)));
      // The words that pull the question's vector their way are the ones that it is about.
      double salience = Math.max(LEAST_SALIENCE, Embedder.cosine(vector, embedding.whole()));
      weights[i] =
          rarity(forms.get(i), manuals.search())
              * salience
              * (roles.get(i) == Role.LIGHT ? LIGHT : 1);
    }
    double total = Arrays.stream(weights).sum();
    List<Keyword> keywords = new ArrayList<>();
    for (int i = 0; i < words.size(); i++) {
      Token word = words.get(i);
      int at = tokens.indexOf(word);
      keywords.add(
          new Keyword(
              word,
              roles.get(i),
              question.qualifier(word),
              weights[i] / total,
              forms.get(i),
              mayBeInitials(word, text, forms.get(i)) ? spelledOut(word.word()) : null,
              Signs.of(embedding.word(at))));
    }
    List<Entry> explained =
        identifiers.stream()
            .flatMap(code -> manuals.codes().explaining(code).stream())
            .distinct()
            .toList();
    return new Inquiry(question, named, keywords, identifiers, explained, embedding);
  }

  /** The share of the question, by weight, that the keywords which pass a test make up. */
  public double share(Predicate<Keyword> test) {
    double share = 0;
    for (Keyword keyword : keywords) {
      share += test.test(keyword) ? keyword.weight() : 0;
    }
    return share;
  }

  public boolean asks(Wanted wanted) {
    return question.wanted() == wanted;
  }

  /** Whether it names nothing at all: "what about it?" */
  public boolean isEmpty() {
    return identifiers.isEmpty()
        && keywords.stream().allMatch(keyword -> keyword.role() == Role.LIGHT);
  }

  private static List<Identifier> identifiers(String text, ManualIndex manuals) {
    List<Identifier> spans = new ArrayList<>(manuals.codes().in(text));
    List<Amount> amounts =
        Amount.in(text).stream().filter(amount -> amount.dimension() != Dimension.NUMBER).toList();
    for (Identifier shaped : Identifiers.in(text)) {
      if (spans.stream()
              .noneMatch(code -> code.start() < shaped.end() && shaped.start() < code.end())
          && amounts.stream()
              .noneMatch(
                  amount -> amount.start() < shaped.end() && shaped.start() < amount.end())) {
        spans.add(shaped);
      }
    }
    return spans;
  }

  /** The "S" of "the S lamp", which is no remnant of "what's". */
  private static boolean isLetterName(Token token, String text) {
    return token.word().length() == 1
        && token.start() > 0
        && text.charAt(token.start() - 1) == ' '
        && Character.isUpperCase(text.charAt(token.start()));
  }

  private static double rarity(List<Form> forms, PassageSearch search) {
    int count =
        forms.stream()
            .filter(form -> form.wording().stems().size() == 1 && form.same())
            .mapToInt(form -> search.count(form.wording().stems().get(0)))
            .max()
            .orElse(0);
    return Math.log(1 + (search.size() + 1.0) / (count + 1));
  }

  private static boolean mayBeInitials(Token word, String text, List<Form> forms) {
    boolean capitals = Character.isUpperCase(text.charAt(word.end() - 1));
    return word.word().matches("[a-z]{2,5}")
        && !Lexicon.isA("light", word.word())
        && Dimension.askedBy(word.word()) != Dimension.NUMBER
        && (capitals
            || (forms.isEmpty() && (word.word().length() <= 3 || !Embedder.knows(word.word()))));
  }

  private static Pattern spelledOut(String initials) {
    return Pattern.compile(
        initials
            .chars()
            .mapToObj(letter -> (char) letter + "\\p{L}{2,}")
            .collect(joining("\\.?[ -]", "(?i)\\b", "")));
  }
}
