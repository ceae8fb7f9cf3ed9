package io.ontostream.core.revision;

import static io.ontostream.core.ontology.axioms.Axioms.FACTORY;

import com.google.common.base.Suppliers;
import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.Iterables;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Sets;
import io.ontostream.core.finding.Code;
import io.ontostream.core.finding.Defect;
import io.ontostream.core.finding.Edit;
import io.ontostream.core.ontology.Vocabulary;
import io.ontostream.core.ontology.axioms.Axioms;
import io.ontostream.core.reasoning.Theory;
import io.ontostream.core.review.repairs.Repairs;
import io.ontostream.events.Severity;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.semanticweb.owlapi.model.AxiomType;
import org.semanticweb.owlapi.model.IRI;
import org.semanticweb.owlapi.model.OWLAnnotationAssertionAxiom;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLClassExpression;
import org.semanticweb.owlapi.model.OWLEntity;
import org.semanticweb.owlapi.model.OWLObject;
import org.semanticweb.owlapi.util.OWLObjectDuplicator;

/** Finds the axioms of live terms that use retired ones. */
final class Deprecations {
  private static final String OBO = "http://purl.obolibrary.org/obo/";
  private static final Set<String> REPLACED_BY =
      Set.of("http://purl.org/dc/terms/isReplacedBy", OBO + "IAO_0100001");

  private final Analysis analysis;
  private final Vocabulary vocabulary;
  private final Supplier<ListMultimap<OWLObject, OWLAnnotationAssertionAxiom>> successors =
      Suppliers.memoize(this::successors);

  Deprecations(Analysis analysis) {
    this.analysis = analysis;
    vocabulary = analysis.ontology.vocabulary();
  }

  List<Defect> defects(Node term) {
    List<Defect> defects = new ArrayList<>();
    for (Statement statement : term.own) {
      if (!Iterables.any(statement.entities, Deprecations::isRetired)) {
        continue;
      }
      List<OWLEntity> retired =
          statement.entities.stream()
              .filter(Deprecations::isRetired)
              .map(node -> node.entity)
              .toList();
      if (!isRetired(term) && !declaresSynonyms(statement.axiom())) {
        defects.add(defect(term, statement.axiom(), retired));
      }
    }
    return defects;
  }

  private Defect defect(Node term, OWLAxiom axiom, List<OWLEntity> retired) {
    Map<OWLEntity, IRI> replacements = new HashMap<>();
    List<String> sentences = new ArrayList<>();
    for (OWLEntity old : retired) {
      sentences.add("It uses %s, which is deprecated.".formatted(named(old)));
      replacement(old)
          .ifPresent(
              successor -> {
                replacements.put(old, successor.getIRI());
                sentences.add("Use %s instead.".formatted(named(successor)));
              });
    }
    Edit repair =
        replacements.size() == retired.size() ? confirmed(term, axiom, replacements) : null;
    return new Defect(
        List.of(Code.DEPRECATED_TERM),
        Severity.WARNING,
        1,
        axiom,
        String.join(" ", sentences),
        null,
        repair);
  }

  private @Nullable Edit confirmed(Node term, OWLAxiom axiom, Map<OWLEntity, IRI> replacements) {
    OWLAxiom mended =
        new OWLObjectDuplicator(replacements, Axioms.ontology(List.of()).getOWLOntologyManager())
            .duplicateObject(axiom);
    Theory theory =
        Theory.of(
            analysis.modules.forSignature(Sets.union(axiom.getSignature(), mended.getSignature())));
    return Repairs.confirmed(
            theory,
            List.of(axiom),
            new Edit(List.of(axiom), List.of(mended)),
            List.of(),
            term.entity.classesInSignature())
        .orElse(null);
  }

  private Optional<OWLEntity> replacement(OWLEntity old) {
    return successors.get().get(old.getIRI()).stream()
        .map(
            assertion ->
                assertion
                    .literalValue()
                    .map(text -> expanded(text.getLiteral()))
                    .orElseGet(() -> assertion.getValue().toString()))
        .sorted()
        .<OWLEntity>map(iri -> FACTORY.getOWLEntity(old.getEntityType(), IRI.create(iri)))
        .filter(
            entity -> vocabulary.entities().contains(entity) && !vocabulary.isDeprecated(entity))
        .findFirst();
  }

  private ListMultimap<OWLObject, OWLAnnotationAssertionAxiom> successors() {
    ListMultimap<OWLObject, OWLAnnotationAssertionAxiom> bySubject = ArrayListMultimap.create();
    for (OWLAxiom axiom : analysis.ontology.axioms()) {
      if (axiom instanceof OWLAnnotationAssertionAxiom assertion
          && REPLACED_BY.contains(assertion.getProperty().toStringID())) {
        bySubject.put(assertion.getSubject(), assertion);
      }
    }
    return bySubject;
  }

  /** OBO files name a replacement as GO:0005623. */
  private static String expanded(String name) {
    return name.contains("/") ? name : OBO + name.replace(':', '_');
  }

  /** A retired term and its successor often share a label. */
  private String named(OWLEntity entity) {
    String label = vocabulary.label(entity);
    String name = entity.getIRI().getShortForm();
    return label.equals(name) ? name : "'%s' (%s)".formatted(label, name);
  }

  /** Declaring the old name equal to the new is how a term is retired gently. */
  private static boolean declaresSynonyms(OWLAxiom axiom) {
    return axiom.isOfType(
            AxiomType.EQUIVALENT_CLASSES,
            AxiomType.EQUIVALENT_OBJECT_PROPERTIES,
            AxiomType.EQUIVALENT_DATA_PROPERTIES)
        && axiom.nestedClassExpressions().noneMatch(OWLClassExpression::isAnonymous);
  }

  private static boolean isRetired(Node node) {
    return node.naming.value().getDeprecated();
  }
}
