package io.ontostream.core.review.repairs;

import static io.ontostream.core.reasoning.Entailment.ENTAILED;
import static io.ontostream.core.reasoning.Entailment.NOT_ENTAILED;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import io.ontostream.core.finding.Edit;
import io.ontostream.core.ontology.axioms.Axioms;
import io.ontostream.core.reasoning.Inclusions;
import io.ontostream.core.reasoning.Theory;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.semanticweb.owlapi.model.IRI;
import org.semanticweb.owlapi.model.OWLAnnotation;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLClass;
import org.semanticweb.owlapi.model.OWLEntity;
import org.semanticweb.owlapi.util.OWLObjectDuplicator;

/** Has the reasoner try a repair before anyone is offered it. */
public final class Repairs {
  private Repairs() {}

  /**
   * The edit, with the annotations of what it removes carried over to what it adds, provided that
   * afterwards every goal holds and none of the classes has become unsatisfiable.
   *
   * @param stated the axioms, with their annotations, that the edit may remove
   */
  public static Optional<Edit> confirmed(
      Theory theory,
      Collection<OWLAxiom> stated,
      Edit proposed,
      Collection<OWLAxiom> goals,
      Stream<OWLClass> classes) {
    Set<OWLAxiom> unwanted = bare(proposed.remove());
    List<OWLAxiom> remove =
        unwanted.isEmpty()
            ? List.of()
            : ImmutableList.copyOf(
                Iterables.filter(
                    stated,
                    axiom -> unwanted.contains(axiom.<OWLAxiom>getAxiomWithoutAnnotations())));
    if (!bare(remove).equals(unwanted) || (remove.isEmpty() && proposed.add().isEmpty())) {
      return Optional.empty();
    }
    Edit edit = keepingAnnotations(remove, proposed);
    Theory after = theory.edited(edit.remove(), edit.add());
    if (!Iterables.all(goals, goal -> after.entails(goal) == ENTAILED)) {
      return Optional.empty();
    } else if (Inclusions.onlyRepeat(edit.add(), edit.remove())) {
      // To say less empties no class.
      return Optional.of(edit);
    }
    Stream<OWLClass> added =
        edit.add().stream()
            .flatMap(axiom -> Axioms.entities(axiom).stream())
            .filter(OWLEntity::isOWLClass)
            .map(OWLEntity::asOWLClass);
    boolean confirmed =
        Stream.concat(classes, added)
            .distinct()
            .allMatch(
                type ->
                    after.unsatisfiable(type) == NOT_ENTAILED
                        || theory.unsatisfiable(type) == ENTAILED);
    return confirmed ? Optional.of(edit) : Optional.empty();
  }

  /** The edit that gives an axiom other names. */
  public static Edit renaming(OWLAxiom axiom, Map<OWLEntity, IRI> names) {
    OWLAxiom renamed =
        new OWLObjectDuplicator(names, Axioms.ontology(List.of()).getOWLOntologyManager())
            .duplicateObject(axiom);
    return new Edit(List.of(axiom), List.of(renamed));
  }

  private static Set<OWLAxiom> bare(List<OWLAxiom> axioms) {
    return new HashSet<>(Lists.transform(axioms, axiom -> axiom.getAxiomWithoutAnnotations()));
  }

  private static Edit keepingAnnotations(List<OWLAxiom> remove, Edit edit) {
    if (!Iterables.any(remove, OWLAxiom::isAnnotated)
        || Iterables.any(edit.add(), OWLAxiom::isAnnotated)) {
      return new Edit(remove, edit.add());
    }
    List<OWLAnnotation> annotations = remove.stream().flatMap(OWLAxiom::annotations).toList();
    return new Edit(
        remove,
        edit.add().stream().<OWLAxiom>map(axiom -> axiom.getAnnotatedAxiom(annotations)).toList());
  }
}
