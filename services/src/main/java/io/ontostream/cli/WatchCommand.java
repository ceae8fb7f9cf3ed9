package io.ontostream.cli;

import io.ontostream.cli.output.ReportOptions;
import io.ontostream.cli.output.ReportPrinter;
import io.ontostream.cli.output.Reviewed;
import io.ontostream.cli.output.SourceLines;
import io.ontostream.cli.output.Terminal;
import io.ontostream.client.GatewayClient;
import io.ontostream.core.ontology.ProjectFiles;
import io.ontostream.core.ontology.ProjectOnDisk;
import io.ontostream.core.ontology.input.UnusableInputException;
import io.ontostream.core.revision.Drafts;
import io.ontostream.events.Report;
import io.ontostream.events.Status;
import io.ontostream.schemas.NamingRules;
import io.ontostream.watch.Relay;
import io.ontostream.watch.Saves;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "watch",
    description = "Reviews a file or folder at every save, and prints what the save changed.")
final class WatchCommand extends Subcommand {
  /** An editor may pause with its file half written, or with none in place. */
  private static final Duration TIME_TO_FINISH_WRITING = Duration.ofSeconds(2);

  private static final Duration RETRY_PAUSE = Duration.ofSeconds(5);

  @Parameters(paramLabel = "PATH", description = "A file with its imports, or a folder.")
  String path = "";

  @Option(
      names = "--project",
      paramLabel = "NAME",
      description = "Also publishes each save to this project of a running system.")
  @Nullable String project;

  @Option(names = "--ref", paramLabel = "BRANCH", description = "Default: ${DEFAULT-VALUE}.")
  String ref = NamingRules.DEFAULT_REF;

  @Mixin ServerOptions server = new ServerOptions();
  @Mixin ReportOptions output = new ReportOptions();

  private Drafts drafts = new Drafts();
  private @Nullable ProjectFiles reviewed;
  private @Nullable Relay relay;

  @Override
  public Integer call() throws IOException {
    if (!Files.exists(Path.of(path))) {
      throw new NoSuchFileException(path);
    }
    var saves = new Saves(Path.of(path));
    if (project != null) {
      relay = new Relay(new GatewayClient(server.connection(), project), ref, this::tell);
    }
    tell("Watching %s. Ctrl-C stops it.".formatted(path));
    try {
      while (true) {
        while (!review(saves)) {
          tell("Still being saved.");
        }
        while (!saves.await(RETRY_PAUSE)) {
          if (relay != null) {
            relay.retry();
          }
        }
      }
    } catch (InterruptedException stopped) {
      Thread.currentThread().interrupt();
      return 0;
    }
  }

  /** False where the files changed meanwhile, so that what was read may be half of a save. */
  private boolean review(Saves saves) throws InterruptedException {
    ProjectOnDisk saved;
    try {
      saved = saves.read();
    } catch (UnusableInputException e) {
      if (saves.await(TIME_TO_FINISH_WRITING)) {
        return false;
      }
      reviewed = null;
      print(CheckCommand.without(Status.UNUSABLE, e.problems()), SourceLines.NONE);
      return true;
    }
    if (reviewed != null && saved.files().isSameAs(reviewed)) {
      return true;
    }
    Drafts.Next draft;
    try (var progress = new Progress(err())) {
      draft = drafts.review(saved.files(), progress);
    }
    boolean usable = draft.report().getReview().getStatus() != Status.UNUSABLE;
    if (saves.await(usable ? Duration.ZERO : TIME_TO_FINISH_WRITING)) {
      return false;
    }
    print(draft.report(), SourceLines.of(saved));
    drafts = draft.drafts();
    reviewed = saved.files();
    if (relay != null) {
      relay.publish(saved.files(), "Saved " + Path.of(path).getFileName());
    }
    return true;
  }

  private void print(Report report, SourceLines sources) {
    Reviewed.Scope scope = drafts.isEmpty() ? Reviewed.Scope.WHOLE : Reviewed.Scope.CHANGES;
    try (ReportPrinter printer = output.printer(out())) {
      printer.print(new Reviewed(path, report, scope, sources));
    }
  }

  private void tell(String text) {
    err().println(Terminal.safe(text));
    err().flush();
  }
}
