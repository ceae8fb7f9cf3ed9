package io.ontostream.evaluation.answers;

import io.ontostream.core.answering.terms.TermIndex;
import io.ontostream.events.Answer;
import io.ontostream.events.AnswerOrigin;
import io.ontostream.events.AnswerStatus;
import io.ontostream.events.Source;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;

/** A test example of the exported pairs, and what a fine-tuned model wrote for it. */
public record Prediction(String id, String input, String target, String prediction) {
  private static final Pattern CITATION = Pattern.compile("\\[[^\\[\\]:]+: ?([^\\[\\]]+)]");
  private static final String CONTEXT = "context: ";

  public Prediction {
    Objects.requireNonNull(id, "the id is missing");
    Objects.requireNonNull(input, "the input is missing");
    Objects.requireNonNull(target, "the target is missing");
    Objects.requireNonNull(prediction, "the prediction is missing");
  }

  /** Texts are compared without their citations, which are scored as terms. */
  public Map<Measure, Double> score(TermIndex terms) {
    Case labelled =
        new Case(id, Case.DOCUMENT, input, List.of(prose(target)), cited(target, terms), List.of());
    String context = input.substring(Math.max(0, input.indexOf(CONTEXT)));
    Answer given =
        Answer.newBuilder()
            .setId(id)
            .setStatus(AnswerStatus.ANSWERED)
            .setOrigin(AnswerOrigin.MODEL)
            .setAnswer(prose(prediction))
            .setTerms(cited(prediction, terms))
            .setSources(List.of(new Source("", null, context, "", "", "")))
            .build();
    Map<Measure, Double> scores = new Scorer(terms, source -> true).score(labelled, given);
    // The model is given its passage, and cannot decline.
    scores.remove(Measure.SPAN_FOUND);
    scores.remove(Measure.WRONGLY_DECLINED);
    return scores;
  }

  private static String prose(String text) {
    return CITATION.matcher(text).replaceAll("").strip();
  }

  /** Each citation's IRI, or its own words where they are no term's whole name. */
  private static List<String> cited(String text, TermIndex terms) {
    return CITATION
        .matcher(text)
        .results()
        .map(citation -> citation.group(1).strip())
        .map(
            name ->
                terms.link(name).stream()
                    .filter(named -> named.end() - named.start() == name.length())
                    .map(named -> named.term().toStringID())
                    .findFirst()
                    .orElse(name))
        .distinct()
        .toList();
  }
}
