package io.ontostream.core.review.checks.definitions;

import com.google.common.collect.Lists;
import io.ontostream.core.ontology.Term;
import io.ontostream.core.text.Sentences;
import io.ontostream.core.text.Token;
import io.ontostream.core.text.Tokenizer;
import io.ontostream.core.text.Words;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** The words of a claim's sentence before its quote, in it and after it. */
record QuoteInText(List<String> before, List<String> quoted, List<String> after) {
  /** These join a clause to the sentence's subject. */
  private static final Set<String> OF_THE_SUBJECT = Set.of("and", "but", "it", "they", "its", ";");

  /** What stands for the term's own label. */
  private static final String TERM = "term";

  /** With nothing around it, where none of the term's sentences has the quote. */
  static QuoteInText of(Term term, String quote) {
    for (String text : term.texts()) {
      for (String sentence : Sentences.of(text)) {
        int at = sentence.indexOf(quote);
        if (at >= 0) {
          String lead = sentence.substring(0, at);
          return new QuoteInText(
              words(withoutLabel(lead, term)),
              words(quote),
              words(sentence.substring(at + quote.length())));
        }
      }
    }
    return new QuoteInText(List.of(), words(quote), List.of());
  }

  /** "An event or | process". */
  boolean isOneSideOfAnOr() {
    return !quoted.contains("or")
        && (nearest(Lists.reverse(before)).equals("or") || nearest(after).equals("or"));
  }

  /** "A seal | is a ring", in the definition of something else. */
  boolean hasAnotherSubject() {
    return before.stream()
        .anyMatch(
            word ->
                Character.isLetter(word.charAt(0))
                    && !Words.isFunctionWord(word)
                    && !word.equals(TERM)
                    && !Words.isA("stand-in", word));
  }

  /** "Involves | functional | genes". */
  boolean modifiesNextWord() {
    String next = after.isEmpty() ? "." : after.get(0);
    return Character.isLetter(next.charAt(0))
        && !Words.isFunctionWord(next)
        && !Words.isA("bland noun", next)
        && !next.startsWith("relation");
  }

  /** In "a pump on a skid that | has two legs", the legs may be the skid's. */
  boolean mayDescribeAnotherNoun() {
    boolean otherNoun = false;
    int clauses = 0;
    for (int at = 1; at < before.size(); at++) {
      String word = before.get(at);
      if (OF_THE_SUBJECT.contains(word)) {
        otherNoun = false;
        clauses = 0;
      }
      otherNoun |= Words.isA("preposition", word) && !Words.isA("kind", before.get(at - 1));
      clauses += Words.isA("relative", word) ? 1 : 0;
    }
    return clauses > (otherNoun ? 0 : 1);
  }

  private static String nearest(List<String> outwards) {
    return outwards.stream()
        .filter(word -> !word.equals(",") && !Words.isA("determiner", word))
        .findFirst()
        .orElse("");
  }

  /** The "of" of the term's own "point of sale" brings in no other noun. */
  private static String withoutLabel(String text, Term term) {
    return text.replaceFirst("(?i)" + Pattern.quote(term.label()), TERM);
  }

  private static List<String> words(String text) {
    return Lists.transform(Tokenizer.tokens(text), Token::word);
  }
}
