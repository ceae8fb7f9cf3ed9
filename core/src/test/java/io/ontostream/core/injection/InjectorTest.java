package io.ontostream.core.injection;

import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;

import io.ontostream.core.finding.Code;
import io.ontostream.core.ontology.Term;
import io.ontostream.core.ontology.axioms.Axioms;
import io.ontostream.core.review.Fixtures;
import io.ontostream.core.review.inspection.Findings;
import io.ontostream.events.Misalignment;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.semanticweb.owlapi.model.OWLAxiom;

class InjectorTest {
  private static final Term PUMP =
      Fixtures.term(
          "Pump",
          "A pump is a machine.",
          """
          SubClassOf(:Pump :Machine)
          SubClassOf(:Pump ObjectSomeValuesFrom(:hasPart :Seal))
          SubClassOf(:Pump ObjectAllValuesFrom(:hasPart ObjectUnionOf(:Seal :Shaft)))
          """);

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          MISUSED_OPERATOR | SubClassOf(:Pump ObjectAllValuesFrom(:hasPart ObjectIntersectionOf(:Seal :Shaft)))
          MISUSED_OPERATOR | SubClassOf(:Pump ObjectAllValuesFrom(:hasPart :Seal))
          WRONG_TERM | SubClassOf(:Pump ObjectSomeValuesFrom(:hasPart :Shaft))
          DOMAIN_RANGE_MISMATCH | ObjectPropertyDomain(:hasPart :Shaft)
          RESTRICTION_IN_RANGE | ObjectPropertyRange(:hasPart ObjectSomeValuesFrom(:hasPart :Seal))
          EQUIVALENCE_OVERRESTRICTS | EquivalentClasses(:Pump ObjectSomeValuesFrom(:hasPart :Seal))
          WRONG_CONSTRAINT | SubClassOf(:Pump ObjectMaxCardinality(1 :hasPart :Seal))
          WRONG_CLASS | SubClassOf(:Seal ObjectSomeValuesFrom(:hasPart :Pump))
          """)
  void plantsEachKindOfWrongAxiom(Code kind, String wrong) {
    assertThat(LongStream.range(0, 40).mapToObj(seed -> inject(PUMP, seed, kind)))
        .anyMatch(injection -> injection.axioms().contains(Fixtures.axiom(wrong)));
  }

  @Test
  void takesOneHalfOfASomeAndOnlyPair() {
    assertThat(inject(PUMP, 1, Code.TRIVIAL_UNIVERSAL).axioms())
        .hasSize(2)
        .noneMatch(axiom -> axiom.toString().contains("Some"));
    assertThat(inject(PUMP, 1, Code.MISSING_CLOSURE).axioms())
        .hasSize(2)
        .noneMatch(axiom -> axiom.toString().contains("All"));
  }

  @Test
  void aMissingAxiomStaysInTheDefinitionAndAnUndefinedOneInTheAxioms() {
    Injection missing = inject(PUMP, 1, Code.MISSING_AXIOM);
    Injection undefined = inject(PUMP, 1, Code.UNDEFINED_AXIOM);

    assertThat(missing.described()).isEqualTo(PUMP.axioms());
    assertThat(missing.axioms()).hasSize(2).doesNotContain(missing.faults().get(0).target());
    assertThat(undefined.axioms()).isEqualTo(PUMP.axioms());
    assertThat(undefined.described()).hasSize(2).doesNotContain(undefined.faults().get(0).target());
  }

  @Test
  void drawsThePapersTypesEvenlyAndTheSameForOneSeed() {
    Map<Code, Long> counts =
        LongStream.range(0, 150)
            .mapToObj(seed -> new Injector(Recipe.paper(seed)).inject(PUMP).orElseThrow())
            .collect(
                groupingBy(injection -> injection.faults().get(0).code(), Collectors.counting()));

    assertThat(counts)
        .containsOnlyKeys(Recipe.PAPER_KINDS)
        .allSatisfy((kind, count) -> assertThat(count).isBetween(35L, 65L));
    assertThat(new Injector(Recipe.paper(7)).inject(PUMP))
        .isEqualTo(new Injector(Recipe.paper(7)).inject(PUMP));
  }

  @Test
  void leavesAlignedATermWhoseAxiomsEachFollowFromTheOther() {
    Term redundant =
        Fixtures.term(
            "Pump",
            null,
            "SubClassOf(:Pump :Machine)\nSubClassOf(:Pump :Device)\nEquivalentClasses(:Machine :Device)");

    assertThat(new Injector(Recipe.paper(1)).inject(redundant).orElseThrow().faults()).isEmpty();
  }

  @Test
  void repairsUndoSeveralFaultsAtOnce() {
    List<Misalignment> examples =
        LongStream.range(0, 20)
            .mapToObj(
                seed -> new Injector(new Recipe(seed, Recipe.ALL_KINDS, 3, 0, false)).inject(PUMP))
            .map(injection -> injection.orElseThrow().verbalised("plant"))
            .toList();

    assertThat(examples).anyMatch(example -> example.getFaults().size() > 1);
    for (Misalignment example : examples) {
      Set<OWLAxiom> mended = new HashSet<>(Axioms.read(example.getAxioms()));
      example.getFaults().stream()
          .filter(fault -> !fault.getCodes().contains("UNDEFINED_AXIOM"))
          .map(fault -> Findings.edit(fault.getRepair()))
          .forEach(
              repair -> {
                mended.removeAll(repair.remove());
                mended.addAll(repair.add());
              });
      assertThat(mended).containsExactlyInAnyOrderElementsOf(PUMP.axioms());
    }
  }

  @Test
  void underTheAuthorsDefinitionPlantsOnlyInWhatItNames() {
    Injection injection =
        new Injector(new Recipe(3, Recipe.PAPER_KINDS, 1, 0, true)).inject(PUMP).orElseThrow();

    TrainingExample example = TrainingExample.of(injection.authored("plant"));

    assertThat(example.faults()).containsExactly("MISSING_AXIOM");
    assertThat(example.messages().get(1).content())
        .isEqualTo(
            """
            Name: Pump
            Definition: A pump is a machine.
            Axioms:
            - Pump SubClassOf hasPart some Seal
            - Pump SubClassOf hasPart only (Seal or Shaft)""");
    assertThat(example.messages().get(2).content())
        .startsWith("{\"questions\":[")
        .contains("Is every Pump a Machine?");
  }

  private static Injection inject(Term term, long seed, Code kind) {
    return new Injector(new Recipe(seed, Set.of(kind), 1, 0, false)).inject(term).orElseThrow();
  }
}
