package io.ontostream.topology;

import com.google.common.collect.MoreCollectors;
import io.ontostream.events.Change;
import io.ontostream.events.ChangeKind;
import io.ontostream.events.SourceFile;
import io.ontostream.events.TermEvent;
import io.ontostream.schemas.Topics;
import io.ontostream.topology.extract.Extractors;
import java.nio.file.Path;
import java.util.List;

/** A tiny ontology, and what the extractor makes of it. */
public final class Plant {
  public static final String PROJECT = "plant";

  /** The pump's axiom does not say what its definition does. */
  public static final String FAULTY =
      """
      Prefix(:=<http://plant.example/o#>)
      Prefix(skos:=<http://www.w3.org/2004/02/skos/core#>)
      Ontology(<http://plant.example/o>
      Declaration(Class(:Pump))
      Declaration(Class(:Seal))
      Declaration(ObjectProperty(:hasPart))
      AnnotationAssertion(skos:definition :Pump "A pump has at least one seal.")
      SubClassOf(:Pump ObjectAllValuesFrom(:hasPart :Seal))
      )
      """;

  public static final String SOUND = FAULTY.replace("AllValues", "SomeValues");

  private Plant() {}

  public static Change commit(String id, String ontology) {
    SourceFile file = SourceFile.newBuilder().setPath("plant.ofn").setText(ontology).build();
    return Change.newBuilder().setProject(PROJECT).setId(id).setFiles(List.of(file)).build();
  }

  public static Change deletion() {
    return Change.newBuilder()
        .setProject(PROJECT)
        .setId("gone")
        .setKind(ChangeKind.DELETE_PROJECT)
        .build();
  }

  public static Driver extractor(Path folder) {
    return new Driver(threads -> Extractors.on(threads, folder));
  }

  /** The pump as the extractor hands it on. */
  public static TermEvent pump(String ontology, Path folder) {
    try (Driver extractor = extractor(folder)) {
      extractor.send(Topics.ONTOLOGY_CHANGES, PROJECT, commit("first", ontology));
      extractor.settle();
      return extractor.values(Topics.TERMS).stream()
          .filter(term -> term.getContent().getTerm().endsWith("#Pump"))
          .collect(MoreCollectors.onlyElement());
    }
  }
}
