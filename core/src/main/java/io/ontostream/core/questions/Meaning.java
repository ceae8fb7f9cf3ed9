package io.ontostream.core.questions;

import static java.util.stream.Collectors.toSet;

import io.ontostream.core.reasoning.Entailment;
import io.ontostream.events.Reply;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.semanticweb.owlapi.model.OWLAxiom;

/** What an accepted question asks. */
sealed interface Meaning {
  /**
   * Whether all of the axioms hold.
   *
   * @param denied whether they say the opposite, as "no pump is a fan" does for "can a pump be a
   *     fan?"
   */
  record Axiomatic(List<OWLAxiom> axioms, boolean denied) implements Meaning {
    Reply reply(Function<OWLAxiom, Entailment> entails) {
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

  record Unreadable(String reason) implements Meaning {}
}
