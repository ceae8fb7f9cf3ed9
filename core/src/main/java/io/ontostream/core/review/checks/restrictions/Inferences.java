package io.ontostream.core.review.checks.restrictions;

import static io.ontostream.core.ontology.axioms.Axioms.FACTORY;
import static io.ontostream.core.reasoning.Entailment.ENTAILED;
import static io.ontostream.core.reasoning.Entailment.NOT_ENTAILED;
import static io.ontostream.core.review.checks.restrictions.Told.first;
import static io.ontostream.core.review.checks.restrictions.Told.when;

import io.ontostream.core.ontology.told.Condition;
import io.ontostream.core.ontology.told.Expressions;
import io.ontostream.core.ontology.told.PropertyEnd;
import io.ontostream.core.ontology.told.Restriction;
import io.ontostream.core.reasoning.Theory;
import io.ontostream.core.verbalising.Form;
import io.ontostream.core.verbalising.Verbaliser;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLClass;
import org.semanticweb.owlapi.model.OWLClassExpression;

/** What the reasoner concludes from the axioms as written, and the author never meant. */
record Inferences(Model model, Theory mended, Verbaliser words) {
  Optional<String> siblingBound(Mistake mistake) {
    Restriction stated = mistake.restriction();
    OWLClass subject = mistake.intent().subject();
    return stated == null
        ? Optional.empty()
        : first(
            classes()
                .filter(other -> !model.outline().isA(other, subject))
                .sorted(Comparator.comparing(other -> model.outline().isA(subject, other))),
            other -> inferred(stated.on(other)));
  }

  Optional<String> notRecognised(Intent intent) {
    return Stream.ofNullable(intent.definition())
        .flatMap(definition -> Condition.in(definition).stream())
        .map(Condition::body)
        .filter(
            body ->
                model.theory().entails(FACTORY.getOWLSubClassOfAxiom(body, intent.subject()))
                    == NOT_ENTAILED)
        .map(
            body ->
                "the reasoner does not classify "
                    + words.phrase(body)
                    + " as "
                    + words.phrase(intent.subject()))
        .findFirst();
  }

  Optional<String> sweptIn(Mistake mistake) {
    Optional<Condition> definition =
        Stream.ofNullable(mistake.axiom())
            .flatMap(axiom -> Condition.in(axiom).stream())
            .findFirst();
    if (definition.isEmpty()
        || model.theory().unsatisfiable(definition.get().owner()) != NOT_ENTAILED) {
      return Optional.empty();
    }
    OWLClass defined = definition.get().owner();
    Restriction restriction = definition.get().restriction();
    List<OWLClassExpression> parts = Expressions.conjuncts(definition.get().body());
    List<OWLClassExpression> genus = parts.stream().filter(OWLClassExpression::isOWLClass).toList();
    List<OWLClassExpression> differentia =
        parts.stream().filter(OWLClassExpression::isAnonymous).toList();
    if (restriction.atLeast() == 0 && differentia.size() == 1) {
      differentia =
          List.of(Examples.none(restriction.with(Restriction.anything(restriction.property()))));
    }
    List<OWLClassExpression> conditions = differentia;
    List<OWLClass> siblings =
        classes()
            .filter(
                other ->
                    !model.outline().related(other, defined)
                        && !Collections.disjoint(
                            model.outline().parents(other), model.outline().lineage(defined)))
            .limit(3)
            .toList();
    Stream<OWLClassExpression> examples =
        Stream.concat(siblings.stream().map(List::<OWLClassExpression>of), Stream.of(genus))
            .map(
                kind ->
                    Expressions.allOf(Stream.concat(kind.stream(), conditions.stream()).toList()));
    return first(
        Stream.concat(siblings.stream(), examples),
        example ->
            when(
                model.theory().entails(FACTORY.getOWLSubClassOfAxiom(example, defined)) == ENTAILED
                    && model.theory().unsatisfiable(example) == NOT_ENTAILED,
                () ->
                    "the reasoner classifies "
                        + (example.conjunctSet().anyMatch(OWLClassExpression::isOWLClass)
                            ? "every "
                            : "any")
                        + words.noun(example)
                        + " as "
                        + words.phrase(defined)));
  }

  Optional<String> retyped(Mistake mistake) {
    Intent intent = mistake.intent();
    PropertyEnd end = Optional.ofNullable(mistake.axiom()).flatMap(PropertyEnd::of).orElse(null);
    if (end == null || !(end.type() instanceof OWLClassExpression required)) {
      return Optional.empty();
    }
    Restriction some = Restriction.some(intent.property(), intent.fillers().get(0));
    OWLClassExpression user = Expressions.allOf(List.of(intent.subject(), some.expression()));
    if (model.theory().unsatisfiable(user) == ENTAILED) {
      return new Trials(model, mended, words).clash(intent.subject(), some.expression());
    }
    if (model.outline().domains(intent.property()).contains(end)) {
      return first(
          Stream.of(intent.subject(), user),
          type -> inferred(FACTORY.getOWLSubClassOfAxiom(type, required)));
    }
    OWLClassExpression value =
        Expressions.allOf(
            List.of(
                (OWLClassExpression) some.filler(),
                Restriction.some(model.outline().inverse(intent.property()), intent.subject())
                    .expression()));
    return when(
        model.theory().entails(FACTORY.getOWLSubClassOfAxiom(value, required)) == ENTAILED,
        () ->
            "when %s %s, the reasoner infers that this %s is also %s"
                .formatted(
                    words.phrase(intent.subject()),
                    words.relation(intent.property(), Form.SINGULAR, words.phrase(some.filler())),
                    words.noun(some.filler()),
                    words.phrase(required)));
  }

  private Optional<String> inferred(OWLAxiom axiom) {
    return when(
        model.theory().entails(axiom) == ENTAILED && mended.entails(axiom) == NOT_ENTAILED,
        () -> "the reasoner infers that " + words.clause(axiom));
  }

  private Stream<OWLClass> classes() {
    return model.axioms().stream()
        .flatMap(OWLAxiom::classesInSignature)
        .filter(type -> !type.isBuiltIn())
        .distinct();
  }
}
