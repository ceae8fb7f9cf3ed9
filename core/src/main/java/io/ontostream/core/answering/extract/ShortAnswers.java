package io.ontostream.core.answering.extract;

import static java.util.Comparator.comparingDouble;

import com.google.common.base.CharMatcher;
import io.ontostream.core.answering.extract.Spans.Span;
import io.ontostream.core.answering.search.Inquiry;
import io.ontostream.core.answering.text.Lexicon;
import io.ontostream.core.answering.text.Question;
import io.ontostream.core.answering.text.Question.Wanted;
import io.ontostream.core.text.Stems;
import io.ontostream.events.Cell;
import io.ontostream.events.Passage;
import java.util.List;
import java.util.Optional;

/** Picks the few words of a passage that answer a question. */
public final class ShortAnswers {
  private static final int CONTENDERS = 25;

  /** How many words before an answer a "not" is taken to govern it. */
  private static final int NEGATION_REACH = 4;

  private static final CharMatcher CLOSING = CharMatcher.anyOf(".,;: ");

  private ShortAnswers() {}

  /** The answer, and where it starts in the passage's text. */
  public record Extract(String text, int start) {}

  public static Extract of(Inquiry inquiry, Passage passage) {
    Question question = inquiry.question();
    List<Word> words = Word.in(passage, inquiry);
    Extract whole = new Extract(CLOSING.trimTrailingFrom(passage.getText()), 0);
    if (question.wanted() == Wanted.YES_OR_NO) {
      return yesOrNo(inquiry, words).map(reply -> new Extract(reply, 0)).orElse(whole);
    }
    return cell(inquiry, passage)
        .or(
            () ->
                likeliest(new Spans(inquiry, passage, words).all())
                    .map(
                        span ->
                            extract(passage, words, firstWord(span, words, question), span.last())))
        .orElse(whole);
  }

  /** The span that overlaps most with all the contenders, each counted by its probability. */
  private static Optional<Span> likeliest(List<Span> spans) {
    List<Span> contenders =
        spans.stream()
            .sorted(comparingDouble((Span span) -> span.signals().score()).reversed())
            .limit(CONTENDERS)
            .toList();
    return contenders.stream()
        .max(
            comparingDouble(
                span ->
                    contenders.stream()
                        .mapToDouble(
                            other -> Math.exp(other.signals().score()) * overlap(span, other))
                        .sum()));
  }

  private static double overlap(Span a, Span b) {
    int shared = Math.min(a.last(), b.last()) - Math.max(a.first(), b.first()) + 1;
    return 2.0 * Math.max(0, shared) / (a.last() - a.first() + b.last() - b.first() + 2);
  }

  /** Takes in a "not" that governs the span, unless the question has the limit or the "not". */
  private static int firstWord(Span span, List<Word> words, Question question) {
    boolean amount =
        span.signals().get(Fit.AMOUNT_ASKED) + span.signals().get(Fit.AMOUNT_HINTED) > 0;
    if (question.has("negation") || (amount && question.has("limit"))) {
      return span.first();
    }
    for (int i = span.first() - 1; i >= Math.max(0, span.first() - NEGATION_REACH); i--) {
      if (words.get(i).closes()) {
        break;
      } else if (Lexicon.isA("negation", words.get(i).bare()) && !words.get(i).isAsked()) {
        return i;
      }
    }
    return span.first();
  }

  private static Extract extract(Passage passage, List<Word> words, int first, int last) {
    int start = words.get(first).start();
    String text =
        CLOSING.trimTrailingFrom(passage.getText().substring(start, words.get(last).end()));
    return new Extract(
        text.matches("\\([^()]*\\)?|[^()]*\\)") ? CharMatcher.anyOf("()").trimFrom(text) : text,
        start);
  }

  /** Only a sentence with all the question's words and no condition or amount settles it. */
  private static Optional<String> yesOrNo(Inquiry inquiry, List<Word> words) {
    boolean settled =
        !inquiry.question().has("negation")
            && words.stream()
                .noneMatch(
                    word ->
                        Lexicon.isA("condition", word.bare())
                            || word.bare().matches("only|except|.*\\d.*"))
            && inquiry.keywords().stream()
                .filter(keyword -> !Lexicon.isA("light", keyword.token().word()))
                .allMatch(
                    keyword ->
                        words.stream().anyMatch(word -> keyword.in(Stems.of(word.text())) > 0.8));
    long negations =
        words.stream()
            .filter(word -> Lexicon.isA("negation", word.bare().replaceAll("['’]", "")))
            .count();
    return settled && negations < 2 ? Optional.of(negations == 0 ? "yes" : "no") : Optional.empty();
  }

  /** In a table, the question names the row, and the column that holds its answer. */
  private static Optional<Extract> cell(Inquiry inquiry, Passage row) {
    List<Cell> open =
        row.getCells().stream()
            .skip(1)
            .filter(cell -> !cell.getValue().isBlank() && mentions(inquiry, cell.getValue()) < 0.2)
            .toList();
    return open.stream()
        .max(comparingDouble(cell -> mentions(inquiry, cell.getColumn())))
        .filter(cell -> open.size() == 1 || mentions(inquiry, cell.getColumn()) > 0)
        .filter(cell -> cell.getValue().length() < 80)
        .map(cell -> new Extract(withUnit(cell), row.getText().indexOf(cell.getValue())));
  }

  /** A column "Thickness [mm]" gives its bare numbers their unit. */
  public static String withUnit(Cell cell) {
    String unit = cell.getColumn().replaceFirst("^.*?(?:\\[(.+)]|\\((.+)\\))?$", "$1$2");
    return cell.getValue().matches("[-\\d.,]+") && !unit.isEmpty()
        ? cell.getValue() + " " + unit
        : cell.getValue();
  }

  private static double mentions(Inquiry inquiry, String text) {
    Stems wording = Stems.of(text);
    return inquiry.keywords().stream()
        .mapToDouble(keyword -> keyword.weight() * keyword.in(wording))
        .sum();
  }
}
