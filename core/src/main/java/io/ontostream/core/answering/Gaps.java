package io.ontostream.core.answering;

import static java.util.Comparator.comparing;

import com.google.common.collect.Iterables;
import io.ontostream.events.Answer;
import io.ontostream.events.AnswerOrigin;
import io.ontostream.events.AnswerStatus;
import io.ontostream.events.Comment;
import io.ontostream.events.Gap;
import io.ontostream.events.GapKind;
import io.ontostream.events.GapQuestion;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns what went unanswered into a list of what the ontology and the manuals lack. */
public final class Gaps {
  private record Subject(GapKind kind, @Nullable String term) {}

  private Gaps() {}

  /** Whether it shows a gap with no complaint: it was declined, or could cite no term. */
  public static boolean isInVain(Answer answer) {
    return answer.getTerms().isEmpty()
        && (answer.getStatus() == AnswerStatus.DECLINED
            || answer.getOrigin() != AnswerOrigin.ONTOLOGY);
  }

  /**
   * Where one question stands.
   *
   * @param inVain the last answer to it that was in vain
   * @param times when it had such answers
   * @param comments on any answer to it, the latest first
   * @param newer an answer that is later than all of those
   */
  public static GapQuestion question(
      @Nullable Answer inVain, List<Long> times, List<Comment> comments, @Nullable Answer newer) {
    List<Answer> unhelpful =
        answers(comments.stream().filter(one -> !one.getHelpful()))
            .filter(answer -> !isInVain(answer))
            .toList();
    Answer failed = inVain != null ? inVain : Iterables.getFirst(unhelpful, null);
    Answer latest =
        Stream.concat(Stream.of(newer, failed), answers(comments.stream()))
            .filter(Objects::nonNull)
            .findFirst()
            .orElse(null);
    GapQuestion question =
        GapQuestion.newBuilder()
            .setQuestion(latest == null ? "" : latest.getQuestion())
            .setCount(times.size() + unhelpful.size())
            .setLastAskedAt(
                Stream.concat(times.stream(), comments.stream().map(Comment::getAt))
                    .reduce(0L, Math::max))
            .build();
    question.setAnswer(latest);
    question.setComments(comments);
    if (failed != null) {
      Subject subject = subject(newer != null && isInVain(newer) ? newer : failed);
      question.setKind(subject.kind());
      question.setTerm(subject.term());
      question.setClosed(
          newer != null
              && !isInVain(newer)
              && unhelpful.stream().noneMatch(old -> saysTheSame(old, newer)));
    }
    return question;
  }

  /** An edit elsewhere in the quote leaves the answer that was complained of. */
  private static boolean saysTheSame(Answer old, Answer newer) {
    return old.getText().equals(newer.getText())
        || (!old.getAnswer().isEmpty() && old.getAnswer().equalsIgnoreCase(newer.getAnswer()));
  }

  public static boolean isOpen(GapQuestion question) {
    return question.getKind() != null && !question.getClosed();
  }

  /** The open questions by subject, the most asked subject first. */
  public static List<Gap> report(List<GapQuestion> questions) {
    return questions.stream()
        .filter(Gaps::isOpen)
        .collect(
            Collectors.groupingBy(
                question -> new Subject(question.getKind(), question.getTerm()),
                LinkedHashMap::new,
                Collectors.toList()))
        .entrySet()
        .stream()
        .map(group -> gap(group.getKey(), group.getValue()))
        .sorted(comparing(Gap::getCount).reversed())
        .toList();
  }

  /** What operators wrote about its answers. */
  public static Stream<String> words(GapQuestion question) {
    return question.getComments().stream().map(Comment::getComment).filter(text -> !text.isBlank());
  }

  private static Stream<Answer> answers(Stream<Comment> comments) {
    return comments.map(Comment::getAnswer).filter(Objects::nonNull).distinct();
  }

  /** The manuals lack something where the ontology knows the subject and they failed on it. */
  private static Subject subject(Answer answer) {
    boolean declined = answer.getStatus() == AnswerStatus.DECLINED;
    String term = Iterables.getFirst(declined ? answer.getNearestTerms() : answer.getTerms(), null);
    boolean ontology = term == null || answer.getOrigin() == AnswerOrigin.ONTOLOGY;
    return new Subject(ontology ? GapKind.ONTOLOGY : GapKind.MANUALS, term);
  }

  private static Gap gap(Subject subject, List<GapQuestion> questions) {
    return new Gap(
        subject.kind(),
        subject.term(),
        questions.stream().mapToInt(GapQuestion::getCount).sum(),
        questions.stream().map(GapQuestion::getQuestion).distinct().toList(),
        questions.stream().flatMap(Gaps::words).distinct().toList());
  }
}
