package io.ontostream.core.review.checks.labels;

import io.ontostream.core.finding.Code;
import io.ontostream.core.finding.Defect;
import io.ontostream.core.review.checks.words.Contrast;
import io.ontostream.core.review.checks.words.Link;
import io.ontostream.core.review.checks.words.TermWords;
import io.ontostream.core.review.inspection.Description;
import io.ontostream.core.review.inspection.Lookup;
import io.ontostream.core.review.inspection.OntologyCheck;
import io.ontostream.core.text.Token;
import io.ontostream.core.text.Words;
import java.util.ArrayList;
import java.util.List;
import org.semanticweb.owlapi.model.OWLObjectProperty;

/** A parent or a value is named with the opposite of a word in the label. */
public final class OppositeOfLabel implements OntologyCheck {
  private static final double LIKELIHOOD = 0.8;

  @Override
  public String id() {
    return "opposite_of_label";
  }

  @Override
  public List<Defect> defects(Description term, Lookup ontology) {
    TermWords words = TermWords.of(term);
    List<Link> links = Link.affirming(term, ontology);
    List<Defect> defects = new ArrayList<>();
    for (Link link : links) {
      TermWords target = TermWords.of(ontology.describe(link.target()));
      Contrast contrast = Contrast.between(words.label(), target.label()).orElse(null);
      if (contrast != null && !isMeant(words, link, target, contrast, ontology)) {
        String message =
            "The label says “%s”, but %s says “%s”."
                .formatted(contrast.own(), link.inWords(ontology), contrast.other());
        // With further words of its own, the target may be the opposite in another matter.
        boolean strong =
            target.labelWords().stream().filter(word -> !words.isNamedWith(word)).count() <= 1
                && !namesAnOutcome(words, target)
                && contrast.isOfTwoWords()
                && (link.isParent() || link.defines())
                && (contrast.ofOneThing() || (!link.isParent() && target.labelWords().size() == 1));
        defects.add(
            Defect.warning(Code.WRONG_TERM, LIKELIHOOD, link.axiom(), message)
                .suspicionUnless(strong));
      }
    }
    return defects;
  }

  /** The breakdown of one thing "to" another is also the making of that other. */
  private static boolean namesAnOutcome(TermWords words, TermWords target) {
    return words.label().stream()
        .map(Token::word)
        .filter(word -> word.matches("to|into|from"))
        .anyMatch(word -> target.label().stream().noneMatch(other -> other.word().equals(word)));
  }

  /**
   * A term is often related to its own counterpart: it is its opposite, develops from it or is
   * compared with it. And a definition that has both words has explained the matter.
   */
  private static boolean isMeant(
      TermWords words, Link link, TermWords target, Contrast contrast, Lookup ontology) {
    OWLObjectProperty property = link.property();
    if (property == null) {
      return false;
    }
    String other = Words.lemma(contrast.other());
    List<String> rest = target.labelWords().stream().filter(word -> !word.equals(other)).toList();
    boolean counterpart =
        rest.isEmpty()
            ? words.labelWords().size() == 1
            : words.isNamedWith(rest.get(rest.size() - 1));
    return (counterpart && !link.defines())
        || ontology.describe(property).label().endsWith("to")
        || (!link.defines() && words.mentions(other));
  }
}
