package io.ontostream.evaluation.answers;

import static com.google.common.base.Preconditions.checkArgument;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.List;
import java.util.Objects;

/**
 * A labelled question.
 *
 * @param kind "document", "ontology" or "unanswerable"
 * @param answers any one of them is right
 * @param alsoOk terms that count as neither right nor wrong when cited
 */
public record Case(
    String id,
    String kind,
    String question,
    List<String> answers,
    List<String> terms,
    @JsonProperty("also_ok") List<String> alsoOk) {
  static final String DOCUMENT = "document";
  static final String ONTOLOGY = "ontology";
  static final String UNANSWERABLE = "unanswerable";

  public Case {
    Objects.requireNonNull(id, "the id is missing");
    checkArgument(question != null && !question.isBlank(), "the question is missing");
    if (!List.of(DOCUMENT, ONTOLOGY, UNANSWERABLE).contains(String.valueOf(kind))) {
      throw new IllegalArgumentException("the kind must be document, ontology or unanswerable");
    }
    answers = requireNonNullElse(answers, List.of());
    terms = requireNonNullElse(terms, List.of());
    alsoOk = requireNonNullElse(alsoOk, List.of());
  }
}
