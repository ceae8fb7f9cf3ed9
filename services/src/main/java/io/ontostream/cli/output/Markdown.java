package io.ontostream.cli.output;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Ascii;
import io.ontostream.core.finding.Code;
import io.ontostream.events.Severity;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** A report for a pull request's comment or a CI job's summary. */
public final class Markdown {
  /** In bytes; GitHub takes 65,536 characters in a comment, and GitLab more. */
  public static final int COMMENT_LIMIT = 60_000;

  private static final int LONGEST_TEXT = 1000;
  private static final int MOST_LINES_IN_A_DIFF = 40;
  private static final int MOST_LINES_OF_A_GROUP = 8;
  private static final int MOST_FILES = 12;
  private static final int MOST_NAMES = 10;

  /** In characters, so that no one diff is larger than its section's share. */
  private static final int LONGEST_DIFF = 6000;

  private static final Pattern MARKUP =
      Pattern.compile("[\\\\`*_\\[\\]<>&|~$!#@]|:(?=\\S)|(?<=www)\\.");

  private Markdown() {}

  /** At most {@code limit} bytes, in the order in which a reviewer wants it. */
  public static String of(Reviewed reviewed, Severity failOn, int limit) {
    String verdict =
        "### %s: %s\n\n%s. %s\n\n"
            .formatted(
                text(reviewed.path()),
                reviewed.status(failOn).name().toLowerCase(Locale.ROOT),
                reviewed.tally(),
                reviewed.judged(file -> text(reviewed.sources().inRepository(file)), MOST_FILES)
                    + reviewed.unjudged(Markdown::text, MOST_FILES));
    Severity least = failOn == Severity.NOTE ? Severity.NOTE : Severity.WARNING;
    List<Diagnostic> current = reviewed.current();
    List<Diagnostic> opinions = current.stream().filter(Diagnostic::isModelReview).toList();
    List<Diagnostic> findings =
        current.stream()
            .filter(each -> each.isNew() && !each.isModelReview())
            .filter(each -> each.severity().compareTo(least) >= 0 || Reviewed.isGap(each))
            .toList();
    var changes = new Changes(reviewed);
    var page = new Sections();
    page.add(
        reviewed.scope() == Reviewed.Scope.WHOLE ? "Findings" : "New findings",
        entries(findings, reviewed.sources()));
    page.add("A language model's opinion", entries(opinions, reviewed.sources()));
    page.add(
        "Unchecked, as before",
        entries(current.stream().filter(each -> !each.isNew()).toList(), reviewed.sources()));
    page.add("New terms", stories(changes.added(), MOST_LINES_IN_A_DIFF));
    page.add("Edits", stories(changes.edited(), MOST_LINES_IN_A_DIFF));
    page.add("Consequences", stories(changes.consequences(), MOST_LINES_OF_A_GROUP));
    page.add("Earlier findings", stories(changes.gone(least), MOST_LINES_OF_A_GROUP));
    return verdict + page.within(limit - Sections.bytes(verdict));
  }

  /** Users' text as plain words: no markup, link, mention or reference to an issue. */
  public static String text(String text) {
    return MARKUP
        .matcher(line(text))
        .replaceAll(
            mark ->
                mark.group().equals("@") || mark.group().equals("#") ? "\\\\$0&#8203;" : "\\\\$0");
  }

  /** The classes that are empty only because another is get one line between them. */
  private static List<String> entries(List<Diagnostic> diagnostics, SourceLines sources) {
    Map<Boolean, List<Diagnostic>> byInheritance =
        diagnostics.stream()
            .collect(
                Collectors.partitioningBy(
                    each -> each.codes().contains(Code.INHERITED_CONTRADICTION.name())));
    List<Diagnostic> inherited = requireNonNull(byInheritance.get(true));
    if (inherited.size() <= MOST_NAMES) {
      return diagnostics.stream().map(each -> entry(each, sources)).toList();
    }
    List<String> entries = new ArrayList<>();
    requireNonNull(byInheritance.get(false)).forEach(each -> entries.add(entry(each, sources)));
    entries.add(
        "**%s** `%s`<br>%d classes can have no members because they depend on one that can have none, such as %s.\n\n"
            .formatted(
                inherited.get(0).level(),
                String.join(", ", inherited.get(0).codes()),
                inherited.size(),
                inherited.stream()
                    .limit(MOST_NAMES)
                    .map(each -> text(requireNonNull(each.onTerm()).verdict().getLabel()))
                    .collect(Collectors.joining(", "))));
    return entries;
  }

  private static String entry(Diagnostic diagnostic, SourceLines sources) {
    String file = diagnostic.file();
    String place =
        file == null
            ? ""
            : " in "
                + text(sources.inRepository(file))
                + (diagnostic.line() == null ? "" : ", line " + diagnostic.line());
    // The text never starts a line, where a dash or a number would start a list.
    return "**%s** `%s`%s<br>%s\n\n%s"
        .formatted(
            diagnostic.level(),
            String.join(", ", diagnostic.codes())
                + (diagnostic.hasOwnCheck() ? "` from `" + diagnostic.check() : ""),
            place,
            text(diagnostic.headline()),
            diff(diagnostic.repair(), MOST_LINES_IN_A_DIFF));
  }

  private static List<String> stories(List<Changes.Story> stories, int mostLines) {
    return stories.stream()
        .map(
            story ->
                "**%s**%s\n\n%s"
                    .formatted(
                        text(story.heading()).strip(),
                        story.id().isEmpty()
                            ? ""
                            : " `" + line(story.id()).replace("`", "%60") + "`",
                        diff(story.lines(), mostLines)))
        .toList();
  }

  /** Each line starts with a word of our own, so that none can close the fence. */
  private static String diff(List<String> lines, int most) {
    var shown = new StringBuilder();
    int count = 0;
    while (count < Math.min(most, lines.size()) && shown.length() < LONGEST_DIFF) {
      shown.append(line(lines.get(count++))).append('\n');
    }
    String rest = count < lines.size() ? "… and " + (lines.size() - count) + " more\n" : "";
    return lines.isEmpty() ? "" : "```diff\n" + shown + rest + "```\n\n";
  }

  private static String line(String text) {
    return Terminal.safe(Ascii.truncate(text, LONGEST_TEXT, "…"));
  }
}
