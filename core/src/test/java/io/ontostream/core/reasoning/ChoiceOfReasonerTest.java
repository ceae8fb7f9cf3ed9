package io.ontostream.core.reasoning;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.ontostream.core.ontology.ProjectFiles;
import io.ontostream.core.ontology.project.Reasoning;
import io.ontostream.core.revision.Checker;
import io.ontostream.events.Problem;
import io.ontostream.events.Review;
import io.ontostream.events.Status;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;

class ChoiceOfReasonerTest {
  private static final String HEAD =
      "Prefix(:=<http://plant.example/o#>) Ontology(<http://plant.example/o> Declaration(ObjectProperty(:has)) Declaration(Class(:Bolt)) Declaration(Class(:Nut)) Declaration(Class(:Rack)) DisjointClasses(:Bolt :Nut) ";
  private static final String BEYOND_ELK =
      "SubClassOf(:Rack ObjectAllValuesFrom(:has :Bolt)) SubClassOf(:Rack ObjectSomeValuesFrom(:has :Nut))";
  private static final String HARD =
      "SubClassOf(:Rack ObjectMinCardinality(10 :has :Bolt)) SubClassOf(:Rack ObjectMinCardinality(10 :has :Nut)) EquivalentClasses(:Assembly ObjectMinCardinality(20 :has)) ";

  private static ProjectFiles project(String axioms, String... more) {
    SortedMap<String, byte[]> files = new TreeMap<>();
    files.put("o-edit.owl", (HEAD + axioms + ")").getBytes(UTF_8));
    for (int index = 0; index < more.length; index += 2) {
      files.put(more[index], more[index + 1].getBytes(UTF_8));
    }
    return new ProjectFiles(files, List.of("o-edit.owl"));
  }

  private static Review review(ProjectFiles files, ProjectFiles before) {
    return Checker.check(files, before, step -> {}).getReview();
  }

  @Test
  void followsTheCommandLineThenTheSettingsThenTheKit() {
    ProjectFiles kit = project(BEYOND_ELK, "o-odk.yaml", "id: o");
    ProjectFiles set =
        project(BEYOND_ELK, "o-odk.yaml", "id: o", "ontostream.yaml", "reasoner: hermit");
    Reasoning elk = new Reasoning(Reasoning.Choice.ELK, null);

    assertThat(review(kit, null).getProblems())
        .anyMatch(each -> each.getMessage().startsWith("ELK classified"));
    assertThat(review(kit, null).getStatus()).isEqualTo(Status.PASSED);
    assertThat(review(set, null).getStatus()).isEqualTo(Status.FAILED);
    assertThat(review(set.asking(elk), null).getStatus()).isEqualTo(Status.PASSED);
  }

  @Test
  void refusesATimeLimitThatIsNone() {
    Review review = review(project("", "ontostream.yaml", "reasoner-seconds: 0"), null);

    assertThat(review.getProblems())
        .singleElement()
        .extracting(Problem::getMessage)
        .asString()
        .contains("1 to 3600");
  }

  @Test
  void passesAChangeThatLeavesAnOldHardCornerAlone() {
    Review elsewhere = review(project(HARD + "SubClassOf(:Valve :Fitting)"), project(HARD));
    Review within = review(project(HARD + "SubClassOf(:Bolt :Fitting)"), project(HARD));

    assertThat(elsewhere.getStatus()).isEqualTo(Status.INCOMPLETE);
    assertThat(elsewhere.getProblems()).anyMatch(each -> each.getMessage().contains("'Rack'"));
    assertThat(elsewhere.getSinceStatus()).isEqualTo(Status.PASSED);
    assertThat(within.getSinceStatus()).isEqualTo(Status.INCOMPLETE);
  }
}
