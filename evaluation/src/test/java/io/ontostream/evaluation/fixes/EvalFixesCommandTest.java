package io.ontostream.evaluation.fixes;

import static org.assertj.core.api.Assertions.assertThat;

import io.ontostream.cli.output.Json;
import io.ontostream.evaluation.Evaluation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EvalFixesCommandTest {
  @TempDir Path folder;

  @Test
  void aFixIsCaughtOnlyWhereItsWarningGoesAway() throws IOException {
    Files.write(
        folder.resolve("index.jsonl"), List.of(fix("mended", "some"), fix("unchanged", "all")));

    assertThat(Evaluation.run("eval", "fixes", folder.resolve("index.jsonl")).out())
        .containsPattern("caught mended")
        .containsPattern("missed unchanged")
        .contains("all: 1 of 2");
  }

  private String fix(String name, String quantifierAfter) throws IOException {
    String turtle =
        """
        @prefix owl: <http://www.w3.org/2002/07/owl#> .
        @prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> .
        <urn:p#contains> a owl:ObjectProperty .
        <urn:p#Seal> a owl:Class .
        <urn:p#Pump> a owl:Class ; rdfs:comment "Every pump contains at least one seal." ;
          rdfs:subClassOf [ a owl:Restriction ; owl:onProperty <urn:p#contains> ; owl:allValuesFrom <urn:p#Seal> ] .
        """;
    Path fix = Files.createDirectory(folder.resolve(name));
    Files.writeString(fix.resolve("before.ttl"), turtle);
    Files.writeString(
        fix.resolve("after.ttl"), turtle.replace("allValues", quantifierAfter + "Values"));
    return Json.line(new RealFix(name, "urn:p#Pump", true, null, null));
  }
}
