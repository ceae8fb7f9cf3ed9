package io.ontostream.core.revision;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.ontostream.core.ontology.ProjectFiles;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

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

  /** One axiom that goes against its definition and its own comment. */
  private static final String TWICE_FOUND =
      """
      Prefix: : <http://plant.example/o#>
      Ontology: <http://plant.example/o>
      ObjectProperty: hasPart
      Class: Seal
      Class: Machine
      Class: Pump
        Annotations: rdfs:comment "A pump is a machine that has at least one seal as a part."
        SubClassOf: Machine, Annotations: rdfs:comment "Every pump must have a seal." hasPart only Seal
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

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          inject: false                                                             | operator_against_text WARNING
          severities: {restriction_against_text: error}                             | restriction_against_text ERROR
          severities: {operator_against_text: note}                                 | restriction_against_text WARNING
          severities: {MISUSED_OPERATOR: note}                                      | operator_against_text NOTE
          severities: {TRIVIAL_UNIVERSAL: error}                                    | operator_against_text ERROR
          severities: {TRIVIAL_UNIVERSAL: note}                                     | operator_against_text WARNING
          suppress: [{check: operator_against_text, term: ':Pump', reason: Meant.}] | restriction_against_text WARNING
          suppress: [{code: MISUSED_OPERATOR, term: ':Pump', reason: Meant.}]       | ''
          """)
  void rulesApartOnEachCheckThatFindsOneDefect(String settings, String expected) {
    assertThat(String.join(", ", review(TWICE_FOUND, settings))).isEqualTo(expected);
  }

  private static List<String> review(String settings) {
    return review(PLANT, settings);
  }

  private static List<String> review(String ontology, String settings) {
    var files =
        new TreeMap<>(
            Map.of(
                "plant.omn",
                ontology.getBytes(UTF_8),
                "ontostream.yaml",
                settings.getBytes(UTF_8)));
    return Checker.check(new ProjectFiles(files, List.of()), null, step -> {})
        .getVerdicts()
        .stream()
        .flatMap(verdict -> verdict.getFindings().stream())
        .map(finding -> finding.getCheck() + " " + finding.getSeverity())
        .toList();
  }
}
