package io.ontostream.core.review.definitions;

import static io.ontostream.core.ontology.Axioms.FACTORY;

import io.ontostream.core.language.Claim;
import io.ontostream.core.language.Fact;
import io.ontostream.core.language.Facts;
import io.ontostream.core.ontology.Term;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLEntity;

/** A term's facts and its text's claims, less all that the two agree on. */
record Comparison(List<Unsaid> unsaid, List<Unstated> unstated) {

  /** A fact of an axiom, which the text does not claim. */
  record Unsaid(Fact fact, OWLAxiom axiom) {}

  /** A fact of a claim, which no axiom of the term states. */
  record Unstated(Fact fact, Claim claim) {}

  static Comparison of(Term term, List<Claim> claims) {
    OWLEntity entity = term.entity();
    Set<Fact> claimed = new HashSet<>();
    claims.forEach(claim -> claimed.addAll(Facts.of(entity, claim.axiom())));
    Set<Fact> stated = new HashSet<>();
    List<Unsaid> unsaid = new ArrayList<>();
    for (OWLAxiom axiom : term.axioms()) {
      for (Fact fact : Facts.of(entity, axiom)) {
        stated.add(fact);
        // Everything is a Thing; nobody need say so.
        if (!claimed.contains(fact)
            && !(fact.target().isTopEntity() && !fact.target().equals(FACTORY.getTopDatatype()))) {
          unsaid.add(new Unsaid(fact, axiom));
        }
      }
    }
    List<Unstated> unstated = new ArrayList<>();
    for (Claim claim : claims) {
      for (Fact fact : Facts.of(entity, claim.axiom())) {
        if (stated.add(fact)) {
          unstated.add(new Unstated(fact, claim));
        }
      }
    }
    unstated.sort(Comparator.comparingDouble(one -> -one.claim.confidence()));
    return new Comparison(unsaid, unstated);
  }
}
