package io.ontostream.evaluation.answers;

import static java.util.Objects.requireNonNullElse;

import com.google.common.base.Splitter;
import com.google.common.base.Strings;
import io.ontostream.core.answering.Queries;
import io.ontostream.events.Answer;
import io.ontostream.events.AnswerStatus;
import io.ontostream.events.PlantEvent;
import io.ontostream.events.Query;
import io.ontostream.events.Source;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A question or event about a site, labelled in one of two ways.
 *
 * @param accept a right short answer holds one of these, and none of {@code reject}
 * @param answers a person's own answer, with which a right one shares five words in a row
 * @param sections the parts of the manual that such an answer may come from
 */
record SiteCase(
    String id,
    @Nullable String kind,
    @Nullable String question,
    @Nullable PlantEvent event,
    @Nullable String equipment,
    boolean answerable,
    List<String> accept,
    List<String> reject,
    List<String> answers,
    List<String> sections) {
  private static final int RUN = 5;

  /** What became of a case. */
  enum Verdict {
    RIGHT,
    WRONG,
    /** From the right section, but not in the person's words. */
    BESIDE,
    DECLINED,
    RIGHTLY_DECLINED
  }

  SiteCase {
    accept = requireNonNullElse(accept, List.of());
    reject = requireNonNullElse(reject, List.of());
    answers = requireNonNullElse(answers, List.of());
    sections = requireNonNullElse(sections, List.of());
  }

  Query query() {
    return Query.newBuilder()
        .setId(id)
        .setQuestion(question)
        .setEvent(event == null ? null : Queries.complete(event))
        .setEquipment(Strings.nullToEmpty(equipment))
        .build();
  }

  Verdict judge(Answer given) {
    String said = given.getAnswer();
    if (given.getStatus() == AnswerStatus.DECLINED) {
      return answerable ? Verdict.DECLINED : Verdict.RIGHTLY_DECLINED;
    } else if (isRight(said)) {
      return Verdict.RIGHT;
    }
    return sections.stream().anyMatch(section -> sharesRun(firstQuote(given), section))
        ? Verdict.BESIDE
        : Verdict.WRONG;
  }

  /** Whether it has no answer only because several units have one each. */
  boolean isAmbiguous() {
    return "ambiguous".equals(kind);
  }

  boolean isRight(String said) {
    return answerable && isIn(said) && reject.stream().noneMatch(other -> holds(said, other));
  }

  /** Whether the answer or its first quote has what was wanted. */
  boolean isFound(Answer given) {
    return isIn(given.getAnswer()) || isIn(firstQuote(given));
  }

  private boolean isIn(String text) {
    return accept.stream().anyMatch(right -> holds(text, right))
        || answers.stream().limit(1).anyMatch(right -> sharesRun(text, right));
  }

  private static String firstQuote(Answer given) {
    return given.getSources().stream().map(Source::getQuote).findFirst().orElse("");
  }

  /** "5 bar" is not in "15 bar". */
  private static boolean holds(String text, String part) {
    return Pattern.compile("(?<![\\d.])" + Pattern.quote(part), Pattern.CASE_INSENSITIVE)
        .matcher(text)
        .find();
  }

  private static boolean sharesRun(String one, String other) {
    List<String> words = words(one);
    List<String> others = words(other);
    int run = Math.min(RUN, others.size());
    return IntStream.rangeClosed(0, words.size() - run)
        .anyMatch(at -> Collections.indexOfSubList(others, words.subList(at, at + run)) >= 0);
  }

  private static List<String> words(String text) {
    return Splitter.onPattern("\\W+").omitEmptyStrings().splitToList(text.toLowerCase(Locale.ROOT));
  }
}
