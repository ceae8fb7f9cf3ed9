package io.ontostream.core.query.graph;

import io.ontostream.core.ontology.Loader;
import io.ontostream.core.ontology.ProjectFiles;
import io.ontostream.events.KnownTerm;
import java.util.List;

/** Graphs of a few lines of Turtle. */
public final class Graphs {
  public static final String NS = "http://plant.example/o#";
  public static final String PREFIXES =
      """
      PREFIX : <http://plant.example/o#>
      PREFIX owl: <http://www.w3.org/2002/07/owl#>
      PREFIX rdfs: <http://www.w3.org/2000/01/rdf-schema#>
      PREFIX skos: <http://www.w3.org/2004/02/skos/core#>
      PREFIX xsd: <http://www.w3.org/2001/XMLSchema#>
      """;

  private Graphs() {}

  public static List<KnownTerm> terms(String turtle) {
    return KnownTerms.of(Loader.load(ProjectFiles.ofText("plant.ttl", PREFIXES + turtle)));
  }

  public static Graph of(String turtle) {
    return Graph.of(terms(turtle));
  }
}
