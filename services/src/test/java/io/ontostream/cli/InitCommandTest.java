package io.ontostream.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class InitCommandTest {
  private static final String OBO = "format-version: 1.4\n\n[Term]\nid: XO:0000001\nname: pump\n";

  @TempDir Path root;

  @Test
  void namesTheSourceWritesTheHostsRecipeAndOverwritesNothing() throws IOException {
    Files.writeString(Files.createDirectory(root.resolve("src")).resolve("xo-edit.obo"), OBO);
    Files.writeString(root.resolve("xo.obo"), OBO);

    assertThat(Run.of("init", root).status()).isZero();
    assertThat(root.resolve("ontostream.yaml")).content().contains("src/xo-edit.obo");
    assertThat(root.resolve(".github/workflows/ontology.yml")).content().contains("ONTOLOGY: .\n");
    assertThat(Run.of("check", root).out()).contains("xo-edit.obo", "PASSED");

    Files.writeString(root.resolve(".gitlab-ci.yml"), "stages: [test]\n");
    assertThat(Run.of("init", root).out())
        .contains("Kept ontostream.yaml", "Wrote .gitlab/ontology.yml");
    assertThat(root.resolve(".gitlab-ci.yml")).hasContent("stages: [test]");
  }

  @Test
  void leavesRoomForAModuleThatComesLater() throws IOException {
    Files.writeString(root.resolve("pumps.obo"), OBO);
    Run.of("init", root);
    Files.writeString(
        root.resolve("seals.obo"),
        "import: pumps.obo\n" + OBO.replace("1\nname: pump", "2\nname: seal"));

    assertThat(Run.of("check", root).out()).contains("seals.obo", "2 terms");
  }

  @Test
  void writesNothingWhereThereIsNoOntology() {
    assertThat(Run.of("init", root).status()).isEqualTo(2);
    assertThat(root).isEmptyDirectory();
  }
}
