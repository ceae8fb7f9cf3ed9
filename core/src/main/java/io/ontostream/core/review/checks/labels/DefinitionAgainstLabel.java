package io.ontostream.core.review.checks.labels;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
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
import io.ontostream.core.text.Words;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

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
    List<Token> sentence = words.sentence();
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
                    .suspicionUnless(
                        contrast.ofOneThing() && isInOpening(contrast.other(), sentence)));
  }

  /** After a preposition, the word may be said of something else. */
  private static boolean isInOpening(String word, List<Token> sentence) {
    return sentence.stream()
        .map(Token::word)
        .takeWhile(each -> !Words.isA("preposition", each))
        .anyMatch(word::endsWith);
  }

  private static Optional<Defect> lookAlike(
      Description term, List<Token> sentence, Lookup ontology) {
    TermWords words = TermWords.of(term);
    if (words.labelWords().stream().allMatch(words.inSentence()::has)
        || words.names().stream().anyMatch(name -> says(sentence, name.tokens()))) {
      return Optional.empty();
    }
    String subject = subject(sentence);
    List<Description> nearby = new ArrayList<>(Relatives.siblings(term, ontology));
    if (!subject.isEmpty()) {
      term.toldParents().forEach(parent -> nearby.add(ontology.describe(parent)));
    }
    for (Description neighbour : nearby) {
      TermWords other = TermWords.of(neighbour);
      boolean opensWithIt = !subject.isEmpty() && subject.equals(Name.key(other.label()));
      if (opensWithIt || words.inSentence().isWithin(MOST_EDITS, other.inSentence())) {
        List<String> ours =
            words.labelWords().stream().filter(word -> !other.isNamedWith(word)).toList();
        List<String> theirs =
            other.labelWords().stream().filter(word -> !words.isNamedWith(word)).toList();
        if (!ours.isEmpty()
            && !theirs.isEmpty()
            && (opensWithIt || sidesWith(theirs, ours, term, ontology))) {
          String message =
              "The definition speaks of “%s”, and not of “%s”. It may have been copied from there."
                  .formatted(neighbour.label(), term.label());
          return Optional.of(warning(message).suspicionUnless(opensWithIt));
        }
      }
    }
    return Optional.empty();
  }

  /**
   * The text has the words that set the neighbour apart and not the term's, and no parent accounts
   * for them.
   */
  private static boolean sidesWith(
      List<String> theirs, List<String> ours, Description term, Lookup ontology) {
    TermWords words = TermWords.of(term);
    return ours.size() < words.labelWords().size()
        && !Opposites.areContrasting(words.sentence())
        && ours.stream().noneMatch(words.inSentence()::has)
        && theirs.stream().allMatch(words.inSentence()::has)
        && term.toldParents().stream()
            .map(parent -> TermWords.of(ontology.describe(parent)))
            .noneMatch(parent -> theirs.stream().allMatch(parent::isNamedWith));
  }

  /** The key of "gate valve" where the sentence starts "A gate valve is", and else empty. */
  private static String subject(List<Token> sentence) {
    int verb =
        Iterables.indexOf(sentence, word -> word.word().equals("is") || word.word().equals("are"));
    return verb <= 0
        ? ""
        : Name.key(sentence.subList(Words.isA("determiner", sentence.get(0).word()) ? 1 : 0, verb));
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
