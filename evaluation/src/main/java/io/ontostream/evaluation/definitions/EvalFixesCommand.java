package io.ontostream.evaluation.definitions;

import io.ontostream.cli.JsonLinesFile;
import io.ontostream.cli.output.FormatOption;
import io.ontostream.core.revision.Checker;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Scores {@code check} on mistakes that maintainers really fixed. */
@Command(
    name = "fixes",
    description =
        "Counts the real mistakes that draw a warning or an error before their fix, and not after.")
public final class EvalFixesCommand implements Runnable {
  record Result(String fix, String kind, boolean visible, boolean heldOut, boolean caught) {}

  record Total(String group, int fixes, long caught) {}

  @Parameters(
      paramLabel = "DIR",
      description = "Holds index.jsonl, and before.ttl and after.ttl in a folder for each fix.")
  Path folder = Path.of("");

  @Option(
      names = "--hold-out",
      description = "Report every third fix apart, and only in the totals.")
  boolean holdOut;

  @Mixin FormatOption rows = new FormatOption();

  @Override
  public void run() {
    List<Result> results = new ArrayList<>();
    for (RealFix fix : JsonLinesFile.read(folder.resolve("index.jsonl"), RealFix.class)) {
      boolean caught = fix.isCaught(folder, files -> Checker.check(files, null, message -> {}));
      Result result =
          new Result(
              fix.name(), fix.kind(), fix.visible(), holdOut && results.size() % 3 == 2, caught);
      results.add(result);
      if (!result.heldOut) {
        rows.print(
            result,
            "%-7s %-24s %s".formatted(caught ? "caught" : "missed", fix.kind(), fix.name()));
      }
    }
    total("all", results.stream());
    total("visible from the definition", results.stream().filter(Result::visible));
    if (holdOut) {
      total("visible, tuning", results.stream().filter(one -> one.visible && !one.heldOut));
      total("visible, held out", results.stream().filter(one -> one.visible && one.heldOut));
    }
  }

  private void total(String group, Stream<Result> results) {
    List<Result> members = results.toList();
    Total total = new Total(group, members.size(), members.stream().filter(Result::caught).count());
    rows.print(total, "%s: %d of %d caught".formatted(group, total.caught, total.fixes));
  }
}
