package io.ontostream.core.reasoning;

import com.google.common.collect.Comparators;
import io.ontostream.core.reasoning.isolation.Errand;
import java.io.Serializable;
import java.time.Duration;
import java.util.List;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLCardinalityRestriction;

/** One of a theory's questions to HermiT, which a server may have answered in another process. */
record Trial(List<OWLAxiom> axioms, Proof proof, boolean triesRealNumbers)
    implements Errand<Trial.Result> {
  private static final Result GAVE_UP = new Result(Entailment.UNDECIDED, true, false);

  private static final int MODEST = 100;
  private static final Duration BRIEF = Duration.ofSeconds(1);

  interface Proof extends Serializable {
    boolean exists(List<OWLAxiom> axioms, Deadline deadline) throws GaveUp;
  }

  record Result(Entailment entailment, boolean gaveUp, boolean byRealNumbers)
      implements Serializable {}

  @Override
  public Result run(Duration allowed) {
    LargeNumbers scaled = LargeNumbers.in(axioms);
    try {
      Deadline first = new Deadline(allowed);
      if (proof.exists(scaled == null ? axioms : scaled.weakened(first), first)) {
        return new Result(Entailment.ENTAILED, false, false);
      }
      Deadline second = new Deadline(allowed);
      boolean refuted =
          scaled == null || scaled.isExact() || !proof.exists(scaled.strengthened(second), second);
      return refuted
          ? new Result(Entailment.NOT_ENTAILED, false, false)
          : new Result(asWritten(allowed), false, true);
    } catch (GaveUp failure) {
      return GAVE_UP;
    }
  }

  /** HermiT is quick with modest numbers unless a least and a most press on each other. */
  private Entailment asWritten(Duration allowed) {
    if (!triesRealNumbers
        || axioms.stream()
            .flatMap(OWLAxiom::nestedClassExpressions)
            .anyMatch(
                type ->
                    type instanceof OWLCardinalityRestriction<?> count
                        && count.getCardinality() > MODEST)) {
      return Entailment.UNDECIDED;
    }
    try {
      return proof.exists(axioms, new Deadline(Comparators.min(allowed, BRIEF)))
          ? Entailment.ENTAILED
          : Entailment.NOT_ENTAILED;
    } catch (GaveUp tooMany) {
      return Entailment.UNDECIDED;
    }
  }

  @Override
  public boolean isFinal(Result result) {
    return !result.gaveUp();
  }

  @Override
  public Result lost(String reason) {
    return GAVE_UP;
  }
}
