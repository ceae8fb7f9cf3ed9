package io.ontostream.core.answering;

import static io.ontostream.core.answering.ManualQuestionsTest.PLANT;
import static io.ontostream.core.answering.Plant.NS;
import static org.assertj.core.api.Assertions.assertThat;

import io.ontostream.events.Answer;
import io.ontostream.events.AnswerOrigin;
import io.ontostream.events.AnswerStatus;
import io.ontostream.events.Query;
import io.ontostream.events.Source;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CitationGateTest {
  private static final Query QUERY = Queries.of("q", "What is the design pressure of the boiler?");

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '\'',
      textBlock =
          """
          16 bar               | Sprocket | the boiler is 16 bar                   | does not have
          16 bar               | Boiler   | the boiler is rated at 16 bar          | not on the page
          6 bar                | Boiler   | 6 bar (232 psi)                        | not on the page
          17 bar               | Boiler   | the boiler is 16 bar                   | the figure 17
          16 psi               | Boiler   | the boiler is 16 bar                   | the figure 16 psi
          twelve bar           | Boiler   | the boiler is 16 bar                   | does not say so
          whatever seems right | Boiler   | the boiler is 16 bar                   | does not say so
          16 bar [plant: Tank] | Boiler   | the boiler is 16 bar                   | not among its terms
          add cold water       | Boiler   | add cold water to an overheated boiler | disagree about a "not"
          """)
  void withholdsWhatTheEvidenceDoesNotSupport(
      String text, String term, String quote, String reason) {
    Answer answer = gate(text, term, quote);

    assertThat(answer.getStatus()).isEqualTo(AnswerStatus.DECLINED);
    assertThat(answer.getText()).contains(reason);
  }

  @Test
  void passesASupportedAnswerAndShowsTheWholeSentence() {
    Answer answer = gate("It is 16 bar.", "Boiler", "the boiler is 16 bar");

    assertThat(answer.getOrigin()).isEqualTo(AnswerOrigin.MODEL);
    assertThat(answer.getText())
        .isEqualTo(
            """
            It is 16 bar. [plant: Boiler]
            “The design pressure of the boiler is 16 bar (232 psi).” (manual.md)\
            """);
  }

  @Test
  void offersAModelOnlyEvidenceThatPasses() {
    Evidence evidence = PLANT.evidence(QUERY, "").orElseThrow();

    assertThat(PLANT.gate(QUERY, evidence.draft(List.of(1), "16 bar")).getTerms())
        .contains(NS + "Boiler");
  }

  private static Answer gate(String text, String term, String quote) {
    return PLANT.gate(
        QUERY,
        new Draft(
            AnswerOrigin.MODEL,
            "",
            text,
            "",
            List.of(NS + term),
            List.of(new Source("manual.md", null, quote, "", "", "")),
            List.of()));
  }
}
