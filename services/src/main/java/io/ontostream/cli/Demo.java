package io.ontostream.cli;

import java.io.PrintWriter;
import java.net.URI;
import java.nio.file.Path;

/** Shows the system at work on the example plant, through the commands that a user would type. */
record Demo(URI server, PrintWriter out, PrintWriter err) {
  private static final Path EXAMPLES =
      Path.of(System.getProperty("ontostream.home", ""), "examples");

  void run() {
    publish("plant", "Describe the steam plant");
    publish("plant-faulty", "Tidy up the pump and the deaerator");
  }

  private void publish(String folder, String message) {
    Path here = Path.of("").toAbsolutePath();
    Path path = EXAMPLES.toAbsolutePath().resolve(folder);
    String shown = (path.startsWith(here) ? here.relativize(path) : path).toString();
    out.printf("%n$ ontostream publish %s --project plant --wait%n", shown);
    Main.run(
        out,
        err,
        "publish",
        shown,
        "--project=plant",
        "--documents=" + EXAMPLES.resolve("manuals"),
        "--message=" + message,
        "--server=" + server,
        "--wait");
    out.println();
  }
}
