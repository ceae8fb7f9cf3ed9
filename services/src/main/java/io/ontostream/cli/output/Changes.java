package io.ontostream.cli.output;

import static java.util.stream.Collectors.toMap;

import com.google.common.base.Strings;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.MultimapBuilder;
import io.ontostream.core.finding.Code;
import io.ontostream.events.Difference;
import io.ontostream.events.EntityKind;
import io.ontostream.events.Finding;
import io.ontostream.events.Severity;
import io.ontostream.events.TermChange;
import io.ontostream.events.TermPart;
import io.ontostream.events.Verdict;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What a revision did, in words that text and Markdown share. */
final class Changes {
  private static final Pattern OBO_ID =
      Pattern.compile("http://purl\\.obolibrary\\.org/obo/([A-Za-z][\\w]*)_(\\w+)");

  private static final int LONGEST_LEAD = 600;

  /** A heading, and lines of which edits start with "- " or "+ ". The id may be empty. */
  record Story(String heading, String id, List<String> lines) {}

  private final Reviewed reviewed;
  private final List<Verdict> verdicts;

  Changes(Reviewed reviewed) {
    this.reviewed = reviewed;
    verdicts =
        reviewed.scope() == Reviewed.Scope.WHOLE ? List.of() : reviewed.report().getVerdicts();
  }

  List<Story> added() {
    return stories(TermChange.ADDED).toList();
  }

  /** Removals, edited terms, and then headers. */
  List<Story> edited() {
    Stream<Story> headers =
        reviewed.report().getReview().getHeaders().stream()
            .filter(header -> reviewed.scope() == Reviewed.Scope.CHANGES)
            .map(
                header ->
                    new Story(
                        "changed the header of "
                            + reviewed.sources().inRepository(header.getFile()),
                        "",
                        lines(header.getDifferences())));
    return Stream.of(stories(TermChange.REMOVED), stories(TermChange.CHANGED), headers)
        .flatMap(Function.identity())
        .toList();
  }

  /** What now follows, or no longer does, for terms that were not edited: one story to a cause. */
  List<Story> consequences() {
    Map<String, String> labels =
        verdicts.stream().collect(toMap(Verdict::getTerm, Verdict::getLabel, (one, pun) -> one));
    ListMultimap<String, Verdict> byCause = MultimapBuilder.treeKeys().arrayListValues().build();
    for (Verdict verdict : verdicts) {
      if (verdict.getChange() == TermChange.AFFECTED && inferences(verdict).findAny().isPresent()) {
        byCause.put(labels.containsKey(verdict.getCause()) ? verdict.getCause() : "", verdict);
      }
    }
    return byCause.keySet().stream()
        .sorted(Comparator.comparingInt(cause -> -byCause.get(cause).size()))
        .map(
            cause ->
                new Story(
                    "%s affected through %s"
                        .formatted(
                            Reviewed.count(byCause.get(cause).size(), "term"),
                            labels.getOrDefault(cause, "other edits or an import")),
                    "",
                    byCause.get(cause).stream().flatMap(Changes::inferences).toList()))
        .toList();
  }

  /** The findings and problems that are gone, and apart from them those that may still be there. */
  List<Story> gone(Severity least) {
    Stream<String> problems =
        reviewed.fixedProblems().stream()
            .filter(problem -> problem.getSeverity().compareTo(least) >= 0)
            .map(problem -> problem.getCode() + ": " + problem.getMessage());
    List<String> fixed =
        Stream.concat(problems, findings(Verdict::getFixedFindings, least)).toList();
    List<String> hidden = findings(Verdict::getUnevaluatedFindings, least).toList();
    return Stream.of(
            new Story("fixed", "", fixed),
            new Story("suppressed or not checked this time, so not fixed", "", hidden))
        .filter(story -> !story.lines().isEmpty())
        .toList();
  }

  private Stream<String> findings(Function<Verdict, List<Finding>> of, Severity least) {
    return verdicts.stream()
        .flatMap(
            verdict ->
                of.apply(verdict).stream()
                    .filter(finding -> finding.getSeverity().compareTo(least) >= 0)
                    .map(
                        finding ->
                            "%s on %s: %s"
                                .formatted(
                                    finding.getCodes().get(0).equals(Code.HOUSEKEEPING.name())
                                        ? finding.getCheck()
                                        : finding.getCodes().get(0),
                                    verdict.getLabel(),
                                    finding.getMessage())));
  }

  /** Edits of logic come first, since the end of a long list is cut. */
  private Stream<Story> stories(TermChange change) {
    return verdicts.stream()
        .filter(verdict -> verdict.getChange() == change)
        .sorted(Comparator.comparing(Changes::keepsItsAxioms).thenComparing(Verdict::getKind))
        .map(Changes::story);
  }

  private static boolean keepsItsAxioms(Verdict verdict) {
    return verdict.getDifferences().stream().noneMatch(each -> each.getPart() == TermPart.AXIOM);
  }

  private static Story story(Verdict verdict) {
    List<String> lines = lines(verdict.getDifferences());
    inferences(verdict)
        .filter(line -> verdict.getChange() != TermChange.ADDED || !isStated(line, verdict))
        .forEach(lines::add);
    boolean anonymous = verdict.getTerm().startsWith("_:");
    String kind =
        anonymous || verdict.getKind() == EntityKind.CLASS ? "" : words(verdict.getKind()) + " ";
    Matcher obo = OBO_ID.matcher(verdict.getTerm());
    return new Story(
        words(verdict.getChange()) + " " + kind + verdict.getLabel(),
        anonymous ? "" : obo.matches() ? obo.group(1) + ":" + obo.group(2) : verdict.getTerm(),
        lines);
  }

  /** "Jet is now a pump." adds nothing to "Every jet is a pump." */
  private static boolean isStated(String inference, Verdict verdict) {
    String ending = inference.replaceFirst(".* is now ", " is ");
    return verdict.getDifferences().stream()
        .anyMatch(each -> Strings.nullToEmpty(each.getAfter()).endsWith(ending));
  }

  private static List<String> lines(List<Difference> differences) {
    List<String> lines = new ArrayList<>();
    for (Difference difference : differences) {
      String part =
          !difference.getProperty().isEmpty()
              ? difference.getProperty() + ": "
              : difference.getPart() == TermPart.AXIOM ? "" : words(difference.getPart()) + ": ";
      String before = difference.getBefore();
      String after = difference.getAfter();
      int from = before == null || after == null ? 0 : nearTheEdit(before, after);
      String lead = part + (from > 0 ? "…" : "");
      if (before != null) {
        lines.add("- " + lead + before.substring(from));
      }
      if (after != null) {
        lines.add("+ " + lead + after.substring(from));
      }
    }
    return lines;
  }

  /** Long lines are cut when they are printed, and the edit must come before the cut. */
  private static int nearTheEdit(String before, String after) {
    int shared = Strings.commonPrefix(before, after).length();
    return shared > LONGEST_LEAD
        ? Math.max(0, before.lastIndexOf(' ', shared - LONGEST_LEAD / 4))
        : 0;
  }

  private static Stream<String> inferences(Verdict verdict) {
    return Stream.concat(
        verdict.getGained().stream().map(sentence -> "gained: " + sentence),
        verdict.getLost().stream().map(sentence -> "lost: " + sentence));
  }

  private static String words(Enum<?> name) {
    return name.name().toLowerCase(Locale.ROOT).replace('_', ' ');
  }
}
