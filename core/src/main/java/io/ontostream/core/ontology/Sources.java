package io.ontostream.core.ontology;

import io.ontostream.core.ontology.syntax.Outline;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.semanticweb.owlapi.model.IRI;
import org.semanticweb.owlapi.model.OWLAxiom;

/** Finds terms and axioms in a project's files, its own before its imports. */
record Sources(List<ReadFile> files) {
  @Nullable Position term(IRI iri) {
    for (boolean own : List.of(true, false)) {
      Optional<Position> found =
          files.stream()
              .filter(file -> file.own() == own)
              .map(file -> file.outline().term(iri))
              .filter(Objects::nonNull)
              .reduce(Outline::longer);
      if (found.isPresent()) {
        return found.get();
      }
    }
    return null;
  }

  /** The search begins in the term's own file, as a loose match is likeliest to be right there. */
  @Nullable Position axiom(IRI term, OWLAxiom axiom) {
    Position home = term(term);
    String first = home == null ? "" : home.file();
    return files.stream()
        .sorted(Comparator.comparing(file -> !file.path().equals(first)))
        .map(file -> file.outline().axiom(axiom))
        .filter(Objects::nonNull)
        .findFirst()
        .orElse(home);
  }

  ReadFile file(String path) {
    return files.stream().filter(file -> file.path().equals(path)).findFirst().orElseThrow();
  }
}
