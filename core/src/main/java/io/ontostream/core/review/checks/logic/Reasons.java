package io.ontostream.core.review.checks.logic;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Ascii;
import io.ontostream.core.ontology.Owners;
import io.ontostream.core.ontology.input.Position;
import io.ontostream.core.review.inspection.ClassifiedOntology;
import io.ontostream.core.review.inspection.Description;
import io.ontostream.core.verbalising.Verbaliser;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.semanticweb.owlapi.model.OWLAxiom;

/** Says which axioms are to blame. */
final class Reasons {
  private static final int LONGEST = 4000;

  private Reasons() {}

  static Verbaliser words(ClassifiedOntology revision) {
    return new Verbaliser(revision.ontology().vocabulary());
  }

  /** Sentences to follow a message; empty where no reason is known. */
  static String cited(ClassifiedOntology revision, List<OWLAxiom> reason) {
    String sentences = reason.stream().sorted().map(words(revision)::english).collect(joining(" "));
    return reason.isEmpty()
        ? ""
        : " The reason: " + Ascii.truncate(sentences, LONGEST, "…") + files(revision, reason);
  }

  /** A finding has one place, and the axiom to mend may be in any of the files. */
  private static String files(ClassifiedOntology revision, List<OWLAxiom> reason) {
    List<String> files = revision.ontology().filesStating(reason);
    return files.size() < 2 && revision.ontology().judgedFiles().containsAll(files)
        ? ""
        : " These axioms are in " + Verbaliser.all(files.stream()) + ".";
  }

  /** Where an axiom stands, or else a term that it belongs to. */
  static @Nullable Position position(ClassifiedOntology revision, OWLAxiom axiom) {
    return Owners.of(axiom).stream()
        .map(owner -> revision.ontology().position(owner, axiom))
        .filter(Objects::nonNull)
        .findFirst()
        .orElse(null);
  }

  /** The last of a term's axioms that has a part in the reason. */
  static @Nullable OWLAxiom ownAmong(Description term, List<OWLAxiom> reason) {
    return term.axioms().stream()
        .filter(axiom -> reason.contains(axiom.<OWLAxiom>getAxiomWithoutAnnotations()))
        .reduce((first, second) -> second)
        .orElse(null);
  }
}
