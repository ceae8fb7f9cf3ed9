package io.ontostream.core.questions;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.google.common.base.CharMatcher;
import com.google.common.base.Suppliers;
import io.ontostream.core.finding.Code;
import io.ontostream.core.finding.Problems;
import io.ontostream.core.ontology.LoadedOntology;
import io.ontostream.core.ontology.ProjectFiles;
import io.ontostream.core.ontology.Vocabulary;
import io.ontostream.core.ontology.input.TextFiles;
import io.ontostream.core.ontology.project.Settings;
import io.ontostream.core.query.GraphQuestions;
import io.ontostream.core.query.Meaning;
import io.ontostream.core.query.Result;
import io.ontostream.core.query.axioms.Replies;
import io.ontostream.core.query.graph.Graph;
import io.ontostream.core.query.graph.KnownTerms;
import io.ontostream.core.reasoning.Entailment;
import io.ontostream.core.reasoning.Hierarchy;
import io.ontostream.core.verbalising.Verbaliser;
import io.ontostream.events.Problem;
import io.ontostream.events.QuestionSuite;
import io.ontostream.events.Reply;
import io.ontostream.events.Severity;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.semanticweb.owlapi.model.OWLAxiom;

/** The questions that a team has accepted as its ontology's regression tests. */
public final class AcceptedQuestions {
  /** The result is worked out only for what is no axiom, and once: it needs no reasoner. */
  record Entry(QuestionLine line, Meaning meaning, Supplier<Result> result) {}

  private final String file;
  private final @Nullable String text;
  private final Vocabulary vocabulary;
  private final boolean lacksImports;
  private final Supplier<GraphQuestions> graph;
  private final List<Entry> entries;

  private AcceptedQuestions(
      String file, @Nullable String text, LoadedOntology ontology, Supplier<Hierarchy> hierarchy) {
    this.text = text;
    this.file = file;
    this.vocabulary = ontology.vocabulary();
    this.lacksImports =
        ontology.problems().stream()
            .anyMatch(problem -> problem.getCode().equals(Code.MISSING_IMPORT.name()));
    this.graph =
        Suppliers.memoize(
            () -> GraphQuestions.of(Graph.of(KnownTerms.of(ontology, hierarchy.get()))));
    this.entries = QuestionLine.parse(text()).stream().map(this::entry).toList();
  }

  /** None, where the project has no such file. */
  public static AcceptedQuestions of(ProjectFiles project, LoadedOntology ontology) {
    return of(project, ontology, () -> KnownTerms.classify(ontology).hierarchy());
  }

  /** The same, for a caller that has classified the ontology. */
  public static AcceptedQuestions of(
      ProjectFiles project, LoadedOntology ontology, Supplier<Hierarchy> hierarchy) {
    String name = ontology.settings().questions();
    String file = project.nearest(name);
    return file == null
        ? new AcceptedQuestions(name, null, ontology, hierarchy)
        : new AcceptedQuestions(
            file,
            TextFiles.decode(file, requireNonNull(project.files().get(file))),
            ontology,
            hierarchy);
  }

  /** What the questions are asked of. */
  public GraphQuestions graph() {
    return graph.get();
  }

  /** Where the file is, from the project's root; null where there is none. */
  public @Nullable String file() {
    return text == null ? null : file;
  }

  /** The axioms that the readable questions are about. */
  public Set<OWLAxiom> axioms() {
    return entries.stream()
        .flatMap(
            entry ->
                entry.meaning instanceof Meaning.Axiomatic asked
                    ? asked.axioms().stream()
                    : Stream.empty())
        .collect(Collectors.toCollection(LinkedHashSet::new));
  }

  /** A problem for each question that is broken, unreadable or undecided, in the file's order. */
  public List<Problem> run(Function<OWLAxiom, Entailment> entails) {
    if (text == null && !file.equals(Settings.DEFAULT.questions())) {
      String message =
          "The settings name " + file + " as the accepted questions, but there is no such file.";
      return List.of(Problems.of(Code.UNREAD_QUESTION, Severity.ERROR, message, null, null));
    }
    return entries.stream()
        .flatMap(
            entry -> failure(entry, entails).map(failure -> problem(entry.line, failure)).stream())
        .toList();
  }

  /**
   * Each question with its state; null where there is no file of them.
   *
   * @param problems what {@link #run} gave, or null where they were not run
   */
  public @Nullable QuestionSuite suite(@Nullable List<Problem> problems) {
    return text == null
        ? null
        : Suites.of(file, entries.stream().map(Entry::line).toList(), problems);
  }

  String text() {
    return text == null ? "" : text;
  }

  List<Entry> entries() {
    return entries;
  }

  Entry entry(QuestionLine line) {
    Meaning meaning =
        line.pin().isEmpty() ? graph().read(line.text(), null) : Pins.read(line, vocabulary, graph);
    return new Entry(line, meaning, Suppliers.memoize(() -> graph().run(meaning)));
  }

  /** Empty where the question holds. */
  Optional<Failure> failure(Entry entry, Function<OWLAxiom, Entailment> entails) {
    QuestionLine line = entry.line;
    if (entry.meaning instanceof Meaning.Unreadable unreadable) {
      return unread(
          lacksImports ? Code.UNDECIDED : Code.UNREAD_QUESTION, line, unreadable.reason());
    } else if (entry.meaning instanceof Meaning.Axiomatic asked) {
      Verbaliser words = new Verbaliser(vocabulary);
      return yesOrNo(
          line,
          asked.reply(entails),
          () ->
              " It tests whether %s%s."
                  .formatted(
                      asked.denied() ? "it is false that " : "",
                      asked.axioms().stream().map(words::clause).collect(joining(", and "))));
    } else if (entry.result.get() instanceof Result.Declined declined) {
      return unread(Code.UNREAD_QUESTION, line, declined.reason());
    }
    Result.Found found = (Result.Found) entry.result.get();
    String reading = found.reading().isEmpty() ? "" : " It was read as: " + found.reading() + ".";
    if (found.isYesOrNo() && !(entry.meaning instanceof Meaning.Quoted)) {
      Reply unless = entry.meaning instanceof Meaning.Refuted ? Reply.NO : Reply.NOT_STATED;
      return yesOrNo(line, found.answer().equals("yes") ? Reply.YES : unless, () -> reading);
    } else if (!line.answer().isEmpty() && line.reply() != null) {
      return Optional.of(
          new Failure(
              Code.UNREAD_QUESTION,
              "must be followed by its members, its number or none, as it takes no yes or no."
                  + reading));
    }
    Optional<String> change =
        line.answer().isEmpty()
            ? Optional.of("has no answer.").filter(unused -> found.rows().isEmpty())
            : new Members(found, graph().graph()).changesFrom(line.answer());
    return change.map(
        what ->
            lacksImports
                ? new Failure(Code.UNDECIDED, what + " An import is missing, which may be why.")
                : new Failure(Code.BROKEN_QUESTION, what + reading));
  }

  private Optional<Failure> yesOrNo(QuestionLine line, Reply reply, Supplier<String> reading) {
    Reply expected = line.reply();
    if (expected == null) {
      return Optional.of(
          new Failure(Code.UNREAD_QUESTION, "must be followed by yes, no, not stated or nothing."));
    } else if (reply == expected) {
      return Optional.empty();
    } else if (reply == Reply.UNDECIDED) {
      return Optional.of(new Failure(Code.UNDECIDED, "is undecided: the reasoner gave up."));
    } else if (reply == Reply.NOT_STATED && lacksImports) {
      return Optional.of(
          new Failure(Code.UNDECIDED, "is undecided: its answer may be in a missing import."));
    }
    return Optional.of(
        new Failure(
            Code.BROKEN_QUESTION,
            Failure.differs(Replies.inWords(expected), Replies.inWords(reply)) + reading.get()));
  }

  private static Optional<Failure> unread(Code code, QuestionLine line, String reason) {
    return Optional.of(
        new Failure(
            code,
            "could not be run: "
                + CharMatcher.is('.').trimTrailingFrom(reason.replace('\n', ' '))
                + (line.pin().isEmpty()
                    ? ". Reword it, or put its axiom or query on the next line."
                    : ".")));
  }

  private Problem problem(QuestionLine line, Failure failure) {
    return Problems.of(
        failure.code(),
        failure.code() == Code.UNDECIDED ? Severity.WARNING : Severity.ERROR,
        "The accepted question \"" + line.text() + "\" " + failure.what(),
        file,
        line.line());
  }
}
