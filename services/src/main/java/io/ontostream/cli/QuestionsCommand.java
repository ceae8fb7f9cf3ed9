package io.ontostream.cli;

import static java.util.stream.Collectors.toSet;

import com.google.common.base.Suppliers;
import com.google.common.collect.Multiset;
import com.google.common.collect.Multisets;
import com.google.common.collect.Sets;
import com.google.common.collect.TreeMultiset;
import io.ontostream.cli.output.FormatOption;
import io.ontostream.core.ontology.LoadedOntology;
import io.ontostream.core.ontology.Loader;
import io.ontostream.core.ontology.ProjectOnDisk;
import io.ontostream.core.ontology.Term;
import io.ontostream.core.ontology.input.TextFiles;
import io.ontostream.core.ontology.project.DiskTree;
import io.ontostream.core.query.axioms.Replies;
import io.ontostream.core.questions.Acceptance;
import io.ontostream.core.questions.AcceptedQuestions;
import io.ontostream.core.questions.OpenQuestions;
import io.ontostream.core.questions.Questioner;
import io.ontostream.core.questions.Requirement;
import io.ontostream.core.reasoning.Modules;
import io.ontostream.core.reasoning.Theory;
import io.ontostream.core.review.Reviewer;
import io.ontostream.core.revision.Extractor;
import io.ontostream.events.CompetencyQuestion;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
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

  record TermOpenQuestions(String term, String label, List<OpenQuestions.Question> questions) {}

  record Accepted(String file, int added, int pinned, List<String> leftOut) {}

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
      description =
          "Add those that pass today to the project's accepted questions, and pin the typed ones.")
  boolean accept;

  @Option(names = "--open", description = "Write questions that take a list, with their answers.")
  boolean open;

  @Option(
      names = "--requirements",
      paramLabel = "FILE",
      description = "Say which of these questions, one on each line, the ontology answers.")
  @Nullable Path requirements;

  @Mixin FormatOption rows = new FormatOption();

  @Override
  public Integer call() throws IOException {
    if (count < 1) {
      throw misuse("--count must be at least 1.");
    }
    if (requirements != null && (accept || open || !only.isEmpty())) {
      throw misuse("--requirements goes with none of --accept, --open and --term.");
    }
    ProjectOnDisk project = ProjectOnDisk.read(path);
    LoadedOntology ontology = Loader.load(project.files());
    AcceptedQuestions accepted = AcceptedQuestions.of(project.files(), ontology);
    if (requirements != null) {
      String pasted = TextFiles.decode(requirements.toString(), Files.readAllBytes(requirements));
      report(Requirement.of(pasted, accepted.graph()));
      return 0;
    }
    List<Term> terms =
        Extractor.terms(ontology).stream()
            .filter(term -> only.isEmpty() || only.contains(term.entity().toStringID()))
            .toList();
    Set<String> unknown =
        Sets.difference(
            only, terms.stream().map(term -> term.entity().toStringID()).collect(toSet()));
    if (!unknown.isEmpty()) {
      throw misuse(path + " has no term " + String.join(", ", unknown) + ".");
    }
    if (accept) {
      accept(terms, accepted, project, ontology);
    } else if (open) {
      open(terms, accepted)
          .forEach(
              term ->
                  rows.print(
                      term,
                      term.label,
                      term.questions.stream()
                          .map(question -> question.text() + " " + question.answer())
                          .toList()));
    } else {
      yesOrNo(terms).forEach(term -> rows.print(term, term.label, details(term)));
    }
    return 0;
  }

  private List<TermQuestions> yesOrNo(List<Term> terms) {
    Reviewer reviewer = new Reviewer();
    Questioner questioner = new Questioner(count);
    return terms.parallelStream()
        .map(
            term ->
                new TermQuestions(
                    term.entity().toStringID(),
                    term.label(),
                    questioner.questions(term, reviewer.review(term).findings())))
        .filter(term -> !term.questions.isEmpty())
        .toList();
  }

  private List<TermOpenQuestions> open(List<Term> terms, AcceptedQuestions accepted) {
    var writer = new OpenQuestions(accepted.graph());
    return terms.stream()
        .map(
            term ->
                new TermOpenQuestions(
                    term.entity().toStringID(),
                    term.label(),
                    writer.about(term.entity()).stream().limit(count).toList()))
        .filter(term -> !term.questions.isEmpty())
        .toList();
  }

  private void report(List<Requirement> all) {
    for (Requirement one : all) {
      rows.print(
          one,
          one.status().name().toLowerCase(Locale.ROOT).replace('_', ' ') + ": " + one.question(),
          Stream.concat(
                  one.answer().lines(),
                  Stream.of(one.reading())
                      .filter(reading -> !reading.isEmpty())
                      .map(reading -> "Read as: " + reading))
              .toList());
    }
    long answered = all.stream().filter(one -> one.status() == Requirement.Status.ANSWERED).count();
    rows.say("The ontology answers %d of %d questions.".formatted(answered, all.size()));
    Multiset<String> lacking = TreeMultiset.create();
    all.forEach(one -> lacking.addAll(one.lacking()));
    if (!lacking.isEmpty()) {
      rows.say(
          Multisets.copyHighestCountFirst(lacking).entrySet().stream()
              .map(word -> word.getElement() + " (" + word.getCount() + ")")
              .collect(Collectors.joining(", ", "Words that it lacks: ", ".")));
    }
  }

  private void accept(
      List<Term> terms, AcceptedQuestions accepted, ProjectOnDisk project, LoadedOntology ontology)
      throws IOException {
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
    Supplier<Modules> modules = Suppliers.memoize(() -> Modules.of(ontology.logicalAxioms()));
    var acceptance =
        new Acceptance(
            accepted,
            axiom -> Theory.of(modules.get().forSignature(axiom.getSignature())).entails(axiom));
    if (open) {
      open(terms, accepted).forEach(term -> term.questions.forEach(acceptance::add));
    } else {
      yesOrNo(terms).forEach(term -> term.questions.forEach(acceptance::add));
    }
    var done =
        new Accepted(
            file.toString(), acceptance.added(), acceptance.pinned(), acceptance.leftOut());
    if (done.added + done.pinned > 0) {
      boolean windows =
          Files.exists(file)
              && Files.readString(file, StandardCharsets.ISO_8859_1).contains("\r\n");
      Files.writeString(file, acceptance.text().replace("\n", windows ? "\r\n" : "\n"));
    }
    rows.print(
        done,
        "Added %d questions to %s, pinned %d, and left out %d."
            .formatted(done.added, file, done.pinned, done.leftOut.size()),
        done.leftOut);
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
