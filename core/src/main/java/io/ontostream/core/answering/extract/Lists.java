package io.ontostream.core.answering.extract;

import io.ontostream.core.answering.search.Entry;
import io.ontostream.core.answering.search.Inquiry;
import io.ontostream.core.answering.search.ManualIndex;
import io.ontostream.core.answering.text.Question;
import io.ontostream.core.answering.text.Question.Wanted;
import io.ontostream.events.Passage;
import io.ontostream.events.PassageKind;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Finds the list that answers a question whole: a procedure's steps, or what a colon leads to. */
public final class Lists {
  private static final int MAX_SENTENCES = 60;

  private Lists() {}

  /** The list's sentences in order, or none where the passage answers by itself. */
  public static List<Entry> answering(Inquiry inquiry, Entry best, ManualIndex manuals) {
    Question question = inquiry.question();
    boolean procedure = question.has("steps") || question.wanted() == Wanted.METHOD;
    if (procedure && best.passage().getKind() == PassageKind.STEP && namesList(inquiry, best)) {
      Entry first = best;
      for (int i = 0; i < MAX_SENTENCES; i++) {
        Optional<Entry> before = manuals.before(first).filter(entry -> isListed(entry.passage()));
        if (before.isEmpty()) {
          break;
        }
        first = before.get();
      }
      return from(first, manuals);
    }
    Optional<Entry> next = manuals.after(best);
    boolean leads =
        next.isPresent()
            && question.wanted() != Wanted.YES_OR_NO
            && next.get().passage().getBlock() != best.passage().getBlock()
            && (best.passage().getText().endsWith(":")
                || (procedure
                    && !isListed(best.passage())
                    && next.get().passage().getKind() == PassageKind.STEP));
    return leads ? from(next.get(), manuals) : List.of();
  }

  /** "How do I start the pump" asks for all the steps under "Starting the pump". */
  private static boolean namesList(Inquiry inquiry, Entry step) {
    return inquiry.question().has("steps")
        || inquiry.keywords().stream()
                .mapToDouble(
                    word -> word.weight() * (word.in(step.context()) - word.in(step.text())))
                .sum()
            >= 0;
  }

  private static List<Entry> from(Entry first, ManualIndex manuals) {
    List<Entry> list = new ArrayList<>();
    Optional<Entry> next = Optional.of(first);
    while (next.isPresent() && list.size() < MAX_SENTENCES) {
      list.add(next.get());
      next = manuals.after(next.get()).filter(entry -> continues(first.passage(), entry.passage()));
    }
    return list;
  }

  private static boolean continues(Passage first, Passage next) {
    return next.getBlock() == first.getBlock() || (isListed(first) && isListed(next));
  }

  private static boolean isListed(Passage passage) {
    return passage.getKind() != PassageKind.SENTENCE;
  }
}
