package io.ontostream.core.query.graph;

import com.google.common.collect.ImmutableMap;
import io.ontostream.core.ontology.axioms.Axioms;
import io.ontostream.core.query.graph.Edge.Force;
import io.ontostream.events.EntityKind;
import io.ontostream.events.Fact;
import io.ontostream.events.KnownTerm;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.eclipse.rdf4j.model.IRI;
import org.eclipse.rdf4j.model.Resource;
import org.eclipse.rdf4j.model.Value;
import org.eclipse.rdf4j.model.vocabulary.OWL;
import org.eclipse.rdf4j.model.vocabulary.RDF;
import org.eclipse.rdf4j.model.vocabulary.RDFS;
import org.jspecify.annotations.Nullable;
import org.semanticweb.owlapi.model.HasFiller;
import org.semanticweb.owlapi.model.HasOperands;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLCardinalityRestriction;
import org.semanticweb.owlapi.model.OWLClassAssertionAxiom;
import org.semanticweb.owlapi.model.OWLClassExpression;
import org.semanticweb.owlapi.model.OWLDataAllValuesFrom;
import org.semanticweb.owlapi.model.OWLDataMaxCardinality;
import org.semanticweb.owlapi.model.OWLDataOneOf;
import org.semanticweb.owlapi.model.OWLDataPropertyAssertionAxiom;
import org.semanticweb.owlapi.model.OWLDatatypeRestriction;
import org.semanticweb.owlapi.model.OWLDisjointClassesAxiom;
import org.semanticweb.owlapi.model.OWLEntity;
import org.semanticweb.owlapi.model.OWLEquivalentClassesAxiom;
import org.semanticweb.owlapi.model.OWLEquivalentDataPropertiesAxiom;
import org.semanticweb.owlapi.model.OWLEquivalentObjectPropertiesAxiom;
import org.semanticweb.owlapi.model.OWLFunctionalDataPropertyAxiom;
import org.semanticweb.owlapi.model.OWLFunctionalObjectPropertyAxiom;
import org.semanticweb.owlapi.model.OWLInverseObjectPropertiesAxiom;
import org.semanticweb.owlapi.model.OWLLiteral;
import org.semanticweb.owlapi.model.OWLNaryAxiom;
import org.semanticweb.owlapi.model.OWLNaryBooleanClassExpression;
import org.semanticweb.owlapi.model.OWLObject;
import org.semanticweb.owlapi.model.OWLObjectAllValuesFrom;
import org.semanticweb.owlapi.model.OWLObjectComplementOf;
import org.semanticweb.owlapi.model.OWLObjectMaxCardinality;
import org.semanticweb.owlapi.model.OWLObjectOneOf;
import org.semanticweb.owlapi.model.OWLObjectPropertyAssertionAxiom;
import org.semanticweb.owlapi.model.OWLObjectUnionOf;
import org.semanticweb.owlapi.model.OWLPropertyAxiom;
import org.semanticweb.owlapi.model.OWLPropertyDomainAxiom;
import org.semanticweb.owlapi.model.OWLPropertyRangeAxiom;
import org.semanticweb.owlapi.model.OWLRestriction;
import org.semanticweb.owlapi.model.OWLSameIndividualAxiom;
import org.semanticweb.owlapi.model.OWLSubClassOfAxiom;
import org.semanticweb.owlapi.model.OWLSubPropertyAxiom;
import org.semanticweb.owlapi.model.OWLSymmetricObjectPropertyAxiom;
import org.semanticweb.owlapi.model.OWLTransitiveObjectPropertyAxiom;

/**
 * The edges that one term's records give. A restriction is an edge from the class to its filler,
 * and a filler with restrictions of its own is a blank class.
 */
final class TermEdges {
  private static final ImmutableMap<EntityKind, IRI> DECLARED_AS =
      ImmutableMap.of(
          EntityKind.CLASS, OWL.CLASS,
          EntityKind.OBJECT_PROPERTY, OWL.OBJECTPROPERTY,
          EntityKind.DATA_PROPERTY, OWL.DATATYPEPROPERTY,
          EntityKind.ANNOTATION_PROPERTY, OWL.ANNOTATIONPROPERTY,
          EntityKind.DATATYPE, RDFS.DATATYPE);

  private final Resource term;
  private final List<Edge> edges = new ArrayList<>();
  private @Nullable String axiom;
  private int blanks;

  private TermEdges(Resource term) {
    this.term = term;
  }

  static List<Edge> of(Resource term, List<KnownTerm> records, Function<String, Resource> nodes) {
    TermEdges made = new TermEdges(term);
    records.forEach(record -> made.add(record, nodes));
    made.addSignature();
    return List.copyOf(made.edges);
  }

  private void add(KnownTerm record, Function<String, Resource> nodes) {
    axiom = null;
    IRI declared = DECLARED_AS.get(record.getNaming().getKind());
    if (declared != null) {
      state(RDF.TYPE, declared);
    }
    record.getParents().forEach(parent -> state(RDFS.SUBCLASSOF, nodes.apply(parent)));
    for (Fact fact : record.getFacts()) {
      String datatype = fact.getDatatype();
      state(
          (IRI) nodes.apply(fact.getProperty()),
          datatype == null
              ? nodes.apply(fact.getValue())
              : Nodes.literal(fact.getValue(), datatype));
    }
    for (String text : record.getAxioms()) {
      axiom = text;
      add(Axioms.read(text));
    }
  }

  private void add(OWLAxiom told) {
    if (told instanceof OWLSubClassOfAxiom inclusion && isTerm(inclusion.getSubClass())) {
      restrict(term, inclusion.getSuperClass(), Force.REQUIRED);
    } else if (told instanceof OWLEquivalentClassesAxiom same
        && same.operands().anyMatch(this::isTerm)) {
      others(same, OWL.EQUIVALENTCLASS);
      same.operands().forEach(side -> restrict(term, side, Force.REQUIRED));
    } else if (told instanceof OWLDisjointClassesAxiom apart) {
      others(apart, OWL.DISJOINTWITH);
    } else if (told instanceof OWLClassAssertionAxiom typed && isTerm(typed.getIndividual())) {
      named(typed.getClassExpression().conjunctSet()).forEach(type -> state(RDF.TYPE, type));
      restrict(term, typed.getClassExpression(), Force.REQUIRED);
    } else if (told instanceof OWLSameIndividualAxiom same) {
      others(same, OWL.SAMEAS);
    } else if (told instanceof OWLObjectPropertyAssertionAxiom link && isTerm(link.getSubject())) {
      // The release sent an individual's facts as axioms.
      named(Stream.of(link.getProperty())).forEach(p -> state(p, Nodes.resource(link.getObject())));
    } else if (told instanceof OWLDataPropertyAssertionAxiom value && isTerm(value.getSubject())) {
      named(Stream.of(value.getProperty()))
          .forEach(p -> state(p, Nodes.literal(value.getObject())));
    } else if (told instanceof OWLPropertyAxiom) {
      addOfProperty(told);
    }
  }

  private void addOfProperty(OWLAxiom told) {
    if (told instanceof OWLSubPropertyAxiom<?> sub && isTerm(sub.getSubProperty())) {
      named(Stream.of(sub.getSuperProperty())).forEach(above -> state(RDFS.SUBPROPERTYOF, above));
    } else if (told instanceof OWLInverseObjectPropertiesAxiom pair) {
      others(pair, OWL.INVERSEOF);
    } else if (told instanceof OWLEquivalentObjectPropertiesAxiom
        || told instanceof OWLEquivalentDataPropertiesAxiom) {
      others((OWLNaryAxiom<?>) told, OWL.EQUIVALENTPROPERTY);
    } else if (told instanceof OWLTransitiveObjectPropertyAxiom) {
      state(RDF.TYPE, OWL.TRANSITIVEPROPERTY);
    } else if (told instanceof OWLSymmetricObjectPropertyAxiom) {
      state(RDF.TYPE, OWL.SYMMETRICPROPERTY);
    } else if (told instanceof OWLFunctionalObjectPropertyAxiom
        || told instanceof OWLFunctionalDataPropertyAxiom) {
      state(RDF.TYPE, OWL.FUNCTIONALPROPERTY);
    } else if (told instanceof OWLPropertyDomainAxiom<?> end && isTerm(end.getProperty())) {
      end(end.getDomain(), RDFS.DOMAIN, Nodes.DOMAIN_INCLUDES);
    } else if (told instanceof OWLPropertyRangeAxiom<?, ?> end && isTerm(end.getProperty())) {
      if (end.getRange() instanceof OWLClassExpression range) {
        end(range, RDFS.RANGE, Nodes.RANGE_INCLUDES);
      } else {
        named(Stream.of(end.getRange())).forEach(datatype -> state(RDFS.RANGE, datatype));
      }
    }
  }

  private void addSignature() {
    if (!edges.isEmpty() && !Nodes.isProperty(edges.get(0).object())) {
      return;
    }
    for (Edge domain : ends(RDFS.DOMAIN, Nodes.DOMAIN_INCLUDES)) {
      for (Edge range : ends(RDFS.RANGE, Nodes.RANGE_INCLUDES)) {
        if (domain.object() instanceof IRI from && term instanceof IRI property) {
          edges.add(new Edge(from, property, range.object(), Force.DECLARED, range.axiom()));
        }
      }
    }
  }

  /** Thesauri and schema.org write "includes" as an annotation, in either scheme. */
  private List<Edge> ends(IRI each, IRI either) {
    return edges.stream()
        .filter(
            edge ->
                edge.property().equals(each)
                    || edge.property().getLocalName().equals(either.getLocalName()))
        .toList();
  }

  private void end(OWLClassExpression classes, IRI each, IRI either) {
    named(classes.conjunctSet()).forEach(type -> state(each, type));
    if (classes instanceof OWLObjectUnionOf) {
      named(classes.disjunctSet()).forEach(type -> state(either, type));
    }
  }

  private void restrict(Resource subject, OWLClassExpression type, Force force) {
    if (type instanceof OWLNaryBooleanClassExpression parts) {
      Force each = type instanceof OWLObjectUnionOf ? Force.ALLOWED : force;
      parts.operands().forEach(part -> restrict(subject, part, each));
    } else if (type instanceof OWLRestriction restriction
        && restriction.getProperty() instanceof OWLEntity property
        && restriction instanceof HasFiller<?> filled) {
      boolean counted = restriction instanceof OWLCardinalityRestriction<?>;
      int count = restriction instanceof OWLCardinalityRestriction<?> n ? n.getCardinality() : 1;
      boolean ceiling =
          restriction instanceof OWLObjectMaxCardinality
              || restriction instanceof OWLDataMaxCardinality;
      boolean only =
          restriction instanceof OWLObjectAllValuesFrom
              || restriction instanceof OWLDataAllValuesFrom;
      if (!counted || count > 0) {
        fill(
            subject,
            Nodes.iri(property),
            filled.getFiller(),
            only || ceiling ? Force.ALLOWED : force);
      }
    }
  }

  private void fill(Resource subject, IRI property, OWLObject filler, Force force) {
    Consumer<Value> link = value -> edges.add(new Edge(subject, property, value, force, axiom));
    if (filler instanceof OWLEntity named) {
      link.accept(Nodes.iri(named));
    } else if (filler instanceof OWLLiteral literal) {
      link.accept(Nodes.literal(literal));
    } else if (filler instanceof OWLObjectUnionOf
        || filler instanceof OWLObjectOneOf
        || filler instanceof OWLDataOneOf) {
      List<? extends OWLObject> choices =
          ((HasOperands<?>) filler)
              .getOperandsAsList().stream().map(OWLObject.class::cast).toList();
      choices.forEach(
          one -> fill(subject, property, one, choices.size() > 1 ? Force.ALLOWED : force));
    } else if (filler instanceof OWLDatatypeRestriction bounded) {
      link.accept(Nodes.iri(bounded.getDatatype()));
    } else if (filler instanceof OWLClassExpression nested
        && !(nested instanceof OWLObjectComplementOf)) {
      Resource blank = Nodes.FACTORY.createBNode(term.stringValue() + "#" + blanks++);
      link.accept(blank);
      edges.add(new Edge(blank, RDF.TYPE, OWL.CLASS, Force.ASSERTED, axiom));
      named(nested.conjunctSet())
          .forEach(
              type -> edges.add(new Edge(blank, RDFS.SUBCLASSOF, type, Force.ASSERTED, axiom)));
      restrict(blank, nested, Force.REQUIRED);
    }
  }

  private void others(OWLNaryAxiom<?> sides, IRI property) {
    if (sides.operands().anyMatch(this::isTerm)) {
      named(sides.operands())
          .filter(side -> !side.equals(term))
          .forEach(side -> state(property, side));
    }
  }

  private void state(IRI property, Value value) {
    edges.add(new Edge(term, property, value, Force.ASSERTED, axiom));
  }

  private boolean isTerm(Object side) {
    return side instanceof OWLEntity entity && Nodes.iri(entity).equals(term);
  }

  private static Stream<IRI> named(Stream<?> objects) {
    return objects.filter(OWLEntity.class::isInstance).map(one -> Nodes.iri((OWLEntity) one));
  }
}
