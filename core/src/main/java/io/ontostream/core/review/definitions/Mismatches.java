package io.ontostream.core.review.definitions;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.Sets;
import io.ontostream.core.language.Claim;
import io.ontostream.core.language.Fact;
import io.ontostream.core.language.english.Verbaliser;
import io.ontostream.core.ontology.Definition;
import io.ontostream.core.ontology.Term;
import io.ontostream.core.review.Code;
import io.ontostream.core.review.Defect;
import io.ontostream.core.review.Edit;
import io.ontostream.core.review.Reviewer;
import io.ontostream.core.review.definitions.Comparison.Unsaid;
import io.ontostream.core.review.definitions.Comparison.Unstated;
import io.ontostream.events.Severity;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.semanticweb.owlapi.model.OWLAxiom;

/**
 * Words each kind of mismatch between a definition and the axioms, ranks it and proposes a repair.
 */
final class Mismatches {
  /** An unmentioned axiom is the weakest sign of a fault: real definitions leave out many. */
  private static final double UNDEFINED = 0.59;

  private final Verbaliser verbaliser;

  Mismatches(Term term) {
    this.verbaliser = new Verbaliser(term.vocabulary());
  }

  Defect misusedOperator(Unsaid stated, Unstated claim) {
    String message =
        "The text says “%s”, that is, %s. The axiom says that %s."
            .formatted(claim.claim().quote(), clause(claim.fact()), clause(stated.fact()));
    return disputed(
        Code.MISUSED_OPERATOR,
        claim.claim(),
        stated.axiom(),
        message,
        FactEdits.replace(stated, claim.fact()));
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

  Defect missing(Claim claim) {
    OWLAxiom absent = claim.axiom();
    String message =
        "The text says “%s”, but the axioms do not imply that %s."
            .formatted(claim.quote(), verbaliser.clause(absent));
    return disputed(
        Code.MISSING_AXIOM, claim, absent, message, new Edit(List.of(), List.of(absent)));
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

  Defect unread(Definition definition) {
    String language =
        definition.language().isEmpty()
            ? "does not seem to be in English"
            : "is tagged “" + definition.language() + "”, not English";
    String message =
        "The definition %s, so it was not compared with the axioms.".formatted(language);
    return new Defect(List.of(Code.UNREAD_DEFINITION), Severity.NOTE, 0, null, message, null, null);
  }

  private static Defect disputed(
      Code code, Claim claim, OWLAxiom axiom, String message, @Nullable Edit repair) {

    Severity severity = claim.confidence() >= Reviewer.CONFIDENT ? Severity.WARNING : Severity.NOTE;
    // A mismatch with both a claim and an axiom behind it outranks one with a claim alone.
    double likelihood =
        code == Code.MISSING_AXIOM
            ? claim.confidence() - 0.25
            : Math.min(1, claim.confidence() + 0.05);
    return new Defect(List.of(code), severity, likelihood, axiom, message, claim.quote(), repair);
  }

  private String otherName(Fact stated, Fact claimed) {
    return Sets.difference(Differences.names(stated), Differences.names(claimed)).stream()
        .map(name -> "“" + verbaliser.name(name) + "”")
        .collect(joining(" and "));
  }

  private String clause(Fact fact) {
    return verbaliser.clause(Objects.requireNonNull(fact.axiom()));
  }
}
