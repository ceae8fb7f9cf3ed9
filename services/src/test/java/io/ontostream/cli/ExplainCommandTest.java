package io.ontostream.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Splitter;
import io.ontostream.core.finding.Code;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Runs the examples on each code's page. They leave out their prefixes, which are added here. */
class ExplainCommandTest {
  private static final Pattern BLOCK =
      Pattern.compile("```(\\w+) ?(\\S*)\\n(.*?)```", Pattern.DOTALL);
  private static final Map<String, String> HEADERS =
      Map.of(
          "manchester", "Prefix: : <http://plant.example/o#>\nOntology: <http://plant.example/o>\n",
          "turtle", "@prefix : <http://plant.example/o#> .\n");

  @TempDir Path folder;

  @ParameterizedTest
  @EnumSource(Code.class)
  void theWrongExampleGivesTheCodeAndTheRightOneIsClean(Code code) throws IOException {
    Run page = Run.of("explain", code.name().toLowerCase(Locale.ROOT));
    assertThat(page.out()).as(page.err()).startsWith("# " + code + ": ");
    List<String> parts = Splitter.onPattern("## (Wrong|Right)\n").splitToList(page.out());

    Run wrong = run("wrong", parts.get(1));
    Run right = run("right", parts.get(2));

    assertThat(wrong.out()).contains('"' + code.name() + '"');
    assertThat(right.out()).doesNotContain('"' + code.name() + '"');
    assertThat(right.status()).as(right.out()).isZero();
  }

  @Test
  void listsTheCodesAndChecksAndRefusesAnUnknownOne() {
    assertThat(Run.of("explain").out()).contains("  WRONG_CONSTRAINT ", "  counted_value ");
    assertThat(Run.of("explain", "Counted-Value").out()).startsWith("# counted_value: ");
    assertThat(Run.of("explain", "../logback").status()).isEqualTo(2);
  }

  private Run run(String name, String example) throws IOException {
    Path project = Files.createDirectory(folder.resolve(name));
    String intention = null;
    for (Matcher block = BLOCK.matcher(example); block.find(); ) {
      String file = block.group(2).isEmpty() ? "plant.owl" : block.group(2);
      if (file.equals("intention")) {
        intention = block.group(3).strip();
      } else {
        Files.writeString(
            project.resolve(file), HEADERS.getOrDefault(block.group(1), "") + block.group(3));
      }
    }
    return intention == null
        ? Run.of("check", project, "--format", "json", "--fail-on", "warning")
        : Run.of(
            "verify", project.resolve("plant.owl"), "--intention", intention, "--format", "json");
  }
}
