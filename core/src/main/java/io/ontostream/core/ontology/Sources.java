package io.ontostream.core.ontology;

import static java.util.stream.Collectors.toSet;

import io.ontostream.core.ontology.axioms.Axioms;
import io.ontostream.core.ontology.document.SourceMap;
import io.ontostream.core.ontology.input.Position;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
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
              .reduce(SourceMap::longer);
      if (found.isPresent()) {
        return found.get();
      }
    }
    return null;
  }

  /** Where a file states the axiom, or else where the term is. */
  @Nullable Position axiom(IRI term, OWLAxiom axiom) {
    for (ReadFile file : files) {
      Position stated =
          files.size() == 1 || file.axioms().get().contains(axiom)
              ? file.outline().axiom(axiom)
              : null;
      if (stated != null) {
        return stated;
      }
    }
    return term(term);
  }

  List<String> stating(List<OWLAxiom> axioms) {
    Set<Object> wanted = axioms.stream().map(Sources::bare).collect(toSet());
    return files.stream()
        .filter(
            file ->
                files.size() == 1
                    || file.listed().stream()
                        .anyMatch(axiom -> axiom.isLogicalAxiom() && wanted.contains(bare(axiom))))
        .map(ReadFile::path)
        .sorted()
        .toList();
  }

  /** Blank nodes are renamed once the files are merged. */
  private static Object bare(OWLAxiom axiom) {
    OWLAxiom bare = axiom.getAxiomWithoutAnnotations();
    return Axioms.hasAnonymousIndividual(bare)
        ? Axioms.write(bare).replaceAll("_:[^\\s()]+", "_")
        : bare;
  }

  ReadFile file(String path) {
    return files.stream().filter(file -> file.path().equals(path)).findFirst().orElseThrow();
  }
}
