package io.ontostream.core.review.checks.definitions;

import static io.ontostream.core.ontology.axioms.Axioms.FACTORY;
import static java.util.stream.Collectors.joining;

import com.google.common.collect.Sets;
import io.ontostream.core.finding.Code;
import io.ontostream.core.finding.Defect;
import io.ontostream.core.finding.Edit;
import io.ontostream.core.ontology.Definition;
import io.ontostream.core.ontology.Term;
import io.ontostream.core.reading.Claim;
import io.ontostream.core.reading.definition.Fact;
import io.ontostream.core.reading.definition.Facts;
import io.ontostream.core.reading.definition.Relation;
import io.ontostream.core.review.checks.definitions.Comparison.Unsaid;
import io.ontostream.core.review.checks.definitions.Comparison.Unstated;
import io.ontostream.core.text.Tokenizer;
import io.ontostream.core.verbalising.Verbaliser;
import io.ontostream.events.Severity;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLClassExpression;

/**
 * Words each kind of mismatch between a definition and the axioms, ranks it and proposes a repair.
 */
final class Mismatches {
  /** An unmentioned axiom is the weakest sign of a fault: real definitions leave out many. */
  private static final double UNDEFINED = 0.59;

  /** A mismatch with a claim alone behind it ranks below one with an axiom too. */
  private static final double NO_AXIOM = 0.25;

  private static final double SPELT_OUT = 0.86;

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
    return holdsAnyway ? asNote(defect) : defect;
  }

  static Defect asNote(Defect defect) {
    return new Defect(
        defect.codes(),
        Severity.NOTE,
        defect.likelihood(),
        defect.axiom(),
        defect.message(),
        defect.quote(),
        defect.repair());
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

  Defect missing(Unstated unstated, boolean isDifferentia) {
    Claim claim = unstated.claim();
    OWLAxiom absent = claim.axiom();
    String message =
        "The text says “%s”, but the axioms do not imply that %s."
            .formatted(claim.quote(), verbaliser.clause(absent));
    double needed = isDifferentia ? Claim.CONFIDENT : warningConfidence(unstated.fact());
    Severity severity = claim.confidence() >= needed ? Severity.WARNING : Severity.NOTE;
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
   * Definitions say far more than anyone means to formalise. So a restriction is missed only where
   * the text spells out its quantity, and a domain or range only where the property was not left
   * open on purpose.
   */
  private double warningConfidence(Fact fact) {
    boolean open =
        Facts.of(term).stream()
            .map(Fact::relation)
            .noneMatch(Set.of(Relation.PARENT, Relation.DOMAIN, Relation.RANGE)::contains);
    boolean optional =
        fact.relation() == Relation.PARENT
            ? fact.target().isAnonymous()
            : open || fact.relation() == Relation.DISJOINT;
    return optional ? SPELT_OUT : Claim.CONFIDENT;
  }

  Defect undefined(Unsaid stated, List<Unsaid> all, List<Claim> claims) {
    String message =
        "An axiom says that %s, but the definition does not. Mention it, or remove it."
            .formatted(clause(stated.fact()));
    return new Defect(
        List.of(Code.UNDEFINED_AXIOM),
        Severity.NOTE,
        oddness(stated.fact(), all, claims),
        stated.axiom(),
        message,
        null,
        FactEdits.drop(stated));
  }

  /**
   * An omission stands out where the text has none of its names, and leaves out none of its like.
   */
  private static double oddness(Fact fact, List<Unsaid> all, List<Claim> claims) {
    double named =
        fact.target()
            .signature()
            .mapToInt(
                name ->
                    claims.stream().anyMatch(claim -> claim.axiom().containsEntityInSignature(name))
                        ? 1
                        : 0)
            .average()
            .orElse(0);
    boolean alone =
        all.stream()
            .map(Unsaid::fact)
            .noneMatch(
                other ->
                    !other.equals(fact)
                        && other.relation() == fact.relation()
                        && other.target().isAnonymous() == fact.target().isAnonymous());
    return UNDEFINED - named / 10 - (alone ? 0 : 0.1) - (fact.target().isAnonymous() ? 0.03 : 0);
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

  Defect unread(Definition definition) {
    String reason;
    if (definition.text().length() > Tokenizer.LONGEST_TEXT) {
      reason = "is longer than " + Tokenizer.LONGEST_TEXT + " characters";
    } else if (definition.language().isEmpty()) {
      reason = "does not seem to be in English";
    } else {
      reason = "is tagged “" + definition.language() + "”, not English";
    }
    String message = "The definition " + reason + ", so it was not compared with the axioms.";
    return new Defect(List.of(Code.UNREAD_DEFINITION), Severity.NOTE, 0, null, message, null, null);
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

  private String clause(Fact fact) {
    return verbaliser.clause(Objects.requireNonNull(fact.axiom()));
  }
}
