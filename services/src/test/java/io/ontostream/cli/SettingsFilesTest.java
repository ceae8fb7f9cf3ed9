package io.ontostream.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import com.google.common.base.Splitter;
import io.ontostream.core.ontology.input.UnusableInputException;
import io.ontostream.gateway.access.Tokens;
import io.ontostream.repositories.Registration;
import io.ontostream.repositories.RepositoriesFile;
import io.ontostream.worker.ModelsFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The operator's files: repositories, models, tokens and Kafka's properties. */
class SettingsFilesTest {
  private static final String TOKEN = "a-token-of-twenty-letters";
  private static final String REPOSITORIES =
      """
      repositories:
        - project: 007
          url: &origin https://git.example/a/plant.git
          branch: 1.10
          poll: 30
        - {project: boilers, url: *origin, branch: no}
      """;
  private static final String MODELS =
      """
      models:
        local: {url: "http://127.0.0.1:8081/v1", name: 3.10}
      default: local
      tasks:
        read: {mode: off}
      timeout: 30
      """;
  private static final String TOKENS =
      "- token: " + TOKEN + "\n  projects: [plant]\n  scopes: read\n";

  @TempDir Path folder;

  @Test
  void takesValuesAsTheyAreWrittenHoweverTheFileIsSaved() throws IOException {
    String saved = "\uFEFF---\n" + REPOSITORIES.replace("\n", " \r\n") + "---\n";

    assertThat(RepositoriesFile.read(write(saved), Map.of()))
        .extracting(Registration::project, Registration::url, Registration::branch)
        .containsExactly(
            tuple("007", "https://git.example/a/plant.git", "1.10"),
            tuple("boilers", "https://git.example/a/plant.git", "no"));
    assertThat(ModelsFile.read(write(MODELS)).toString()).contains("3.10");
    assertThat(ClusterOptions.properties(write("\uFEFFbasic.auth.user.info = me:pä55 \r\n")))
        .containsEntry("basic.auth.user.info", "me:pä55");
  }

  @Test
  void anEntryMayTakeItsSettingsFromAnother() throws IOException {
    String merged =
        """
        repositories:
          - &plant {project: plant, url: "https://git.example/a/plant.git", branch: trunk}
          - {<<: *plant, project: boilers}
        """;

    assertThat(RepositoriesFile.read(write(merged), Map.of()))
        .extracting(Registration::project, Registration::branch)
        .containsExactly(tuple("plant", "trunk"), tuple("boilers", "trunk"));
  }

  @Test
  void namesTheCauseAndItsLine() throws IOException {
    assertModelsRefused(MODELS.replace("  local", "\tlocal"), "Not valid YAML: indent with spaces");
    assertModelsRefused(MODELS + "timeout: 5\n", ":7: A setting is given twice");
    assertModelsRefused(MODELS.replace("30", "0.5"), ":6: timeout has the wrong form");
    assertModelsRefused(MODELS + "---\nbudget: 5\n", ":8: A second document");
    assertModelsRefused("# Nothing yet.\n", "names no model");
    assertThatThrownBy(
            () -> ClusterOptions.properties(write("ssl.truststore.location=C:\\users\\a.jks")))
        .hasMessageContainingAll("settings", "two backslashes");
  }

  @Test
  void refusesTokensThatSayLessThanWasMeantAndNeverRepeatsOne() throws IOException {
    for (String text :
        List.of(
            "",
            TOKENS + TOKENS,
            TOKENS + "-\n",
            TOKEN + ": [read]",
            TOKENS.replace("[plant]", "[~]"),
            TOKENS.replace("read", TOKEN))) {
      Path file = write(text);

      assertThatThrownBy(() -> new Tokens(file), text)
          .isInstanceOf(UnusableInputException.class)
          .hasMessageNotContaining(TOKEN);
    }
  }

  @Test
  void jumbledFilesAreReadOrRefusedInOneLine() throws IOException {
    fuzz(REPOSITORIES, file -> RepositoriesFile.read(file, Map.of()));
    fuzz(MODELS, ModelsFile::read);
    fuzz(TOKENS, Tokens::new);
  }

  private void fuzz(String sound, Consumer<Path> reader) throws IOException {
    reader.accept(write(sound));
    List<String> words = Splitter.onPattern("(?<=[ \n])").splitToList(sound);
    List<String> marks =
        List.of(
            "", "~ ", "- ", "[", "{} ", "[] ", "*a ", "&a ", "!!a ", "\t", "\0", "-1\n", "\n", "? ",
            "<<: ");
    var random = new Random(sound.length());
    for (int round = 0; round < 300 * Integer.getInteger("fuzz.scale", 1); round++) {
      List<String> jumbled = new ArrayList<>(words);
      for (List<String> from : List.of(marks, random.nextBoolean() ? words : marks)) {
        jumbled.set(random.nextInt(words.size()), from.get(random.nextInt(from.size())));
      }
      String text = String.join("", jumbled);
      try {
        reader.accept(write(text));
      } catch (RuntimeException e) {
        assertThat(e).as(text).isInstanceOf(UnusableInputException.class);
        assertThat(e.getMessage())
            .as(text)
            .hasLineCount(1)
            .doesNotContain(TOKEN, "Exception", "io.ontostream");
      }
    }
  }

  private void assertModelsRefused(String text, String cause) throws IOException {
    Path file = write(text);
    assertThatThrownBy(() -> ModelsFile.read(file)).hasMessageContaining(cause);
  }

  private Path write(String text) throws IOException {
    return Files.writeString(folder.resolve("settings"), text);
  }
}
