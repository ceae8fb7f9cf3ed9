package io.ontostream.tests.harness;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** A tiny ontology for tests to vary. */
public final class Plant {
  public static final String SOUND =
      """
      Prefix(:=<http://plant.example/o#>)
      Prefix(skos:=<http://www.w3.org/2004/02/skos/core#>)
      Ontology(<http://plant.example/o>
      Declaration(Class(:Pump))
      Declaration(Class(:Seal))
      Declaration(Class(:Valve))
      Declaration(ObjectProperty(:hasPart))
      AnnotationAssertion(skos:definition :Pump "A pump has at least one seal.")
      SubClassOf(:Pump ObjectSomeValuesFrom(:hasPart :Seal))
      )
      """;

  /** The pump's axiom no longer says what its definition does. */
  public static final String FAULTY = SOUND.replace("ObjectSomeValuesFrom", "ObjectAllValuesFrom");

  private Plant() {}

  /** The ontology with further axioms at its end. */
  public static String with(String ontology, String axioms) {
    return ontology.substring(0, ontology.lastIndexOf(')')) + axioms + "\n)\n";
  }

  public static Path save(Path folder, String ontology) throws IOException {
    return Files.writeString(folder.resolve("plant.ofn"), ontology);
  }
}
