package io.ontostream.core.answering;

import io.ontostream.events.AnswerOrigin;
import io.ontostream.events.Source;
import java.util.List;

/**
 * An answer that has not passed the citation gate yet.
 *
 * @param answer the short answer, with no citation marks
 * @param explanation the ontology's evidence in English, or empty
 * @param terms the IRIs to cite
 * @param axioms in functional syntax
 */
public record Draft(
    AnswerOrigin origin,
    String answer,
    String explanation,
    List<String> terms,
    List<Source> sources,
    List<String> axioms) {

  /** What a language model proposes. */
  public static Draft generated(String answer, List<String> terms, List<Source> sources) {
    return new Draft(AnswerOrigin.MODEL, answer, "", terms, sources, List.of());
  }
}
