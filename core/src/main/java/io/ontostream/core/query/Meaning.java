package io.ontostream.core.query;

import static java.util.stream.Collectors.toSet;

import io.ontostream.core.query.axioms.Replies;
import io.ontostream.core.query.plan.Plan;
import io.ontostream.core.query.plan.Selection;
import io.ontostream.core.reasoning.Entailment;
import io.ontostream.events.Reply;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.semanticweb.owlapi.model.OWLAxiom;

/** What a question was taken to ask. */
public sealed interface Meaning {
  /**
   * Whether all of the axioms hold.
   *
   * @param denied whether they say the opposite, as "no pump is a fan" does for "can a pump be a
   *     fan?"
   */
  record Axiomatic(List<OWLAxiom> axioms, boolean denied) implements Meaning {
    public Reply reply(Function<OWLAxiom, Entailment> entails) {
      Set<Reply> replies =
          axioms.stream().map(axiom -> Replies.to(axiom, entails)).collect(toSet());
      Reply reply =
          Stream.of(Reply.NO, Reply.UNDECIDED, Reply.NOT_STATED)
              .filter(replies::contains)
              .findFirst()
              .orElse(Reply.YES);
      return switch (reply) {
        case YES -> denied ? Reply.NO : Reply.YES;
        case NO -> denied ? Reply.YES : Reply.NO;
        case NOT_STATED, UNDECIDED -> reply;
      };
    }
  }

  /**
   * What a plan gives.
   *
   * @param certain whether what a class merely allows is left out
   */
  record Planned(Plan plan, boolean certain) implements Meaning {}

  /** A comparison that the graph's own values make false, and the things that have them. */
  record Refuted(Plan claim, Selection valued) implements Meaning {}

  /** What a plan gives whose things were picked by their axioms, so that no query stands for it. */
  record Proved(Plan plan, String reading, List<OWLAxiom> facts) implements Meaning {}

  /** What a SPARQL query gives, with the same in English. */
  record Written(String query, String reading, boolean certain) implements Meaning {
    public Written(String query, String reading) {
      this(query, reading, false);
    }
  }

  /** What the ontology says in words. */
  record Quoted(Result.Found found) implements Meaning {}

  /** Readings that fit equally well and give different results. */
  record Ambiguous(List<Meaning> readings) implements Meaning {}

  /** No reading accounts for the question. The words are those that no name holds. */
  record Unreadable(String reason, List<String> words) implements Meaning {
    public Unreadable(String reason) {
      this(reason, List.of());
    }
  }
}
