package io.ontostream.core.revision;

import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import com.google.common.collect.Sets;
import io.ontostream.core.ontology.Damage;
import io.ontostream.core.ontology.ProjectFiles;
import io.ontostream.core.ontology.axioms.Axioms;
import io.ontostream.core.ontology.document.Syntax;
import io.ontostream.core.ontology.patch.RandomPlant;
import io.ontostream.events.Difference;
import io.ontostream.events.Finding;
import io.ontostream.events.Report;
import io.ontostream.events.Severity;
import io.ontostream.events.Status;
import io.ontostream.events.Verdict;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class DiffPropertiesTest {
  static IntStream seeds() {
    return IntStream.range(0, Damage.rounds(6));
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void anotherSyntaxOrderOrLayoutChangesNothing(int seed) {
    var plant = new RandomPlant(seed);
    List<String> lines = new ArrayList<>(plant.axioms().stream().map(Axioms::write).toList());
    Collections.shuffle(lines, new Random(seed));
    List<String> copies = new ArrayList<>(RandomPlant.SYNTAXES.stream().map(plant::in).toList());
    copies.add("\uFEFFOntology(\r\n\t" + String.join(" # A remark.\r\n\r\n", lines) + ")");
    copies.add(plant.in(Syntax.TURTLE).replace("_:genid", "_:node").replaceAll("(?m)^ +", ""));

    for (String copy : copies) {
      Report report = since(copies.get(0), copy);
      assertThat(report.getVerdicts()).as(copy).isEmpty();
      assertThat(report.getReview().getNewProblems()).as(copy).isEmpty();
      assertThat(report.getReview().getSinceStatus()).isEqualTo(Status.PASSED);
    }
  }

  @Test
  void renamingABlankNodeChangesNothing() {
    String text =
        """
        Prefix(:=<http://plant.example/o#>)
        Ontology(
        SubClassOf(:Pump ObjectHasValue(:madeBy _:one)) ClassAssertion(:Firm _:one)
        SubClassOf(:Seal ObjectHasValue(:madeBy _:two)) ClassAssertion(:Person _:two))
        """;

    assertThat(since(text, text.replace("_:one", "_:z").replace("_:two", "_:one")).getVerdicts())
        .isEmpty();
    assertThat(since(text, text.replace(":madeBy _:one", ":madeBy :acme")).getVerdicts())
        .extracting(Verdict::getLabel)
        .contains("Pump");
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void aSinceReportIsTheDifferenceOfTwoWholeOnesAndAnUndoIsItsMirror(int seed) {
    var plant = new RandomPlant(seed);
    String before = plant.in(Syntax.TURTLE);
    plant.edit();
    plant.edit();
    String after = plant.in(Syntax.TURTLE);
    Map<String, Verdict> then = byTerm(whole(before));
    Map<String, Verdict> now = byTerm(whole(after));
    Map<String, Verdict> edit = byTerm(since(before, after));
    Map<String, Verdict> undo = byTerm(since(after, before));

    assertThat(edit.keySet()).isNotEmpty().isEqualTo(undo.keySet());
    for (String term : now.keySet()) {
      Set<String> was = ids(then.get(term).getFindings());
      Set<String> is = ids(now.get(term).getFindings());
      Verdict change = edit.get(term);
      if (change == null) {
        assertThat(is).as(term).isEqualTo(was);
        assertThat(now.get(term).getAxioms()).isEqualTo(then.get(term).getAxioms());
        assertThat(now.get(term).getQuestions()).isEqualTo(then.get(term).getQuestions());
      } else {
        assertThat(unraised(change)).containsExactlyInAnyOrderElementsOf(unraised(now.get(term)));
        assertThat(change.getNewFindings()).containsAll(Sets.difference(is, was)).isSubsetOf(is);
        assertThat(ids(change.getFixedFindings())).isEqualTo(Sets.difference(was, is));
        assertMirrors(change, undo.get(term));
      }
    }
  }

  /** A commit's review makes warnings of the suspicions that it brings. */
  private static List<Finding> unraised(Verdict verdict) {
    return verdict.getFindings().stream()
        .map(
            finding ->
                Finding.newBuilder(finding)
                    .setSeverity(finding.getSuspicion() ? Severity.NOTE : finding.getSeverity())
                    .setMessage("")
                    .setRepair(null)
                    .setSuspicion(false)
                    .build())
        .toList();
  }

  private static void assertMirrors(Verdict edit, Verdict undo) {
    assertThat(undo.getChange()).isEqualTo(edit.getChange());
    assertThat(undo.getLost().stream().map(DiffPropertiesTest::timeless))
        .hasSameElementsAs(Lists.transform(edit.getGained(), DiffPropertiesTest::timeless));
    assertThat(undo.getGained().stream().map(DiffPropertiesTest::timeless))
        .hasSameElementsAs(Lists.transform(edit.getLost(), DiffPropertiesTest::timeless));
    assertThat(undo.getDifferences().stream().map(Difference::getAfter).filter(Objects::nonNull))
        .hasSameElementsAs(
            edit.getDifferences().stream()
                .map(Difference::getBefore)
                .filter(Objects::nonNull)
                .toList());
  }

  private static String timeless(String inference) {
    return inference.replaceAll(" (now|no longer) ", " ");
  }

  private static Report whole(String text) {
    return Checker.check(ProjectFiles.ofText("plant.owl", text), null, step -> {});
  }

  private static Report since(String before, String after) {
    return Checker.check(
        ProjectFiles.ofText("plant.owl", after),
        ProjectFiles.ofText("plant.owl", before),
        step -> {});
  }

  private static Map<String, Verdict> byTerm(Report report) {
    return Maps.uniqueIndex(report.getVerdicts(), Verdict::getTerm);
  }

  private static Set<String> ids(List<Finding> findings) {
    return findings.stream().map(Finding::getId).collect(toSet());
  }
}
