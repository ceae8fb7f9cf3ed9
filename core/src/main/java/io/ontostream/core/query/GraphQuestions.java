package io.ontostream.core.query;

import com.google.common.base.Suppliers;
import io.ontostream.core.query.graph.Graph;
import io.ontostream.core.query.plan.Selection;
import io.ontostream.core.query.plan.Selector;
import io.ontostream.core.query.read.Asked;
import io.ontostream.core.query.read.Lexicon;
import io.ontostream.core.query.read.Paths;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.eclipse.rdf4j.model.vocabulary.RDFS;
import org.eclipse.rdf4j.model.vocabulary.XSD;
import org.jspecify.annotations.Nullable;

/** Reads questions by one revision's graph, and answers them from it. Safe for many threads. */
public final class GraphQuestions {
  /** The readings of a question grow with the fourth power of its words. */
  private static final int MAX_WORDS = 50;

  private final Graph graph;
  private final Lexicon lexicon;
  private final Supplier<Paths> paths;
  private final Supplier<Claims> claims;
  private final Supplier<Runner> runner;

  private GraphQuestions(Lexicon lexicon) {
    this.lexicon = lexicon;
    graph = lexicon.graph();
    paths = Suppliers.memoize(() -> new Paths(new Selector(graph.possible())));
    claims = Suppliers.memoize(() -> new Claims(graph.vocabulary(graph.schema())));
    runner = Suppliers.memoize(() -> new Runner(paths.get().selector()));
  }

  public static GraphQuestions of(Graph graph) {
    return new GraphQuestions(new Lexicon().next(graph));
  }

  /** The same for a later revision, sharing what has not changed. */
  public GraphQuestions next(Graph later) {
    return new GraphQuestions(lexicon.next(later));
  }

  public Graph graph() {
    return graph;
  }

  public Result ask(String question) {
    return ask(question, null);
  }

  /** The equipment, where there is one, is what "it" means. */
  public Result ask(String question, @Nullable String equipment) {
    Meaning meaning = read(question, equipment);
    if (meaning instanceof Meaning.Axiomatic
        && new Asked(question).tokens().stream().anyMatch(token -> token.word().equals("not"))) {
      return new Result.Declined(
          "A yes to a question with \"not\" could mean either. Ask it without.", false, List.of());
    }
    Result result = run(meaning);
    if (result instanceof Result.Found found && givesOnlyDatatypes(meaning, found)) {
      return new Result.Declined(
          "The graph has no value. Read as: " + found.reading() + ".", false, List.of());
    }
    return result instanceof Result.Found found && found.isEmpty()
        ? new Result.Declined(
            "The graph has none. Read as: " + found.reading() + ".",
            !asksForText(meaning),
            List.of())
        : result;
  }

  public Meaning read(String question, @Nullable String equipment) {
    Asked asked = new Asked(question);
    if (asked.size() > MAX_WORDS) {
      return new Meaning.Unreadable("it has more than " + MAX_WORDS + " words");
    }
    Reader reader = new Reader(asked, lexicon, paths.get(), equipment);
    Optional<Meaning> meaning =
        new Glossary(reader)
            .read()
            .or(reader::ofAnotherTime)
            .or(reader::pointingBack)
            .or(reader::endingInALetter)
            .or(
                () ->
                    YesNo.isAskedBy(asked)
                        ? new YesNo(reader, claims).read()
                        : new OpenQuestion(reader).read());
    return meaning
        .filter(found -> !reader.chart().gaveUp())
        .map(new ClassConditions(reader)::applied)
        .map(new ClassConditions(reader)::countingMembers)
        .map(reader::unlessOfEmptyValues)
        .map(reader::unlessOfALinkThatTheKindLacks)
        .map(reader::unlessOfDuty)
        .map(reader::unlessOfANamesake)
        .orElseGet(reader::unreadable);
  }

  public Result run(Meaning meaning) {
    return runner.get().run(meaning);
  }

  /** That a boiler's design pressure is some decimal does not say what it is. */
  private static boolean givesOnlyDatatypes(Meaning meaning, Result.Found found) {
    return meaning instanceof Meaning.Planned planned
        && planned.plan().selection() instanceof Selection.Related related
        && !related.routes().get(0).steps().get(0).property().equals(RDFS.RANGE)
        && !found.values().isEmpty()
        && found.values().stream()
            .allMatch(
                value ->
                    value.equals(RDFS.LITERAL)
                        || (value.isIRI() && value.stringValue().startsWith(XSD.NAMESPACE)));
  }

  /**
   * A figure that the graph lacks may be in a manual, but what feeds what is the graph's to say.
   */
  private boolean asksForText(Meaning meaning) {
    return meaning instanceof Meaning.Planned planned
        && planned.plan().selection() instanceof Selection.Related values
        && lexicon.givesLiterals(values.routes().get(0).steps().get(0).property());
  }

  /** The part of the schema that bears on a question, for a language model to write a query by. */
  public Optional<Outline> outline(String question) {
    Asked asked = new Asked(question);
    return asked.size() > MAX_WORDS
        ? Optional.empty()
        : Outline.of(new Reader(asked, lexicon, paths.get(), null));
  }
}
