package io.ontostream.cli.output;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Ascii;
import io.ontostream.events.Severity;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** A report for a pull request's comment or a CI job's summary. */
public final class Markdown {
  /** In bytes; GitHub takes 65,536 characters in a comment, and GitLab more. */
  public static final int COMMENT_LIMIT = 60_000;

  private static final int LONGEST_TEXT = 1000;
  private static final int MOST_LINES_IN_A_DIFF = 30;
  private static final int MOST_FILES = 12;
  private static final int ROOM_FOR_THE_END = 120;
  private static final Pattern MARKUP =
      Pattern.compile("[\\\\`*_\\[\\]<>&|~$!#@]|:(?=\\S)|(?<=www)\\.");

  private final StringBuilder page = new StringBuilder();
  private int room;
  private int leftOut;

  private Markdown(int limit) {
    room = limit - ROOM_FOR_THE_END;
  }

  /** At most {@code limit} bytes: the gravest findings first, and a count of what did not fit. */
  public static String of(Reviewed reviewed, Severity failOn, int limit) {
    var markdown = new Markdown(limit);
    String status = reviewed.status(failOn).name().toLowerCase(Locale.ROOT);
    markdown.section(
        "### " + text(reviewed.path()) + ": " + status + "\n\n",
        List.of(
            reviewed.tally()
                + ". "
                + reviewed.judged(file -> text(reviewed.sources().inRepository(file)), MOST_FILES)
                + "\n\n"),
        block -> block,
        "");

    List<Diagnostic> current = reviewed.current();
    Predicate<Diagnostic> isNote =
        each -> each.severity() == Severity.NOTE && !Reviewed.isGap(each);
    List<Diagnostic> notes = current.stream().filter(isNote).toList();
    List<Changes.TermStory> changes = Changes.of(reviewed);
    Function<Diagnostic, String> entry = diagnostic -> entry(diagnostic, reviewed.sources());
    markdown.section("", current.stream().filter(isNote.negate()).toList(), entry, "");
    markdown.folded(
        "What changed (" + Reviewed.count(changes.size(), "term") + ")", changes, Markdown::story);
    markdown.folded(Reviewed.count(notes.size(), "note"), notes, entry);
    if (markdown.leftOut > 0) {
      markdown.page.append(
          "%d more did not fit here. `ontostream check --all` shows everything.\n"
              .formatted(markdown.leftOut));
    }
    return markdown.page.toString();
  }

  /** Users' text as plain words: no markup, link, mention or reference to an issue. */
  public static String text(String text) {
    return MARKUP
        .matcher(line(text))
        .replaceAll(
            mark ->
                mark.group().equals("@") || mark.group().equals("#") ? "\\\\$0&#8203;" : "\\\\$0");
  }

  private <T> void folded(String summary, List<T> items, Function<T, String> block) {
    section("<details><summary>" + summary + "</summary>\n\n", items, block, "</details>\n\n");
  }

  private <T> void section(
      String opening, List<T> items, Function<T, String> block, String closing) {
    int written = 0;
    while (leftOut == 0 && written < items.size()) {
      String next = (written == 0 ? opening : "") + block.apply(items.get(written));
      int size = next.getBytes(UTF_8).length + (written == 0 ? closing.length() : 0);
      if (size > room) {
        break;
      }
      page.append(next);
      room -= size;
      written++;
    }
    page.append(written > 0 ? closing : "");
    leftOut += items.size() - written;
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
            diff(diagnostic.repair()));
  }

  private static String story(Changes.TermStory story) {
    return text(story.heading()) + "\n\n" + diff(story.lines());
  }

  /** Each line starts with a word of our own, so that none can close the fence. */
  private static String diff(List<String> lines) {
    String end = lines.size() > MOST_LINES_IN_A_DIFF ? "\n…\n```\n\n" : "\n```\n\n";
    return lines.isEmpty()
        ? ""
        : lines.stream()
            .limit(MOST_LINES_IN_A_DIFF)
            .map(Markdown::line)
            .collect(Collectors.joining("\n", "```diff\n", end));
  }

  private static String line(String text) {
    return Terminal.safe(Ascii.truncate(text, LONGEST_TEXT, "…"));
  }
}
