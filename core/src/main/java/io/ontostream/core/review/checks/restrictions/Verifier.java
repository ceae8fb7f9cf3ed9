package io.ontostream.core.review.checks.restrictions;

import io.ontostream.core.finding.Code;
import io.ontostream.core.finding.Edit;
import io.ontostream.core.ontology.LoadedOntology;
import io.ontostream.core.ontology.Loader;
import io.ontostream.core.ontology.ProjectFiles;
import io.ontostream.core.ontology.axioms.Axioms;
import io.ontostream.core.ontology.input.UnusableInputException;
import io.ontostream.core.ontology.told.ToldIndex;
import io.ontostream.core.reading.Claim;
import io.ontostream.core.reading.intention.IntentionReader;
import io.ontostream.core.reading.intention.Interpretation;
import io.ontostream.core.review.inspection.Findings;
import io.ontostream.core.review.repairs.Proposal;
import io.ontostream.events.Correctness;
import io.ontostream.events.Problem;
import io.ontostream.events.RestrictionVerdict;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Judges whether an ontology says what an intention does. Safe to share among threads. */
public final class Verifier {
  private final ProjectFiles files;
  private final LoadedOntology ontology;
  private final ToldIndex outline;
  private final boolean writesRepaired;

  /** Throws {@link UnusableInputException} where the files cannot be read. */
  public Verifier(ProjectFiles files) {
    this(files, true);
  }

  /** The same, with a say in whether verdicts hold the repaired ontology, which may be vast. */
  public Verifier(ProjectFiles files, boolean writesRepaired) {
    this.writesRepaired = writesRepaired;
    this.files = files;
    this.ontology = Loader.load(files);
    this.outline = new ToldIndex(ontology.logicalAxioms().stream().sorted().toList());
  }

  /**
   * The verdict on a Turtle document. One that does not parse is undecided, and the verdict says
   * why.
   */
  public static RestrictionVerdict verify(String intention, String turtle) {
    try {
      return new Verifier(ProjectFiles.ofText("case.ttl", turtle)).verify(intention);
    } catch (UnusableInputException e) {
      return undecided("The ontology cannot be read. " + e.getMessage());
    }
  }

  public static RestrictionVerdict undecided(String reason) {
    return new RestrictionVerdict(
        null, Correctness.UNDECIDED, List.of(), reason, null, null, List.of(), false, null);
  }

  public LoadedOntology ontology() {
    return ontology;
  }

  public RestrictionVerdict verify(String intention) {
    return verify(intention, read(intention));
  }

  /** The verdict on a reading of the intention in which the restrictions are of a given type. */
  public RestrictionVerdict verify(String intention, ConstraintType type) {
    return verify(intention, type.impose(read(intention)));
  }

  /**
   * The verdict with a model's help. Its claims, if it has any, take the reader's place, and its
   * repairs are tried before the verifier's own. The reasoner judges both.
   */
  public RestrictionVerdict verify(String intention, Proposal proposal) {
    List<Interpretation> readings =
        proposal.claims().isEmpty()
            ? read(intention)
            : List.of(new Interpretation(proposal.claims()));
    RestrictionVerdict verdict = judge(readings, proposal.repairs());
    verdict.setModel(proposal.model());
    return verdict;
  }

  private RestrictionVerdict verify(String intention, List<Interpretation> readings) {
    if (intention.length() > IntentionReader.LONGEST) {
      return undecided(
          "The intention is longer than %d characters. Give one rule at a time."
              .formatted(IntentionReader.LONGEST));
    }
    return judge(readings, List.of());
  }

  private List<Interpretation> read(String intention) {
    return new IntentionReader(ontology.vocabulary(), outline).read(intention);
  }

  private RestrictionVerdict judge(List<Interpretation> readings, List<Edit> proposedRepairs) {
    if (readings.stream().allMatch(reading -> Intent.of(reading).isEmpty())) {
      RestrictionVerdict unread =
          undecided(
              "The intention could not be read as a restriction. Name the class, the property and its values, in English.");
      unread.setReaderUnsure(true);
      return unread;
    }
    Diagnosis diagnosis = Diagnosis.kindest(Model.about(readings, ontology), readings);
    RestrictionVerdict verdict = verdict(diagnosis, proposedRepairs);
    Interpretation reading = diagnosis.reading();
    verdict.setClaims(reading.claims().stream().map(claim -> Axioms.write(claim.axiom())).toList());
    verdict.setReaderUnsure(reading.confidence() < Claim.CONFIDENT);
    return verdict;
  }

  private RestrictionVerdict verdict(Diagnosis diagnosis, List<Edit> proposedRepairs) {
    if (diagnosis.isUndecided()) {
      return undecided("The reasoner gave up on these axioms.");
    }
    Optional<Problem> missing =
        ontology.problems().stream()
            .filter(problem -> problem.getCode().equals(Code.MISSING_IMPORT.name()))
            .findFirst();
    List<Mistake> mistakes = diagnosis.mistakes();
    if (missing.isPresent()
        && mistakes.stream()
            .anyMatch(
                mistake ->
                    mistake.axiom() == null || mistake.code() == Code.DOMAIN_RANGE_MISMATCH)) {
      return undecided(
          "What is lacking may be in an import that is missing. " + missing.get().getMessage());
    }
    if (mistakes.isEmpty()) {
      RestrictionVerdict verdict = undecided(diagnosis.explainer().confirm(diagnosis.reading()));
      verdict.setVerdict(Correctness.CORRECT);
      return verdict;
    }
    RestrictionVerdict verdict = undecided(diagnosis.explainer().explain(mistakes));
    verdict.setVerdict(Correctness.INCORRECT);
    verdict.setMistakes(diagnosis.codes().stream().map(Code::name).toList());
    Stream.concat(proposedRepairs.stream(), Stream.of(diagnosis.edit()))
        .map(diagnosis::confirmed)
        .flatMap(Optional::stream)
        .findFirst()
        .ifPresent(
            repair -> {
              verdict.setRepair(Findings.repair(repair));
              verdict.setRepaired(
                  writesRepaired ? TurtleDocument.edited(files, ontology, repair) : null);
            });
    return verdict;
  }
}
