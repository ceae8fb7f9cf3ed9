package io.ontostream.cli;

import static java.util.stream.Collectors.toSet;

import com.google.common.collect.Sets;
import io.ontostream.cli.output.FormatOption;
import io.ontostream.core.ontology.LoadedOntology;
import io.ontostream.core.ontology.Loader;
import io.ontostream.core.ontology.ProjectOnDisk;
import io.ontostream.core.ontology.project.DiskTree;
import io.ontostream.core.query.axioms.Replies;
import io.ontostream.core.questions.AcceptedQuestions;
import io.ontostream.core.questions.Questioner;
import io.ontostream.core.review.Reviewer;
import io.ontostream.core.revision.Extractor;
import io.ontostream.events.CompetencyQuestion;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Prints competency questions, and adds them to a project's accepted ones. */
@Command(
    name = "questions",
    description = "Writes competency questions, and accepts them as regression tests.")
final class QuestionsCommand extends Subcommand {
  record TermQuestions(String term, String label, List<CompetencyQuestion> questions) {}

  @Parameters(paramLabel = "PATH", description = "An ontology file, or a folder as one project.")
  Path path = Path.of("");

  @Option(
      names = "--count",
      paramLabel = "N",
      description = "Questions for each term (default: ${DEFAULT-VALUE}).")
  int count = Questioner.DEFAULT_COUNT;

  @Option(names = "--term", paramLabel = "IRI", description = "Keep only these terms.")
  Set<String> only = new HashSet<>();

  @Option(
      names = "--accept",
      description = "Add those that pass today to the project's file of accepted questions.")
  boolean accept;

  @Mixin FormatOption rows = new FormatOption();

  @Override
  public Integer call() throws IOException {
    if (count < 1) {
      throw misuse("--count must be at least 1.");
    }
    ProjectOnDisk project = ProjectOnDisk.read(path);
    LoadedOntology ontology = Loader.load(project.files());
    Reviewer reviewer = new Reviewer();
    Questioner questioner = new Questioner(count);
    List<TermQuestions> terms =
        Extractor.terms(ontology).parallelStream()
            .filter(term -> only.isEmpty() || only.contains(term.entity().toStringID()))
            .map(
                term ->
                    new TermQuestions(
                        term.entity().toStringID(),
                        term.label(),
                        questioner.questions(term, reviewer.review(term).findings())))
            .toList();
    Set<String> unknown =
        Sets.difference(only, terms.stream().map(TermQuestions::term).collect(toSet()));
    if (!unknown.isEmpty()) {
      throw misuse(path + " has no term " + String.join(", ", unknown) + ".");
    }
    if (accept) {
      accept(terms, project, ontology);
    } else {
      terms.stream()
          .filter(term -> !term.questions.isEmpty())
          .forEach(term -> rows.print(term, term.label, details(term)));
    }
    return 0;
  }

  private void accept(List<TermQuestions> terms, ProjectOnDisk project, LoadedOntology ontology)
      throws IOException {
    AcceptedQuestions accepted = AcceptedQuestions.of(project.files(), ontology);
    List<String> entries =
        accepted.newEntries(terms.stream().flatMap(term -> term.questions.stream()));
    String existing = accepted.file();
    Path home = Files.isDirectory(path) ? path : path.resolveSibling("");
    Path file =
        existing == null
            ? home.resolve(ontology.settings().questions())
            : project.root().resolve(existing);
    // The name comes from the project's settings, and so perhaps from a stranger's commit.
    if (!new DiskTree(project.boundary()).holds(file)) {
      throw new IllegalArgumentException(
          file + " leads outside the project, so no questions were written to it.");
    }
    if (!entries.isEmpty()) {
      String text = (Files.exists(file) ? "\n" : "") + String.join("\n", entries);
      Files.writeString(file, text, StandardOpenOption.CREATE, StandardOpenOption.APPEND);
    }
    rows.print(
        new TreeMap<>(Map.of("file", file.toString(), "added", entries.size())),
        "Added %d questions to %s.".formatted(entries.size(), file));
  }

  private static List<String> details(TermQuestions term) {
    return term.questions.stream()
        .map(
            question ->
                "%s (expected: %s; reasoner: %s)"
                    .formatted(
                        question.getText(),
                        Replies.inWords(question.getExpected()),
                        Replies.inWords(question.getAnswer())))
        .toList();
  }
}
