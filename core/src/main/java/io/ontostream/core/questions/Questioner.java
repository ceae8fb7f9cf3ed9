package io.ontostream.core.questions;

import io.ontostream.core.language.english.Verbaliser;
import io.ontostream.core.ontology.Term;
import io.ontostream.events.CompetencyQuestion;
import io.ontostream.events.Finding;
import io.ontostream.events.Reply;
import java.util.List;

/** Asks whether a term's axioms hold. */
public final class Questioner {
  public List<CompetencyQuestion> questions(Term term, List<Finding> findings) {
    Verbaliser verbaliser = new Verbaliser(term.vocabulary());
    return term.axioms().stream()
        .limit(3)
        .map(
            axiom ->
                new CompetencyQuestion(
                    "Is it true that " + verbaliser.clause(axiom) + "?",
                    axiom.getAxiomWithoutAnnotations().toString(),
                    Reply.YES,
                    Reply.YES))
        .toList();
  }
}
