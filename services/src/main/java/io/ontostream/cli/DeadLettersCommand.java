package io.ontostream.cli;

import com.google.common.net.UrlEscapers;
import io.ontostream.cli.output.Terminal;
import io.ontostream.gateway.DeadLetterRoutes;
import io.ontostream.gateway.DeadLetterRoutes.Letter;
import java.io.IOException;
import java.time.Instant;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "dead-letters",
    description = "Lists the latest records that a processor gave up on, or replays one.")
final class DeadLettersCommand extends Subcommand {
  @Mixin ServerOptions server = new ServerOptions();

  @Option(
      names = "--replay",
      paramLabel = "ID",
      description = "Puts the record back on its topic, once.")
  @Nullable String replay;

  @Override
  public Integer call() throws IOException {
    if (replay != null) {
      String id = UrlEscapers.urlPathSegmentEscaper().escape(replay);
      server.connection().call("POST", DeadLetterRoutes.PATH + "/" + id + "/replay", Map.class);
      out().println("The record is back on its topic.");
      return 0;
    }
    Letter[] letters = server.connection().call("GET", DeadLetterRoutes.PATH, Letter[].class);
    for (Letter letter : letters) {
      out()
          .println(
              Terminal.safe(
                  "%s  %s  %s, from %s%s%s: %s"
                      .formatted(
                          letter.id(),
                          Instant.ofEpochMilli(letter.at()),
                          letter.processor(),
                          letter.topic(),
                          letter.key() == null ? "" : ", key " + letter.key(),
                          letter.replayedAt() == null ? "" : " (replayed)",
                          letter.cause())));
    }
    if (letters.length == 0) {
      err().println("There are no dead letters.");
    }
    return 0;
  }
}
