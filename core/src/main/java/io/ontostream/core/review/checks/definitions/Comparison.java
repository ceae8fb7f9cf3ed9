package io.ontostream.core.review.checks.definitions;

import static io.ontostream.core.ontology.axioms.Axioms.FACTORY;

import io.ontostream.core.ontology.Term;
import io.ontostream.core.reading.Claim;
import io.ontostream.core.reading.definition.Fact;
import io.ontostream.core.reading.definition.Facts;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLEntity;
import org.semanticweb.owlapi.model.OWLObjectAllValuesFrom;
import org.semanticweb.owlapi.model.OWLObjectIntersectionOf;
import org.semanticweb.owlapi.model.OWLObjectSomeValuesFrom;

/** A term's facts and its text's claims, less all that the two agree on. */
record Comparison(List<Unsaid> unsaid, List<Unstated> unstated) {

  /** A fact of an axiom, which the text does not claim. */
  record Unsaid(Fact fact, OWLAxiom axiom) {}

  /** A fact of a claim, which no axiom of the term states. */
  record Unstated(Fact fact, Claim claim) {}

  static Comparison of(Term term, List<Claim> claims) {
    OWLEntity entity = term.entity();
    Set<Fact> claimed = new HashSet<>();
    Set<Fact> stated = new HashSet<>();
    term.axioms().forEach(axiom -> stated.addAll(Facts.of(entity, axiom)));
    for (Claim claim : claims) {
      Facts.of(entity, claim.axiom()).stream()
          .filter(fact -> !isOutvoted(fact, claim, claims, stated))
          .forEach(claimed::add);
    }
    List<Fact> statedWholes =
        term.axioms().stream().flatMap(axiom -> Facts.wholes(entity, axiom).stream()).toList();
    List<Fact> claimedWholes =
        claims.stream().flatMap(claim -> Facts.wholes(entity, claim.axiom()).stream()).toList();
    List<Unsaid> unsaid = new ArrayList<>();
    for (OWLAxiom axiom : term.axioms()) {
      for (Fact fact : pieces(entity, axiom, claimedWholes)) {

        if (!claimed.contains(fact)) {
          unsaid.add(new Unsaid(fact, axiom));
        }
      }
    }
    List<Unstated> unstated = new ArrayList<>();
    for (Claim claim : claims) {
      for (Fact fact : pieces(entity, claim.axiom(), statedWholes)) {
        if (stated.add(fact)) {
          unstated.add(new Unstated(fact, claim));
        }
      }
    }
    unstated.sort(Comparator.comparingDouble(one -> -one.claim.confidence()));
    return new Comparison(unsaid, unstated);
  }

  /** A conjunction is compared part by part, unless the other side has its parts as a union. */
  private static List<Fact> pieces(OWLEntity term, OWLAxiom axiom, List<Fact> otherSide) {
    List<Fact> pieces = new ArrayList<>();
    for (Fact whole : Facts.wholes(term, axiom)) {
      boolean swapped =
          whole.target() instanceof OWLObjectIntersectionOf all
              && otherSide.contains(whole.withTarget(FACTORY.getOWLObjectUnionOf(all.operands())));
      pieces.addAll(swapped ? List.of(whole) : Facts.parts(whole));
    }
    return pieces;
  }

  /** A hint that the text agrees with a fact gives way to plain words for another operator. */
  private static boolean isOutvoted(Fact fact, Claim claim, List<Claim> claims, Set<Fact> stated) {
    return claim.confidence() < Claim.CONFIDENT
        && fact.target() instanceof OWLObjectAllValuesFrom
        && claims.stream()
            .filter(other -> other.confidence() >= Claim.CONFIDENT)
            .flatMap(other -> Facts.of(fact.subject(), other.axiom()).stream())
            .anyMatch(
                other ->
                    !stated.contains(other)
                        && other.target() instanceof OWLObjectSomeValuesFrom
                        && Differences.inOperator(fact, other));
  }
}
