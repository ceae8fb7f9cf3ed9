package io.ontostream.tests.models;

import static io.ontostream.tests.models.MockModel.says;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.ImmutableMap;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import io.ontostream.core.generation.Prompts;
import io.ontostream.core.generation.Shape;
import io.ontostream.events.GenerationResult;
import io.ontostream.events.ModelTask;
import io.ontostream.tests.harness.Plant;
import io.ontostream.tests.harness.Run;
import io.ontostream.worker.DirectModels;
import io.ontostream.worker.ModelsFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ModelSettingsTest {
  private static final String KEY = "a-made-up-key";

  @AutoClose private final MockModel one = new MockModel();
  @AutoClose private final MockModel other = new MockModel();
  @TempDir Path folder;

  private Path file(String yaml) throws IOException {
    return Files.writeString(folder.resolve("models.yaml"), yaml);
  }

  @Test
  void eachTaskGoesToItsOwnModelAndAdapter() throws IOException {
    Path models =
        file(
            "\uFEFF"
                + """
                models:
                  general: {url: "%s"}
                  tuned: {url: "%s", name: small, adapter: 1}
                default: general
                tasks:
                  questions: {model: tuned, mode: only}
                  repair: {mode: off}
                """
                    .formatted(one.url(), other.url())
                    .replace("\n", "\r\n"));
    one.follows(call -> Pumps.readsGerman());
    other.follows(call -> says("{'questions':['Must every pump have a seal as a part?']}"));

    Run run =
        Run.of("check", Plant.save(folder, Pumps.UNREAD), "--models", models, "--format=json");

    assertThat(one.calls()).extracting(MockModel.Call::task).containsExactly("read");
    assertThat(other.calls()).extracting(MockModel.Call::task).containsExactly("questions");
    assertThat(one.calls().get(0).key()).isEmpty();
    assertThat(other.calls().get(0).body().at("/lora/0/id").asInt()).isEqualTo(1);
    assertThat(run.term("Pump").get("models").toString())
        .isEqualTo("[\"general\",\"small+adapter1\"]");
  }

  /** The client library's own limit is a minute. */
  @Test
  @Tag("long")
  void aLongTimeoutIsKept() throws IOException {
    one.follows(
        call -> {
          Thread.sleep(65_000);
          return Pumps.readsGerman();
        });

    Run run =
        one.run(
            "check",
            Plant.save(folder, Pumps.UNREAD),
            "--model-mode=questions=off",
            "--model-timeout=200");

    assertThat(run.err()).contains("1 accepted");
    assertThat(one.calls()).hasSize(1);
  }

  @Test
  void anthropicGetsItsKeyAndASchemaThatItTakes() throws IOException {
    one.follows(call -> says("{'definition':'A pump.'}"));

    GenerationResult result = generate("anthropic");

    MockModel.Call call = one.calls().get(0);
    assertThat(result.getText()).isEqualTo("{\"definition\":\"A pump.\"}");
    assertThat(call.path()).isEqualTo("/v1/messages");
    assertThat(call.key()).isEqualTo(KEY);
    assertThat(call.body().findValue("schema").toString())
        .contains("\"definition\"")
        .doesNotContain("maxLength");
  }

  @ParameterizedTest
  @ValueSource(ints = {200, 401, 500})
  void aKeyThatTheServerEchoesGoesNoFurther(int status) throws IOException {
    one.follows(call -> new MockModel.Response(status, "Your key: " + call.key()));

    assertThat(generate("openai").toString()).doesNotContain(KEY);
    assertThat(one.calls())
        .hasSize(status == 500 ? 3 : 1)
        .allMatch(call -> call.key().equals("Bearer " + KEY));
  }

  private GenerationResult generate(String api) throws IOException {
    Path models =
        file(
            "{models: {m: {api: %s, url: '%s', key-env: TEST_KEY}}, default: m}"
                .formatted(api, one.url()));
    try (var direct =
        new DirectModels(
            ModelsFile.read(models), Map.of("TEST_KEY", KEY), new SimpleMeterRegistry())) {
      return direct.generate(
          Prompts.of(
              ModelTask.DEFINE,
              ImmutableMap.of(),
              Shape.object().with("definition", Shape.text(99)),
              50));
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          ``                                                         | names no model
          `# nothing yet`                                            | names no model
          {models: [                                                 | Not valid YAML
          {budget: 1, budget: 2}                                     | given twice
          {budget: many}                                             | budget has the wrong form
          {models: {m: {key: secret}}}                               | no setting models.m.key
          {models: {m: {}}}                                          | needs a url
          {models: {m: {url: 'URL'}}}                                | No task has a model
          {models: {m: {url: 'URL'}}, default: n}                    | no model "n"
          {models: {m: {url: 'URL'}}, tasks: {sing: {model: m}}}     | no task "sing"
          {models: {m: {url: 'URL'}}, default: m, in-flight: 0}      | from 1 to
          {models: {m: {url: 'URL', key-env: secret}}, default: m}   | never the key
          {models: {m: {url: 'URL', key-env: NOT_SET}}, default: m}  | variable NOT_SET
          {models: {m: {url: 'http://me:secret@127.0.0.1/v1'}}}      | no user, password
          """)
  void aFaultyFileIsRefusedWithItsCause(String yaml, String cause) throws IOException {
    Run run =
        Run.of(
            "check",
            Plant.save(folder, Plant.SOUND),
            "--models",
            file(yaml.replace("URL", one.url())));

    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains(cause).doesNotContain("secret").hasLineCount(1);
  }

  @ParameterizedTest
  @CsvSource({
    "--model=m, together with",
    "--model-mode=read=only, a mode but no model",
    "--model-mode=read=often, no mode \"often\""
  })
  void optionsThatMakeNoSenseAreRefused(String option, String cause) throws IOException {
    Run run = Run.of("check", Plant.save(folder, Plant.SOUND), option);

    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains(cause);
  }
}
