package io.ontostream.core.revision;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.ontostream.core.ontology.ProjectFiles;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;

class RulingsTest {
  /** Two checks that report one code. */
  private static final String PLANT =
      """
      Prefix: : <http://plant.example/o#>
      Ontology: <http://plant.example/o>
      ObjectProperty: hasPart
      DataProperty: pressure
        Range: xsd:integer
      Class: Seal
      Class: CannedPump
        SubClassOf: hasPart some (not Seal)
      Class: HeavyPump
        SubClassOf: pressure min 40
      """;

  @Test
  void setsTheSeverityOfOneCheckOverThatOfItsCode() {
    assertThat(review("severities: {WRONG_CONSTRAINT: note, counted_value: error}"))
        .containsExactly("some_not NOTE", "counted_value ERROR");
  }

  @Test
  void suppressesOneCheckOnOneTerm() {
    String rule = "{check: some_not, term: 'http://plant.example/o#%s', reason: Meant.}";

    assertThat(
            review(
                "suppress: [%s, %s]"
                    .formatted(rule.formatted("CannedPump"), rule.formatted("HeavyPump"))))
        .containsExactly("counted_value WARNING");
  }

  private static List<String> review(String settings) {
    var files =
        new TreeMap<>(
            Map.of(
                "plant.omn", PLANT.getBytes(UTF_8), "ontostream.yaml", settings.getBytes(UTF_8)));
    return Checker.check(new ProjectFiles(files, List.of()), null, step -> {})
        .getVerdicts()
        .stream()
        .flatMap(verdict -> verdict.getFindings().stream())
        .map(finding -> finding.getCheck() + " " + finding.getSeverity())
        .toList();
  }
}
