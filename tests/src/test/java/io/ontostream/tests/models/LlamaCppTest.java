package io.ontostream.tests.models;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.google.common.collect.ObjectArrays;
import io.ontostream.embedded.Ports;
import io.ontostream.events.ModelTask;
import io.ontostream.node.Listener;
import io.ontostream.node.Role;
import io.ontostream.tests.harness.Child;
import io.ontostream.tests.harness.Run;
import io.ontostream.tests.harness.RunningSystem;
import io.ontostream.worker.ModelSettings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Most tasks, through Kafka, on a real llama.cpp server. It asserts that the path works, and prints
 * the model's figures, which are the model's own affair. docs/models.md says how to run it.
 */
@Tag("llama")
class LlamaCppTest {
  private static final Path DATA = Path.of("../shared/data");
  private static final int CASES = Integer.getInteger("llama.cases", 12);
  private static final int TIMEOUT_SECONDS = 900;

  @TempDir static Path folder;
  @AutoClose private static Child server;
  @AutoClose private static RunningSystem system;

  @BeforeAll
  static void start() throws Exception {
    String program = System.getenv("LLAMA_SERVER");
    String weights = System.getenv("LLAMA_MODEL");
    assumeTrue(program != null && weights != null, "Set LLAMA_SERVER and LLAMA_MODEL.");
    assumeTrue(Files.isDirectory(DATA), "The data sets are not at " + DATA);
    int port = Ports.orAnyFree(0);
    server =
        new Child(
            new ProcessBuilder(
                "nice",
                program,
                "-m",
                weights,
                "--host",
                "127.0.0.1",
                "--port",
                "" + port,
                "-t",
                "1",
                "-c",
                "8192",
                "--parallel",
                "2",
                "--offline"),
            folder);
    server.awaitOutput("listening on");
    var settings =
        Pool.settings(
            "http://127.0.0.1:" + port + "/v1", "small", Map.of(), CASES, 2, TIMEOUT_SECONDS);
    system =
        new RunningSystem(folder.resolve("data"), Listener.local(), settings, Set.of(Role.WORKER));
  }

  @Test
  void readsDefinitionsAndAsksQuestions() {
    Object[] eval = {
      "eval", "definitions", DATA.resolve("definitions"), "--share=0.05", "--limit", CASES
    };
    run(ModelTask.READ, eval);
    run(ModelTask.QUESTIONS, eval);
  }

  @Test
  void writesDefinitions() {
    run(ModelTask.DEFINE, "inject", "examples/plant", "--model-budget", CASES, "--out", folder);
  }

  @Test
  void classifiesMistakes() throws IOException {
    run(
        ModelTask.CLASSIFY,
        "eval",
        "restrictions",
        sample("restrictions/cases.jsonl", line -> true));
  }

  @Test
  void explainsAndRepairsMistakes() throws IOException {
    Path faulty = sample("restrictions/cases.jsonl", line -> line.contains("\"correct\":false"));
    run(ModelTask.EXPLAIN, "verify", "--batch", faulty);
    run(ModelTask.REPAIR, "verify", "--batch", faulty);
  }

  @Test
  void answersQuestions() throws IOException {
    Path answers = DATA.resolve("answers");
    run(
        ModelTask.ANSWER,
        "eval",
        "answers",
        sample("answers/questions.jsonl", line -> true),
        "--no-stock",
        "--ontology",
        answers.resolve("ontology/Brick.ttl"),
        "--documents",
        answers.resolve("documents"));
  }

  /** Cases at even steps through a file. */
  private static Path sample(String file, Predicate<String> wanted) throws IOException {
    List<String> lines = Files.readAllLines(DATA.resolve(file)).stream().filter(wanted).toList();
    return Files.write(
        Files.createTempFile(folder, "cases", ".jsonl"),
        IntStream.range(0, CASES).mapToObj(i -> lines.get(i * lines.size() / CASES)).toList());
  }

  private static void run(ModelTask task, Object... command) {
    String name = ModelSettings.name(task);
    Object[] options = {
      "--model-pool",
      system.address(),
      "--model-mode=all=off," + name + "=only",
      "--model-in-flight=2",
      "--model-timeout",
      TIMEOUT_SECONDS
    };

    Run run = Run.of(ObjectArrays.concat(command, options, Object.class));

    System.out.println("== " + name + "\n" + run.out() + run.err());
    assertThat(run.status()).isZero();
    assertThat(run.err()).contains("task " + name).doesNotContain("unavailable");
    assertThat(
            Pool.metric(
                system, "tokens_total{direction=\"output\",model=\"small\",task=\"" + name + "\"}"))
        .isPositive();
  }
}
