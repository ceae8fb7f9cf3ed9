package io.ontostream.evaluation.answers;

import io.ontostream.cli.output.FormatOption;
import io.ontostream.cli.output.Json;
import io.ontostream.cli.output.Terminal;
import java.io.PrintWriter;
import picocli.CommandLine.Mixin;

/** How a comparison of answering systems is printed. */
final class FigureOptions {

  @Mixin private FormatOption format = new FormatOption();

  void print(Results results, PrintWriter out) {
    if (format.isJson()) {
      results.figures().forEach(figure -> out.println(Json.line(figure)));
    } else {
      results.table().forEach(line -> out.println(Terminal.safe(line)));
      out.println(
          "Means with 95% bootstrap intervals; p is a paired t-test against the last system.");
    }
  }
}
