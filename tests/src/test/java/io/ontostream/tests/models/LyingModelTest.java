package io.ontostream.tests.models;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.Iterables;
import com.google.common.collect.ObjectArrays;
import io.ontostream.events.ModelTask;
import io.ontostream.tests.harness.Plant;
import io.ontostream.tests.harness.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class LyingModelTest {
  @AutoClose private final MockModel model = new MockModel();
  @TempDir Path folder;

  private List<Object[]> commands() throws IOException {
    Path ontology = Plant.save(folder, Pumps.UNREAD);
    return List.of(
        new Object[] {"check", ontology, "--review-all", "--format=json"},
        new Object[] {"verify", ontology, "--intention", Pumps.GERMAN, "--format=json"},
        new Object[] {"inject", ontology, "--format=json"},
        new Object[] {
          "ask",
          "--ontology",
          ontology,
          "--documents",
          Pumps.manuals(folder),
          "What is the price of the seal in dollars?",
          "--format=json"
        });
  }

  /** The output without the note that calls failed. */
  private static List<JsonNode> butForFailedCalls(Run run) {
    List<JsonNode> lines = run.lines();
    JsonNode problems = lines.get(lines.size() - 1).path("problems");
    Iterables.removeIf(problems, problem -> problem.toString().contains("gave no usable reply"));
    return lines;
  }

  @ParameterizedTest
  @EnumSource
  void everyCommandGivesWhatItGivesWithNoModel(Lie lie) throws IOException {
    for (Object[] command : commands()) {
      model.follows(lie);

      Run aided =
          model.run(ObjectArrays.concat(command, "--model-timeout=" + (lie == Lie.HANGS ? 1 : 60)));

      Run unaided =
          Run.of(Stream.of(command).filter(word -> !word.equals("--review-all")).toArray());
      assertThat(aided.err())
          .as("%s", command[0])
          .contains("Model mock")
          .doesNotContain("accepted");
      assertThat(butForFailedCalls(aided)).isEqualTo(unaided.lines());
      assertThat(aided.status()).isEqualTo(unaided.status());
    }
  }

  @ParameterizedTest
  @EnumSource(
      names = {"INVENTED_TERMS", "INVENTED_QUOTES", "INVENTED_NUMBERS", "MARKUP", "WRONG_FORM"})
  void nothingInventedShowsEvenWhereOnlyTheModelWorks(Lie lie) throws IOException {
    model.follows(lie);
    Path faulty = Files.writeString(folder.resolve("faulty.ofn"), Plant.FAULTY);
    List<Run> runs = new ArrayList<>();
    for (Object[] command : commands()) {
      runs.add(model.run(ObjectArrays.concat(command, "--model-mode=all=only")));
    }
    runs.add(
        model.run(
            "verify",
            faulty,
            "--intention",
            "Every pump has a seal as a part.",
            "--model-mode=explain=only,repair=only"));

    assertThat(model.calls().stream().map(MockModel.Call::task).distinct())
        .hasSize(ModelTask.values().length);
    assertThat(runs)
        .allSatisfy(
            run ->
                assertThat(run.out() + run.err())
                    .doesNotContain(Lie.INVENTIONS)
                    .doesNotContain("accepted"));
  }

  @Test
  void aServerThatKeepsFailingIsGivenUp() throws IOException {
    model.follows(call -> new MockModel.Response(404, "no"));

    Run run =
        model.run(
            "check", Plant.save(folder, Pumps.unreadClasses("Tap", 40)), "--model-in-flight=1");

    assertThat(run.status()).isZero();
    assertThat(model.calls()).hasSize(8);
  }
}
