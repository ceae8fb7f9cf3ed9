package io.ontostream.core.review.checks.labels;

import com.google.common.base.Suppliers;
import io.ontostream.core.finding.Code;
import io.ontostream.core.finding.Defect;
import io.ontostream.core.review.checks.words.Link;
import io.ontostream.core.review.checks.words.NamedClasses;
import io.ontostream.core.review.checks.words.OpaqueId;
import io.ontostream.core.review.checks.words.Relatives;
import io.ontostream.core.review.checks.words.TermWords;
import io.ontostream.core.review.inspection.Description;
import io.ontostream.core.review.inspection.Lookup;
import io.ontostream.core.review.inspection.OntologyCheck;
import io.ontostream.core.review.repairs.Repairs;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * An axiom names a class that the term's words do not, while the label names a rival that no axiom
 * does.
 */
public final class RivalInLabel implements OntologyCheck {
  private static final double LIKELIHOOD = 0.7;

  @Override
  public String id() {
    return "rival_in_label";
  }

  @Override
  public List<Defect> defects(Description term, Lookup ontology) {
    TermWords words = TermWords.of(term);
    List<Link> links = Link.affirming(term, ontology);
    Supplier<List<NamedClasses.Named>> unused =
        Suppliers.memoize(() -> NamedClasses.inLabel(term, ontology));
    List<Defect> defects = new ArrayList<>();
    for (Link link : links) {
      Description target = ontology.describe(link.target());
      if (!OpaqueId.isNameless(target) && !words.lacks(TermWords.of(target)).isEmpty()) {
        unused.get().stream()
            .filter(named -> link.defines() || Relatives.areSiblings(target, named.type()))
            .filter(named -> !isCovered(named, link, links, ontology))
            .flatMap(named -> compare(term, link, target, named.type(), ontology).stream())
            .findFirst()
            .ifPresent(defects::add);
      }
    }
    return defects;
  }

  /** Whether a link has the named words already. An equivalence must have them itself. */
  private static boolean isCovered(
      NamedClasses.Named named, Link suspect, List<Link> links, Lookup ontology) {
    return links.stream()
        .filter(link -> !suspect.defines() || link.axiom().equals(suspect.axiom()))
        .anyMatch(
            link ->
                link.target().equals(named.type().entity())
                    || named.words().stream()
                        .allMatch(TermWords.of(ontology.describe(link.target()))::isNamedWith));
  }

  private static Optional<Defect> compare(
      Description term, Link link, Description target, Description rival, Lookup ontology) {
    List<String> name = TermWords.of(target).labelWords();
    boolean siblings = Relatives.areSiblings(target, rival);
    boolean lookAlike =
        2 * name.stream().filter(TermWords.of(rival)::isNamedWith).count() >= name.size();
    boolean unspoken = name.stream().noneMatch(TermWords.of(term)::mentions);
    boolean sameSource = OpaqueId.spaceOf(target.entity()).equals(OpaqueId.spaceOf(rival.entity()));
    boolean rivals =
        link.defines()
            ? siblings || (sameSource && (lookAlike || unspoken))
            : (siblings && (lookAlike || !link.isParent()));
    if (!rivals
        || Relatives.lineage(term.entity(), ontology).contains(rival.entity())
        || Relatives.inOneLine(target.entity(), rival.entity(), ontology)) {
      return Optional.empty();
    }
    String message =
        "The label names “%s”, but the axiom has %s, which neither the label nor the definition does."
            .formatted(rival.label(), link.inWords(ontology));
    Defect defect =
        Defect.warning(Code.WRONG_TERM, LIKELIHOOD, link.axiom(), message)
            .suspicionUnless(unspoken || name.size() <= 2);
    return Optional.of(
        link.defines() && siblings && !link.isParent()
            ? defect.withRepair(
                Repairs.renaming(link.axiom(), Map.of(link.target(), rival.entity().getIRI())))
            : defect.asSuspicion());
  }
}
