package io.ontostream.core.ontology;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import io.ontostream.core.ontology.axioms.Axioms;
import io.ontostream.events.Problem;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ProjectsTest {
  @TempDir Path folder;

  @Test
  void carriesJustWhatTheReviewOfAFileNeeds() throws IOException {
    ontology(
        "main.ttl",
        "http://plant.example/main",
        "http://plant.example/upper",
        ":Machine a owl:Class . :Pump a owl:Class ; rdfs:subClassOf :Machine .");
    ontology(
        "lib/up per.ttl",
        "http://plant.example/renamed",
        "http://plant.example/main",
        ":Machine a owl:Class ; rdfs:label 'machine' .");
    ontology("unrelated.ttl", "http://plant.example/unrelated", null, "not Turtle at all");
    catalog("", "http://plant.example/upper", "lib/up%20per.ttl");
    write("ontostream.yaml", "questions: asked.txt");
    write("asked.txt", "");

    ProjectFiles files = ProjectFiles.read(folder.resolve("main.ttl"));
    LoadedOntology loaded = Loader.load(files);

    assertThat(files.files())
        .containsOnlyKeys(
            "main.ttl", "lib/up per.ttl", "catalog-v001.xml", "ontostream.yaml", "asked.txt");
    assertThat(labels(loaded)).containsExactly("Pump");
    assertThat(loaded.vocabulary().label(Samples.plantClass("Machine"))).isEqualTo("machine");
    assertThat(loaded.problems()).isEmpty();
  }

  @Test
  void findsAnImportByItsOwnIriAndTakesItsDeclarations() throws IOException {
    ontology(
        "main.ttl",
        "http://plant.example/main",
        "http://plant.example/upper#",
        ":Pump rdfs:subClassOf [ a owl:Restriction ; owl:onProperty :tag ; owl:minCardinality 1 ] .");
    ontology(
        "imports/other.ttl", "http://plant.example/upper", null, ":tag a owl:DatatypeProperty .");

    LoadedOntology loaded = load("main.ttl");

    assertThat(loaded.merged().logicalAxioms().map(Axioms::write))
        .singleElement()
        .asString()
        .contains("DataMinCardinality");
    assertThat(loaded.problems()).isEmpty();
  }

  @Test
  void followsACatalogUpwardsOnlyWithinTheProject() throws IOException {
    ontology(
        "src/main.ttl",
        "http://plant.example/main",
        "http://plant.example/upper",
        ":Pump a owl:Class .");
    ontology("upper.ttl", "http://plant.example/upper", null, ":Machine a owl:Class .");
    catalog("src/", "http://plant.example/upper", "../upper.ttl");

    assertThat(load("src/main.ttl").problems())
        .extracting(Problem::getCode, Problem::getLine)
        .containsExactly(tuple("MISSING_IMPORT", 3));

    Files.createDirectory(folder.resolve(".git"));
    assertThat(load("src/main.ttl").problems()).isEmpty();
    assertThat(ProjectFiles.read(folder.resolve("src/main.ttl")).roots())
        .containsExactly("src/main.ttl");
    assertThat(labels(load("src"))).containsExactly("Pump");
  }

  @Test
  void judgesAFoldersOwnFilesOnce() throws IOException {
    ontology(
        "plant.ttl", "http://plant.example/o", "http://upper.example/o", ":Pump a owl:Class .");
    ontology(
        "web/plant.ttl",
        "http://plant.example/o",
        null,
        ":Pump a owl:Class . :Stale a owl:Class .");
    ontology("more.ttl", "http://plant.example/o", null, ":Valve a owl:Class .");
    ontology("upper.ttl", "http://upper.example/o", null, ":Machine a owl:Class .");
    ontology("imports/unused.ttl", "http://plant.example/unused", null, "broken");
    ontology("drafts/idea.ttl", "http://plant.example/idea", null, ":Idea a owl:Class .");
    write("ontostream.yml", "imports-only: [drafts]");
    write("pom.xml", "<project/>");
    write(".hidden/a.ttl", "broken");

    LoadedOntology loaded = load("");

    assertThat(labels(loaded)).containsExactly("Pump", "Valve");
    assertThat(loaded.problems())
        .extracting(Problem::getFile)
        .containsExactlyInAnyOrder("web/plant.ttl", "upper.ttl");
  }

  @Test
  void readsACommitWithNoRootsAsAFolder() {
    ProjectFiles commit = Samples.file("README.md", "# Plant".getBytes(UTF_8));
    assertThatThrownBy(() -> Loader.load(commit)).hasMessageContaining("no ontology file");

    commit
        .files()
        .put("src/plant.ttl", (Samples.TURTLE_PREFIXES + ":Pump a owl:Class .").getBytes(UTF_8));
    assertThat(labels(Loader.load(commit))).containsExactly("Pump");
  }

  @Test
  void readsNothingOutsideTheProject() throws IOException {
    ontology("secret.ttl", "http://plant.example/upper", null, ":Secret a owl:Class .");
    String secret = folder.resolve("secret.ttl").toUri().toString();
    write("project/.git/config", "token = secret");
    Files.createSymbolicLink(folder.resolve("project/git.ttl"), Path.of(".git/config"));
    Files.createSymbolicLink(folder.resolve("project/link.ttl"), Path.of("../secret.ttl"));
    Files.createSymbolicLink(folder.resolve("project/up"), Path.of(".."));

    for (String target :
        List.of(
            "../secret.ttl",
            "%2E%2E/secret.ttl",
            secret,
            folder + "/secret.ttl",
            "link.ttl",
            ".git/config",
            "git.ttl",
            "up/secret.ttl")) {
      ontology(
          "project/main.ttl",
          "http://plant.example/main",
          "http://plant.example/upper",
          "<a:b> owl:imports <" + secret + "> .");
      catalog("project/", "http://plant.example/upper", target);

      assertThat(ProjectFiles.read(folder.resolve("project/main.ttl")).files())
          .as(target)
          .containsOnlyKeys("main.ttl", "catalog-v001.xml");
      assertThat(load("project/main.ttl").problems())
          .extracting(Problem::getCode)
          .containsExactly("MISSING_IMPORT", "MISSING_IMPORT");
    }
    assertThatThrownBy(() -> load("project"))
        .hasMessageContaining("git.ttl")
        .hasMessageContaining("never followed");
    assertThatThrownBy(() -> load("project/link.ttl")).hasMessageContaining("never followed");
  }

  @Test
  void aCommitsPathsNameOnlyItsOwnFiles() throws IOException {
    ontology("secret.ttl", "http://plant.example/upper", null, ":Secret a owl:Class .");
    String secret = folder.resolve("secret.ttl").toString();
    String text =
        Samples.TURTLE_PREFIXES + ":Pump a owl:Class . <a:o> owl:imports <file://" + secret + "> .";

    for (String path :
        List.of("/a.ttl", "../../a.ttl", "C:\\a.ttl", "b//./a.ttl", "\0.ttl", "/", "..")) {
      LoadedOntology loaded = Loader.load(ProjectFiles.ofText(path, text));
      assertThat(labels(loaded)).as(path).containsExactly("Pump");
      assertThat(loaded.problems()).extracting(Problem::getCode).containsExactly("MISSING_IMPORT");
    }
    assertThatThrownBy(() -> Loader.load(new ProjectFiles(new TreeMap<>(), List.of(secret))))
        .hasMessageContaining("The commit has no such file");
  }

  private LoadedOntology load(String path) {
    return Loader.load(ProjectFiles.read(folder.resolve(path)));
  }

  private static List<String> labels(LoadedOntology loaded) {
    return loaded.ownTerms().stream().map(loaded.vocabulary()::label).toList();
  }

  private void ontology(String path, String iri, @Nullable String imported, String statements)
      throws IOException {
    String imports = imported == null ? "" : " ; owl:imports <" + imported + ">";
    write(
        path,
        Samples.TURTLE_PREFIXES + "<" + iri + "> a owl:Ontology" + imports + " .\n" + statements);
  }

  private void catalog(String in, String name, String uri) throws IOException {
    write(
        in + "catalog-v001.xml", "<catalog><uri name='" + name + "' uri='" + uri + "'/></catalog>");
  }

  private void write(String path, String text) throws IOException {
    Files.createDirectories(folder.resolve(path).getParent());
    Files.writeString(folder.resolve(path), text);
  }
}
