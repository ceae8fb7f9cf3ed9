package io.ontostream.core.ontology.patch;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.ontostream.core.finding.Edit;
import io.ontostream.core.ontology.Damage;
import io.ontostream.core.ontology.ProjectFiles;
import io.ontostream.core.ontology.axioms.Axioms;
import io.ontostream.core.ontology.document.Syntax;
import io.ontostream.core.ontology.input.UnusableInputException;
import io.ontostream.core.ontology.patch.Patcher.Version;
import io.ontostream.core.reasoning.Classification;
import io.ontostream.core.reasoning.Classifier;
import io.ontostream.core.review.Fixtures;
import io.ontostream.core.review.inspection.Findings;
import io.ontostream.core.review.repairs.Fixer;
import io.ontostream.core.revision.Checker;
import io.ontostream.events.Finding;
import io.ontostream.events.Report;
import io.ontostream.events.Verdict;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.FieldSource;
import org.semanticweb.owlapi.model.OWLAxiom;

class RepairPropertiesTest {
  @Test
  void eachRepairIsPatchedInEachSyntaxAndRemovesItsFindingAndNoneThatHarmsIsApplied() {
    List<Fixer.Outcome> outcomes = new ArrayList<>();
    for (int seed = 0; seed < Damage.rounds(6); seed++) {
      var plant = new RandomPlant(seed);
      Report before = review(ProjectFiles.ofText("plant.owl", plant.in(Syntax.FUNCTIONAL)));
      for (Verdict verdict : before.getVerdicts()) {
        for (Finding finding : verdict.getFindings()) {
          if (finding.getRepair() != null) {
            assertRepairs(plant, verdict.getTerm(), finding);
            outcomes.add(fix(plant, Findings.edit(finding.getRepair())));
          }
        }
      }
    }
    assertThat(Collections.frequency(outcomes, Fixer.Outcome.PATCHED)).isGreaterThan(10);
  }

  @ParameterizedTest
  @EnumSource(Syntax.class)
  void findsStatementsOnlyWithinADamagedText(Syntax syntax) {
    Dialect.of(syntax)
        .ifPresent(
            dialect ->
                Damage.fuzz(
                    new RandomPlant(1).in(syntax),
                    100,
                    text -> {
                      try {
                        Version.of(ProjectFiles.ofText("plant.owl", text));
                      } catch (UnusableInputException neverPatched) {
                        return;
                      }
                      for (Part part : dialect.parts(text)) {
                        assertThat(
                                List.of(
                                    0,
                                    part.block().start(),
                                    part.start(),
                                    part.end(),
                                    text.length()))
                            .isSorted();
                      }
                    }));
  }

  @ParameterizedTest
  @FieldSource("io.ontostream.core.ontology.patch.RandomPlant#SYNTAXES")
  void patchesOrDeclinesADamagedFileThatStillParses(Syntax syntax) {
    List<Version> patched = new ArrayList<>();
    Damage.fuzz(
        new RandomPlant(2).in(syntax),
        60,
        text -> {
          try {
            Version version = Version.of(ProjectFiles.ofText("plant.owl", text));
            List<OWLAxiom> some =
                version
                    .ontology()
                    .merged()
                    .logicalAxioms()
                    .sorted()
                    .limit(2)
                    .<OWLAxiom>map(axiom -> axiom)
                    .toList();
            Patcher.apply(version, new Edit(some, Fixtures.axioms("SubClassOf(:Pump :Filter)")))
                .ifPresent(patched::add);
          } catch (UnusableInputException refused) {
            assertThat(refused.getMessage()).startsWith("plant.owl");
          }
        });
    assertThat(patched).isNotEmpty();
  }

  @Test
  void refusesARepairThatEmptiesWhatAnEarlierOneMended() {
    String text =
        """
      Prefix(:=<http://plant.example/o#>)
      Ontology(
      DisjointClasses(:Pump :Seal :Valve)
      SubClassOf(:Booster :Pump)
      SubClassOf(:Booster :Seal)
      )
      """;
    Edit mends = new Edit(List.of(under("Seal")), List.of());
    Edit empties = new Edit(List.of(), List.of(under("Valve")));

    try (var fixer = new Fixer(ProjectFiles.ofText("plant.ofn", text))) {
      assertThat(fixer.apply(List.of(mends, empties)))
          .containsExactly(Fixer.Outcome.PATCHED, Fixer.Outcome.HARMFUL);
    }
  }

  private static OWLAxiom under(String parent) {
    return Axioms.read(
        "SubClassOf(<http://plant.example/o#Booster> <http://plant.example/o#%s>)"
            .formatted(parent));
  }

  private static void assertRepairs(RandomPlant plant, String term, Finding finding) {
    Edit edit = Findings.edit(finding.getRepair());
    List<OWLAxiom> expected = edited(plant, edit);
    String story = finding + "\n" + plant.in(Syntax.MANCHESTER);
    ProjectFiles repaired = null;
    for (Syntax syntax : RandomPlant.SYNTAXES) {
      String text = plant.in(syntax);
      Version after =
          Patcher.apply(Version.of(ProjectFiles.ofText("plant.owl", text)), edit)
              .orElseThrow(() -> new AssertionError(edit + "\n" + text));
      repaired = after.files();
      assertThat(after.ontology().merged().logicalAxioms().<OWLAxiom>map(axiom -> axiom))
          .hasSameElementsAs(expected.stream().filter(OWLAxiom::isLogicalAxiom).toList());
      assertThat(new String(repaired.files().get("plant.owl"), UTF_8).lines())
          .as(story)
          .containsAll(
              text.lines()
                  .filter(line -> line.matches("\\s*(#|<!--|Declaration|@?[Pp]refix).*"))
                  .toList());
    }
    assertThat(
            review(repaired).getVerdicts().stream()
                .filter(verdict -> verdict.getTerm().equals(term))
                .flatMap(verdict -> verdict.getFindings().stream()))
        .as(story)
        .noneMatch(left -> left.getId().equals(finding.getId()));
  }

  /** A review proves a repair on its term's context, so the rest of the ontology is left to fix. */
  private static Fixer.Outcome fix(RandomPlant plant, Edit edit) {
    Classification before = Classifier.classify(logical(plant.axioms()));
    Classification after = Classifier.classify(logical(edited(plant, edit)));
    boolean harmful =
        !before.inconsistent()
            && (after.inconsistent() || !before.unsatisfiable().containsAll(after.unsatisfiable()));
    try (var fixer = new Fixer(ProjectFiles.ofText("plant.owl", plant.in(Syntax.FUNCTIONAL)))) {
      Fixer.Outcome outcome = fixer.apply(List.of(edit)).get(0);
      assertThat(outcome)
          .as(edit.toString())
          .isEqualTo(harmful ? Fixer.Outcome.HARMFUL : Fixer.Outcome.PATCHED);
      return outcome;
    }
  }

  private static List<OWLAxiom> edited(RandomPlant plant, Edit edit) {
    List<OWLAxiom> axioms = new ArrayList<>(plant.axioms());
    axioms.removeAll(edit.remove());
    axioms.addAll(edit.add());
    return axioms;
  }

  private static List<OWLAxiom> logical(List<OWLAxiom> axioms) {
    return axioms.stream().filter(OWLAxiom::isLogicalAxiom).toList();
  }

  private static Report review(ProjectFiles files) {
    return Checker.check(files, null, step -> {});
  }
}
