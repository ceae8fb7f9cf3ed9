package io.ontostream.core.ontology.syntax.rdf;

import static io.ontostream.core.ontology.axioms.Axioms.FACTORY;
import static org.semanticweb.owlapi.vocab.OWLRDFVocabulary.OWL_ALL_VALUES_FROM;
import static org.semanticweb.owlapi.vocab.OWLRDFVocabulary.OWL_EQUIVALENT_PROPERTY;
import static org.semanticweb.owlapi.vocab.OWLRDFVocabulary.OWL_HAS_VALUE;
import static org.semanticweb.owlapi.vocab.OWLRDFVocabulary.OWL_INVERSE_OF;
import static org.semanticweb.owlapi.vocab.OWLRDFVocabulary.OWL_ON_CLASS;
import static org.semanticweb.owlapi.vocab.OWLRDFVocabulary.OWL_ON_DATA_RANGE;
import static org.semanticweb.owlapi.vocab.OWLRDFVocabulary.OWL_ON_PROPERTY;
import static org.semanticweb.owlapi.vocab.OWLRDFVocabulary.OWL_SOME_VALUES_FROM;
import static org.semanticweb.owlapi.vocab.OWLRDFVocabulary.RDFS_DOMAIN;
import static org.semanticweb.owlapi.vocab.OWLRDFVocabulary.RDFS_RANGE;
import static org.semanticweb.owlapi.vocab.OWLRDFVocabulary.RDFS_SUB_PROPERTY_OF;

import io.ontostream.core.finding.Code;
import io.ontostream.core.finding.Defect;
import io.ontostream.core.finding.Edit;
import io.ontostream.core.ontology.document.Declarations;
import io.ontostream.core.ontology.document.Remark;
import io.ontostream.core.ontology.document.Source;
import io.ontostream.events.Severity;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.semanticweb.owlapi.model.EntityType;
import org.semanticweb.owlapi.model.IRI;
import org.semanticweb.owlapi.model.OWLAnnotationValue;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLEntity;
import org.semanticweb.owlapi.model.OWLLiteral;
import org.semanticweb.owlapi.model.OWLProperty;
import org.semanticweb.owlapi.vocab.Namespaces;
import org.semanticweb.owlapi.vocab.OWL2Datatype;
import org.semanticweb.owlapi.vocab.OWLRDFVocabulary;

/**
 * Tells from its use what kind an undeclared property is. The OWL API would take it for an
 * annotation property or give up, and either way its axioms would leave the logic unnoticed.
 */
final class UndeclaredProperties {
  private static final List<OWLRDFVocabulary> FILLERS =
      List.of(
          OWL_SOME_VALUES_FROM,
          OWL_ALL_VALUES_FROM,
          OWL_ON_CLASS,
          OWL_ON_DATA_RANGE,
          OWL_HAS_VALUE);

  private final Graph graph;
  private final Declarations known;
  private final Map<IRI, Triple> firstUses = new LinkedHashMap<>();
  private final Set<IRI> takeLiterals = new HashSet<>();

  UndeclaredProperties(Graph graph, Declarations known) {
    this.graph = graph;
    this.known = known;
    for (Triple triple : graph.triples()) {
      if (triple.is(OWL_ON_PROPERTY)) {
        use(
            triple.object(),
            triple,
            FILLERS.stream().anyMatch(filler -> isData(graph.object(triple.subject(), filler))));
      } else if (triple.is(RDFS_RANGE) || triple.is(RDFS_DOMAIN)) {
        use(triple.subject(), triple, triple.is(RDFS_RANGE) && isData(triple.object()));
      } else if (triple.is(OWLRDFVocabulary.RDF_TYPE)
          && triple.object().equals(OWLRDFVocabulary.OWL_FUNCTIONAL_PROPERTY.getIRI())) {
        use(triple.subject(), triple, false);
      } else if (triple.is(OWL_INVERSE_OF)
          || triple.is(OWLRDFVocabulary.OWL_PROPERTY_DISJOINT_WITH)) {
        use(triple.subject(), triple, false);
        use(triple.object(), triple, false);
      } else if (triple.object() instanceof IRI other
          && (triple.is(RDFS_SUB_PROPERTY_OF) || triple.is(OWL_EQUIVALENT_PROPERTY))) {
        useLike(triple.subject(), other, triple);
        useLike(other, triple.subject(), triple);
      } else if (triple.object() instanceof OWLLiteral) {
        takeLiterals.add(triple.predicate());
      }
    }
  }

  List<OWLEntity> guesses() {
    return firstUses.keySet().stream().map(this::guess).toList();
  }

  /** One remark for each property that no missing import or RDFS declaration excuses. */
  List<Remark> remarks(Source source) {
    List<Remark> remarks = new ArrayList<>();
    firstUses.forEach(
        (iri, use) -> {
          if (known.complete() && !graph.hasType(iri, OWLRDFVocabulary.RDF_PROPERTY)) {
            remarks.add(
                new Remark(
                    graph.top(use).subject(),
                    defect(guess(iri)),
                    source.at(use.line(), use.endLine())));
          }
        });
    return remarks;
  }

  private static Defect defect(OWLEntity property) {
    OWLAxiom declaration = FACTORY.getOWLDeclarationAxiom(property);
    return new Defect(
        List.of(Code.UNDECLARED_PROPERTY),
        Severity.WARNING,
        1,
        declaration,
        "%s is not declared, so other tools may drop the axioms that use it. Declare it as an owl:%s, or mend its name."
            .formatted(
                property.getIRI().getShortForm(),
                property.isOWLDataProperty() ? "DatatypeProperty" : "ObjectProperty"),
        null,
        new Edit(List.of(), List.of(declaration)));
  }

  private OWLEntity guess(IRI iri) {
    return takeLiterals.contains(iri)
        ? FACTORY.getOWLDataProperty(iri)
        : FACTORY.getOWLObjectProperty(iri);
  }

  private void useLike(IRI property, IRI other, Triple triple) {
    boolean data = known.declares(other, EntityType.DATA_PROPERTY);
    if (data || known.declares(other, EntityType.OBJECT_PROPERTY)) {
      use(property, triple, data);
    }
  }

  private void use(OWLAnnotationValue property, Triple triple, boolean data) {
    if (property instanceof IRI iri
        && !Graph.isBlank(iri)
        && !iri.isReservedVocabulary()
        && known.of(iri).stream().noneMatch(OWLProperty.class::isInstance)) {
      firstUses.putIfAbsent(iri, triple);
      if (data) {
        takeLiterals.add(iri);
      }
    }
  }

  private boolean isData(@Nullable OWLAnnotationValue value) {
    return value instanceof OWLLiteral
        || (value instanceof IRI iri
            && (OWL2Datatype.isBuiltIn(iri)
                || iri.getNamespace().equals(Namespaces.XSD.toString())
                || known.declares(iri, EntityType.DATATYPE)
                || graph.hasType(iri, OWLRDFVocabulary.RDFS_DATATYPE)));
  }
}
