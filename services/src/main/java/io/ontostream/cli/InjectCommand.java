package io.ontostream.cli;

import com.google.common.collect.Lists;
import io.ontostream.cli.output.FormatOption;
import io.ontostream.cli.output.Json;
import io.ontostream.core.finding.Code;
import io.ontostream.core.injection.Injection;
import io.ontostream.core.injection.Injector;
import io.ontostream.core.injection.Recipe;
import io.ontostream.core.injection.Split;
import io.ontostream.core.injection.TrainingExample;
import io.ontostream.core.ontology.Loader;
import io.ontostream.core.ontology.ProjectFiles;
import io.ontostream.core.revision.Extractor;
import io.ontostream.events.Misalignment;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Plants faults in ontologies' terms. It never changes the files that it reads. */
@Command(
    name = "inject",
    description =
        "Plants faults in terms, to make training sets or to find the terms that nothing protects.")
final class InjectCommand extends Subcommand {

  @Parameters(
      paramLabel = "PATH",
      arity = "1..*",
      description = "Each an ontology file, or a folder as one project.")
  List<Path> paths = new ArrayList<>();

  @Option(names = "--seed", description = "The same seed plants the same faults (default: 0).")
  long seed;

  @Option(
      names = "--kinds",
      split = ",",
      paramLabel = "CODE",
      description =
          "The codes to plant (default: MISSING_AXIOM, UNDEFINED_AXIOM, MISUSED_OPERATOR).")
  Set<Code> kinds = new HashSet<>();

  @Option(names = "--all-kinds", description = "Also plant wrong terms and restriction mistakes.")
  boolean allKinds;

  @Option(names = "--faults", paramLabel = "N", description = "Up to N in one term (default: 1).")
  int maxFaults = 1;

  @Option(
      names = "--aligned-share",
      description = "Leave alone this share of the terms that could take a fault (default: 0).")
  double alignedShare;

  @Option(
      names = "--authors-definitions",
      description = "Keep the terms' own definitions, in place of the verbaliser's.")
  boolean authorsDefinitions;

  @Option(
      names = "--out",
      paramLabel = "DIR",
      description = "Write train.jsonl and test.jsonl there, in place of printing the examples.")
  @Nullable Path out;

  @Option(
      names = "--test-share",
      description = "The share of the terms for test.jsonl (default: ${DEFAULT-VALUE}).")
  double testShare = 0.1;

  @Option(
      names = "--leave-out",
      paramLabel = "PATH",
      description = "Test on this one of the PATHs, and train on the others.")
  @Nullable Path leaveOut;

  @Option(
      names = "--protection",
      description =
          "Report the faults that each project's definitions and accepted questions would catch.")
  boolean protection;

  @Mixin ModelOptions models = new ModelOptions();

  @Mixin FormatOption rows = new FormatOption();

  @Override
  public Integer call() throws IOException {
    Recipe recipe = recipe();
    refuseUnless(testShare >= 0 && testShare <= 1, "--test-share must be from 0 to 1.");
    refuseUnless(
        leaveOut == null || (out != null && paths.contains(leaveOut)),
        "--leave-out needs --out, and must repeat one of the PATHs.");
    refuseUnless(!protection || out == null, "--protection writes no files; leave out --out.");
    if (protection) {
      paths.forEach(path -> new ProtectionReport(rows).print(path, recipe));
      return 0;
    }
    List<Misalignment> examples;
    try (ModelSession session = models.open()) {
      examples = paths.stream().flatMap(path -> examples(path, recipe, session).stream()).toList();
    }
    if (out == null) {
      examples.forEach(
          example ->
              rows.print(
                  example, example.getLabel() + ": " + example.getDefinition(), faults(example)));
    } else {
      Split split =
          leaveOut == null
              ? Split.atRandom(examples, testShare)
              : Split.leavingOut(examples, leaveOut.toString());
      Files.createDirectories(out);
      write(out.resolve("train.jsonl"), split.training());
      write(out.resolve("test.jsonl"), split.test());
    }
    return 0;
  }

  private Recipe recipe() {
    Set<Code> chosen = kinds.isEmpty() ? Recipe.PAPER_KINDS : kinds;
    try {
      return new Recipe(
          seed, allKinds ? Recipe.ALL_KINDS : chosen, maxFaults, alignedShare, authorsDefinitions);
    } catch (IllegalArgumentException refused) {
      throw misuse(String.valueOf(refused.getMessage()));
    }
  }

  private List<Misalignment> examples(Path path, Recipe recipe, @Nullable ModelSession session) {
    Injector injector = new Injector(recipe);
    List<Injection> injections =
        Extractor.terms(Loader.load(ProjectFiles.read(path))).parallelStream()
            .flatMap(term -> injector.inject(term).stream())
            .toList();
    if (session != null && !authorsDefinitions) {
      return session.define(path.toString(), injections);
    }
    return injections.parallelStream()
        .map(
            injection ->
                authorsDefinitions
                    ? injection.authored(path.toString())
                    : injection.verbalised(path.toString()))
        .toList();
  }

  private void write(Path file, List<Misalignment> examples) throws IOException {
    Files.write(file, Lists.transform(examples, example -> Json.line(TrainingExample.of(example))));
    rows.print(
        new TreeMap<>(Map.of("file", file.toString(), "examples", examples.size())),
        "Wrote %d examples to %s.".formatted(examples.size(), file));
  }

  private static List<String> faults(Misalignment example) {
    return example.getFaults().isEmpty()
        ? List.of("aligned")
        : Lists.transform(
            example.getFaults(), fault -> fault.getCodes().get(0) + ": " + fault.getMessage());
  }

  private void refuseUnless(boolean usable, String remedy) {
    if (!usable) {
      throw misuse(remedy);
    }
  }
}
