package io.ontostream.core.revision;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Sets;
import io.ontostream.core.ontology.LoadedOntology;
import io.ontostream.core.ontology.project.Odk;
import io.ontostream.core.review.inspection.Description;
import io.ontostream.core.review.inspection.Index;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.semanticweb.owlapi.model.OWLAnnotationAssertionAxiom;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLDeclarationAxiom;
import org.semanticweb.owlapi.model.OWLEntity;
import org.semanticweb.owlapi.model.OWLLiteral;
import org.semanticweb.owlapi.model.OWLObject;

/** A revision's entities as checks see them, with the indexes that checks have asked for. */
final class Catalogue {
  /** So that no finding hangs on the order of lines. The OWL API's own order is much slower. */
  private static final Comparator<OWLAnnotationAssertionAxiom> AS_SAID =
      Comparator.comparing((OWLAnnotationAssertionAxiom said) -> said.getProperty().getIRI())
          .thenComparing(
              said -> said.getValue() instanceof OWLLiteral text ? text.getLiteral() : "")
          .thenComparing(Comparator.naturalOrder());

  private final Map<OWLEntity, Description> descriptions = new LinkedHashMap<>();
  private final Map<Index<?>, Map<Object, List<OWLEntity>>> indexes = new ConcurrentHashMap<>();

  /** The questions that have another answer than in the earlier revision. */
  private final Set<Integer> changed = new HashSet<>();

  /**
   * @param earlier another revision's catalogue, which saves work and changes no result
   */
  Catalogue(LoadedOntology ontology, AxiomGraph graph, @Nullable Catalogue earlier) {
    ListMultimap<OWLObject, OWLAnnotationAssertionAxiom> annotations = ArrayListMultimap.create();
    Set<OWLEntity> declared = new HashSet<>();
    Predicate<OWLAnnotationAssertionAxiom> echoes = echoes(ontology);
    for (OWLAxiom axiom : ontology.axioms()) {
      if (axiom instanceof OWLAnnotationAssertionAxiom assertion && !echoes.test(assertion)) {
        annotations.put(assertion.getSubject(), assertion);
      } else if (axiom instanceof OWLDeclarationAxiom declaration) {
        declared.add(declaration.getEntity());
      }
    }
    List.copyOf(graph.nodes()).parallelStream()
        .map(
            node ->
                new Description(
                    node.entity,
                    node.naming.value(),
                    ontology.isOwn(node.entity),
                    declared.contains(node.entity),
                    ontology.definition(node.entity),
                    node.own.stream().map(Statement::axiom).toList(),
                    ImmutableList.sortedCopyOf(AS_SAID, annotations.get(node.entity.getIRI())),
                    entities(node.toldParents),
                    entities(node.parents)))
        .forEachOrdered(description -> descriptions.put(description.entity(), description));
    if (earlier != null) {
      List<OWLEntity> edited =
          Sets.union(descriptions.keySet(), earlier.descriptions.keySet()).stream()
              .filter(
                  entity ->
                      !Objects.equals(descriptions.get(entity), earlier.descriptions.get(entity)))
              .toList();
      edited.forEach(entity -> changed.add(question(entity)));
      earlier.indexes.forEach(
          (index, filed) -> indexes.put(index, refiled(index, filed, edited, earlier)));
    }
  }

  /** The kit's imports may repeat what an older release said of the project's own terms. */
  private static Predicate<OWLAnnotationAssertionAxiom> echoes(LoadedOntology ontology) {
    Odk odk = ontology.conventions().odk();
    if (odk == null) {
      return said -> false;
    }
    Set<OWLObject> allotted =
        ontology.ownTerms().stream()
            .filter(term -> Iterables.any(odk.namespaces(), term.toStringID()::startsWith))
            .map(OWLEntity::getIRI)
            .collect(Collectors.toSet());
    return said -> allotted.contains(said.getSubject()) && ontology.isOnlyImported(said);
  }

  /** A hash of what was asked. Where two collide, a term is only checked again for nothing. */
  static int question(OWLEntity entity) {
    return entity.hashCode();
  }

  static int question(Index<?> index, Object key) {
    return 31 * index.hashCode() + key.hashCode();
  }

  boolean answersDifferently(int question) {
    return changed.contains(question);
  }

  Collection<Description> all() {
    return descriptions.values();
  }

  Description describe(OWLEntity entity) {
    Description known = descriptions.get(entity);
    return known == null ? Description.blank(entity) : known;
  }

  List<OWLEntity> find(Index<?> index, Object key) {
    return indexes.computeIfAbsent(index, this::filed).getOrDefault(key, List.of());
  }

  private Map<Object, List<OWLEntity>> filed(Index<?> index) {
    Map<Object, List<OWLEntity>> filed = new HashMap<>();
    for (OWLEntity entity : descriptions.keySet()) {
      keys(index, entity)
          .forEach(key -> filed.computeIfAbsent(key, any -> new ArrayList<>(1)).add(entity));
    }
    return filed;
  }

  private Map<Object, List<OWLEntity>> refiled(
      Index<?> index,
      Map<Object, List<OWLEntity>> filed,
      List<OWLEntity> edited,
      Catalogue earlier) {
    Map<Object, Set<OWLEntity>> moved = new HashMap<>();
    for (OWLEntity entity : edited) {
      Set<Object> now = keys(index, entity);
      for (Object key : Sets.symmetricDifference(now, earlier.keys(index, entity))) {
        Set<OWLEntity> entities =
            moved.computeIfAbsent(key, any -> new HashSet<>(filed.getOrDefault(key, List.of())));
        if (now.contains(key)) {
          entities.add(entity);
        } else {
          entities.remove(entity);
        }
      }
    }
    Map<Object, List<OWLEntity>> refiled = new HashMap<>(filed);
    moved.forEach(
        (key, entities) -> {
          changed.add(question(index, key));
          refiled.put(key, entities.stream().sorted(Description.ORDER).toList());
        });
    return refiled;
  }

  private Set<Object> keys(Index<?> index, OWLEntity entity) {
    Description description = descriptions.get(entity);
    return description == null ? Set.of() : Set.copyOf(index.keys(description));
  }

  private static List<OWLEntity> entities(List<Node> nodes) {
    return nodes.stream().map(node -> node.entity).toList();
  }
}
