package io.ontostream.core.review.checks.logic;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.collect.ImmutableList;
import com.google.common.hash.Hasher;
import com.google.common.hash.Hashing;
import io.ontostream.core.finding.Code;
import io.ontostream.core.ontology.axioms.Axioms;
import io.ontostream.core.ontology.input.Position;
import io.ontostream.core.reasoning.Modules;
import io.ontostream.core.review.inspection.ClassifiedOntology;
import io.ontostream.core.review.inspection.RevisionCheck;
import io.ontostream.events.Severity;
import java.util.List;
import java.util.stream.Collectors;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLClass;

/** The reasoners could not place some classes, or not decide whether the ontology is consistent. */
public final class OpenClasses implements RevisionCheck {
  public static final String ID = "open_classes";
  private static final int MOST_NAMED = 20;

  @Override
  public String id() {
    return ID;
  }

  @Override
  public void inspect(ClassifiedOntology revision, Reporter reporter) {
    String gap = revision.classification().incomplete();
    if (gap == null) {
      return;
    }
    List<OWLClass> open = ImmutableList.sortedCopyOf(revision.classification().open());
    List<OWLAxiom> module = Modules.of(revision.reasonedAxioms()).forSignature(open);
    // The digest makes this a new problem just when a commit edits an axiom that bears on it.
    Hasher digest = Hashing.sha256().newHasher();
    module.stream()
        .map(axiom -> Axioms.write(axiom.getAxiomWithoutAnnotations()))
        .sorted()
        .distinct()
        .forEach(text -> digest.putString(text, UTF_8));
    String message =
        "%s%s Only what is proved is reported. The axioms that bear on this have the digest %.8s."
            .formatted(gap, named(open, revision), digest.hash());
    Position at =
        open.stream()
            .filter(revision.ontology()::isOwn)
            .findFirst()
            .map(revision.ontology()::position)
            .orElse(null);
    reporter.problem(Code.UNDECIDED, Severity.WARNING, message, at);
  }

  private static String named(List<OWLClass> open, ClassifiedOntology revision) {
    String names =
        open.stream()
            .limit(MOST_NAMED)
            .map(type -> "'" + revision.ontology().vocabulary().label(type) + "'")
            .collect(Collectors.joining(", "));
    String rest = open.size() > MOST_NAMED ? " and " + (open.size() - MOST_NAMED) + " more" : "";
    return open.isEmpty() ? "" : " These classes stay open: " + names + rest + ".";
  }
}
