package io.ontostream.cli;

import com.google.common.net.UrlEscapers;
import java.io.IOException;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "delete", description = "Deletes a project's whole state, or one branch of it.")
final class DeleteCommand extends Subcommand {
  @Mixin ProjectOptions server = new ProjectOptions();

  @Option(names = "--ref", paramLabel = "BRANCH", description = "Deletes this branch alone.")
  @Nullable String ref;

  @Override
  public Integer call() throws IOException {
    String path = ref == null ? "" : "/refs/" + UrlEscapers.urlPathSegmentEscaper().escape(ref);
    server.client().call("DELETE", path, Map.class);
    out().println("The deletion is accepted, and follows the commits published before it.");
    return 0;
  }
}
