package io.ontostream.core.query.read;

import static java.util.Comparator.comparingInt;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import com.google.common.collect.ListMultimap;
import com.google.common.collect.MultimapBuilder;
import com.google.common.collect.Multimaps;
import com.google.common.collect.Streams;
import io.ontostream.core.query.graph.Classes;
import io.ontostream.core.query.graph.Edge;
import io.ontostream.core.query.graph.Graph;
import io.ontostream.core.query.graph.Step;
import io.ontostream.core.query.plan.Selection;
import io.ontostream.core.query.plan.Selection.Level;
import io.ontostream.core.query.plan.Selector;
import io.ontostream.core.query.read.Phrase.Form;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.eclipse.rdf4j.model.IRI;
import org.eclipse.rdf4j.model.Value;
import org.eclipse.rdf4j.model.vocabulary.OWL;
import org.eclipse.rdf4j.model.vocabulary.RDF;
import org.eclipse.rdf4j.model.vocabulary.SKOS;

/** The phrases that a name makes alone, one for each thing or group of things that it may mean. */
final class NamePhrases {
  private final Asked asked;
  private final Mentions mentions;
  private final Lexicon lexicon;
  private final Selector selector;
  private final Graph graph;

  NamePhrases(Asked asked, Mentions mentions, Lexicon lexicon, Selector selector) {
    this.asked = asked;
    this.mentions = mentions;
    this.lexicon = lexicon;
    this.selector = selector;
    graph = lexicon.graph();
  }

  List<Phrase> read(int from, int to) {
    ListMultimap<List<Object>, Value> alike =
        MultimapBuilder.linkedHashKeys().arrayListValues().build();
    Map<Value, Double> found = mentions.senses(from, to);
    boolean whole = mentions.isWholeName(from, to);
    found.forEach((node, doubt) -> alike.put(List.of(doubt, likeness(node, whole)), node));
    List<Phrase> phrases = new ArrayList<>();
    if (to == from + 1
        && asked.is(from, "who", "whom")
        && !asked.tells(from - 1)
        && !lexicon.people().isEmpty()) {
      Selection people = new Selection.OfClass(lexicon.people(), Level.MEMBERS);
      phrases.add(new Phrase(people, people, Form.CLASS, Doubt.USUAL));
    }
    for (List<Value> nodes : Multimaps.asMap(alike).values()) {
      Value first = nodes.get(0);
      double doubt = requireNonNull(found.get(first));
      if (graph.isClass(first)) {
        if (!mentions.areOfAValueRatherThan(first, from, to)
            && (whole || !isWithinAnother(first, found))) {
          phrases.addAll(ofClasses(List.copyOf(nodes), doubt));
        }
      } else if (!graph.isProperty(first)) {
        Selection named = new Selection.Named(List.copyOf(nodes));
        List<Value> types = types(first);
        Selection sort = types.isEmpty() ? named : new Selection.OfClass(types, Level.MEMBERS);
        phrases.add(new Phrase(named, sort, Form.NAME, doubt));
        if (whole && isCommonNoun(from, to)) {
          category(nodes, doubt).ifPresent(phrases::add);
        }
      } else if (whole && Lexicon.isTelling((IRI) first)) {
        PropertyName name = lexicon.namesOf((IRI) first).get(0);
        Selection values =
            Selection.related(new Step((IRI) first, !name.reversed()), new Selection.Anything());
        if (name.noun()) {
          phrases.add(new Phrase(values, values, Form.VALUES, doubt + Doubt.EMPTY));
        }
      }
    }
    return phrases;
  }

  /** "Farms" are the wind farms, and not only the offshore wind farms. */
  private boolean isWithinAnother(Value type, Map<Value, Double> senses) {
    Classes classes = selector.facts().classes();
    return classes.above(type).stream()
        .filter(above -> senses.containsKey(above) && !classes.areEquivalent(above, type))
        .anyMatch(above -> requireNonNull(senses.get(above)) <= requireNonNull(senses.get(type)));
  }

  /**
   * Whether a name is used as a class's would be: in the plural, or after "a" or "the cheapest".
   */
  private boolean isCommonNoun(int from, int to) {
    int start = from;
    while (mentions.namesThing(start - 1)) {
      start--;
    }
    int end = to;
    while (mentions.namesThing(end)) {
      end++;
    }
    return asked.isPlural(end - 1)
        || asked.is(start - 1, "a", "an", "which", "any", "each", "every")
        || mentions.isDegree(start - 1)
        || mentions.isDegree(start - 2);
  }

  /** What is sorted under a name, by the property that most often leads to it. */
  private Optional<Phrase> category(List<Value> nodes, double doubt) {
    return nodes.stream()
        .flatMap(node -> graph.to(node).stream())
        .map(Edge::property)
        .filter(
            property ->
                Lexicon.isTelling(property)
                    && !lexicon.annotates(property)
                    && !property.getNamespace().equals(SKOS.NAMESPACE))
        .distinct()
        .max(
            comparingInt((IRI property) -> graph.with(property).size())
                .thenComparing(IRI::stringValue))
        .map(Step::along)
        .map(
            step ->
                new Phrase(
                    Selection.related(step, new Selection.Named(List.copyOf(nodes))),
                    Selection.related(step, new Selection.Anything()),
                    Form.CATEGORY,
                    doubt + Doubt.EMPTY));
  }

  /** Things that one name stands for together: namesakes of one class, or classes of one name. */
  private Object likeness(Value node, boolean whole) {
    if (graph.isClass(node)) {
      return whole ? OWL.CLASS : node;
    }
    return graph.isProperty(node) || node.isLiteral()
        ? node
        : List.of(
            graph.label(node).toLowerCase(Locale.ROOT),
            types(node).stream()
                .flatMap(
                    type ->
                        Streams.findLast(selector.facts().classes().above(type).stream()).stream())
                .collect(toSet()));
  }

  private List<Value> types(Value node) {
    return graph.objects(node, RDF.TYPE).stream().filter(graph::isClass).toList();
  }

  /** A class stands for its members where it has some, and otherwise for its kinds. */
  private List<Phrase> ofClasses(List<Value> classes, double doubt) {
    Selection members = new Selection.OfClass(classes, Level.MEMBERS);
    Selection all = new Selection.OfClass(classes, Level.ALL);
    Phrase kinds = new Phrase(new Selection.OfClass(classes, Level.KINDS), all, Form.CLASS, doubt);
    return selector.select(members).isEmpty()
        ? List.of(kinds.plus(Doubt.SLIGHT))
        : List.of(new Phrase(members, members, Form.CLASS, doubt), kinds.plus(Doubt.USUAL));
  }
}
