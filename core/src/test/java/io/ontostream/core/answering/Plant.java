package io.ontostream.core.answering;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.ontostream.core.answering.manuals.Manuals;
import io.ontostream.core.answering.search.ManualIndex;
import io.ontostream.core.answering.terms.TermIndex;
import io.ontostream.core.ontology.Loader;
import io.ontostream.core.ontology.ProjectFiles;
import io.ontostream.core.query.graph.KnownTerms;
import java.util.List;
import java.util.Map;

/** Snapshots of a few axioms and a short manual. */
public final class Plant {
  public static final String NS = "http://plant.example/o#";

  private Plant() {}

  /** Axioms in functional syntax, in the namespace {@link #NS}. */
  public static TermIndex terms(String axioms) {
    String text =
        """
        Prefix(:=<%s>)
        Prefix(skos:=<http://www.w3.org/2004/02/skos/core#>)
        Ontology(<http://plant.example/o>
        %s)
        """
            .formatted(NS, axioms);
    return TermIndex.of(KnownTerms.of(Loader.load(ProjectFiles.ofText("plant.ofn", text))));
  }

  /** Manuals by their files' names. */
  static Snapshot site(String axioms, Map<String, String> manuals) {
    return new Snapshot(
        terms(axioms),
        ManualIndex.of(
            manuals.entrySet().stream()
                .flatMap(
                    file -> Manuals.read(file.getKey(), file.getValue().getBytes(UTF_8)).stream())
                .toList()),
        1);
  }

  static Snapshot snapshot(String axioms, String markdown) {
    return new Snapshot(
        terms(axioms),
        ManualIndex.of(
            markdown.isEmpty() ? List.of() : Manuals.read("manual.md", markdown.getBytes(UTF_8))),
        7);
  }
}
