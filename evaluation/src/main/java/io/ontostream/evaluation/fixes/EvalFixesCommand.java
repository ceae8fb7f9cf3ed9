package io.ontostream.evaluation.fixes;

import com.google.common.collect.Multimaps;
import io.ontostream.cli.JsonLinesFile;
import io.ontostream.cli.ModelOptions;
import io.ontostream.cli.ModelSession;
import io.ontostream.cli.output.FormatOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Scores {@code check --since} on mistakes that maintainers really fixed. */
@Command(
    name = "fixes",
    description = "Counts the real mistakes that a check warns of before their fix, and not after.")
public final class EvalFixesCommand implements Runnable {
  record Total(String group, long visible, long caught, int mended, long noisy) {}

  @Parameters(paramLabel = "FILE", description = "The list of fixes, one JSON object on each line.")
  Path index = Path.of("");

  @Option(
      names = "--files",
      paramLabel = "DIR",
      description = "Where their files are, if not beside the list.")
  @Nullable Path folder;

  @Option(
      names = "--source",
      split = ",",
      paramLabel = "NAME",
      description = "Keep only these ontologies' fixes.")
  Set<String> sources = new HashSet<>();

  @Mixin ModelOptions models = new ModelOptions();
  @Mixin FormatOption rows = new FormatOption();

  @Override
  public void run() {
    Path files = folder == null ? index.resolveSibling("") : folder;
    List<RealFix> fixes =
        JsonLinesFile.read(index, RealFix.class).stream()
            .filter(fix -> sources.isEmpty() || sources.contains(fix.source()))
            .toList();
    List<FixResult> results = new ArrayList<>();
    try (ModelSession session = models.open()) {
      for (RealFix fix : fixes) {
        FixResult result = FixResult.of(fix, files, session == null ? null : session.onEdits());
        results.add(result);
        String outcome = result.caught() ? "caught" : fix.visible() ? "missed" : "hidden";
        rows.print(
            result,
            "%s %s %s, mended %s".formatted(outcome, fix.name(), result.faulty(), result.mended()));
      }
    }
    Multimaps.index(results, FixResult::source).asMap().forEach(this::total);
    total("all", results);
  }

  private void total(String group, Collection<FixResult> results) {
    Total total =
        new Total(
            group,
            results.stream().filter(FixResult::visible).count(),
            results.stream().filter(one -> one.visible() && one.caught()).count(),
            results.size(),
            results.stream().filter(FixResult::isNoisy).count());
    rows.print(
        total,
        "%s: %d of %d visible mistakes caught; %d of %d mended terms draw an alarm"
            .formatted(group, total.caught, total.visible, total.noisy, total.mended));
  }
}
