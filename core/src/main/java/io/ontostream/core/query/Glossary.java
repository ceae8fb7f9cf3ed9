package io.ontostream.core.query;

import static java.util.Comparator.comparingInt;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import com.google.common.base.CharMatcher;
import io.ontostream.core.query.Reader.Slot;
import io.ontostream.core.query.Result.Found;
import io.ontostream.core.query.graph.Classes;
import io.ontostream.core.query.graph.Edge;
import io.ontostream.core.query.graph.Graph;
import io.ontostream.core.query.plan.Selection;
import io.ontostream.core.query.read.Asked;
import io.ontostream.core.text.Sentences;
import io.ontostream.core.text.Stems;
import io.ontostream.core.text.Words;
import io.ontostream.events.KnownTerm;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.rdf4j.model.Value;
import org.eclipse.rdf4j.model.vocabulary.OWL;
import org.eclipse.rdf4j.model.vocabulary.RDF;

/** Questions about a term itself: what it means, what else it is called, and how two differ. */
final class Glossary {
  private static final int SHORT_DEFINITION = 300;

  /** The share of a description's words that a definition must have. */
  private static final double NEARLY_ALL = 0.85;

  private static final String WHAT_IS = "(whats|what is|what are|what) (exactly )?";
  private static final List<String> DEFINING =
      List.of(
          "(please )?(define|explain|describe|tell me about) X ",
          "(" + WHAT_IS + ")?(the )?(definition|meaning|purpose|function|job) of X ",
          "what (does|do) X (mean|do) ",
          "what (do you|do they|do we|is) (mean|meant) by X ",
          "X " + WHAT_IS + "(it|that)( for)? ",
          "X (definition|meaning) ",
          "how does (?=an? )X work ",
          WHAT_IS + "X (used )?for ",
          "(whats|what is|who is|what) (exactly )?(?!the |our |my )X (exactly )?");
  private static final List<String> NAMING =
      List.of(
          "what (does|do) X stand for ",
          WHAT_IS + "X (short for|also called|also known as) ",
          "("
              + WHAT_IS
              + ")?(the |an? )?(another name|other names|synonyms?|abbreviation|full name) (for|of) X ");
  private static final Pattern DESCRIBED =
      Pattern.compile(
          "(?:what do (?:you|we|they) call|.*\\b(?:name|term|word) for) (.+)|what is (.+) called");

  private final Reader reader;
  private final Graph graph;
  private final Classes classes;

  Glossary(Reader reader) {
    this.reader = reader;
    graph = reader.graph();
    classes = reader.selector().facts().classes();
  }

  Optional<Meaning> read() {
    return first(NAMING)
        .flatMap(slots -> otherNames(slots.get(0)))
        .or(() -> first(DEFINING).flatMap(slots -> definition(slots.get(0))))
        .or(
            () ->
                first(
                        List.of(
                            "(" + WHAT_IS + ")?(the )?differences? between X and X ",
                            "how (does|do|is) X (differ|different) from X "))
                    .flatMap(this::difference))
        .or(this::described)
        .or(this::fromDefinition)
        .map(Meaning.Quoted::new);
  }

  private Optional<List<Slot>> first(List<String> frames) {
    return frames.stream().flatMap(frame -> reader.match(frame).stream()).findFirst();
  }

  private Optional<Found> definition(Slot slot) {
    Value term =
        slot.terms().stream().filter(one -> text(one).isPresent()).findFirst().orElse(slot.term());
    String reading = "the definition of " + graph.label(term);
    if (text(term).isPresent()) {
      return Optional.of(defined(List.of(term), opening(text(term).orElseThrow()), reading));
    }
    // What an undefined term is, is what it is a kind of.
    boolean placed =
        !reader.selector().select(new Selection.Types(Selection.named(term))).isEmpty();
    return placed || graph.isProperty(term) || !reader.mentions().namesThing(slot.from())
        ? Optional.empty()
        : Optional.of(new Found("not stated", List.of(), "", reading, List.of(term), List.of()));
  }

  private Optional<Found> difference(List<Slot> slots) {
    List<Value> both = slots.stream().map(Slot::term).toList();
    if (!both.stream().allMatch(term -> text(term).isPresent())) {
      return Optional.empty();
    }
    String answer =
        both.stream()
            .map(term -> graph.label(term) + ": " + opening(text(term).orElseThrow()))
            .collect(joining("; "));
    return Optional.of(
        defined(
            both,
            answer,
            "the definitions of " + both.stream().map(graph::label).collect(joining(" and "))));
  }

  private Optional<Found> otherNames(Slot slot) {
    Stems written = Stems.of(reader.asked().words(slot.from(), slot.to()));
    List<Value> same = slot.terms().stream().flatMap(this::equivalents).distinct().toList();
    List<String> names =
        same.stream()
            .flatMap(term -> Stream.ofNullable(graph.term(term)))
            .flatMap(
                term ->
                    Stream.concat(
                        Stream.of(term.getNaming().getLabel()),
                        term.getNaming().getSynonyms().stream()))
            .filter(name -> !Stems.of(name).equals(written))
            .distinct()
            .toList();
    boolean expands =
        reader.asked().tokens().stream()
            .anyMatch(token -> Set.of("stand", "short", "full").contains(token.word()));
    List<String> shown =
        expands ? names.stream().max(comparingInt(String::length)).stream().toList() : names;
    return shown.isEmpty()
        ? Optional.empty()
        : Optional.of(
            quoted(
                same,
                String.join(", ", shown),
                shown,
                "the other names of " + graph.label(slot.term())));
  }

  /** The one class whose definition has nearly all of a description's words. */
  private Optional<Found> described() {
    Matcher frame = DESCRIBED.matcher(reader.asked().words(0, reader.asked().size()));
    if (!frame.matches()) {
      return Optional.empty();
    }
    Asked description = new Asked(requireNonNullElse(frame.group(1), frame.group(2)));
    List<String> stems = stems(description, 0, description.size());
    List<Value> fitting =
        graph.subjects(RDF.TYPE, OWL.CLASS).stream()
            .filter(type -> !graph.isDeprecated(type) && own(type).isPresent())
            .filter(
                type ->
                    stems.stream().filter(Stems.of(own(type).orElseThrow())::has).count()
                        >= Math.max(2, NEARLY_ALL * stems.size()))
            .limit(2)
            .toList();
    return fitting.size() == 1
        ? Optional.of(defined(fitting, graph.label(fitting.get(0)), "the class that is so defined"))
        : Optional.empty();
  }

  /** "What does a gauge measure": the sentence of the definition that has the verb. */
  private Optional<Found> fromDefinition() {
    Asked asked = reader.asked();
    for (int end = asked.size() - 1;
        end > 3 && asked.is(0, "what") && asked.is(1, "does") && asked.is(2, "a", "an");
        end--) {
      List<Integer> verbs =
          IntStream.range(end, asked.size())
              .filter(at -> asked.tells(at) && !asked.word(at).endsWith("ly"))
              .boxed()
              .toList();
      for (Value term : verbs.isEmpty() || isStated() ? List.<Value>of() : reader.terms(3, end)) {
        for (String sentence : text(term).map(Sentences::of).orElse(List.of())) {
          if (verbs.stream().allMatch(at -> Stems.of(sentence).has(Words.stem(asked.word(at))))) {
            return Optional.of(
                defined(List.of(term), bare(sentence), "the definition of " + graph.label(term)));
          }
        }
      }
    }
    return Optional.empty();
  }

  private boolean isStated() {
    return reader.chart().within(0, reader.asked().size()).stream()
        .anyMatch(reading -> !reader.selector().select(reading.selection()).isEmpty());
  }

  private static List<String> stems(Asked asked, int from, int to) {
    return IntStream.range(from, to)
        .filter(at -> !asked.isIdle(at))
        .mapToObj(at -> Words.stem(asked.word(at)))
        .distinct()
        .toList();
  }

  private Found defined(List<Value> terms, String answer, String reading) {
    List<Value> same =
        terms.stream()
            .flatMap(term -> equivalents(term).filter(one -> own(one).isPresent()).limit(1))
            .toList();
    return quoted(
        same, answer, same.stream().map(term -> own(term).orElseThrow()).toList(), reading);
  }

  /** The answer, with the statements that hold its texts and a query that finds them. */
  private Found quoted(List<Value> terms, String answer, List<String> texts, String reading) {
    List<Edge> edges =
        terms.stream()
            .flatMap(term -> graph.from(term).stream())
            .filter(
                edge ->
                    edge.object().isLiteral()
                        && texts.contains(edge.object().stringValue().strip()))
            .toList();
    String query =
        edges.stream()
            .map(edge -> "{ <%s> <%s> ?answer }".formatted(edge.subject(), edge.property()))
            .distinct()
            .collect(joining(" UNION ", "SELECT DISTINCT ?answer WHERE { ", " }"));
    return new Found(
        answer,
        edges.stream().map(edge -> List.of(edge.object())).distinct().toList(),
        edges.isEmpty() ? "" : query,
        reading,
        terms,
        edges.stream().map(edge -> Told.axiom(edge, graph)).toList());
  }

  private Stream<Value> equivalents(Value term) {
    return classes.above(term).stream().filter(other -> classes.areEquivalent(term, other));
  }

  private Optional<String> own(Value term) {
    return Optional.ofNullable(graph.term(term))
        .map(KnownTerm::getDefinition)
        .filter(text -> !text.isBlank());
  }

  /** Its own definition, or else that of an equivalent class. */
  private Optional<String> text(Value term) {
    return equivalents(term)
        .flatMap(one -> own(one).stream())
        .findFirst()
        .map(text -> CharMatcher.whitespace().trimAndCollapseFrom(text, ' '));
  }

  /** The first sentence, and those after it while they stay short. */
  private static String opening(String definition) {
    StringBuilder opening = new StringBuilder();
    for (String sentence : Sentences.of(definition)) {
      if (!opening.isEmpty() && opening.length() + sentence.length() > SHORT_DEFINITION) {
        break;
      }
      opening.append(sentence);
    }
    return bare(opening.toString());
  }

  private static String bare(String sentence) {
    return CharMatcher.anyOf(". ").trimTrailingFrom(sentence.strip());
  }
}
