package io.ontostream.cli.output;

import static java.util.Objects.requireNonNull;

import java.io.PrintWriter;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** The {@code --format} of a command whose result is rows: text, or a JSON object for each. */
public final class FormatOption {
  enum Style {
    TEXT,
    JSON
  }

  @Spec(Spec.Target.MIXEE)
  private @Nullable CommandSpec command;

  @Option(names = "--format", paramLabel = "FORMAT", description = "text (the default) or json.")
  private Style style = Style.TEXT;

  public boolean isJson() {
    return style == Style.JSON;
  }

  public void print(Object row, String line) {
    print(row, line, List.of());
  }

  /** In text, the details are indented below the line. */
  public void print(Object row, String line, List<String> details) {
    if (isJson()) {
      out().println(Json.line(row));
    }
    say(line);
    details.forEach(detail -> say("  " + detail));
  }

  /** A heading or a remark, which JSON leaves out. */
  public void say(String text) {
    if (!isJson()) {
      out().println(Terminal.safe(text));
    }
  }

  private PrintWriter out() {
    return requireNonNull(command).commandLine().getOut();
  }
}
