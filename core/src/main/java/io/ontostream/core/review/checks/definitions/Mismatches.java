package io.ontostream.core.review.checks.definitions;

import static io.ontostream.core.ontology.axioms.Axioms.FACTORY;
import static java.util.stream.Collectors.joining;

import com.google.common.collect.Sets;
import io.ontostream.core.finding.Code;
import io.ontostream.core.finding.Defect;
import io.ontostream.core.finding.Edit;
import io.ontostream.core.ontology.Term;
import io.ontostream.core.reading.Claim;
import io.ontostream.core.reading.definition.Fact;
import io.ontostream.core.reading.definition.Relation;
import io.ontostream.core.review.checks.definitions.Comparison.Unsaid;
import io.ontostream.core.review.checks.definitions.Comparison.Unstated;
import io.ontostream.core.text.Tokenizer;
import io.ontostream.core.verbalising.Verbaliser;
import io.ontostream.events.Severity;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLClassExpression;
import org.semanticweb.owlapi.model.OWLObjectInverseOf;

/**
 * Words each kind of mismatch between a definition and the axioms, ranks it and proposes a repair.
 */
final class Mismatches {
  /** A mismatch with a claim alone behind it ranks below one with an axiom too. */
  private static final double NO_AXIOM = 0.25;

  private static final double SPELT_OUT = 0.86;

  /** Below a mismatch that the grammar read, and above an axiom that is only unmentioned. */
  private static final double WRONG_NAME = 0.7;

  private static final double OMISSION = 0.3;

  private final Term term;
  private final Verbaliser verbaliser;

  Mismatches(Term term) {
    this.term = term;
    this.verbaliser = new Verbaliser(term.vocabulary());
  }

  Defect misusedOperator(Unsaid stated, Unstated claim, boolean holdsAnyway) {
    String message =
        "The text says “%s”, that is, %s. The axiom says that %s."
            .formatted(claim.claim().quote(), clause(claim.fact()), clause(stated.fact()));
    Defect defect =
        disputed(
            Code.MISUSED_OPERATOR,
            claim.claim(),
            stated.axiom(),
            message,
            FactEdits.replace(stated, claim.fact()));
    return holdsAnyway ? defect.asNote() : defect;
  }

  Defect wrongTerm(Unsaid stated, Unstated claim) {
    String message =
        "The text says “%s”, but the axiom names %s instead: %s."
            .formatted(
                claim.claim().quote(),
                otherName(stated.fact(), claim.fact()),
                clause(stated.fact()));
    return disputed(
        Code.WRONG_TERM,
        claim.claim(),
        stated.axiom(),
        message,
        FactEdits.replace(stated, claim.fact()));
  }

  /**
   * @param disputed whether the property has another class at the end that is claimed
   */
  Defect missing(Unstated unstated, boolean disputed) {
    Claim claim = unstated.claim();
    OWLAxiom absent = claim.axiom();
    String message =
        "The text says “%s”, but the axioms do not imply that %s."
            .formatted(claim.quote(), verbaliser.clause(absent));
    Severity severity = isCalledFor(unstated, disputed) ? Severity.WARNING : Severity.NOTE;
    return new Defect(
        List.of(Code.MISSING_AXIOM),
        severity,
        claim.confidence() - NO_AXIOM,
        absent,
        message,
        claim.quote(),
        new Edit(List.of(), List.of(absent)));
  }

  /**
   * Definitions say far more than anyone means to formalise, and many houses leave a property open
   * on purpose. So but for a parent, an axiom is missed only where the text spells it out, which a
   * mere "some" does not.
   */
  private static boolean isCalledFor(Unstated unstated, boolean disputed) {
    Fact fact = unstated.fact();
    Claim claim = unstated.claim();
    boolean isParent = fact.relation() == Relation.PARENT && fact.target().isNamed();
    return (isParent || disputed)
        ? claim.confidence() >= Claim.CONFIDENT
        : claim.confidence() >= SPELT_OUT
            && Tokenizer.tokens(claim.quote()).stream()
                .noneMatch(word -> word.word().equals("some"));
  }

  Defect equatedWithGenus(OWLAxiom equivalence, Unstated genus) {
    String message =
        "The text says “%s”, which gives one kind among others. The axiom says that %s."
            .formatted(genus.claim().quote(), verbaliser.clause(equivalence));
    Edit repair =
        new Edit(
            List.of(equivalence),
            List.of(genus.claim().axiom().getAnnotatedAxiom(equivalence.annotations())));
    return disputed(Code.MISUSED_OPERATOR, genus.claim(), equivalence, message, repair);
  }

  Defect equivalenceWithoutGenus(OWLAxiom equivalence, List<Fact> conditions, Unstated genus) {
    String message =
        "The text says “%s”, but the equivalence does not ask for that: %s."
            .formatted(genus.claim().quote(), verbaliser.clause(equivalence));
    OWLAxiom narrowed =
        FACTORY.getOWLEquivalentClassesAxiom(
            term.entity().asOWLClass(),
            FACTORY.getOWLObjectIntersectionOf(
                Stream.concat(Stream.of(genus.fact()), conditions.stream())
                    .map(fact -> (OWLClassExpression) fact.target())),
            equivalence.annotationsAsList());
    return disputed(
        Code.MISUSED_OPERATOR,
        genus.claim(),
        equivalence,
        message,
        new Edit(List.of(equivalence), List.of(narrowed)));
  }

  Defect wrongName(Unsaid stated, Slip slip) {
    String message =
        "The text says “%s”, but the axiom %s: %s."
            .formatted(
                slip.quote(),
                slip.right() instanceof OWLObjectInverseOf
                    ? "runs the other way"
                    : "names “" + verbaliser.name(slip.wrong()) + "” instead",
                clause(stated.fact()));
    Edit repair =
        slip.right() == null ? null : FactEdits.rename(stated, slip.wrong(), slip.right());
    return new Defect(
        List.of(Code.WRONG_TERM),
        Severity.WARNING,
        WRONG_NAME,
        stated.axiom(),
        message,
        slip.quote(),
        repair);
  }

  /** What the bare words call for, and the axioms lack. */
  static Defect omission(
      Code code, @Nullable OWLAxiom axiom, String message, @Nullable String quote) {
    return new Defect(List.of(code), Severity.WARNING, OMISSION, axiom, message, quote, null);
  }

  Verbaliser words() {
    return verbaliser;
  }

  private static Defect disputed(
      Code code, Claim claim, OWLAxiom axiom, String message, @Nullable Edit repair) {

    Severity severity = claim.confidence() >= Claim.CONFIDENT ? Severity.WARNING : Severity.NOTE;
    double likelihood = Math.min(1, claim.confidence() + 0.05);
    return new Defect(List.of(code), severity, likelihood, axiom, message, claim.quote(), repair);
  }

  private String otherName(Fact stated, Fact claimed) {
    if (Differences.inDirection(stated, claimed)) {
      return "the inverse";
    }

    return Sets.difference(Differences.names(stated), Differences.names(claimed)).stream()
        .map(name -> "“" + verbaliser.name(name) + "”")
        .collect(joining(" and "));
  }

  String clause(Fact fact) {
    return verbaliser.clause(Objects.requireNonNull(fact.axiom()));
  }
}
