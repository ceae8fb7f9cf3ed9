package io.ontostream.core.review.checks.labels;

import com.google.common.collect.Lists;
import com.google.common.collect.Sets;
import io.ontostream.core.finding.Code;
import io.ontostream.core.finding.Defect;
import io.ontostream.core.linking.Name;
import io.ontostream.core.review.checks.words.Contrast;
import io.ontostream.core.review.checks.words.Opposites;
import io.ontostream.core.review.checks.words.Relatives;
import io.ontostream.core.review.checks.words.TermWords;
import io.ontostream.core.review.inspection.Description;
import io.ontostream.core.review.inspection.Lookup;
import io.ontostream.core.review.inspection.OntologyCheck;
import io.ontostream.core.text.Token;
import io.ontostream.core.text.Tokenizer;
import io.ontostream.core.text.Words;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * The definition speaks of the label's opposite, or of a sibling whose label is nearly the same.
 */
public final class DefinitionAgainstLabel implements OntologyCheck {
  /** The words have no axiom to bear them out. */
  private static final double LIKELIHOOD = 0.6;

  /** A copy that was half edited differs from its source in a few words. */
  private static final int MOST_EDITS = 3;

  @Override
  public String id() {
    return "definition_against_label";
  }

  @Override
  public List<Defect> defects(Description term, Lookup ontology) {
    TermWords words = TermWords.of(term);
    if (term.isDeprecated() || !words.isDefined()) {
      return List.of();
    }
    List<Token> sentence = Tokenizer.split(words.sentence());
    return opposite(words, sentence).or(() -> lookAlike(term, sentence, ontology)).stream()
        .toList();
  }

  private static Optional<Defect> opposite(TermWords words, List<Token> sentence) {
    return Contrast.between(words.label(), sentence)
        .filter(
            contrast ->
                !Opposites.areContrasting(sentence)
                    && !words.isNamedWith(Words.lemma(contrast.other())))
        .map(
            contrast ->
                warning(
                        "The label says “%s”, but the definition says “%s”."
                            .formatted(contrast.own(), contrast.other()))
                    .suspicionUnless(contrast.ofOneThing()));
  }

  private static Optional<Defect> lookAlike(
      Description term, List<Token> sentence, Lookup ontology) {
    TermWords words = TermWords.of(term);
    List<String> text = TermWords.content(sentence);
    List<String> unsaid =
        words.labelWords().stream().filter(word -> !TermWords.has(text, word)).toList();
    if (unsaid.isEmpty()
        || words.names().stream().anyMatch(name -> says(sentence, name.tokens()))) {
      return Optional.empty();
    }
    List<Description> nearby = new ArrayList<>(Relatives.siblings(term, ontology));
    term.toldParents().forEach(parent -> nearby.add(ontology.describe(parent)));
    for (Description sibling : nearby) {
      TermWords other = TermWords.of(sibling);
      List<String> ours =
          words.labelWords().stream().filter(word -> !other.isNamedWith(word)).toList();
      List<String> theirs =
          other.labelWords().stream().filter(word -> !words.isNamedWith(word)).toList();
      boolean isParent = term.toldParents().contains(sibling.entity());
      boolean opensWithIt = isSubject(sentence, other.label());
      if (!ours.isEmpty()
          && !theirs.isEmpty()
          && (opensWithIt
              || (!isParent
                  && ours.size() < words.labelWords().size()
                  && unsaid.containsAll(ours)
                  && speaksOf(sibling, sentence, theirs, term, ontology)))) {
        String message =
            "The definition speaks of “%s”, and not of “%s”. It may have been copied from there."
                .formatted(sibling.label(), term.label());
        return Optional.of(warning(message).suspicionUnless(opensWithIt));
      }
    }
    return Optional.empty();
  }

  /**
   * The text has what sets the sibling apart, as the sibling's own definition does, and no parent
   * accounts for it.
   */
  private static boolean speaksOf(
      Description sibling,
      List<Token> sentence,
      List<String> distinctive,
      Description term,
      Lookup ontology) {
    Set<String> text = Set.copyOf(TermWords.content(sentence));
    Set<String> siblings =
        Set.copyOf(TermWords.content(Tokenizer.split(TermWords.of(sibling).sentence())));
    boolean nearCopy = Sets.symmetricDifference(text, siblings).size() <= MOST_EDITS;
    return nearCopy
        && distinctive.stream().allMatch(word -> TermWords.has(text, word))
        && term.toldParents().stream()
            .map(parent -> TermWords.of(ontology.describe(parent)))
            .noneMatch(parent -> distinctive.stream().allMatch(parent::isNamedWith));
  }

  /** Whether the sentence starts "A gate valve is". */
  private static boolean isSubject(List<Token> sentence, List<Token> label) {
    int from = !sentence.isEmpty() && Words.isA("determiner", sentence.get(0).word()) ? 1 : 0;
    int to = from + label.size();
    return to < sentence.size()
        && Name.key(sentence.subList(from, to)).equals(Name.key(label))
        && sentence.get(to).lemma().equals("is");
  }

  private static boolean says(List<Token> sentence, List<Token> name) {
    return Collections.indexOfSubList(
            Lists.transform(sentence, Token::lemma), Lists.transform(name, Token::lemma))
        >= 0;
  }

  private static Defect warning(String message) {
    return Defect.warning(Code.HOUSEKEEPING, LIKELIHOOD, null, message);
  }
}
