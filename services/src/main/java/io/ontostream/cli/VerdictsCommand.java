package io.ontostream.cli;

import io.ontostream.cli.output.ReportOptions;
import io.ontostream.cli.output.ReportPrinter;
import io.ontostream.cli.output.Reviewed;
import io.ontostream.cli.output.SourceLines;
import io.ontostream.events.Report;
import io.ontostream.schemas.NamingRules;
import java.io.IOException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "verdicts",
    description = "Prints a project's whole latest reviewed state, as `check` would.")
final class VerdictsCommand extends Subcommand {
  @Mixin ProjectOptions server = new ProjectOptions();

  @Option(names = "--ref", paramLabel = "BRANCH", description = "Default: ${DEFAULT-VALUE}.")
  String ref = NamingRules.DEFAULT_REF;

  @Mixin ReportOptions report = new ReportOptions();

  @Override
  public Integer call() throws IOException {
    Report latest = server.client().verdicts(ref);
    try (ReportPrinter printer = report.printer(out())) {
      printer.print(new Reviewed(server.project, latest, Reviewed.Scope.WHOLE, SourceLines.NONE));
      return printer.exitStatus();
    }
  }
}
