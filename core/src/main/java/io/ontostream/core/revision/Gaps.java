package io.ontostream.core.revision;

import static java.util.stream.Collectors.toCollection;
import static java.util.stream.Collectors.toSet;

import io.ontostream.core.finding.Code;
import io.ontostream.core.review.checks.validation.ShapeViolations;
import io.ontostream.core.review.checks.validation.ViolationQueries;
import io.ontostream.events.AcceptedQuestion;
import io.ontostream.events.Finding;
import io.ontostream.events.Manifest;
import io.ontostream.events.Problem;
import io.ontostream.events.QuestionSuite;
import io.ontostream.events.Ruling;
import io.ontostream.events.Verdict;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Tells what is gone because it was mended from what is gone because it could not be looked for.
 */
final class Gaps {
  private static final Set<String> OF_A_REASONER =
      names(
          Code.UNSATISFIABLE,
          Code.INCONSISTENT,
          Code.ACCIDENTAL_EQUIVALENCE,
          Code.BROKEN_QUESTION,
          Code.UNREAD_QUESTION,
          Code.UNDECIDED);
  private static final Set<String> OF_A_QUESTION = names(Code.UNDECIDED, Code.UNREAD_QUESTION);

  private final boolean unclassified;

  /** Whether every check now knows less than it did. */
  private final boolean knowsLess;

  /** Whether a lost habit or other settings may have stopped some rules of housekeeping. */
  private final boolean fewerRules;

  private final List<Ruling> rulings;

  /** The checks that newly could not run one of the project's rules, or may have lost one. */
  private final Set<String> unrun;

  private final Set<String> filesWithUnrunQuestions;

  private final @Nullable QuestionSuite asked;
  private final @Nullable QuestionSuite stillAsked;

  Gaps(Manifest before, Manifest after) {
    asked = before.getSuite();
    stillAsked = after.getSuite();
    Set<String> known = before.getProblems().stream().map(Problem::getMessage).collect(toSet());
    Set<Problem> fresh =
        after.getProblems().stream()
            .filter(each -> !known.contains(each.getMessage()))
            .collect(toSet());
    unclassified = !after.getClassified();
    knowsLess =
        (unclassified && before.getClassified())
            || fresh.stream().anyMatch(each -> each.getCode().equals(Code.MISSING_IMPORT.name()));
    rulings = after.getRulings();
    fewerRules =
        !after.getHabits().containsAll(before.getHabits()) || !ruled(before).equals(ruled(after));
    unrun =
        fresh.stream()
            .filter(each -> each.getCode().equals(Code.UNDECIDED.name()))
            .map(Problem::getCheck)
            .collect(toCollection(HashSet::new));
    if (!after.getValidators().containsAll(before.getValidators())) {
      unrun.addAll(List.of(ViolationQueries.ID, ShapeViolations.ID));
    }
    filesWithUnrunQuestions =
        fresh.stream()
            .filter(each -> OF_A_QUESTION.contains(each.getCode()))
            .map(Problem::getFile)
            .collect(toSet());
  }

  boolean hide(Finding gone, Verdict now) {
    String code = gone.getCodes().get(0);
    if (Rulings.apply(rulings, now.getTerm(), gone).isEmpty()) {
      return true;
    }
    return code.equals(Code.HOUSEKEEPING.name())
        ? fewerRules || unrun.contains(gone.getCheck())
        : (knowsLess
            || now.getUndecided() != null
            || (unclassified && OF_A_REASONER.contains(code)));
  }

  boolean hide(Problem gone) {
    if (gone.getCode().equals(Code.HOUSEKEEPING.name())) {
      return fewerRules || unrun.contains(gone.getCheck());
    }
    return OF_A_REASONER.contains(gone.getCode())
        && (knowsLess
            || unclassified
            || filesWithUnrunQuestions.contains(gone.getFile())
            || isOfRemovedQuestion(gone));
  }

  private boolean isOfRemovedQuestion(Problem gone) {
    if (asked == null || !asked.getFile().equals(gone.getFile())) {
      return false;
    } else if (stillAsked == null) {
      return true;
    } else if (stillAsked.getQuestions().size() < stillAsked.getTotal()) {
      // A long file's list is cut short, so only its length can tell.
      return stillAsked.getTotal() < asked.getTotal();
    }
    Set<String> kept =
        stillAsked.getQuestions().stream().map(AcceptedQuestion::getText).collect(toSet());
    return asked.getQuestions().stream()
        .filter(question -> Objects.equals(gone.getLine(), question.getLine()))
        .noneMatch(question -> kept.contains(question.getText()));
  }

  /** The codes and checks that have a level, which is also what turns a rule on or off. */
  private static Set<String> ruled(Manifest manifest) {
    return manifest.getRulings().stream()
        .filter(ruling -> ruling.getSeverity() != null)
        .map(Ruling::getCode)
        .collect(toSet());
  }

  private static Set<String> names(Code... codes) {
    return Stream.of(codes).map(Code::name).collect(toSet());
  }
}
