package io.ontostream.core.review.repairs;

import static java.util.Objects.requireNonNull;

import io.ontostream.core.finding.Edit;
import io.ontostream.core.ontology.LoadedOntology;
import io.ontostream.core.ontology.Loader;
import io.ontostream.core.ontology.ProjectFiles;
import io.ontostream.core.ontology.patch.Patcher;
import io.ontostream.core.ontology.patch.Patcher.Version;
import io.ontostream.core.ontology.project.Reasoning;
import io.ontostream.core.ontology.syntax.Memo;
import io.ontostream.core.reasoning.Classification;
import io.ontostream.core.reasoning.Classifier;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.semanticweb.owlapi.model.OWLAxiom;

/** Applies repairs one after another, and keeps those that the whole ontology bears. */
public final class Fixer implements AutoCloseable {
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

  private final Memo memo = new Memo();
  private final Classifier classifier = new Classifier();
  private Version current;
  private @Nullable Classification classification;

  public Fixer(ProjectFiles files) {
    current = new Version(files, Loader.load(files, memo));
  }

  public ProjectFiles files() {
    return current.files();
  }

  public LoadedOntology ontology() {
    return current.ontology();
  }

  /**
   * What became of each. To try repairs is to read and classify the whole ontology, so they are
   * tried together, and by halves where that fails.
   */
  public List<Outcome> apply(List<Edit> repairs) {
    List<Optional<Edit>> needed = stillNeeded(repairs);
    List<Edit> edits = needed.stream().flatMap(Optional::stream).toList();
    Outcome outcome = edits.isEmpty() ? Outcome.SUPERSEDED : attempt(edits);
    // Where the ontology as it stands defeats the reasoner, it would defeat it for each half too.
    boolean hopeless =
        outcome == Outcome.UNDECIDED && requireNonNull(classification).incomplete() != null;
    if (outcome == Outcome.PATCHED || repairs.size() == 1 || edits.isEmpty() || hopeless) {
      return needed.stream().map(edit -> edit.isEmpty() ? Outcome.SUPERSEDED : outcome).toList();
    }
    List<Outcome> outcomes = new ArrayList<>(apply(repairs.subList(0, repairs.size() / 2)));
    outcomes.addAll(apply(repairs.subList(repairs.size() / 2, repairs.size())));
    return outcomes;
  }

  @Override
  public void close() {
    classifier.close();
  }

  /** What is left of each repair once those before it are made. */
  private List<Optional<Edit>> stillNeeded(List<Edit> repairs) {
    Set<OWLAxiom> stated = new HashSet<>(current.ontology().axioms());
    List<Optional<Edit>> needed = new ArrayList<>();
    for (Edit repair : repairs) {
      Edit edit =
          new Edit(
              repair.remove(),
              repair.add().stream().filter(axiom -> !stated.contains(axiom)).toList());
      if ((edit.remove().isEmpty() && edit.add().isEmpty()) || !stated.containsAll(edit.remove())) {
        needed.add(Optional.empty());
      } else {
        edit.applyTo(stated);
        needed.add(Optional.of(edit));
      }
    }
    return needed;
  }

  private Outcome attempt(List<Edit> edits) {
    if (!Patcher.hasFilesFor(current.ontology(), edits)) {
      return Outcome.UNPATCHABLE;
    }
    Set<OWLAxiom> axioms = new LinkedHashSet<>(current.ontology().logicalAxioms());
    Reasoning reasoning = current.ontology().reasoning();
    Classification before =
        classification == null ? classifier.next(axioms, reasoning) : classification;
    classification = before;
    edits.forEach(edit -> edit.applyTo(axioms));
    Classification after = classifier.next(axioms, reasoning);
    // One repair may have mended what is still empty, and a later one have emptied it again.
    boolean mayHideHarm =
        edits.size() > 1 && (after.inconsistent() || !after.unsatisfiable().isEmpty());
    Outcome outcome = mayHideHarm ? Outcome.HARMFUL : compare(before, after);
    if (outcome != Outcome.PATCHED) {
      return outcome;
    }
    Version next = Patcher.apply(current, edits, memo).orElse(null);
    if (next == null) {
      return Outcome.UNPATCHABLE;
    }
    classification = after;
    current = next;
    return outcome;
  }

  private static Outcome compare(Classification before, Classification after) {
    if ((after.inconsistent() && !before.inconsistent())
        || (!before.inconsistent() && !before.unsatisfiable().containsAll(after.unsatisfiable()))) {
      return Outcome.HARMFUL;
    }
    return after.incomplete() == null ? Outcome.PATCHED : Outcome.UNDECIDED;
  }
}
