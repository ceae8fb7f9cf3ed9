package io.ontostream.tests.spine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.google.common.collect.MoreCollectors;
import io.ontostream.tests.harness.Plant;
import io.ontostream.tests.harness.Run;
import io.ontostream.tests.harness.RunningSystem;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** After any sequence of commits, the streamed state equals a fresh check of the last one. */
class FreshCheckTest {
  private static final List<String> CLASSES =
      List.of("Pump", "Seal", "Valve", "Tank", "Motor", "Vessel");
  private static final List<String> SHAPES =
      List.of(
          "SubClassOf(:%s :%s)",
          "SubClassOf(:%s ObjectSomeValuesFrom(:hasPart :%s))",
          "SubClassOf(:%s ObjectAllValuesFrom(:hasPart :%s))",
          "SubClassOf(:%s ObjectMinCardinality(2 :hasPart :%s))",
          "SubClassOf(ObjectSomeValuesFrom(:hasPart :%s) :%s)",
          "EquivalentClasses(:%s ObjectSomeValuesFrom(:hasPart :%s))",
          "DisjointClasses(:%s :%s)",
          "AnnotationAssertion(skos:definition :%s \"Something that has at least one %s.\")",
          "AnnotationAssertion(rdfs:label :%s \"old %s\")",
          "AnnotationAssertion(owl:deprecated :%s \"true\"^^xsd:boolean) # %s",
          "AnnotationAssertion(rdfs:seeAlso :%s :%s)",
          "ClassAssertion(:%s :my%s)",
          "ObjectPropertyAssertion(:hasPart :my%s _:a%s)",
          "# %s and %s");

  private final RunningSystem system = RunningSystem.shared();
  @TempDir Path folder;
  @TempDir Path lastUsable;

  @ParameterizedTest(name = "seed {0}")
  @ValueSource(longs = {1, 2, 3})
  void holdsUnderRandomEdits(long seed) throws IOException {
    var random = new Random(seed);
    List<String> axioms = new ArrayList<>();
    for (int commit = 0; commit < 30; commit++) {
      int edit = random.nextInt(10);
      if (edit < 6 || axioms.isEmpty()) {
        axioms.add(random.nextInt(axioms.size() + 1), axiom(random));
      } else if (edit < 9) {
        axioms.remove(random.nextInt(axioms.size()));
      } else {
        Collections.shuffle(axioms, random);
      }
      String typo = random.nextInt(12) == 0 ? "\nSubClasOf(" : "";
      Path file = Plant.save(folder, Plant.with(Plant.SOUND, String.join("\n", axioms) + typo));
      compare(file, "random-" + seed, "commit " + commit + ":\n" + Files.readString(file));
    }
  }

  @ParameterizedTest
  @Tag("long")
  @ValueSource(strings = {"iof-core", "oeo-social"})
  void holdsThroughARealHistory(String name) throws Exception {
    Path history = Path.of("../shared/data/history", name).toAbsolutePath();
    assumeTrue(Files.isDirectory(history), "The real histories are not at " + history);
    Path base = list(history.resolve("base")).stream().collect(MoreCollectors.onlyElement());
    Path file = Files.write(folder.resolve(base.getFileName()), Files.readAllBytes(base));
    compare(file, name, "the base");
    for (Path patch : list(history)) {
      if (patch.toString().endsWith(".patch")) {
        Process git =
            new ProcessBuilder("git", "apply", "--whitespace=nowarn", patch.toString())
                .directory(folder.toFile())
                .start();
        assertThat(git.waitFor()).isZero();
        compare(file, name, patch.getFileName().toString());
      }
    }
  }

  private void compare(Path file, String project, String commit) throws IOException {
    Path earlier = lastUsable.resolve(file.getFileName());
    Run published = system.publish(file, project);
    Run state = system.verdicts(project);
    Run fresh = Run.of("check", file, "--format=json");
    if (Files.exists(earlier)) {
      Run since = Run.of("check", file, "--since", earlier, "--format=json");
      assertThat(published.content()).as(commit + published.err()).isEqualTo(since.content());
      assertThat(published.status()).as(commit).isEqualTo(since.status());
    }
    assertThat(state.status()).as(commit).isEqualTo(fresh.status());
    var expected = new ArrayList<>(fresh.content());
    if (fresh.status() != 2) {
      Files.copy(file, earlier, StandardCopyOption.REPLACE_EXISTING);
    } else if (Files.exists(earlier)) {
      var terms = Run.of("check", earlier, "--format=json").content();
      expected.addAll(0, terms.subList(0, terms.size() - 1));
    }
    assertThat(state.content()).as(commit).isEqualTo(expected);
  }

  private static String axiom(Random random) {
    List<String> classes = new ArrayList<>(CLASSES);
    Collections.shuffle(classes, random);
    return SHAPES.get(random.nextInt(SHAPES.size())).formatted(classes.get(0), classes.get(1));
  }

  private static List<Path> list(Path folder) throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      return files.sorted().toList();
    }
  }
}
