package io.ontostream.cli;

import io.ontostream.cli.output.Terminal;
import io.ontostream.core.answering.Gaps;
import io.ontostream.events.Gap;
import io.ontostream.events.GapKind;
import io.ontostream.events.GapQuestion;
import java.io.IOException;
import java.util.List;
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
      err().println("No question that was declined or marked unhelpful is still open.");
    }
    printOtherComments();
    return 0;
  }

  private void printOtherComments() throws IOException {
    int offset = 0;
    List<GapQuestion> page;
    do {
      page =
          server
              .client()
              .call("GET", "/gaps/questions?state=commented&offset=" + offset, Page.class)
              .items();
      offset += page.size();
      for (GapQuestion question : page) {
        if (!Gaps.isOpen(question)) {
          out()
              .println(
                  (question.getClosed() ? "Answered now: " : "Commented on: ")
                      + Terminal.safe(question.getQuestion()));
          Gaps.words(question).forEach(text -> out().println("  comment: " + Terminal.safe(text)));
        }
      }
    } while (!page.isEmpty());
  }

  private record Page(List<GapQuestion> items) {}
}
