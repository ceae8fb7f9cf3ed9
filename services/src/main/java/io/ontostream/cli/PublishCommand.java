package io.ontostream.cli;

import io.ontostream.cli.output.Json;
import io.ontostream.cli.output.ReportOptions;
import io.ontostream.cli.output.ReportPrinter;
import io.ontostream.cli.output.Reviewed;
import io.ontostream.cli.output.SourceLines;
import io.ontostream.cli.output.Terminal;
import io.ontostream.client.GatewayClient;
import io.ontostream.client.GatewayClient.Content;
import io.ontostream.core.answering.manuals.ManualFolder;
import io.ontostream.core.ontology.ProjectOnDisk;
import io.ontostream.core.ontology.input.UnusableInputException;
import io.ontostream.events.Change;
import io.ontostream.events.Problem;
import io.ontostream.schemas.NamingRules;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "publish",
    description = "Sends an ontology to a running system as a project's next revision.")
final class PublishCommand extends Subcommand {
  @Parameters(paramLabel = "PATH", description = "A file with its imports, or a folder.")
  String path = "";

  @Mixin ProjectOptions server = new ProjectOptions();

  @Option(names = "--ref", paramLabel = "BRANCH", description = "Default: ${DEFAULT-VALUE}.")
  String ref = NamingRules.DEFAULT_REF;

  @Option(
      names = "--documents",
      paramLabel = "DIR",
      description = "The project's manuals, all of them. Without it they stay as they are.")
  @Nullable Path documents;

  @Option(names = "--message", paramLabel = "TEXT", description = "What the commit is about.")
  String message = "";

  @Option(
      names = "--source",
      paramLabel = "HASH",
      description = "The Git commit that the files are from.")
  String source = "";

  @Option(names = "--author", paramLabel = "NAME", description = "Who wrote the commit.")
  String author = "";

  @Option(
      names = "--wait",
      description = "Waits for the review, and prints and exits as `check --since` would.")
  boolean waits;

  @Mixin ReportOptions report = new ReportOptions();

  @Override
  public Integer call() throws IOException, InterruptedException {
    GatewayClient gateway = server.client();
    ProjectOnDisk project = ProjectOnDisk.read(Path.of(path));
    Consumer<String> warn = text -> err().println(Terminal.safe(text));
    Map<String, byte[]> manuals = documents == null ? null : ManualFolder.read(documents, warn);
    Change commit =
        gateway
            .newCommit()
            .setRef(ref)
            .setMessage(message)
            .setSource(source)
            .setAuthor(author)
            .build();
    if (manuals != null) {
      gateway.publish(Content.MANUALS, commit, manuals);
    }
    commit.setRoots(project.files().roots());
    gateway.publish(Content.ONTOLOGY, commit, project.files().files());
    if (!waits) {
      printReceipt(commit);
      return 0;
    }

    try (var progress = new Progress(err())) {
      gateway.await(Content.ONTOLOGY, commit.getId(), progress);
      if (manuals != null) {
        for (Problem problem :
            gateway.await(Content.MANUALS, commit.getId(), progress).getReview().getProblems()) {
          warn.accept(UnusableInputException.describe(problem));
        }
      }
    }
    try (ReportPrinter printer = report.printer(out())) {
      printer.print(
          new Reviewed(
              path,
              gateway.report(commit.getId()),
              Reviewed.Scope.CHANGES,
              SourceLines.of(project)));
      return printer.exitStatus();
    }
  }

  private void printReceipt(Change commit) {
    out()
        .println(
            report.isJson()
                ? Json.line(new Receipt(path, commit.getProject(), ref, commit.getId()))
                : "Published %s to %s as commit %s."
                    .formatted(Terminal.safe(path), commit.getProject(), commit.getId()));
  }

  private record Receipt(String path, String project, String ref, String commit) {}
}
