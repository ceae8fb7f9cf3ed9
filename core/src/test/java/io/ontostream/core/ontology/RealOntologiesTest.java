package io.ontostream.core.ontology;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.ontostream.core.ontology.document.Syntax;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Tag("long")
class RealOntologiesTest {
  private static final Path DATA = Path.of("../shared/data");

  @BeforeAll
  static void needsTheData() {
    assumeTrue(Files.isDirectory(DATA), DATA + " is absent");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "ontologies",
        "students",
        "vspo-ontologies",
        "history",
        "real-fixes",
        "answers/ontology",
        "regulatory"
      })
  void everyFileAndFolderLoadsWithALineForEachTerm(String collection) throws IOException {
    List<Path> files;
    try (Stream<Path> all = Files.walk(DATA.resolve(collection))) {
      files =
          all.filter(path -> Files.isRegularFile(path) && Syntax.isOntologyName(path.toString()))
              .toList();
    }
    assertThat(files).isNotEmpty();
    for (Path path :
        Stream.concat(files.stream(), files.stream().map(Path::getParent).distinct()).toList()) {
      LoadedOntology loaded = Loader.load(ProjectFiles.read(path));

      assertThat(loaded.ownTerms())
          .as(path.toString())
          .allMatch(term -> loaded.position(term) != null);
    }
  }

  @Test
  void twoSerialisationsOfOneOntologyGiveTheSameLogic() {
    LoadedOntology turtle =
        Loader.load(ProjectFiles.read(DATA.resolve("ontologies/saref4bldg/saref4bldg.ttl")));
    LoadedOntology xml =
        Loader.load(ProjectFiles.read(DATA.resolve("ontologies/saref4bldg/saref4bldg.owx")));

    assertThat(xml.merged().getLogicalAxioms())
        .isNotEmpty()
        .isEqualTo(turtle.merged().getLogicalAxioms());
    assertThat(xml.ownTerms()).isEqualTo(turtle.ownTerms());
  }
}
