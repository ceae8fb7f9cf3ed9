package io.ontostream.core.answering;

import static java.util.Comparator.comparing;

import com.google.common.collect.ImmutableMultiset;
import com.google.common.collect.Iterables;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.MultimapBuilder;
import com.google.common.collect.Multimaps;
import com.google.common.collect.Multisets;
import io.ontostream.events.Answer;
import io.ontostream.events.AnswerOrigin;
import io.ontostream.events.AnswerStatus;
import io.ontostream.events.Feedback;
import io.ontostream.events.Gap;
import io.ontostream.events.GapKind;
import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns what went unanswered into a list of what the ontology and the manuals lack. */
public final class Gaps {
  private static final int MAX_EXAMPLES = 20;

  private record Subject(GapKind kind, @Nullable String term) {}

  private Gaps() {}

  /**
   * The gaps, the most asked first. An answer shows one when it was declined, when feedback says
   * that it did not help, or when it could cite no term.
   */
  public static List<Gap> report(Collection<Answer> answers, Collection<Feedback> feedback) {
    ListMultimap<String, Feedback> complaints =
        Multimaps.index(
            feedback.stream().filter(opinion -> !opinion.getHelpful()).toList(), Feedback::getId);
    ListMultimap<Subject, Answer> bySubject =
        MultimapBuilder.linkedHashKeys().arrayListValues().build();
    answers.stream()
        .filter(answer -> answer.getTerms().isEmpty() || complaints.containsKey(answer.getId()))
        .filter(answer -> !answer.getQuestion().isBlank())
        .sorted(comparing(Answer::getQuestion).thenComparing(Answer::getId))
        .forEach(answer -> bySubject.put(subject(answer), answer));
    return bySubject.keySet().stream()
        .map(subject -> gap(subject, bySubject.get(subject), complaints))
        .sorted(comparing(Gap::getCount).reversed())
        .toList();
  }

  /** The manuals lack something where the ontology knows the subject and they failed on it. */
  private static Subject subject(Answer answer) {
    boolean declined = answer.getStatus() == AnswerStatus.DECLINED;
    String term = Iterables.getFirst(declined ? answer.getNearestTerms() : answer.getTerms(), null);
    boolean ontology = term == null || answer.getOrigin() == AnswerOrigin.ONTOLOGY;
    return new Subject(ontology ? GapKind.ONTOLOGY : GapKind.MANUALS, term);
  }

  private static Gap gap(
      Subject subject, List<Answer> answers, ListMultimap<String, Feedback> complaints) {
    return new Gap(
        subject.kind(),
        subject.term(),
        answers.size(),
        commonest(answers.stream().map(Answer::getQuestion)),
        commonest(
            answers.stream()
                .flatMap(answer -> complaints.get(answer.getId()).stream())
                .map(Feedback::getComment)
                .filter(comment -> !comment.isBlank())));
  }

  private static List<String> commonest(Stream<String> texts) {
    return Multisets.copyHighestCountFirst(ImmutableMultiset.copyOf(texts.sorted().toList()))
        .elementSet()
        .stream()
        .limit(MAX_EXAMPLES)
        .toList();
  }
}
