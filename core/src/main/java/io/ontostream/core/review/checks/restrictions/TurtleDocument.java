package io.ontostream.core.review.checks.restrictions;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.collect.Iterables;
import io.ontostream.core.finding.Edit;
import io.ontostream.core.ontology.LoadedOntology;
import io.ontostream.core.ontology.ProjectFiles;
import io.ontostream.core.ontology.document.Syntax;
import io.ontostream.core.ontology.patch.Patcher;
import io.ontostream.core.ontology.patch.Renderings;
import java.util.Optional;
import java.util.stream.Stream;

/** An edited ontology as one Turtle document. */
final class TurtleDocument {
  private TurtleDocument() {}

  /** The author's own text, patched, where that is one Turtle file; otherwise all axioms afresh. */
  static String edited(ProjectFiles files, LoadedOntology ontology, Edit edit) {
    String root = Iterables.getFirst(files.roots(), "");
    Optional<String> patched =
        root != null && files.files().containsKey(root) && ontology.syntax(root) == Syntax.TURTLE
            ? Patcher.apply(new Patcher.Version(files, ontology), edit)
                .map(after -> after.files().files().get(root))
                .map(bytes -> new String(bytes, UTF_8))
            : Optional.empty();
    return patched.orElseGet(
        () ->
            Renderings.turtle(
                Stream.concat(
                        ontology.merged().axioms().filter(axiom -> !edit.remove().contains(axiom)),
                        edit.add().stream())
                    .toList()));
  }
}
