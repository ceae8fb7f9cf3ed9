package io.ontostream.core.answering;

import static org.assertj.core.api.Assertions.assertThat;

import io.ontostream.core.ontology.Damage;
import io.ontostream.core.text.Amount;
import io.ontostream.events.Answer;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HostileQuestionsTest {
  private static final String AXIOMS =
      """
      SubClassOf(:FeedPump :Pump) SubClassOf(:Pump ObjectSomeValuesFrom(:hasPart :Seal))
      AnnotationAssertion(rdfs:label :Seal "seal (*:* OR [a TO z]) \\\\ ~2")
      """;
  private static final String MANUAL =
      """
      # Feed pump

      Grease the feed pump every 2,000 running hours. It runs between 55 and 60 Hz at -4 °C (25 °F).
      """;
  private static final Snapshot PLANT = Plant.snapshot(AXIOMS, MANUAL);

  @ParameterizedTest
  @ValueSource(
      strings = {
        "How often must the feed pump's seal be greased at 55 Hz?",
        "Does a feed pump have at least 2 seals?",
        "Which kinds of pump are there, and what do you call a thing that has a seal?"
      })
  void aDamagedQuestionIsAnsweredOrDeclined(String question) {
    Damage.fuzz(question, 60, text -> assertThat(ask(text).getText()).isNotBlank());
  }

  @Test
  void amountsLieWithinTheirTextAndApart() {
    Damage.fuzz(
        MANUAL + "Twice a year pay $3.50, one to two inches or 16 A.",
        1000,
        text -> {
          List<Integer> edges = new ArrayList<>();
          Amount.in(text).forEach(amount -> edges.addAll(List.of(amount.start(), amount.end())));
          edges.add(text.length());
          assertThat(edges).isSorted();
          assertThat(Amount.figures(text))
              .allMatch(figure -> text.contains(figure.replaceFirst(" .*", "")));
        });
  }

  @Test
  void theOperatorsOfASearchEngineAreOnlyText() {
    for (String query : List.of("*:*", "/.*/", "zz* OR [a TO z]", "text:*", "\"(")) {
      assertThat(ask(query).getSources()).as(query).isEmpty();
    }
    assertThat(ask("How often is the feed pump -greased?").getText())
        .contains("2,000 running hours");
  }

  @Test
  void declinesAQuestionPastTheLimit() {
    assertThat(ask("What is a pump? ".repeat(100_000)).getText()).contains("1,000 characters");
  }

  private static Answer ask(String question) {
    return PLANT.answer(Queries.of("1", question));
  }
}
