package io.ontostream.evaluation.bench;

import java.io.PrintWriter;

/** Prints timings, each as soon as it is known. */
record Table(PrintWriter out) {
  void heading(String text) {
    out.printf("%n%s%n", text);
  }

  void row(String what, double seconds, String more) {
    out.println("  %-44s %8.3f s  %s".formatted(what, seconds, more.strip()).stripTrailing());
  }

  void row(String what, Processes runs, String more) {
    row(
        what,
        runs.seconds.median(),
        "peak %.0f MB, exit status %d%s"
            .formatted(runs.peakMegabytes.median(), runs.status(), more));
  }

  void note(String text) {
    out.println("    " + text);
  }
}
