package io.ontostream.core.reasoning;

import io.ontostream.core.reasoning.isolation.Errand;
import java.io.Serializable;
import java.time.Duration;
import java.util.List;
import org.semanticweb.owlapi.model.OWLAxiom;

/** One of a theory's questions to HermiT, which a server may have answered in another process. */
record Trial(List<OWLAxiom> axioms, Proof proof) implements Errand<Trial.Result> {
  private static final Result GAVE_UP = new Result(Entailment.UNDECIDED, true);

  interface Proof extends Serializable {
    boolean exists(List<OWLAxiom> axioms, Deadline deadline) throws GaveUp;
  }

  record Result(Entailment entailment, boolean gaveUp) implements Serializable {}

  @Override
  public Result run(Duration allowed) {
    LargeNumbers scaled = LargeNumbers.in(axioms);
    try {
      Deadline first = new Deadline(allowed);
      if (proof.exists(scaled == null ? axioms : scaled.weakened(first), first)) {
        return new Result(Entailment.ENTAILED, false);
      }
      Deadline second = new Deadline(allowed);
      boolean refuted =
          scaled == null || scaled.isExact() || !proof.exists(scaled.strengthened(second), second);
      return new Result(refuted ? Entailment.NOT_ENTAILED : Entailment.UNDECIDED, false);
    } catch (GaveUp failure) {
      return GAVE_UP;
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
