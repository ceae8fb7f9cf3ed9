package io.ontostream.core.revision;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.ontostream.core.ontology.ProjectFiles;
import io.ontostream.events.Problem;
import io.ontostream.events.Report;
import io.ontostream.events.Verdict;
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

  private static final String RETIRED =
      """
      Prefix: : <http://plant.example/o#>
      Ontology: <http://plant.example/o>
      ObjectProperty: drives
        Annotations: owl:deprecated true
      Class: Engine
        Annotations: owl:deprecated true
      Class: Mill
        SubClassOf: drives some Engine
      Individual: a
        Types: Engine
      Individual: b
        Annotations: rdfs:label "spare"
        Facts: drives c
      Individual: c
        Annotations: rdfs:label "spare"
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

  @Test
  void rulesApartOnADeprecatedClassAndPropertyInOneAxiom() {
    assertThat(review(RETIRED, "severities: {deprecated_property_reference: error}"))
        .contains("deprecated_property_reference ERROR");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          inject: false                                                  | a deprecated_class_reference WARNING, b deprecated_property_reference WARNING
          severities: {DEPRECATED_TERM: error}                           | a deprecated_class_reference ERROR, b deprecated_property_reference ERROR
          severities: {duplicate_label: error}                           | a deprecated_class_reference WARNING, b deprecated_property_reference WARNING, b duplicate_label ERROR, c duplicate_label ERROR
          suppress: [{code: DEPRECATED_TERM, term: ':a', reason: Meant}] | b deprecated_property_reference WARNING
          """)
  void judgesIndividualsByTheSameSettings(String settings, String expected) {
    List<Problem> problems = check(files(RETIRED, settings), null).getReview().getProblems();

    assertThat(problems)
        .filteredOn(problem -> problem.getSubject() != null)
        .map(
            one ->
                one.getSubject().replaceFirst(".*#", "")
                    + " "
                    + one.getCheck()
                    + " "
                    + one.getSeverity())
        .containsExactlyInAnyOrder(expected.split(", "));
    assertThat(problems).noneMatch(problem -> problem.getMessage().contains("matches nothing"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          inject: false                      | suppress: [{check: some_not, term: ':CannedPump', reason: Meant.}]
          severities: {missing_label: error} | inject: false
          """)
  void callsNothingFixedThatTheSettingsOnlyHide(String before, String after) {
    Report report = check(files(PLANT, after), files(PLANT, before));

    assertThat(report.getReview().getCounts().getFixedFindings()).isZero();
    assertThat(report.getVerdicts()).flatMap(Verdict::getUnevaluatedFindings).isNotEmpty();
  }

  private static List<String> review(String settings) {
    return review(PLANT, settings);
  }

  private static List<String> review(String ontology, String settings) {
    return check(files(ontology, settings), null).getVerdicts().stream()
        .flatMap(verdict -> verdict.getFindings().stream())
        .map(finding -> finding.getCheck() + " " + finding.getSeverity())
        .toList();
  }

  private static Report check(ProjectFiles files, ProjectFiles before) {
    return Checker.check(files, before, step -> {});
  }

  private static ProjectFiles files(String ontology, String settings) {
    return new ProjectFiles(
        new TreeMap<>(
            Map.of(
                "plant.omn",
                ontology.getBytes(UTF_8),
                "ontostream.yaml",
                settings.getBytes(UTF_8))),
        List.of());
  }
}
