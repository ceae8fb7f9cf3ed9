package io.ontostream.cli;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.Streams;
import io.ontostream.client.Connection;
import io.ontostream.client.Connection.RefusedException;
import java.io.IOException;
import java.io.PrintWriter;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;

/** Shows the system at work on the example plant, through the commands that a user would type. */
record Demo(URI server, PrintWriter out, PrintWriter err) {
  private static final Path EXAMPLES =
      Path.of(System.getProperty("ontostream.home", ""), "examples");

  private static final String FIRST = "Describe the steam plant";

  /** Publishes what an earlier start has not. */
  void run() throws IOException {
    List<String> earlier = messages();
    if (earlier.isEmpty()) {
      publish("plant", FIRST);
    }
    if (earlier.isEmpty() || earlier.equals(List.of(FIRST))) {
      publish("plant-faulty", "Tidy up the pump and the deaerator");
    } else {
      out.println("The project plant is there already. To start the demo afresh, delete it first.");
    }
  }

  private List<String> messages() throws IOException {
    try {
      JsonNode project = connection().call("GET", "/api/projects/plant", JsonNode.class);
      return Streams.stream(project.get("revisions"))
          .map(each -> each.get("message").asText())
          .toList();
    } catch (RefusedException e) {
      // Any other refusal comes again, with its remedy, from the command that publishes.
      return List.of();
    }
  }

  private Connection connection() {
    return new Connection(server, System.getenv("ONTOSTREAM_TOKEN"));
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
