package io.ontostream.cli;

import static java.util.Objects.requireNonNull;

import io.ontostream.cli.output.Json;
import io.ontostream.cli.output.Terminal;
import java.io.PrintWriter;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** The --format of a command whose result is rows: a line of text or a JSON object for each. */
final class RowsOption {
  enum Style {
    TEXT,
    JSON
  }

  @Spec(Spec.Target.MIXEE)
  private @Nullable CommandSpec command;

  @Option(names = "--format", description = "text (the default) or json.")
  Style style = Style.TEXT;

  void print(Object row, String line) {
    print(row, line, List.of());
  }

  /** In text, the details are indented below the line. */
  void print(Object row, String line, List<String> details) {
    if (style == Style.JSON) {
      out().println(Json.line(row));
    }
    say(line);
    details.forEach(detail -> say("  " + detail));
  }

  /** A heading or a remark, which JSON leaves out. */
  void say(String text) {
    if (style == Style.TEXT) {
      out().println(Terminal.safe(text));
    }
  }

  private PrintWriter out() {
    return requireNonNull(command).commandLine().getOut();
  }
}
