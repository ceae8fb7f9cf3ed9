package io.ontostream.core.review.checks.restrictions;

import static java.util.stream.Collectors.toSet;

import com.google.common.collect.Lists;
import io.ontostream.core.finding.Code;
import io.ontostream.core.finding.Edit;
import io.ontostream.core.ontology.LoadedOntology;
import io.ontostream.core.ontology.Loader;
import io.ontostream.core.ontology.Owners;
import io.ontostream.core.ontology.ProjectFiles;
import io.ontostream.core.ontology.axioms.Axioms;
import io.ontostream.core.ontology.input.UnusableInputException;
import io.ontostream.core.ontology.told.ToldIndex;
import io.ontostream.core.reading.intention.IntentionReader;
import io.ontostream.core.reading.intention.Interpretation;
import io.ontostream.core.reading.intention.Likely;
import io.ontostream.core.reading.intention.Reading;
import io.ontostream.core.reading.intention.Understanding;
import io.ontostream.core.reasoning.Entailment;
import io.ontostream.core.reasoning.Modules;
import io.ontostream.core.reasoning.Theory;
import io.ontostream.core.review.inspection.Findings;
import io.ontostream.core.verbalising.Verbaliser;
import io.ontostream.events.Correctness;
import io.ontostream.events.Problem;
import io.ontostream.events.RestrictionVerdict;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLClassAxiom;
import org.semanticweb.owlapi.model.OWLEntity;

/** Judges whether an ontology says what an intention does. Safe to share among threads. */
public final class Verifier {
  /** Up to this many axioms, a module saves less time than it takes. */
  private static final int SMALL = 200;

  private static final int READINGS_SHOWN = 3;

  private static final String STRICTER =
      "The axioms prove the sentence and demand more, which may be meant. To loosen them, say what"
          + " must be allowed, as in “may have none” or “may have three”.";

  private static final String DEFINED =
      "The axioms prove the sentence and define the class besides, which may be meant. To test the"
          + " definition, write it with “if and only if”.";

  private final ProjectFiles files;
  private final LoadedOntology ontology;
  private final Modules modules;
  private final IntentionReader reader;
  private final Verbaliser words;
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
    this.modules = Modules.of(ontology.logicalAxioms());
    this.reader = IntentionReader.of(ontology.vocabulary(), this::outline);
    this.words = new Verbaliser(ontology.vocabulary());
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
    return RestrictionVerdict.newBuilder()
        .setVerdict(Correctness.UNDECIDED)
        .setExplanation(reason)
        .build();
  }

  public LoadedOntology ontology() {
    return ontology;
  }

  /** The stated axioms that bear on some terms. */
  public ToldIndex outline(Set<OWLEntity> terms) {
    return new ToldIndex(about(terms));
  }

  public Understanding read(String intention) {
    return reader.read(intention);
  }

  public RestrictionVerdict verify(String intention) {
    return judge(read(intention), List.of());
  }

  /** The verdict on a reading of the intention in which the restrictions are of a given type. */
  public RestrictionVerdict verify(String intention, ConstraintType type) {
    return judge(type.impose(read(intention)), List.of());
  }

  /**
   * The verdict on an intention, whoever read it.
   *
   * @param proposedRepairs are tried before the verifier's own. The reasoner judges both
   */
  public RestrictionVerdict judge(Understanding understanding, List<Edit> proposedRepairs) {
    Model model =
        Model.of(about(understanding.signature().collect(toSet())), ontology.vocabulary());
    Judgement judgement = Judgement.of(model, understanding);
    Diagnosis diagnosis = judgement.diagnosis();
    if (diagnosis == null) {
      return unsure(understanding, judgement.gaveUp());
    }
    RestrictionVerdict verdict = verdict(diagnosis, proposedRepairs);
    Interpretation reading = diagnosis.reading();
    verdict.setClaims(reading.claims().stream().map(claim -> Axioms.write(claim.axiom())).toList());
    verdict.setReadings(List.of(Paraphrase.sentence(reading, words)));
    String doubt =
        judgement.doubt() != null
            ? judgement.doubt()
            : diagnosis.onlyLoosens() ? STRICTER : diagnosis.onlyUndefines() ? DEFINED : null;
    if (doubt != null) {
      verdict.setExplanation(verdict.getExplanation() + " " + doubt);
      verdict.setReaderUnsure(true);
    }
    return verdict;
  }

  /** Whether the repair takes from a class a rule that it could keep beside the new one. */
  public boolean dropsARule(Edit repair) {
    Theory stated =
        Theory.of(
            about(
                Stream.concat(repair.remove().stream(), repair.add().stream())
                    .flatMap(OWLAxiom::signature)
                    .collect(toSet())));
    Theory both = stated.edited(List.of(), repair.add());
    // Where it follows only with the class's other rules, their sense has changed too.
    Theory mended = Theory.of(repair.add());
    return repair.remove().stream()
        .anyMatch(
            axiom ->
                axiom instanceof OWLClassAxiom
                    && mended.entails(axiom) != Entailment.ENTAILED
                    && Owners.of(axiom).stream()
                        .filter(OWLEntity::isOWLClass)
                        .noneMatch(
                            owner ->
                                both.unsatisfiable(owner.asOWLClass()) == Entailment.ENTAILED));
  }

  private List<OWLAxiom> about(Set<OWLEntity> terms) {
    Set<OWLAxiom> all = ontology.logicalAxioms();
    return all.size() > SMALL ? modules.forSignature(terms) : all.stream().sorted().toList();
  }

  private RestrictionVerdict unsure(Understanding understanding, boolean gaveUp) {
    List<Reading> readings = Lists.transform(understanding.readings(), Likely::value);
    String reason;
    if (gaveUp) {
      reason = "The reasoner gave up on these axioms.";
    } else if (readings.isEmpty()) {
      reason =
          "The intention could not be read as a restriction. "
              + Objects.requireNonNullElse(understanding.obstacle(), "Say it more plainly.");
    } else {
      reason =
          "The intention could not be read surely. "
              + Objects.requireNonNullElse(readings.get(0).doubt(), "Say it more plainly.");
    }
    RestrictionVerdict verdict = undecided(reason);
    verdict.setReadings(
        readings.stream()
            .map(reading -> Paraphrase.sentence(reading.writings().get(0), words))
            .distinct()
            .limit(READINGS_SHOWN)
            .toList());
    verdict.setReaderUnsure(!gaveUp);
    return verdict;
  }

  private RestrictionVerdict verdict(Diagnosis diagnosis, List<Edit> proposedRepairs) {
    Optional<Problem> missing =
        ontology.problems().stream()
            .filter(problem -> problem.getCode().equals(Code.MISSING_IMPORT.name()))
            .findFirst();
    List<Mistake> mistakes = diagnosis.mistakes();
    if (missing.isPresent() && !diagnosis.reading().permissions().isEmpty() && mistakes.isEmpty()) {
      return undecided(
          "An import that is missing may rule that out. " + missing.get().getMessage());
    }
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
