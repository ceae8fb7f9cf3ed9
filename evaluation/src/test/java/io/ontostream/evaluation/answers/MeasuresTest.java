package io.ontostream.evaluation.answers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.ontostream.core.answering.terms.TermIndex;
import io.ontostream.core.ontology.Loader;
import io.ontostream.core.ontology.ProjectFiles;
import io.ontostream.core.query.graph.KnownTerms;
import io.ontostream.evaluation.answers.Results.Figure;
import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;
import org.junit.jupiter.api.Test;

class MeasuresTest {
  @Test
  void tokenF1IgnoresOrderAndRougeDoesNot() {
    assertThat(Overlap.tokenF1("fan and coil", "the coil and fan.")).isEqualTo(1);
    assertThat(Overlap.rougeL("fan and coil", "the coil and fan."))
        .isCloseTo(1 / 3.0, within(1e-9));
    assertThat(Overlap.holds("up to 15 bar", "5 bar")).isFalse();
  }

  @Test
  void pairsTheSystemsQuestionByQuestion() {
    Results results = new Results();
    results.add("baseline", scores(0.1, 0.2, 0.3));
    results.add("ours", scores(0.2, 0.4, 0.6));

    Figure baseline = results.figures().get(0);

    // The differences give t = 2√3 with 2 degrees of freedom, so p = 1 - √(6/7).
    assertThat(baseline.p()).isCloseTo(1 - Math.sqrt(6.0 / 7), within(1e-6));
    assertThat(baseline.low()).isBetween(0.099, 0.14);
    assertThat(baseline.high()).isBetween(0.26, 0.301);
  }

  @Test
  void scoresAModelsCitationsAndItsUnsupportedNouns() {
    ProjectFiles plant =
        ProjectFiles.ofText(
            "plant.ofn",
            "Prefix(:=<http://plant.example/o#>) Ontology(SubClassOf(:Pump :Machine))");
    Prediction prediction =
        new Prediction(
            "a",
            "question: What does the pump need? context: The pump needs oil.",
            "Oil for the pump. [plant: Pump]",
            "Oil and sand for the pump. [plant: Pump] [plant: Sprocket]");

    assertThat(prediction.score(TermIndex.of(KnownTerms.of(Loader.load(plant)))))
        .containsEntry(Measure.CITATION_PRECISION, 0.5)
        .containsEntry(Measure.CITATION_RECALL, 1.0)
        .containsEntry(Measure.INVENTED, 1.0)
        .containsEntry(Measure.HALLUCINATION, 2 / 3.0)
        .containsEntry(Measure.UNSUPPORTED, 1 / 3.0);
  }

  private static List<Map<Measure, Double>> scores(double... values) {
    return DoubleStream.of(values).mapToObj(value -> Map.of(Measure.TOKEN_F1, value)).toList();
  }
}
