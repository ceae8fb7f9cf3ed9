package io.ontostream.core.answering.training;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.ontostream.core.answering.Plant;
import io.ontostream.core.answering.manuals.Manuals;
import io.ontostream.core.answering.training.TrainingPairs.Pair;
import io.ontostream.core.linking.HybridScore;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TrainingPairsTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          The sterilizer must not be loaded with solvents. | What must the sterilizer not be loaded with? | solvents
          A filter (see below) removes solids.             | What does a filter remove?                   | solids
          New devices require a 510(k) notice.             | What do new devices require?                 | a 510(k) notice
          510(k) notices require a fee.                    | What do 510(k) notices require?              | a fee
          New drugs must comply with section 505 (o).      | What must new drugs comply with?             | section 505 (o)
          21 CFR 114 requires a log [see 2.1].             | What does 21 CFR 114 require?                | a log
          3M filters require a seal.                       | What do 3M filters require?                  | a seal
          The fan must be wired to zone[2].                | What must the fan be wired to?               | zone[2]
          “Clean” filters require a seal.                  | What do “Clean” filters require?             | a seal
          • 2) The fan must be wired to earth.             | What must the fan be wired to?               | earth
          """)
  void asksForTheObject(String sentence, String question, String object) {
    Triple triple = Triple.in(sentence).orElseThrow();

    assertThat(triple.question()).isEqualTo(question);
    assertThat(triple.object()).isEqualTo(object);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "If the door is open, the cycle must stop.",
        "It removes the solids.",
        "(The filter removes the solids.)",
        "Whether it was sold is immaterial."
      })
  void skipsWhatCannotStandAlone(String sentence) {
    assertThat(Triple.in(sentence)).isEmpty();
  }

  @Test
  void hintsInTheInputAndCitesInTheTarget() {
    Pair pair = pair("The sterilizer uses steam.").orElseThrow();

    assertThat(pair.input(true)).contains("ontology: Sterilizer (a kind of Vessel)");
    assertThat(pair.input(false)).doesNotContain("Vessel");
    assertThat(pair.target()).isEqualTo("The sterilizer uses steam. [plant: Sterilizer]");
    assertThat(pair("The kettle uses steam.")).isEmpty();
  }

  private static Optional<Pair> pair(String sentence) {
    return new TrainingPairs(Plant.terms("SubClassOf(:Sterilizer :Vessel)"), HybridScore.LEXICAL)
        .of(
            Manuals.read("m.txt", sentence.getBytes(UTF_8)).get(0),
            Triple.in(sentence).orElseThrow());
  }
}
