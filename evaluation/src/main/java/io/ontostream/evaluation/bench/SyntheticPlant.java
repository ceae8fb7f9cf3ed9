package io.ontostream.evaluation.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;

/** A made-up ontology of any size, for timing where no real one is at hand. */
public final class SyntheticPlant {
  private static final int CHILDREN = 6;

  private SyntheticPlant() {}

  /**
   * A tree of classes, each with a definition and a part; one in fifty has the wrong quantifier.
   */
  public static Path write(int terms, Path folder) throws IOException {
    var random = new Random(terms);
    var text =
        new StringBuilder(
            """
            @prefix : <http://plant.example/synthetic#> .
            @prefix owl: <http://www.w3.org/2002/07/owl#> .
            @prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> .
            @prefix skos: <http://www.w3.org/2004/02/skos/core#> .
            :hasPart a owl:ObjectProperty ; rdfs:label "has part" .
            :C0 a owl:Class ; rdfs:label "%s" .
            """
                .formatted(label(0)));
    for (int term = 1; term < terms; term++) {
      int parent = (term - 1) / CHILDREN;
      int part = random.nextInt(terms);
      text.append(
          """
          :C%d a owl:Class ; rdfs:label "%s" ;
            skos:definition "A %s that has at least one %s as a part." ;
            rdfs:subClassOf :C%d , [ a owl:Restriction ; owl:onProperty :hasPart ; owl:%sValuesFrom :C%d ] .
          """
              .formatted(
                  term,
                  label(term),
                  label(parent),
                  label(part),
                  parent,
                  term % 50 == 0 ? "all" : "some",
                  part));
    }
    return Files.writeString(folder.resolve("synthetic-" + terms + ".ttl"), text);
  }

  /** A word of its own for each number: a syllable for each digit. */
  private static String label(int term) {
    var word = new StringBuilder();
    Integer.toString(term)
        .chars()
        .forEach(
            digit -> word.append("bakedifogulamenipotu", (digit - '0') * 2, (digit - '0') * 2 + 2));
    return word + "x unit";
  }
}
