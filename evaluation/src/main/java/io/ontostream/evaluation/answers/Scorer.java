package io.ontostream.evaluation.answers;

import com.google.common.base.Splitter;
import io.ontostream.core.answering.terms.Named;
import io.ontostream.core.answering.terms.TermIndex;
import io.ontostream.core.text.Stems;
import io.ontostream.core.text.Token;
import io.ontostream.core.text.Tokenizer;
import io.ontostream.core.text.Words;
import io.ontostream.events.Answer;
import io.ontostream.events.AnswerStatus;
import io.ontostream.events.Source;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.ToDoubleBiFunction;

/** Scores one answer on each measure that applies to it. A refusal scores 0 where one was due. */
public final class Scorer {
  private static final double SAME_DEFINITION = 0.6;

  private final TermIndex terms;
  private final Predicate<Source> verbatim;

  public Scorer(TermIndex terms, Predicate<Source> verbatim) {
    this.terms = terms;
    this.verbatim = verbatim;
  }

  public Map<Measure, Double> score(Case labelled, Answer given) {
    Map<Measure, Double> scores = new EnumMap<>(Measure.class);
    boolean declined = given.getStatus() == AnswerStatus.DECLINED;
    if (!declined) {
      scoreGrounding(given, scores);
    }
    if (labelled.kind().equals(Case.UNANSWERABLE)) {
      scores.put(Measure.DECLINED, one(declined));
      return scores;
    }
    scores.put(Measure.WRONGLY_DECLINED, one(declined));
    scoreCitations(labelled, given, scores);
    String answer = given.getAnswer();
    if (labelled.kind().equals(Case.ONTOLOGY)) {
      scores.put(Measure.ONTOLOGY_RIGHT, best(labelled, answer, (a, b) -> one(agrees(a, b))));
      return scores;
    }
    String quote = given.getSources().isEmpty() ? "" : given.getSources().get(0).getQuote();
    scores.put(
        Measure.SPAN_FOUND,
        best(labelled, answer, (a, b) -> one(Overlap.holds(a, b) || Overlap.holds(quote, b))));
    scores.put(Measure.EXACT_MATCH, best(labelled, answer, Overlap::exact));
    scores.put(Measure.TOKEN_F1, best(labelled, answer, Overlap::tokenF1));
    scores.put(Measure.ROUGE_L, best(labelled, answer, Overlap::rougeL));
    return scores;
  }

  /** A list may come in any order, a definition in part, and "no" also as "not stated". */
  private static boolean agrees(String given, String right) {
    if (List.of("yes", "no", "not stated").contains(right)) {
      return given.equals(right) || (right.equals("no") && given.equals("not stated"));
    }
    List<String> items = Splitter.on(", ").splitToList(right);
    if (items.size() > 1 && items.stream().allMatch(item -> Stems.of(item).stems().size() <= 6)) {
      return items.stream().allMatch(item -> Overlap.holds(given, item));
    }
    return Overlap.holds(given, right) || Overlap.tokenF1(given, right) >= SAME_DEFINITION;
  }

  private static void scoreCitations(Case labelled, Answer given, Map<Measure, Double> scores) {
    if (labelled.terms().isEmpty()) {
      return;
    }
    double right = given.getTerms().stream().filter(labelled.terms()::contains).count();
    double wrong =
        given.getTerms().stream()
            .filter(term -> !labelled.terms().contains(term) && !labelled.alsoOk().contains(term))
            .count();
    if (right + wrong > 0) {
      scores.put(Measure.CITATION_PRECISION, right / (right + wrong));
    }
    scores.put(Measure.CITATION_RECALL, right / labelled.terms().size());
    scores.put(Measure.CITATION_F1, 2 * right / (right + wrong + labelled.terms().size()));
  }

  private void scoreGrounding(Answer given, Map<Measure, Double> scores) {
    scores.put(Measure.CITATION_COVERAGE, one(!given.getTerms().isEmpty()));
    scores.put(
        Measure.INVENTED,
        one(
            given.getTerms().stream().anyMatch(iri -> terms.find(iri).isEmpty())
                || !given.getSources().stream().allMatch(verbatim)));
    List<Token> heads = headNouns(given.getAnswer());
    if (heads.isEmpty()) {
      return;
    }
    StringBuilder source = new StringBuilder();
    given.getSources().forEach(one -> source.append(one.getQuote()).append(' '));
    given.getTerms().stream()
        .flatMap(iri -> terms.find(iri).flatMap(terms::definition).stream())
        .forEach(definition -> source.append(definition).append(' '));
    Stems sourced = Stems.of(source.toString());
    List<Named> named = terms.link(given.getAnswer());
    List<Token> unmapped =
        heads.stream().filter(head -> named.stream().noneMatch(name -> name.covers(head))).toList();
    scores.put(Measure.HALLUCINATION, (double) unmapped.size() / heads.size());
    scores.put(
        Measure.UNSUPPORTED,
        (double) unmapped.stream().filter(head -> !sourced.has(Words.stem(head.word()))).count()
            / heads.size());
  }

  /** With no tagger: the last word of each run of content words, unless it looks like a verb. */
  private static List<Token> headNouns(String text) {
    List<Token> tokens = Tokenizer.tokens(text);
    List<Token> heads = new ArrayList<>();
    for (int i = 0; i < tokens.size(); i++) {
      Token token = tokens.get(i);
      if (token.isContent()
          && (i + 1 == tokens.size() || !tokens.get(i + 1).isContent())
          && token.word().matches("\\p{L}{3,}")
          && !token.word().matches("yes|.*[^e]ed|.*[^p]ly")) {
        heads.add(token);
      }
    }
    return heads;
  }

  private static double best(
      Case labelled, String given, ToDoubleBiFunction<String, String> score) {
    return labelled.answers().stream()
        .mapToDouble(right -> score.applyAsDouble(given, right))
        .max()
        .orElse(0);
  }

  private static double one(boolean holds) {
    return holds ? 1 : 0;
  }
}
