package io.ontostream.core.patch;

import io.ontostream.core.ontology.LoadedOntology;
import io.ontostream.core.ontology.ProjectFiles;
import io.ontostream.core.patch.Patcher.Version;
import io.ontostream.core.reasoning.Classification;
import io.ontostream.core.reasoning.Classifier;
import io.ontostream.core.review.Edit;
import org.jspecify.annotations.Nullable;
import org.semanticweb.owlapi.model.OWLOntology;

/** Applies repairs one after another, and keeps those that the whole ontology bears. */
public final class Fixer {
  /** What became of a repair. */
  public enum Outcome {
    PATCHED,
    /** An earlier repair already changed an axiom that this one replaces. */
    SUPERSEDED,
    /** It cannot be written into the file without touching other lines. */
    UNPATCHABLE,
    /** Over the whole ontology it makes a class unsatisfiable, or the ontology inconsistent. */
    HARMFUL,
    /** The reasoner could not tell whether it does. */
    UNDECIDED
  }

  private Version current;
  private @Nullable Classification classification;

  public Fixer(ProjectFiles files) {
    current = Version.of(files);
  }

  public ProjectFiles files() {
    return current.files();
  }

  public LoadedOntology ontology() {
    return current.ontology();
  }

  public Outcome apply(Edit repair) {
    OWLOntology merged = current.ontology().merged();
    boolean done =
        repair.remove().isEmpty() && repair.add().stream().allMatch(merged::containsAxiom);
    if (done || !repair.remove().stream().allMatch(merged::containsAxiom)) {
      return Outcome.SUPERSEDED;
    }
    Edit edit =
        new Edit(
            repair.remove(),
            repair.add().stream().filter(axiom -> !merged.containsAxiom(axiom)).toList());
    Version next = Patcher.apply(current, edit).orElse(null);
    if (next == null) {
      return Outcome.UNPATCHABLE;
    }
    Classification before = classification == null ? classify(current) : classification;
    Classification after = classify(next);
    Outcome outcome = compare(before, after);
    classification = outcome == Outcome.PATCHED ? after : before;
    current = outcome == Outcome.PATCHED ? next : current;
    return outcome;
  }

  private static Classification classify(Version version) {
    return Classifier.classify(version.ontology().merged().logicalAxioms().toList());
  }

  private static Outcome compare(Classification before, Classification after) {
    if ((after.inconsistent() && !before.inconsistent())
        || (!before.inconsistent() && !before.unsatisfiable().containsAll(after.unsatisfiable()))) {
      return Outcome.HARMFUL;
    }
    return after.incomplete() == null ? Outcome.PATCHED : Outcome.UNDECIDED;
  }
}
