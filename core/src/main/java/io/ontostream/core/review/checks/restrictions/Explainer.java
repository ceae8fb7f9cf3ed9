package io.ontostream.core.review.checks.restrictions;

import static io.ontostream.core.ontology.axioms.Axioms.FACTORY;
import static io.ontostream.core.reasoning.Entailment.ENTAILED;
import static java.util.stream.Collectors.joining;

import com.google.common.collect.Lists;
import io.ontostream.core.finding.Code;
import io.ontostream.core.ontology.told.Condition;
import io.ontostream.core.ontology.told.Expressions;
import io.ontostream.core.ontology.told.PropertyEnd;
import io.ontostream.core.ontology.told.Restriction;
import io.ontostream.core.ontology.told.ValueBounds;
import io.ontostream.core.reading.intention.Interpretation;
import io.ontostream.core.reasoning.Theory;
import io.ontostream.core.verbalising.Verbaliser;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLClass;
import org.semanticweb.owlapi.model.OWLClassExpression;

/**
 * Tells a beginner what a faulty axiom really says, and one thing that goes wrong because of it.
 */
final class Explainer {
  private final Model model;
  private final Verbaliser words;
  private final Consequences consequences;

  Explainer(Model model, Theory mended) {
    this.model = model;
    this.words = new Verbaliser(model.vocabulary());
    this.consequences = new Consequences(model, mended);
  }

  /** Two sentences for one mistake, and one for each of several. */
  String explain(List<Mistake> mistakes) {
    return told(mistakes) + emptiness(mistakes.get(0).intent().subject());
  }

  /** Why a class can have no member, where that is so. */
  private String emptiness(OWLClass subject) {
    List<OWLAxiom> cause =
        model
            .theory()
            .justification(FACTORY.getOWLSubClassOfAxiom(subject, FACTORY.getOWLNothing()));
    return cause.isEmpty()
        ? ""
        : " %s is unsatisfiable because of %s."
            .formatted(
                words.manchester(subject),
                Verbaliser.all(cause.stream().map(axiom -> "“" + words.manchester(axiom) + "”")));
  }

  private String told(List<Mistake> mistakes) {
    if (mistakes.size() == 1) {
      Mistake mistake = mistakes.get(0);
      return meaning(mistake)
          + consequences.of(mistake).map(clause -> ". As a result, " + clause).orElse("")
          + ".";
    }
    return mistakes.stream()
        .map(
            mistake ->
                meaning(mistake)
                    + consequences.of(mistake).map(clause -> "; as a result, " + clause).orElse("")
                    + ".")
        .collect(joining(" "));
  }

  String readAs(Interpretation interpretation) {
    return " The text was read as: " + Paraphrase.sentence(interpretation, words);
  }

  String confirm(Interpretation interpretation) {
    return "The reasoner confirms that "
        + Paraphrase.clause(interpretation, words)
        + ", as intended.";
  }

  private String meaning(Mistake mistake) {
    Intent intent = mistake.intent();
    OWLAxiom axiom = mistake.axiom();
    if (axiom == null) {
      return "The intention is %s, which the axioms %s"
          .formatted(
              wanted(intent),
              model.theory().unsatisfiable(intent.subject()) == ENTAILED
                  ? "cannot be said to meet, since anything holds of a class with no members"
                  : "do not state");
    }
    String written = "“" + words.manchester(axiom) + "”";
    if (mistake.forbids()) {
      return "%s rules out %s, which the intention allows"
          .formatted(
              written, Paraphrase.example(intent.subject(), intent.restrictions().get(0), words));
    }
    Optional<PropertyEnd> end = PropertyEnd.of(axiom);
    Restriction stated = mistake.restriction();
    return switch (mistake.code()) {
      case RESTRICTION_IN_RANGE ->
          "%s puts the restriction in the property's %s, so it constrains %s, and is not a condition on the class %s"
              .formatted(
                  written,
                  end.orElseThrow().name(),
                  everyoneAt(end.orElseThrow()),
                  words.manchester(intent.subject()));
      case DOMAIN_RANGE_MISMATCH ->
          "The %s axiom %s says that %s, which does not fit the restriction %s"
              .formatted(
                  end.orElseThrow().name(),
                  written,
                  everyoneAt(end.orElseThrow()) + " is " + words.phrase(end.orElseThrow().type()),
                  wanted(intent));
      case EQUIVALENCE_OVERRESTRICTS ->
          "%s is an equivalence, where a subclass axiom was meant: it makes the condition sufficient as well as necessary, so that whatever meets it belongs to the class"
              .formatted(written);
      case WRONG_CLASS ->
          "%s restricts the wrong class: it says that %s, where %s was meant"
              .formatted(written, said(mistake, axiom), wanted(intent));
      case TRIVIAL_UNIVERSAL ->
          "%s uses a universal restriction (only), which limits the values of %s to %s but, unlike an existential restriction (some), does not require that there is one"
              .formatted(
                  written,
                  words.manchester(intent.property()),
                  words.plural(stated == null ? intent.fillers().get(0) : stated.filler()));
      case MISSING_CLOSURE ->
          "%s says that %s, but under the open world assumption that allows other values too, unless a closure axiom (%s) excludes them"
              .formatted(
                  written,
                  said(mistake, axiom),
                  restrictions(intent.restrictions().stream().filter(Restriction::isUniversal)));
      default ->
          stated == null && intent.definition() != null && mistake.code() == Code.OTHER
              ? "%s is a subclass axiom, which gives only a necessary condition, where a definition (EquivalentTo) was meant"
                  .formatted(written)
              : "%s %s, but the intention calls for %s"
                  .formatted(
                      written,
                      contrast(mistake, axiom),
                      intent.restrictions().stream()
                          .map(one -> difference(one, stated) + ", " + restrictions(Stream.of(one)))
                          .collect(joining(", and ")));
    };
  }

  private String contrast(Mistake mistake, OWLAxiom axiom) {
    Restriction stated = mistake.restriction();
    if (stated == null) {
      return "makes the property functional, which allows at most one value";
    }
    if (Condition.in(axiom).stream()
        .noneMatch(
            condition -> model.outline().isA(mistake.intent().subject(), condition.owner()))) {
      return "also uses " + kind(stated);
    }
    boolean countsValues =
        stated.isCardinality() && ValueBounds.of(mistake.intent().fillers().get(0)).isPresent();
    return countsValues
        ? "is a cardinality restriction, which counts how many values %s has and does not limit how large they are"
            .formatted(words.manchester(stated.property()))
        : "uses %s, which says that %s".formatted(kind(stated), said(mistake, axiom));
  }

  /** What the axiom says by its faulty restriction, leaving out its other conjuncts. */
  private String said(Mistake mistake, OWLAxiom axiom) {
    List<Condition> conditions = Condition.in(axiom);
    return words.clause(
        conditions.stream()
            .filter(
                condition ->
                    conditions.size() == 1 || condition.restriction().equals(mistake.restriction()))
            .<OWLAxiom>map(
                condition -> FACTORY.getOWLSubClassOfAxiom(condition.owner(), condition.conjunct()))
            .findFirst()
            .or(
                () ->
                    Optional.ofNullable(mistake.restriction())
                        .map(stated -> stated.on(mistake.intent().subject())))
            .orElse(axiom));
  }

  private String everyoneAt(PropertyEnd end) {
    return end.isDomain()
        ? "everything that has a value for " + words.manchester(end.property())
        : "every value of " + words.manchester(end.property());
  }

  private String wanted(Intent intent) {
    OWLAxiom definition = intent.definition();
    OWLClassExpression all =
        Expressions.allOf(Lists.transform(intent.restrictions(), Restriction::expression));
    return "“"
        + words.manchester(
            definition == null ? FACTORY.getOWLSubClassOfAxiom(intent.subject(), all) : definition)
        + "”";
  }

  private String restrictions(Stream<Restriction> restrictions) {
    return restrictions
        .map(one -> "“" + words.manchester(one.expression()) + "”")
        .collect(joining(" and "));
  }

  /** Where the kind of restriction is right, it is the rest that must be named. */
  private static String difference(Restriction wanted, @Nullable Restriction stated) {
    if (stated == null || !kind(wanted).equals(kind(stated))) {
      return kind(wanted);
    } else if (!wanted.property().equals(stated.property())) {
      return "another property";
    } else if (ValueBounds.of(wanted.filler()).isPresent()) {
      return wanted.kind() == stated.kind() ? "another bound" : "another quantifier";
    }
    return wanted.count() == stated.count() ? "another filler" : "another number";
  }

  private static String kind(Restriction restriction) {
    if (!restriction.isCardinality() && ValueBounds.of(restriction.filler()).isPresent()) {
      return "a datatype restriction";
    }
    if (restriction.isCardinality()
        && restriction.filler() instanceof OWLClass filler
        && filler.isOWLThing()) {
      return "an unqualified cardinality, counting values of every kind";
    }
    return switch (restriction.kind()) {
      case SOME -> "an existential restriction";
      case ONLY -> "a universal restriction";
      case MIN -> "a minimum cardinality";
      case MAX -> "a maximum cardinality";
      case EXACTLY -> "an exact cardinality";
    };
  }
}
