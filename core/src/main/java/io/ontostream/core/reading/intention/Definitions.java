package io.ontostream.core.reading.intention;

import static io.ontostream.core.ontology.axioms.Axioms.FACTORY;

import io.ontostream.core.ontology.told.Condition;
import io.ontostream.core.ontology.told.Expressions;
import io.ontostream.core.ontology.told.ToldIndex;
import io.ontostream.core.reading.Claim;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLClass;
import org.semanticweb.owlapi.model.OWLClassExpression;

/** Adds what rules say of their subject as a whole: its genus, and that they define it. */
record Definitions(List<Rule> rules, ToldIndex outline, String text) {
  /** The ways to write the necessary conditions together with that. */
  Stream<Interpretation> applied(Interpretation necessary) {
    Rule first = rules.get(0);
    OWLClass subject = first.frame().subjects().get(0);
    OWLClass genus = first.genus();
    List<Claim> claims = new ArrayList<>(necessary.claims());
    if (genus != null) {
      claims.add(0, new Claim(FACTORY.getOWLSubClassOfAxiom(subject, genus), text, 1));
    }
    Interpretation plain =
        new Interpretation(claims, necessary.permissions(), necessary.latitude());
    if (!necessary.permissions().isEmpty()
        || rules.stream().anyMatch(rule -> !rule.frame().subjects().equals(List.of(subject)))) {
      return Stream.of(plain);
    }
    List<OWLClassExpression> parts =
        new ArrayList<>(genus == null ? kinds(subject) : List.of(genus));
    necessary.claims().stream()
        .flatMap(claim -> Condition.in(claim.axiom()).stream())
        .forEach(condition -> parts.add(condition.conjunct()));
    OWLAxiom definition = FACTORY.getOWLEquivalentClassesAxiom(subject, Expressions.allOf(parts));
    Interpretation defining =
        new Interpretation(
            List.of(new Claim(definition, text, 1)), List.of(), necessary.latitude());
    if (rules.stream().anyMatch(rule -> rule.statement().has(Remark.DEFINES))) {
      return Stream.of(defining);
    }
    return first.form().contains(Rule.Form.MAY_DEFINE)
        ? Stream.of(plain, defining)
        : Stream.of(plain);
  }

  /** Where the text names no genus: that of the written definition, or else the class's parents. */
  private List<OWLClassExpression> kinds(OWLClass subject) {
    return outline.conditions().stream()
        .filter(condition -> condition.isDefinition() && condition.owner().equals(subject))
        .findFirst()
        .map(
            written ->
                Expressions.conjuncts(written.body()).stream()
                    .filter(OWLClassExpression::isOWLClass)
                    .toList())
        .orElseGet(() -> List.copyOf(outline.parents(subject)));
  }
}
