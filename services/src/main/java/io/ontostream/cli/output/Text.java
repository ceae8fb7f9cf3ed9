package io.ontostream.cli.output;

import com.google.common.base.Ascii;
import com.google.common.collect.Iterables;
import io.ontostream.core.finding.Code;
import io.ontostream.events.Repair;
import io.ontostream.events.Reply;
import io.ontostream.events.Severity;
import io.ontostream.events.Status;
import java.io.PrintWriter;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Diagnostics for a terminal. Long lists are folded, unless {@code all} is asked for. */
record Text(PrintWriter out, Severity failOn, boolean all, boolean colour) implements ReportFormat {
  private static final int MOST_SHOWN = 40;
  private static final int FEW_NOTES = 5;
  private static final int FEW_LINES = 10;
  private static final int LONGEST_SOURCE_LINE = 160;
  private static final String RED = "1;31";
  private static final String GREEN = "1;32";
  private static final String YELLOW = "1;33";
  private static final String BLUE = "1;34";

  @Override
  public void write(Reviewed reviewed, Status status) {
    var changes = new Changes(reviewed);
    writeStories(changes.added(), MOST_SHOWN);
    writeStories(changes.edited(), MOST_SHOWN);
    writeStories(changes.consequences(), FEW_LINES);
    writeStories(changes.gone(Severity.NOTE), FEW_LINES);

    List<Diagnostic> current = reviewed.current();
    boolean fewNotes =
        current.stream().filter(each -> each.severity() == Severity.NOTE).count() <= FEW_NOTES;
    Map<String, Integer> folded = new TreeMap<>();
    int shown = 0;
    for (Diagnostic diagnostic : current) {
      boolean matters =
          diagnostic.severity() != Severity.NOTE
              || failOn == Severity.NOTE
              || Reviewed.isGap(diagnostic)
              || diagnostic.code().equals(Code.INVALID_SETTINGS.name());
      if (all || ((matters || fewNotes) && shown++ < MOST_SHOWN)) {
        writeDiagnostic(diagnostic, reviewed.sources());
      } else {
        folded.merge(diagnostic.code() + " " + diagnostic.level(), 1, Integer::sum);
      }
    }
    if (!folded.isEmpty()) {
      out.println(
          folded.entrySet().stream()
              .sorted(Map.Entry.<String, Integer>comparingByValue().reversed())
              .map(kind -> Reviewed.count(kind.getValue(), kind.getKey()))
              .collect(Collectors.joining(", ", "Not shown: ", ". Add --all to see them.")));
    }

    int most = all ? Integer.MAX_VALUE : MOST_SHOWN;
    String judged =
        reviewed.judged(reviewed.sources()::toOpen, most) + reviewed.unjudged(file -> file, most);
    if (!judged.isEmpty()) {
      out.println(Terminal.safe(judged));
    }
    long revision = reviewed.report().getReview().getRevision();
    String name = Terminal.safe(reviewed.path()) + (revision > 0 ? ", revision " + revision : "");
    String style = status == Status.PASSED ? GREEN : status == Status.INCOMPLETE ? YELLOW : RED;
    out.println(name + ": " + styled(style, status.name()) + " (" + reviewed.tally() + ")");
  }

  private void writeStories(List<Changes.Story> stories, int mostLines) {
    for (Changes.Story story : Iterables.limit(stories, all ? stories.size() : MOST_SHOWN)) {
      String id = story.id().isEmpty() ? "" : " (" + story.id() + ")";
      out.println(styled("1", Terminal.safe(story.heading())) + Terminal.safe(id));
      List<String> lines = story.lines();
      lines.stream()
          .limit(all ? lines.size() : mostLines)
          .forEach(line -> out.println("  " + edit(line)));
      if (!all && lines.size() > mostLines) {
        out.println("  … and " + Reviewed.count(lines.size() - mostLines, "more line"));
      }
    }
    if (!all && stories.size() > MOST_SHOWN) {
      out.println("… and " + Reviewed.count(stories.size() - MOST_SHOWN, "more term"));
    }
    if (!stories.isEmpty()) {
      out.println();
    }
  }

  private void writeDiagnostic(Diagnostic diagnostic, SourceLines sources) {
    String style =
        switch (diagnostic.severity()) {
          case ERROR -> RED;
          case WARNING -> YELLOW;
          case NOTE -> BLUE;
        };
    String title = diagnostic.level() + "[" + String.join(", ", diagnostic.codes()) + "]";
    out.println(styled(style, Terminal.safe(title)) + " " + Terminal.safe(diagnostic.headline()));
    String file = diagnostic.file();
    if (file != null) {
      String line = diagnostic.line() == null ? "" : ":" + diagnostic.line();
      out.println("  --> " + Terminal.safe(sources.toOpen(file)) + line);
    }
    String source = sources.line(file, diagnostic.line()).strip();
    if (!source.isEmpty()) {
      out.println("   |  " + Terminal.safe(Ascii.truncate(source, LONGEST_SOURCE_LINE, "…")));
    }
    String heading = "   repair: ";
    for (String line : diagnostic.repair()) {
      out.println(heading + edit(line));
      heading = " ".repeat(heading.length());
    }
    if (diagnostic.hasOwnCheck()) {
      out.println("   check:  " + Terminal.safe(diagnostic.check()));
    }
    question(diagnostic)
        .ifPresent(question -> out.println("   ask:    " + Terminal.safe(question)));
    out.println();
  }

  /** The competency question that shows the finding: one that the ontology answers wrongly. */
  private static Optional<String> question(Diagnostic diagnostic) {
    Diagnostic.OnTerm on = diagnostic.onTerm();
    if (on == null || diagnostic.severity() == Severity.NOTE) {
      return Optional.empty();
    }
    Repair repair = on.finding().getRepair();
    return on.verdict().getQuestions().stream()
        .filter(question -> question.getExpected() != question.getAnswer())
        .filter(
            question ->
                question.getAxiom().equals(on.finding().getAxiom())
                    || (repair != null && repair.getAdd().contains(question.getAxiom())))
        .findFirst()
        .map(
            question ->
                "%s Expected: %s. The ontology: %s."
                    .formatted(
                        question.getText(),
                        words(question.getExpected()),
                        words(question.getAnswer())));
  }

  private static String words(Reply reply) {
    return reply.name().toLowerCase(Locale.ROOT).replace('_', ' ');
  }

  private String edit(String line) {
    String safe = Terminal.safe(line);
    return line.startsWith("- ")
        ? styled("31", safe)
        : line.startsWith("+ ") ? styled("32", safe) : safe;
  }

  private String styled(String style, String text) {
    return colour ? "\033[" + style + "m" + text + "\033[0m" : text;
  }
}
