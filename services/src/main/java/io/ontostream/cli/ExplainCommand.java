package io.ontostream.cli;

import io.ontostream.cli.output.CodePage;
import io.ontostream.core.finding.Code;
import io.ontostream.core.ontology.input.UnusableInputException;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** Prints a code's page. */
@Command(
    name = "explain",
    description = "Explain a finding's code, with a wrong and a right example.")
final class ExplainCommand extends Subcommand {
  @Parameters(arity = "0..1", paramLabel = "CODE", description = "Leave it out to list the codes.")
  private @Nullable String code;

  @Override
  public Integer call() {
    if (code == null) {
      for (Code each : Code.values()) {
        out().printf("%-26s %s%n", each, CodePage.of(each.name()).map(CodePage::title).orElse(""));
      }
      return 0;
    }
    CodePage page =
        CodePage.of(code.toUpperCase(Locale.ROOT).replace('-', '_'))
            .orElseThrow(
                () ->
                    new UnusableInputException(
                        Code.UNREADABLE_INPUT,
                        "There is no code " + code + ". `ontostream explain` lists them.",
                        null,
                        null));
    out().print(page.markdown());
    return 0;
  }
}
