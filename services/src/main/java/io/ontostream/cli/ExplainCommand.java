package io.ontostream.cli;

import io.ontostream.core.finding.Code;
import io.ontostream.core.finding.Page;
import io.ontostream.core.ontology.input.UnusableInputException;
import io.ontostream.core.review.Checks;
import io.ontostream.core.review.inspection.Check;
import java.util.Arrays;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** Prints the page of a code or a check. */
@Command(
    name = "explain",
    description = "Explain a finding's code or check, with a wrong and a right example.")
final class ExplainCommand extends Subcommand {
  @Parameters(arity = "0..1", paramLabel = "CODE|CHECK", description = "Leave it out to list them.")
  private @Nullable String name;

  @Override
  public Integer call() {
    if (name == null) {
      list("Codes", Arrays.stream(Code.values()).map(Code::name));
      out().println();
      list("Checks", Checks.all().stream().map(Check::id));
      return 0;
    }
    String unknown = "There is no code or check " + name + ". `ontostream explain` lists them.";
    Page page =
        Page.of(name)
            .orElseThrow(
                () -> new UnusableInputException(Code.UNREADABLE_INPUT, unknown, null, null));
    out().print(page.markdown());
    return 0;
  }

  private void list(String heading, Stream<String> names) {
    out().println(heading + ":");
    names
        .sorted()
        .forEach(each -> out().printf("  %-28s %s%n", each, Page.of(each).orElseThrow().title()));
  }
}
