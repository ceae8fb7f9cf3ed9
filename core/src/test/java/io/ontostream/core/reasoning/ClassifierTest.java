package io.ontostream.core.reasoning;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.collect.Maps;
import io.ontostream.core.ontology.axioms.Axioms;
import io.ontostream.core.ontology.project.Reasoning;
import io.ontostream.core.review.Fixtures;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLClass;
import org.semanticweb.owlapi.model.OWLSubClassOfAxiom;

class ClassifierTest {
  private static OWLClass type(String name) {
    return ((OWLSubClassOfAxiom) Fixtures.axiom("SubClassOf(:" + name + " owl:Thing)"))
        .getSubClass()
        .asOWLClass();
  }

  @Test
  void reportsWhatElkProvesWhenHermitGivesUp() {
    List<OWLAxiom> axioms =
        Fixtures.axioms(
            """
        EquivalentClasses(:Sealed ObjectSomeValuesFrom(:hasPart :Seal))
        SubClassOf(:Pump ObjectSomeValuesFrom(:hasPart :Seal))
        SubClassOf(:Fan ObjectUnionOf(:Pump :Sealed))
        """);
    Classification hurried = Classifier.classify(axioms, new Reasoning(null, 0));
    Classification whole = Classifier.classify(axioms);

    assertThat(hurried.incomplete()).startsWith("HermiT gave up");
    assertThat(hurried.hierarchy().parents(type("Pump"))).containsExactly(type("Sealed"));
    assertThat(hurried.hierarchy().parents(type("Fan"))).isEmpty();
    assertThat(whole.incomplete()).isNull();
    assertThat(whole.hierarchy().parents(type("Fan"))).containsExactly(type("Sealed"));
  }

  @Test
  void asksWhetherItIsLateBeforeEachPointOfASurvey() {
    List<OWLAxiom> axioms =
        Fixtures.axioms("SubClassOf(:Pump ObjectSomeValuesFrom(:hasPart :Seal))");
    Saturation saturation = Saturation.shared(new Rules(axioms), 100);
    Point pump = saturation.member(type("Pump"));
    var questions = new AtomicInteger();

    assertThat(saturation.saturate(() -> questions.incrementAndGet() > 1)).isFalse();
    assertThat(pump.edges).isEmpty();
    assertThat(saturation.saturate(() -> false)).isTrue();
    assertThat(pump.edges).hasSize(1);
  }

  @Test
  void doesNotWaitForLoadingThatHeedsNoInterrupt() {
    Semaphore never = new Semaphore(0);

    assertThatThrownBy(
            () ->
                new Deadline(Duration.ofMillis(50))
                    .await(
                        () -> {
                          never.acquireUninterruptibly();
                          return "loaded";
                        }))
        .isInstanceOf(GaveUp.class);
    never.release();
  }

  @Test
  void keepsADisjointInverseInTheModule() {
    String axioms =
        "InverseObjectProperties(:p :q) DisjointObjectProperties(:q ObjectInverseOf(:p)) SubClassOf(:Pump ObjectSomeValuesFrom(:q :Seal))";

    assertThat(Classifier.classify(Fixtures.axioms(axioms)).unsatisfiable())
        .containsExactly(type("Pump"));
  }

  @Test
  void admitsThatItDoesNotAddLargeNumbers() {
    Classification found =
        Classifier.classify(
            Fixtures.axioms(
                """
        SubClassOf(:Rack ObjectMinCardinality(10 :hasPart :Bolt))
        SubClassOf(:Rack ObjectMinCardinality(10 :hasPart :Nut))
        DisjointClasses(:Bolt :Nut)
        EquivalentClasses(:Complex ObjectMinCardinality(20 :hasPart))
        """));

    assertThat(found.incomplete()).contains("large numbers");
    assertThat(found.open()).contains(type("Rack")).doesNotContain(type("Bolt"));
  }

  @ParameterizedTest
  @CsvSource({"10, true", "11, false"})
  void comparesLargeNumbersThatNeedNoAdding(int least, boolean complex) {
    Classification found =
        Classifier.classify(
            Fixtures.axioms(
                """
        SubClassOf(:Rack ObjectMinCardinality(10 :hasPart :Bolt))
        EquivalentClasses(:Complex ObjectMinCardinality(%d :hasPart))
        """
                    .formatted(least)));

    assertThat(found.incomplete()).isNull();
    assertThat(found.hierarchy().lineage(type("Rack")).contains(type("Complex")))
        .isEqualTo(complex);
  }

  @ParameterizedTest
  @EnumSource(names = {"AUTO", "HERMIT"})
  void placesEachClassWhereHermitAloneWould(Reasoning.Choice choice) {
    int trials = Integer.getInteger("theories", 100);
    int compared = 0;
    for (int seed = 0; seed < trials; seed++) {
      Random random = new Random(seed);
      List<OWLAxiom> axioms =
          new ArrayList<>(
              Stream.generate(new RandomAxioms(random)::axiom).limit(3 + seed % 10).toList());
      String names = "ABCDEFGHIJKL";
      for (int twig = 6; twig < names.length(); twig++) {
        axioms.add(
            Fixtures.axiom(
                "SubClassOf(:%c :%c)"
                    .formatted(names.charAt(twig), names.charAt(random.nextInt(twig)))));
      }
      Classification found = Classifier.classify(axioms, new Reasoning(choice, 5));
      if (found.incomplete() == null) {
        // Undeclared, a class is lost where it occurs only in what says nothing: "min 0".
        List<OWLAxiom> declared = new ArrayList<>(axioms);
        axioms.stream()
            .flatMap(OWLAxiom::classesInSignature)
            .map(Axioms.FACTORY::getOWLDeclarationAxiom)
            .forEach(declared::add);
        Classification truth;
        try {
          truth =
              Hermit.ask(
                  declared,
                  new Deadline(Duration.ofSeconds(5)),
                  hermit -> Taxonomy.read(hermit, axioms));
        } catch (GaveUp unknown) {
          continue;
        }
        compared++;
        assertThat(found.inconsistent()).as("seed %d", seed).isEqualTo(truth.inconsistent());
        assertThat(found.unsatisfiable()).as("seed %d", seed).isEqualTo(truth.unsatisfiable());
        assertThat(parents(found)).as("seed %d", seed).isEqualTo(parents(truth));
      }
    }
    assertThat(compared).isGreaterThan(trials * 9 / 10);
  }

  private static Map<OWLClass, Set<OWLClass>> parents(Classification classification) {
    return Maps.transformValues(
        Maps.filterValues(classification.hierarchy().edges(), above -> !above.isEmpty()),
        Set::copyOf);
  }
}
