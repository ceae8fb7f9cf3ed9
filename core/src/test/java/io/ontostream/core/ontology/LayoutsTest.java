package io.ontostream.core.ontology;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.base.Splitter;
import com.google.common.io.Resources;
import io.ontostream.core.ontology.project.Conventions;
import io.ontostream.core.ontology.project.FileTree;
import io.ontostream.core.ontology.project.Odk;
import io.ontostream.events.Problem;
import java.io.IOException;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Skeletons of repositories. A line is {@code path = text}, or a path, an ontology's IRI, its
 * classes ({@code A<B} gives a parent) and, after {@code >}, its imports. A star marks the source.
 */
class LayoutsTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "odk",
        "edit-file",
        "edit-module",
        "odk-component",
        "base-module",
        "one-file-and-releases",
        "saref-style",
        "community-group",
        "working-group",
        "foundry",
        "sibling-domains",
        "energy-modules",
        "suite",
        "schema-like",
        "versions-only",
        "served-from-docs",
        "site-and-data",
        "named-in-settings"
      })
  void findsTheSourceAtTheRoot(String name) throws IOException {
    String layout = Resources.toString(Resources.getResource("layouts/" + name + ".txt"), UTF_8);
    List<String> source =
        layout
            .lines()
            .filter(line -> line.startsWith("* "))
            .map(line -> words(line).get(1))
            .toList();

    // As the command line sends it, and as a producer does who sends every file.
    for (ProjectFiles commit :
        List.of(gathered(layout), new ProjectFiles(files(layout), List.of()))) {
      LoadedOntology loaded = Loader.load(commit);
      assertThat(loaded.judgedFiles()).containsExactlyInAnyOrderElementsOf(source);
      assertThat(loaded.problems()).extracting(Problem::getCode).isSubsetOf("SKIPPED_FILE");
    }
  }

  @Test
  void stopsAtOntologiesOfDifferentPublishers() {
    String layout =
        "pumps.ttl http://pumps.example/o Pump\nb/ovens.ttl http://ovens.example/o Oven";

    assertThatThrownBy(() -> Loader.load(gathered(layout)))
        .hasMessageContainingAll("b/ovens.ttl, pumps.ttl", "source");
  }

  @Test
  void stopsWhereOneOntologyWouldChangeAnother() {
    String layout =
        """
        core.ttl http://plant.example/core Pump Vessel
        a.ttl http://plant.example/a Pump<Vessel > http://plant.example/core
        b.ttl http://plant.example/b Booster<Pump > http://plant.example/core
        """;

    assertThatThrownBy(() -> Loader.load(gathered(layout)))
        .hasMessageContainingAll("a.ttl, b.ttl", "a.ttl has an axiom about Pump that b.ttl lacks");
    assertThat(Loader.load(gathered(layout + "ontostream.yaml = source: .")).judgedFiles())
        .hasSize(3);
  }

  @Test
  void neverPassesOverABrokenOrAbsentSource() {
    String release = "bake.owl obo:bake.owl Oven\n";

    assertThatThrownBy(() -> Loader.load(gathered(release + "src/bake-edit.owl = Broken.")))
        .hasMessageContaining("src/bake-edit.owl");
    ProjectFiles misspelt = gathered(release + "ontostream.yaml = source: baek.owl");
    assertThatThrownBy(() -> Loader.load(misspelt))
        .hasMessageContainingAll("ontostream.yaml", "baek.owl");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "src/ontology/bake-edit.owl"})
  void carriesTheKitsRulesWithTheCommit(String path) {
    String layout =
        """
        src/ontology/bake-edit.owl obo:bake.owl Oven
        src/ontology/bake-odk.yaml = reasoner: HermiT\\nrobot_report: {fail_on: WARN, custom_profile: TRUE, custom_sparql_checks: [no-label]}
        src/ontology/profile.txt = ERROR duplicate_label
        src/ontology/bake-idranges.owl obo:bake/bake-idranges.owl
        src/sparql/no-label-violation.sparql = SELECT
        src/sparql/unlisted-violation.sparql = SELECT
        shapes/labels.ttl = <a:s> a <http://www.w3.org/ns/shacl#NodeShape> .
        """;
    ProjectFiles commit = Gatherer.gather(FileTree.of(files(layout)), path, path.isEmpty()).files();

    Conventions conventions = Loader.load(commit).conventions();

    assertThat(conventions.odk())
        .extracting(Odk::reasoner, Odk::failOn, Odk::namespaces)
        .containsExactly("hermit", "warn", List.of(Samples.OBO + "BAKE_", Samples.OBO + "bake"));
    assertThat(conventions.files())
        .containsExactly(
            "src/ontology/bake-odk.yaml",
            "src/ontology/profile.txt",
            "src/ontology/bake-idranges.owl",
            "src/sparql/no-label-violation.sparql",
            "shapes/labels.ttl");
  }

  @Test
  void followsCatalogsOnAndRoundInACircle() {
    String layout =
        """
        main.ttl http://plant.example/o Pump > http://a.example/x/upper http://b.example/units.ttl
        catalog-v001.xml = <catalog><delegateURI uriStartString='http://a.example/' catalog='lib/a.xml'/><nextCatalog catalog='lib/b.xml'/></catalog>
        lib/a.xml = <catalog xml:base='one/base.xml'><uri name='http://a.example/x/upper' uri='u.ttl'/></catalog>
        lib/b.xml = <catalog><uriSuffix uriSuffix='units.ttl' uri='two/v.ttl'/><nextCatalog catalog='../catalog-v001.xml'/></catalog>
        lib/one/u.ttl http://renamed.example/one Machine
        lib/two/v.ttl http://renamed.example/two Watt
        """;
    ProjectFiles commit = Gatherer.gather(FileTree.of(files(layout)), "main.ttl", false).files();

    assertThat(commit.files()).hasSize(6);
    assertThat(Loader.load(commit).problems()).isEmpty();
  }

  private static ProjectFiles gathered(String layout) {
    return Gatherer.gather(FileTree.of(files(layout)), "", true).files();
  }

  private static SortedMap<String, byte[]> files(String layout) {
    SortedMap<String, byte[]> files = new TreeMap<>();
    for (String marked : layout.lines().filter(line -> !line.startsWith("#")).toList()) {
      String line = marked.replaceFirst("^\\* ", "").replace("obo:", Samples.OBO);
      List<String> words = words(line);
      String text =
          words.get(1).equals("=")
              ? line.substring(line.indexOf('=') + 2).replace("\\n", "\n")
              : turtle(words.get(1), words.subList(2, words.size()));
      files.put(words.get(0), text.getBytes(UTF_8));
    }
    return files;
  }

  private static String turtle(String iri, List<String> words) {
    var text = new StringBuilder(Samples.TURTLE_PREFIXES);
    text.append(iri.equals("-") ? "" : "<" + iri + "> a owl:Ontology .\n");
    for (String word : words) {
      if (word.startsWith("http")) {
        text.append("<%s> owl:imports <%s> .\n".formatted(iri, word));
      } else if (!word.equals(">")) {
        text.append(
            word.replaceFirst("^\\w+", ":$0 a owl:Class").replace("<", " ; rdfs:subClassOf :")
                + " .\n");
      }
    }
    return text.toString();
  }

  private static List<String> words(String line) {
    return Splitter.on(' ').omitEmptyStrings().splitToList(line);
  }
}
