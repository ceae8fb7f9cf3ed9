package io.ontostream.core.ontology.syntax.rdf;

import static org.semanticweb.owlapi.vocab.OWLRDFVocabulary.OWL_INVERSE_FUNCTIONAL_PROPERTY;
import static org.semanticweb.owlapi.vocab.OWLRDFVocabulary.OWL_ON_PROPERTY;
import static org.semanticweb.owlapi.vocab.OWLRDFVocabulary.RDF_TYPE;

import com.google.common.collect.ImmutableSet;
import io.ontostream.core.finding.Code;
import io.ontostream.core.ontology.document.Declarations;
import io.ontostream.events.Severity;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.rdf4j.model.base.CoreDatatype;
import org.eclipse.rdf4j.model.util.Values;
import org.semanticweb.owlapi.model.EntityType;
import org.semanticweb.owlapi.model.IRI;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLClass;
import org.semanticweb.owlapi.model.OWLEquivalentClassesAxiom;
import org.semanticweb.owlapi.model.OWLLiteral;
import org.semanticweb.owlapi.model.OWLProperty;
import org.semanticweb.owlapi.vocab.Namespaces;
import org.semanticweb.owlapi.vocab.OWLFacet;
import org.semanticweb.owlapi.vocab.XSDVocabulary;

/** Triples outside OWL 2 DL that the OWL API takes in without a word, and then reasons without. */
final class Misreadings {
  private static final ImmutableSet<IRI> FACETS = ImmutableSet.copyOf(OWLFacet.getFacetIRIs());

  private final Graph graph;
  private final Declarations known;
  private final Set<IRI> seen = new HashSet<>();
  private final Set<IRI> definedClasses;
  private final List<Omission> found = new ArrayList<>();

  private Misreadings(Graph graph, Declarations known, List<OWLAxiom> axioms) {
    this.graph = graph;
    this.known = known;
    definedClasses =
        axioms.stream()
            .flatMap(
                axiom ->
                    axiom instanceof OWLEquivalentClassesAxiom same
                        ? same.namedClasses()
                        : Stream.empty())
            .map(OWLClass::getIRI)
            .collect(Collectors.toSet());
  }

  static List<Omission> in(Graph graph, Declarations known, List<OWLAxiom> axioms) {
    var misreadings = new Misreadings(graph, known, axioms);
    misreadings.search();
    return misreadings.found;
  }

  private void search() {
    for (Triple triple : graph.triples()) {
      if (triple.is(OWL_ON_PROPERTY)) {
        restriction(triple);
      } else if (!triple.predicate().isReservedVocabulary()) {
        value(triple);
      } else if (triple.object() instanceof IRI type && isNoSuchDatatype(type)) {
        found.add(
            new Omission(
                triple,
                Code.NOT_UNDERSTOOD,
                Severity.WARNING,
                "XML Schema has no datatype %s, so no value is checked against it."
                    .formatted(type.getShortForm())));
      } else if (FACETS.contains(triple.predicate())) {
        several(triple, FACETS::contains);
      } else if (triple.is(RDF_TYPE)
          && triple.object().equals(OWL_INVERSE_FUNCTIONAL_PROPERTY.getIRI())
          && known.declares(triple.subject(), EntityType.DATA_PROPERTY)) {
        found.add(
            new Omission(
                triple,
                Code.NOT_UNDERSTOOD,
                Severity.WARNING,
                "The data property %s cannot be inverse functional in OWL 2 DL, so that was left out. Use owl:hasKey."
                    .formatted(triple.subject().getShortForm())));
      }
    }
  }

  private static boolean isNoSuchDatatype(IRI type) {
    return Namespaces.XSD.inNamespace(type)
        && !XSDVocabulary.ANY_TYPE.getIRI().equals(type)
        && !XSDVocabulary.ANY_SIMPLE_TYPE.getIRI().equals(type)
        && !CoreDatatype.from(Values.iri(type.toString())).isXSDDatatype();
  }

  private void restriction(Triple onProperty) {
    several(onProperty, Omission::constrains);
    IRI node = onProperty.subject();
    if (!Graph.isBlank(node) && !definedClasses.contains(node)) {
      found.add(
          new Omission(
              onProperty,
              Code.NOT_UNDERSTOOD,
              Severity.WARNING,
              "The restriction on the named class %s was left out. Put it in a blank node, under owl:equivalentClass."
                  .formatted(node.getShortForm())));
    }
  }

  private void several(Triple place, Predicate<IRI> isConstraint) {
    List<String> constraints =
        graph.about(place.subject()).stream()
            .filter(triple -> isConstraint.test(triple.predicate()))
            .map(triple -> Omission.name(triple.predicate()) + " " + Omission.name(triple.object()))
            .distinct()
            .toList();
    if (constraints.size() > 1) {
      found.add(
          new Omission(
              place,
              Code.MALFORMED_EXPRESSION,
              Severity.ERROR,
              "One node has %s, and only one of them was read. Give each a node of its own."
                  .formatted(String.join(" and ", constraints))));
    }
  }

  /** Once for each property, since a table that was converted has the slip in every row. */
  private void value(Triple triple) {
    IRI property = triple.predicate();
    boolean literal = triple.object() instanceof OWLLiteral;
    if (known.declares(property, literal ? EntityType.OBJECT_PROPERTY : EntityType.DATA_PROPERTY)
        && known.of(property).stream().filter(OWLProperty.class::isInstance).count() == 1
        && seen.add(property)) {
      found.add(
          new Omission(
              triple,
              Code.NOT_UNDERSTOOD,
              Severity.NOTE,
              "%s is %s, so its values that are %s were left out of reasoning."
                  .formatted(
                      property.getShortForm(),
                      literal ? "an object property" : "a data property",
                      literal ? "literals" : "no literals")));
    }
  }
}
