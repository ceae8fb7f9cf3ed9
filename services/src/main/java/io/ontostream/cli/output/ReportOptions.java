package io.ontostream.cli.output;

import io.ontostream.events.Severity;
import java.io.PrintWriter;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.Option;

/** The options of each command that prints a review. */
public final class ReportOptions {
  enum Format {
    TEXT,
    JSON,
    SARIF,
    MARKDOWN
  }

  @Option(
      names = "--format",
      paramLabel = "FORMAT",
      description = "text (the default), json, sarif or markdown.")
  private Format format = Format.TEXT;

  @Option(
      names = "--fail-on",
      paramLabel = "SEVERITY",
      description =
          "The least severity that fails the review: error (the default), warning or note.")
  private Severity failOn = Severity.ERROR;

  @Option(
      names = "--all",
      description =
          "Show every note and change. Otherwise long lists are folded, and only JSON has the notes on unmentioned axioms.")
  private boolean all;

  public boolean isJson() {
    return format == Format.JSON;
  }

  public ReportPrinter printer(PrintWriter out) {
    ReportFormat writer =
        switch (format) {
          case TEXT -> new Text(out, failOn, all, Ansi.AUTO.enabled());
          case JSON -> new JsonLines(out);
          case SARIF -> new Sarif(out);
          case MARKDOWN ->
              (reviewed, status) ->
                  out.println(Markdown.of(reviewed, failOn, Markdown.COMMENT_LIMIT));
        };
    return new ReportPrinter(writer, failOn, all || isJson() || failOn == Severity.NOTE, out);
  }
}
