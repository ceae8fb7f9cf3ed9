package io.ontostream.core.reasoning;

import static io.ontostream.core.reasoning.Entailment.ENTAILED;
import static io.ontostream.core.reasoning.Entailment.NOT_ENTAILED;
import static io.ontostream.core.reasoning.Entailment.UNDECIDED;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Iterables;
import io.ontostream.core.ontology.axioms.Axioms;
import io.ontostream.core.review.Fixtures;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.semanticweb.owlapi.model.AxiomType;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLNaryAxiom;
import org.semanticweb.owlapi.model.OWLSubClassOfAxiom;

class TheoryTest {
  private static Entailment ask(String axioms, String question) {
    return Theory.of(Fixtures.axioms(axioms.replace(";", "\n"))).entails(Fixtures.axiom(question));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      SubClassOf(:A ObjectMaxCardinality(500 :p :B)) | SubClassOf(:A ObjectMaxCardinality(501 :p :B)) | ENTAILED
      SubClassOf(:A ObjectMaxCardinality(500 :p :B)) | SubClassOf(:A ObjectMaxCardinality(499 :p :B)) | NOT_ENTAILED
      SubClassOf(:A ObjectMinCardinality(11 :p :B));SubClassOf(:A ObjectMaxCardinality(11 :p)) | SubClassOf(:A ObjectExactCardinality(11 :p :B)) | ENTAILED
      SubClassOf(:A ObjectExactCardinality(11 :p :B));SubClassOf(:A ObjectExactCardinality(1 :p :C)) | SubClassOf(:A owl:Nothing) | NOT_ENTAILED
      SubClassOf(:A DataMaxCardinality(500 :d));SubClassOf(:A DataMinCardinality(501 :d)) | SubClassOf(:A owl:Nothing) | ENTAILED
      SubClassOf(:A DataExactCardinality(11 :d xsd:string)) | SubClassOf(:A DataMinCardinality(12 :d xsd:string)) | NOT_ENTAILED
      SubClassOf(:A DataHasValue(:d "7"^^xsd:integer)) | SubClassOf(:A DataSomeValuesFrom(:d DatatypeRestriction(xsd:integer xsd:minInclusive "5"^^xsd:integer))) | ENTAILED
      EquivalentClasses(:A ObjectIntersectionOf(owl:Thing ObjectAllValuesFrom(:p owl:Thing)));ClassAssertion(:B :b) | SubClassOf(:A :C) | NOT_ENTAILED
      EquivalentClasses(:A ObjectSomeValuesFrom(:p :B));TransitiveObjectProperty(:p) | SubClassOf(:A owl:Nothing) | NOT_ENTAILED
      SubClassOf(owl:Thing owl:Nothing) | SubObjectPropertyOf(:p :q) | ENTAILED
      TransitiveObjectProperty(:p);FunctionalObjectProperty(:p) | SubObjectPropertyOf(:p :q) | UNDECIDED
      """)
  void decides(String axioms, String question, Entailment expected) {
    assertThat(ask(axioms, question)).isEqualTo(expected);
  }

  @Test
  void readsPlainAxiomsAsTheyWereWritten() {
    RandomAxioms random = new RandomAxioms(new Random(1));
    List<OWLAxiom> axioms =
        Stream.generate(random::axiom)
            .limit(500)
            .filter(
                axiom ->
                    !(axiom instanceof OWLNaryAxiom<?> sides)
                        || sides.getOperandsAsList().size() > 1)
            .toList();

    assertThat(Axioms.read(axioms.stream().map(Axioms::write).toList())).isEqualTo(axioms);
  }

  @Test
  void noClassIsEmptyWhereTheBranchesAreAModel() throws GaveUp {
    for (int seed = 0; seed < Integer.getInteger("theories", 100) / 4; seed++) {
      RandomAxioms random = new RandomAxioms(new Random(seed));
      List<OWLAxiom> axioms = new ArrayList<>(Fixtures.axioms("DisjointClasses(:A :B)"));
      for (int tried = 0; tried < 60; tried++) {
        axioms.add(random.axiom());
        // HermiT refuses some mixes of chains and sub-properties.
        if (!Branches.areAModelOf(axioms)
            || Iterables.getLast(axioms).isOfType(AxiomType.SUB_PROPERTY_CHAIN_OF)) {
          axioms.remove(axioms.size() - 1);
        }
      }
      Classification truth =
          Hermit.ask(
              axioms, new Deadline(Duration.ofMinutes(1)), hermit -> Taxonomy.read(hermit, axioms));
      assertThat(axioms).hasSizeGreaterThan(5);
      assertThat(truth.inconsistent()).as("seed %d", seed).isFalse();
      assertThat(truth.unsatisfiable()).as("seed %d", seed).isEmpty();
    }
  }

  @Test
  void shortcutsAgreeWithHermitOnRandomTheories() {
    Map<Entailment, Integer> settled = new HashMap<>();
    for (int seed = 0; seed < Integer.getInteger("theories", 100); seed++) {
      RandomAxioms random = new RandomAxioms(new Random(seed));
      List<OWLAxiom> axioms = Stream.generate(random::axiom).limit(7).toList();
      Shortcuts shortcuts = new Shortcuts(axioms);
      for (int question = 0; question < 4; question++) {
        OWLSubClassOfAxiom asked = random.question();
        Entailment answer = shortcuts.includes(asked.getSubClass(), asked.getSuperClass());
        Entailment truth =
            answer == UNDECIDED
                ? UNDECIDED
                : Theory.of(axioms).askHermit(asked.getSubClass(), asked.getSuperClass());
        if (truth != UNDECIDED) {
          assertThat(answer).as("seed %d: %s from %s", seed, asked, axioms).isEqualTo(truth);
          settled.merge(answer, 1, Integer::sum);
        }
      }
    }
    assertThat(settled.get(ENTAILED)).isGreaterThan(15);
    assertThat(settled.get(NOT_ENTAILED)).isGreaterThan(100);
  }
}
