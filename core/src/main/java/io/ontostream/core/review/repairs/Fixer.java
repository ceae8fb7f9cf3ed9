package io.ontostream.core.review.repairs;

import com.google.common.collect.Sets;
import io.ontostream.core.finding.Edit;
import io.ontostream.core.ontology.LoadedOntology;
import io.ontostream.core.ontology.Loader;
import io.ontostream.core.ontology.ProjectFiles;
import io.ontostream.core.ontology.document.Memo;
import io.ontostream.core.ontology.patch.Patcher;
import io.ontostream.core.ontology.patch.Patcher.Version;
import io.ontostream.core.reasoning.Classification;
import io.ontostream.core.reasoning.Classifier;
import io.ontostream.core.reasoning.Modules;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLClass;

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

  /** What the last attempt failed to write. */
  private Set<OWLAxiom> amiss = Set.of();

  public Fixer(ProjectFiles files) {
    current = new Version(files, Loader.load(files, memo));
  }

  public ProjectFiles files() {
    return current.files();
  }

  public LoadedOntology ontology() {
    return current.ontology();
  }

  /** What became of each. */
  public List<Outcome> apply(List<Edit> repairs) {
    Set<Edit> harmful = plainlyHarmful(repairs);
    // Those of annotations are many and seldom fail, so they stay out of the others' halving.
    Iterator<Outcome> rest =
        apart(
                repairs.stream().filter(edit -> !harmful.contains(edit)).toList(),
                Edit::isOfAnnotations)
            .iterator();
    return repairs.stream()
        .map(edit -> harmful.contains(edit) ? Outcome.HARMFUL : rest.next())
        .toList();
  }

  /** Tries those that pass a test after the others. */
  private List<Outcome> apart(List<Edit> repairs, Predicate<Edit> later) {
    Iterator<Outcome> first = together(repairs.stream().filter(later.negate()).toList()).iterator();
    Iterator<Outcome> second = together(repairs.stream().filter(later).toList()).iterator();
    return repairs.stream().map(edit -> (later.test(edit) ? second : first).next()).toList();
  }

  @Override
  public void close() {
    classifier.close();
  }

  /** Where the repairs together empty a class, its small module shows which of them do. */
  private Set<Edit> plainlyHarmful(List<Edit> repairs) {
    List<Edit> edits = stillNeeded(repairs).stream().flatMap(Optional::stream).toList();
    if (edits.size() < 2
        || !Patcher.hasFilesFor(current.ontology(), edits)
        || classification().incomplete() != null) {
      return Set.of();
    }
    Classification after = classify(edited(edits));
    Set<OWLClass> emptied =
        Sets.difference(after.unsatisfiable(), classification().unsatisfiable());
    Set<OWLAxiom> module = module(emptied, edits);
    Set<OWLAxiom> kept =
        new HashSet<>(Sets.intersection(module, current.ontology().logicalAxioms()));
    Set<Edit> harmful = new HashSet<>();
    for (Edit edit : edits) {
      Set<OWLAxiom> tried = new HashSet<>(kept);
      edit.applyTo(tried);
      tried.retainAll(module);
      if (kept.containsAll(tried)
          || Collections.disjoint(
              Classifier.classify(tried, current.ontology().reasoning()).unsatisfiable(),
              emptied)) {
        kept = tried;
      } else {
        harmful.add(edit);
      }
    }
    return harmful;
  }

  /**
   * To try repairs is to read and classify the whole ontology, so they are tried together, and
   * where that fails without those that are to blame, or else by halves.
   */
  private List<Outcome> together(List<Edit> repairs) {
    List<Optional<Edit>> needed = stillNeeded(repairs);
    List<Edit> edits = needed.stream().flatMap(Optional::stream).toList();
    amiss = Set.of();
    Outcome outcome = edits.isEmpty() ? Outcome.SUPERSEDED : attempt(edits);
    // Where the ontology as it stands defeats the reasoner, it would defeat it for each half too.
    boolean hopeless = outcome == Outcome.UNDECIDED && classification().incomplete() != null;
    if (outcome == Outcome.PATCHED || repairs.size() == 1 || edits.isEmpty() || hopeless) {
      return needed.stream().map(edit -> edit.isEmpty() ? Outcome.SUPERSEDED : outcome).toList();
    }
    Set<Edit> suspects =
        repairs.stream()
            .filter(
                edit ->
                    !Collections.disjoint(amiss, edit.remove())
                        || !Collections.disjoint(amiss, edit.add()))
            .collect(Collectors.toSet());
    if (!suspects.isEmpty() && !suspects.containsAll(repairs)) {
      return apart(repairs, suspects::contains);
    }
    List<Outcome> outcomes = new ArrayList<>(together(repairs.subList(0, repairs.size() / 2)));
    outcomes.addAll(together(repairs.subList(repairs.size() / 2, repairs.size())));
    return outcomes;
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
    Classification before = classification();
    Classification after = classify(edited(edits));
    // One repair may have mended what is still empty, and a later one have emptied it again.
    boolean mayHideHarm =
        edits.size() > 1
            && (after.inconsistent()
                || !Collections.disjoint(
                    module(after.unsatisfiable(), edits),
                    edits.stream().flatMap(edit -> edit.add().stream()).toList()));
    Outcome outcome = mayHideHarm ? Outcome.HARMFUL : compare(before, after);
    if (outcome != Outcome.PATCHED) {
      return outcome;
    }
    Patcher.Attempt patch = Patcher.apply(current, edits, memo);
    Version next = patch.after();
    if (next == null) {
      amiss = patch.amiss();
      return Outcome.UNPATCHABLE;
    }
    classification = after;
    current = next;
    return outcome;
  }

  private Classification classification() {
    if (classification == null) {
      classification = classify(current.ontology().logicalAxioms());
    }
    return classification;
  }

  private Classification classify(Set<OWLAxiom> axioms) {
    return classifier.next(axioms, current.ontology().reasoning());
  }

  private Set<OWLAxiom> edited(List<Edit> edits) {
    Set<OWLAxiom> axioms = new LinkedHashSet<>(current.ontology().logicalAxioms());
    edits.forEach(edit -> edit.applyTo(axioms));
    return axioms;
  }

  /** All that bears on those classes, whichever of the edits are made. */
  private Set<OWLAxiom> module(Set<OWLClass> classes, List<Edit> edits) {
    if (classes.isEmpty()) {
      return Set.of();
    }
    Set<OWLAxiom> all = new HashSet<>(current.ontology().logicalAxioms());
    edits.forEach(edit -> all.addAll(edit.add()));
    return Set.copyOf(Modules.of(all).forSignature(classes));
  }

  private static Outcome compare(Classification before, Classification after) {
    if ((after.inconsistent() && !before.inconsistent())
        || (!before.inconsistent() && !before.unsatisfiable().containsAll(after.unsatisfiable()))) {
      return Outcome.HARMFUL;
    }
    return after.incomplete() == null ? Outcome.PATCHED : Outcome.UNDECIDED;
  }
}
