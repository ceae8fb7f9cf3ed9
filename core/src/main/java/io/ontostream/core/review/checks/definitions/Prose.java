package io.ontostream.core.review.checks.definitions;

import io.ontostream.core.finding.Defect;
import io.ontostream.core.ontology.Term;
import io.ontostream.core.text.Sentences;
import io.ontostream.core.text.Tokenizer;
import io.ontostream.core.text.Words;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Tells a sentence that is made of the ontology's own words from free prose. In prose, most
 * mismatches are the reader's, since a settled ontology has far fewer faults than it makes slips.
 */
final class Prose {
  /** Enough for a purpose or an aside: "a machine that moves fluid along a pipe". */
  private static final int MOST_OTHER_WORDS = 4;

  private static final Pattern COUNTING =
      Pattern.compile("(?i)\\b(?:at (?:least|most)|exactly|or more|nothing but)\\b");

  private Prose() {}

  /** Whether a defect rests on a sentence with many words that name nothing in the ontology. */
  static boolean underlies(Defect defect, Term term) {
    String quote = defect.quote();
    if (quote == null || COUNTING.matcher(quote).find()) {
      return false;
    }
    Set<String> known =
        term.vocabulary().entities().stream()
            .flatMap(entity -> Tokenizer.split(term.vocabulary().label(entity)).stream())
            .map(word -> Words.stem(word.word()))
            .collect(Collectors.toSet());
    return term.texts().stream()
            .flatMap(text -> Sentences.of(text).stream())
            .filter(sentence -> sentence.contains(quote))
            .limit(1)
            .flatMap(sentence -> Tokenizer.tokens(sentence).stream())
            .filter(
                word ->
                    word.isContent()
                        && word.word().length() > 1
                        && !known.contains(Words.stem(word.word())))
            .count()
        > MOST_OTHER_WORDS;
  }
}
