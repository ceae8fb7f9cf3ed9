package io.ontostream.core.answering.training;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.google.common.hash.HashCode;
import com.google.common.hash.Hashing;
import io.ontostream.core.answering.terms.Named;
import io.ontostream.core.answering.terms.TermIndex;
import io.ontostream.core.linking.HybridScore;
import io.ontostream.events.Passage;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.semanticweb.owlapi.model.OWLEntity;

/** Turns a statement that names a term into a question, and an answer that ends in a citation. */
public final class TrainingPairs {
  private static final int MAX_CITATIONS = 2;
  private static final int ONE_IN_TEST = 10;

  /**
   * One example. Its id and its side of the split depend on its sentence alone, so a sentence that
   * the manual repeats is never on both sides.
   */
  public record Pair(
      String id, boolean test, String question, String context, String hints, String target) {
    public String input(boolean hinted) {
      return "question: "
          + question
          + (hinted ? " ontology: " + hints : "")
          + " context: "
          + context;
    }
  }

  private final TermIndex terms;
  private final HybridScore score;

  public TrainingPairs(TermIndex terms, HybridScore score) {
    this.terms = terms;
    this.score = score;
  }

  /** Nothing where neither the subject nor the object can be linked to a class. */
  public Optional<Pair> of(Passage passage, Triple triple) {
    List<OWLEntity> cited =
        Stream.of(triple.subject(), triple.object())
            .flatMap(this::link)
            .distinct()
            .limit(MAX_CITATIONS)
            .toList();
    if (cited.isEmpty()) {
      return Optional.empty();
    }
    HashCode hash = Hashing.sha256().hashString(passage.getText(), UTF_8);
    return Optional.of(
        new Pair(
            hash.toString().substring(0, 16),
            Math.floorMod(hash.asLong(), ONE_IN_TEST) == 0,
            triple.question(),
            passage.getText(),
            cited.stream().map(this::hint).collect(joining("; ")),
            triple.statement() + " " + cited.stream().map(terms::citation).collect(joining(" "))));
  }

  private Stream<OWLEntity> link(String phrase) {
    List<OWLEntity> named =
        terms.link(phrase).stream().map(Named::term).filter(OWLEntity::isOWLClass).toList();
    return named.isEmpty() ? terms.nearest(phrase, score).stream() : named.stream();
  }

  private String hint(OWLEntity term) {
    return terms.label(term)
        + terms.taxonomy().parents(term).stream()
            .limit(1)
            .map(parent -> " (a kind of " + terms.label(parent) + ")")
            .collect(joining());
  }
}
