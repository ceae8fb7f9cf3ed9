package io.ontostream.core.questions;

import io.ontostream.core.review.Fixtures;
import java.util.List;
import org.semanticweb.owlapi.model.OWLAxiom;

/** Axioms of every kind and with every kind of expression. None follows from another's graph. */
final class EveryKind {
  static final List<OWLAxiom> AXIOMS =
      Fixtures.axioms(
          """
          SubClassOf(:Pump :Machine)
          SubClassOf(:Pump ObjectSomeValuesFrom(:hasPart :Seal))
          SubClassOf(:Pump ObjectAllValuesFrom(:hasPart :Seal))
          SubClassOf(:Pump ObjectAllValuesFrom(:hasPart ObjectUnionOf(:Seal :Shaft)))
          SubClassOf(:Pump ObjectAllValuesFrom(:hasPart ObjectUnionOf(:Seal :Shaft :Casing)))
          SubClassOf(:Pump ObjectAllValuesFrom(:hasPart ObjectIntersectionOf(:Seal :Shaft)))
          SubClassOf(:Pump ObjectMinCardinality(2 :hasPart :Seal))
          SubClassOf(:Pump ObjectMinCardinality(3 :hasPart :Seal))
          SubClassOf(:Pump ObjectMinCardinality(2 :hasPart))
          SubClassOf(:Pump ObjectMaxCardinality(2 ObjectInverseOf(:hasPart)))
          SubClassOf(:Pump ObjectHasValue(:madeBy :Acme))
          SubClassOf(:Pump ObjectHasSelf(:feeds))
          SubClassOf(:Pump ObjectComplementOf(:Valve))
          SubClassOf(:Pump DataExactCardinality(1 :speed xsd:integer))
          SubClassOf(:Pump DataHasValue(:name "Pumpe"@de))
          SubClassOf(:Pump DataHasValue(:name "Pumpe"))
          SubClassOf(:Pump DataSomeValuesFrom(:speed DatatypeRestriction(xsd:integer xsd:minInclusive "5"^^xsd:integer)))
          SubClassOf(:Pump DataAllValuesFrom(:name DataComplementOf(DataOneOf("a" "b"))))
          SubClassOf(ObjectSomeValuesFrom(:hasPart :Seal) :Machine)
          EquivalentClasses(:Maker ObjectOneOf(:Acme :Zenith))
          EquivalentClasses(:Drive :Mover)
          DisjointClasses(:Pump :Valve)
          DisjointClasses(:Seal :Shaft :Casing)
          DisjointUnion(:Drive :Engine :Motor)
          HasKey(:Pump () (:name))
          ObjectPropertyDomain(:hasPart :Machine)
          ObjectPropertyRange(:hasPart :Machine)
          DataPropertyDomain(:speed :Machine)
          DataPropertyRange(:speed DataUnionOf(xsd:integer xsd:double))
          SubObjectPropertyOf(:feeds :supplies)
          SubDataPropertyOf(:speed :rating)
          SubObjectPropertyOf(ObjectPropertyChain(:feeds :partOf) :supplies)
          SubObjectPropertyOf(ObjectPropertyChain(:partOf :feeds) :supplies)
          InverseObjectProperties(:hasPart :partOf)
          EquivalentObjectProperties(:feeds :serves)
          DisjointDataProperties(:name :speed)
          FunctionalDataProperty(:speed)
          InverseFunctionalObjectProperty(:hasPart)
          TransitiveObjectProperty(:hasPart)
          SymmetricObjectProperty(:feeds)
          AsymmetricObjectProperty(:feeds)
          ReflexiveObjectProperty(:feeds)
          IrreflexiveObjectProperty(:feeds)
          """);

  private EveryKind() {}
}
