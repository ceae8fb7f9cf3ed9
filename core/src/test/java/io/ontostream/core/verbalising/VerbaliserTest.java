package io.ontostream.core.verbalising;

import static io.ontostream.core.ontology.axioms.Axioms.FACTORY;
import static org.assertj.core.api.Assertions.assertThat;

import io.ontostream.core.ontology.Vocabulary;
import io.ontostream.core.review.Fixtures;
import io.ontostream.events.EntityKind;
import io.ontostream.events.Naming;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLClass;

class VerbaliserTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          SubClassOf(:HeatExchanger :Asset) | Every heat exchanger is an asset.
          SubClassOf(:Pump ObjectSomeValuesFrom(:hasPart :Seal)) | Every pump has at least one seal as a part.
          SubClassOf(:Pizza ObjectAllValuesFrom(:hasTopping :CheeseTopping)) | Every pizza has only cheese toppings.
          SubClassOf(:Seal ObjectAllValuesFrom(:partOf ObjectUnionOf(:Pump :Valve))) | Every seal is part only of pumps or valves.
          SubClassOf(:Boiler ObjectMinCardinality(2 :hasPart :SafetyValve)) | Every boiler has at least two safety valves as parts.
          SubClassOf(:Car ObjectMaxCardinality(500 :hasPart)) | Every car has at most 500 parts.
          SubClassOf(:Cow ObjectComplementOf(ObjectSomeValuesFrom(:eats :Animal))) | No cow eats any animal.
          SubClassOf(:Pump ObjectHasValue(:madeBy :Acme)) | Every pump is made by Acme.
          SubClassOf(:Seal ObjectSomeValuesFrom(ObjectInverseOf(:hasPart) :Pump)) | Every seal is a part of at least one pump.
          SubClassOf(:Loop ObjectHasSelf(:feeds)) | Every loop feeds itself.
          SubClassOf(:Pump ObjectSomeValuesFrom(:hasPart ObjectIntersectionOf(:Seal ObjectSomeValuesFrom(:contains :Spring)))) | Every pump has as a part at least one seal that contains at least one spring.
          SubClassOf(:Adult DataSomeValuesFrom(:hasAge DatatypeRestriction(xsd:integer xsd:minInclusive "18"^^xsd:integer))) | Every adult has an integer of at least 18 as an age.
          EquivalentClasses(:Vegan ObjectIntersectionOf(:Person ObjectComplementOf(ObjectSomeValuesFrom(:eats :Egg)))) | Something is a vegan if and only if it is a person that does not eat any egg.
          SubClassOf(:Pump ObjectSomeValuesFrom(:locatedInAtSomeTime :Hall)) | Every pump is located in at least one hall at some time.
          SubClassOf(:Pump ObjectSomeValuesFrom(:RO_0000087 :Duty)) | Every pump is related by RO_0000087 to at least one duty.
          SubClassOf(:Pump ObjectAllValuesFrom(:belongsToUnit :ProcessUnit)) | Every pump belongs only to process units.
          SubClassOf(:Seller ObjectSomeValuesFrom(:offersToProvide owl:Thing)) | Every seller offers to provide at least one thing.
          SubClassOf(:Pump ObjectSomeValuesFrom(:locatedInAtSomeTime ObjectIntersectionOf(:Hall ObjectSomeValuesFrom(:partOfAtSomeTime :Site)))) | Every pump is located in at least one hall that is part of at least one site at some time.
          DisjointClasses(:Pump :Valve) | No pump is a valve.
          DisjointUnion(:Drive :Engine :Motor) | Something is a drive if and only if it is exactly one of an engine and a motor, which never overlap.
          HasKey(:Asset () (:tagNumber)) | Every asset is identified by 'tag number'.
          ObjectPropertyDomain(:worksAt :Person) | Whatever works at something is a person.
          ObjectPropertyRange(:isDrivenBy :Motor) | If X is driven by Y, then Y is a motor.
          DataPropertyRange(:weight xsd:decimal) | Every value of 'weight' is a decimal number.
          SubObjectPropertyOf(:negatively_regulates :regulates) | If X negatively regulates Y, then X regulates Y.
          SubObjectPropertyOf(ObjectPropertyChain(:feeds :partOf) :supplies) | If X feeds Y and Y is part of Z, then X supplies Z.
          InverseObjectProperties(:hasMember :memberOf) | X has Y as a member if and only if Y is a member of X.
          FunctionalObjectProperty(:hasOwner) | Everything has at most one owner.
          TransitiveObjectProperty(:locatedIn) | If X is located in Y and Y is located in Z, then X is located in Z.
          AsymmetricObjectProperty(:carries) | If X carries Y, then Y does not carry X.
          ObjectPropertyAssertion(:feeds :P-101 :B-301) | P-101 feeds B-301.
          """)
  void saysAnAxiomInEnglish(String axiom, String sentence) {
    OWLAxiom parsed = Fixtures.axiom(axiom);

    assertThat(new Verbaliser(Fixtures.vocabulary(List.of(parsed))).english(parsed))
        .isEqualTo(sentence);
  }

  @ParameterizedTest
  @CsvSource({
    "impeller, an impeller, impellers",
    "unit of measure, a unit of measure, units of measure",
    "HVAC assembly, an HVAC assembly, HVAC assemblies",
    "hour, an hour, hours",
    "process, a process, processes",
    "analysis, an analysis, analyses",
    "control software, control software, control software",
    "sales person, a sales person, sales people"
  })
  void inflectsANounByItsSoundAndHead(String noun, String indefinite, String plural) {
    assertThat(Nouns.indefinite(noun)).isEqualTo(indefinite);
    assertThat(Nouns.plural(noun)).isEqualTo(plural);
  }

  @Test
  void writesManchesterOnOneLineWithLabels() {
    OWLAxiom axiom =
        Fixtures.axiom(
            "SubClassOf(Annotation(rdfs:comment \"why\") :C1 ObjectIntersectionOf(:Pump DataSomeValuesFrom(:size xsd:int)))");
    OWLClass opaque = FACTORY.getOWLClass(Fixtures.NAMESPACE + "C1");
    Naming naming =
        new Naming(opaque.toStringID(), EntityKind.CLASS, "feed pump", List.of(), false);

    assertThat(new Verbaliser(new Vocabulary(Map.of(opaque, naming))).manchester(axiom))
        .isEqualTo("'feed pump' SubClassOf Pump and (size some xsd:int)");
  }
}
