package io.ontostream.core.questions;

import io.ontostream.core.ontology.axioms.Axioms;
import io.ontostream.core.query.Meaning;
import io.ontostream.core.query.Result;
import io.ontostream.core.query.axioms.Replies;
import io.ontostream.core.reasoning.Entailment;
import io.ontostream.events.CompetencyQuestion;
import io.ontostream.events.Reply;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.semanticweb.owlapi.model.OWLAxiom;

/** Rewrites a file of accepted questions: pins the typed ones that hold, and adds new ones. */
public final class Acceptance {
  private final AcceptedQuestions accepted;
  private final Function<OWLAxiom, Entailment> entails;
  private final List<String> lines;
  private final Set<String> known = new HashSet<>();
  private final List<String> leftOut = new ArrayList<>();
  private int pinned;
  private int added;

  public Acceptance(AcceptedQuestions accepted, Function<OWLAxiom, Entailment> entails) {
    this.accepted = accepted;
    this.entails = entails;
    lines = new ArrayList<>(accepted.text().lines().toList());
    accepted.axioms().forEach(axiom -> known.add(Axioms.write(axiom)));
    for (AcceptedQuestions.Entry entry : accepted.entries()) {
      know(entry.line().pin());
      if (entry.line().pin().isEmpty()) {
        pin(entry);
      }
    }
  }

  /** Adds a generated question, unless its axiom is there already or is in doubt. */
  public void add(CompetencyQuestion question) {
    if (!known.add(question.getAxiom())) {
      return;
    }
    if (question.getExpected() != Reply.YES) {
      leaveOut(question.getText(), "is disputed by a finding.");
    } else if (question.getAnswer() != Reply.YES) {
      leaveOut(question.getText(), Failure.differs("yes", Replies.inWords(question.getAnswer())));
    } else if (question.getAxiom().lines().count() > 1) {
      leaveOut(question.getText(), "has a line break in its axiom.");
    } else {
      append(new QuestionLine(0, question.getText(), "yes", List.of(question.getAxiom())));
    }
  }

  public void add(OpenQuestions.Question question) {
    if (known.add(question.query())) {
      queries(question.query(), question.byRestrictions())
          .map(query -> new QuestionLine(0, question.text(), question.answer(), List.of(query)))
          .filter(line -> !line.pin().get(0).startsWith(QuestionLine.REQUIRED) || holds(line))
          .findFirst()
          .ifPresent(this::append);
    }
  }

  /** The whole file. */
  public String text() {
    return lines.stream().map(line -> line + "\n").collect(Collectors.joining());
  }

  public int pinned() {
    return pinned;
  }

  public int added() {
    return added;
  }

  /** A sentence for each question that was not added or not pinned. */
  public List<String> leftOut() {
    return List.copyOf(leftOut);
  }

  private void pin(AcceptedQuestions.Entry entry) {
    QuestionLine typed = entry.line();
    Optional<Failure> failure = accepted.failure(entry, entails);
    if (failure.isPresent()) {
      leaveOut(typed.text(), failure.get().what());
      return;
    }
    String answer = "yes";
    Stream<List<String>> pins;
    if (entry.meaning() instanceof Meaning.Axiomatic asked) {
      pins = Stream.of(Pins.of(asked));
    } else {
      Result.Found found = (Result.Found) entry.result().get();
      boolean required = entry.meaning() instanceof Meaning.Planned planned && planned.certain();
      pins =
          queries(found.query(), !found.isYesOrNo() && (required || found.isByRestrictions()))
              .limit(required ? 1 : 2)
              .map(List::of);
      answer = found.isYesOrNo() ? answer : new Members(found, accepted.graph().graph()).written();
    }
    String expected = typed.answer().isEmpty() ? answer : typed.answer();
    pins.map(pin -> new QuestionLine(0, typed.text(), expected, pin))
        .filter(this::holds)
        .findFirst()
        .ifPresentOrElse(
            line -> {
              lines.set(typed.line() - 1, line.written());
              know(line.pin());
              pinned++;
            },
            () ->
                leaveOut(
                    typed.text(),
                    "holds, but no axiom or query says the same, so it is read anew each time."));
  }

  /** The stricter comes first, since it breaks when a "some" becomes an "only". */
  private static Stream<String> queries(String query, boolean byRestrictions) {
    return byRestrictions ? Stream.of(QuestionLine.REQUIRED + query, query) : Stream.of(query);
  }

  /** What is written must pass as it will be read. */
  private boolean holds(QuestionLine line) {
    List<QuestionLine> reread = QuestionLine.parse(line.written());
    return reread.size() == 1
        && reread.get(0).pin().equals(line.pin())
        && accepted.failure(accepted.entry(reread.get(0)), entails).isEmpty();
  }

  private void know(List<String> pin) {
    known.add(String.join("\n", pin).replaceFirst("^" + QuestionLine.REQUIRED, ""));
  }

  private void append(QuestionLine line) {
    if (!lines.isEmpty()) {
      lines.add("");
    }
    lines.add(line.written());
    added++;
  }

  private void leaveOut(String question, String why) {
    leftOut.add('"' + question + "\" " + why);
  }
}
