package io.ontostream.core.questions;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.google.common.base.Suppliers;
import io.ontostream.core.finding.Code;
import io.ontostream.core.finding.Problems;
import io.ontostream.core.ontology.LoadedOntology;
import io.ontostream.core.ontology.ProjectFiles;
import io.ontostream.core.ontology.Vocabulary;
import io.ontostream.core.ontology.axioms.Axioms;
import io.ontostream.core.ontology.input.Limits;
import io.ontostream.core.ontology.input.TextFiles;
import io.ontostream.core.ontology.project.Settings;
import io.ontostream.core.query.GraphQuestions;
import io.ontostream.core.query.Meaning;
import io.ontostream.core.query.axioms.Replies;
import io.ontostream.core.query.graph.Graph;
import io.ontostream.core.query.graph.KnownTerms;
import io.ontostream.core.reasoning.Entailment;
import io.ontostream.core.verbalising.Verbaliser;
import io.ontostream.events.CompetencyQuestion;
import io.ontostream.events.Problem;
import io.ontostream.events.QuestionSuite;
import io.ontostream.events.Reply;
import io.ontostream.events.Severity;
import java.util.HashSet;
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
import org.semanticweb.owlapi.model.OWLRuntimeException;

/** The questions that a team has accepted as its ontology's regression tests. */
public final class AcceptedQuestions {
  private record Entry(QuestionLine line, Meaning meaning) {}

  private final String file;
  private final boolean exists;
  private final Vocabulary vocabulary;
  private final boolean lacksImports;
  private final List<Entry> entries;

  private AcceptedQuestions(String file, @Nullable String text, LoadedOntology ontology) {
    this.exists = text != null;
    this.file = file;
    this.vocabulary = ontology.vocabulary();
    this.lacksImports =
        ontology.problems().stream()
            .anyMatch(problem -> problem.getCode().equals(Code.MISSING_IMPORT.name()));
    Supplier<GraphQuestions> typed =
        Suppliers.memoize(() -> GraphQuestions.of(Graph.of(KnownTerms.of(ontology))));
    this.entries =
        QuestionLine.parse(text == null ? "" : text).stream()
            .map(line -> new Entry(line, meaning(line, typed)))
            .toList();
  }

  /** None, where the project has no such file. */
  public static AcceptedQuestions of(ProjectFiles project, LoadedOntology ontology) {
    String name = ontology.settings().questions();
    String file = project.nearest(name);
    return file == null
        ? new AcceptedQuestions(name, null, ontology)
        : new AcceptedQuestions(
            file, TextFiles.decode(file, requireNonNull(project.files().get(file))), ontology);
  }

  /** Where the file is, from the project's root; null where there is none. */
  public @Nullable String file() {
    return exists ? file : null;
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
    if (!exists && !file.equals(Settings.DEFAULT.questions())) {
      String message =
          "The settings name " + file + " as the accepted questions, but there is no such file.";
      return List.of(Problems.of(Code.UNREAD_QUESTION, Severity.ERROR, message, null, null));
    }
    return entries.stream().flatMap(entry -> problem(entry, entails).stream()).toList();
  }

  /**
   * Each question with its state; null where there is no file of them.
   *
   * @param problems what {@link #run} gave, or null where they were not run
   */
  public @Nullable QuestionSuite suite(@Nullable List<Problem> problems) {
    return exists ? Suites.of(file, entries.stream().map(Entry::line).toList(), problems) : null;
  }

  /** The entries to append for the questions that pass today and whose axioms are not yet there. */
  public List<String> newEntries(Stream<CompetencyQuestion> generated) {
    Set<String> known =
        axioms().stream().map(Axioms::write).collect(Collectors.toCollection(HashSet::new));
    return generated
        .filter(
            question -> question.getAnswer() == Reply.YES && question.getExpected() == Reply.YES)
        .filter(
            question -> question.getAxiom().lines().count() == 1 && known.add(question.getAxiom()))
        .map(QuestionLine::write)
        .toList();
  }

  private Optional<Problem> problem(Entry entry, Function<OWLAxiom, Entailment> entails) {
    QuestionLine line = entry.line;
    Reply expected = line.expected();
    if (expected == null) {
      return problem(
          line, Code.UNREAD_QUESTION, "must be followed by yes, no, not stated or nothing.");
    }
    if (entry.meaning instanceof Meaning.Unreadable unreadable) {
      return problem(
          line,
          lacksImports ? Code.UNDECIDED : Code.UNREAD_QUESTION,
          "could not be run: "
              + unreadable.reason()
              + ". Reword it, or put its axiom on the next line.");
    }
    if (!(entry.meaning instanceof Meaning.Axiomatic asked)) {
      return problem(line, Code.UNREAD_QUESTION, "could not be run as an axiom.");
    }
    Reply reply = asked.reply(entails);
    if (reply == expected) {
      return Optional.empty();
    }
    if (reply == Reply.UNDECIDED) {
      return problem(line, Code.UNDECIDED, "is undecided: the reasoner gave up.");
    }
    if (reply == Reply.NOT_STATED && lacksImports) {
      return problem(line, Code.UNDECIDED, "is undecided: its answer may be in a missing import.");
    }
    Verbaliser words = new Verbaliser(vocabulary);
    return problem(
        line,
        Code.BROKEN_QUESTION,
        "must be answered \"%s\", but the answer is \"%s\". It tests whether %s."
            .formatted(
                Replies.inWords(expected),
                Replies.inWords(reply),
                asked.axioms().stream().map(words::clause).collect(joining(", and "))));
  }

  private Optional<Problem> problem(QuestionLine line, Code code, String what) {
    Severity severity = code == Code.UNDECIDED ? Severity.WARNING : Severity.ERROR;
    return Optional.of(
        Problems.of(
            code,
            severity,
            "The accepted question \"" + line.text() + "\" " + what,
            file,
            line.line()));
  }

  private Meaning meaning(QuestionLine line, Supplier<GraphQuestions> typed) {
    String pinned = line.axiom();
    return pinned == null ? typed.get().read(line.text(), null) : parsed(pinned);
  }

  private Meaning parsed(String text) {
    if (nesting(text) > Limits.NESTING) {
      return new Meaning.Unreadable(
          "its axiom is nested more than " + Limits.NESTING + " levels deep");
    }
    List<OWLAxiom> axioms;
    try {
      axioms = Axioms.read(List.of(text));
    } catch (OWLRuntimeException malformed) {
      axioms = List.of();
    }
    if (axioms.size() != 1 || !axioms.get(0).isLogicalAxiom()) {
      return new Meaning.Unreadable(
          "the line below it is not one logical axiom in functional syntax with full IRIs");
    }
    OWLAxiom axiom = axioms.get(0).getAxiomWithoutAnnotations();
    // Nothing is stated about a term that is gone, so "not stated" would pass for ever.
    return axiom
        .signature()
        .filter(
            entity ->
                !entity.isBuiltIn()
                    && !entity.isOWLDatatype()
                    && !vocabulary.entities().contains(entity))
        .findFirst()
        .<Meaning>map(gone -> new Meaning.Unreadable("the ontology has no term " + gone.getIRI()))
        .orElse(new Meaning.Axiomatic(List.of(axiom), false));
  }

  private static int nesting(String text) {
    int depth = 0;
    int deepest = 0;
    for (int at = 0; at < text.length(); at++) {
      depth = Math.max(0, depth + (text.charAt(at) == '(' ? 1 : text.charAt(at) == ')' ? -1 : 0));
      deepest = Math.max(deepest, depth);
    }
    return deepest;
  }
}
