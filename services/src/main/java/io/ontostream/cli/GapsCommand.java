package io.ontostream.cli;

import io.ontostream.cli.output.Terminal;
import io.ontostream.events.Gap;
import io.ontostream.events.GapKind;
import java.io.IOException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
    name = "gaps",
    description =
        "Reports what the ontology and manuals lack, from declined questions and feedback.")
final class GapsCommand extends Subcommand {
  @Mixin ProjectOptions server = new ProjectOptions();

  @Override
  public Integer call() throws IOException {
    Gap[] gaps = server.client().call("GET", "/gaps", Gap[].class);
    for (Gap gap : gaps) {
      out()
          .printf(
              "%s, on %s (asked: %d)%n",
              gap.getKind() == GapKind.ONTOLOGY ? "In the ontology" : "In the manuals",
              gap.getTerm() == null ? "no known term" : Terminal.safe(gap.getTerm()),
              gap.getCount());
      gap.getQuestions().forEach(text -> out().println("  question: " + Terminal.safe(text)));
      gap.getComments().forEach(text -> out().println("  comment: " + Terminal.safe(text)));
    }
    if (gaps.length == 0) {
      err().println("No question was declined or marked unhelpful.");
    }
    return 0;
  }
}
