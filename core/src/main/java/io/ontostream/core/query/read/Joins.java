package io.ontostream.core.query.read;

import static java.util.Comparator.naturalOrder;

import io.ontostream.core.query.graph.Edge;
import io.ontostream.core.query.graph.Entailments;
import io.ontostream.core.query.graph.Nodes;
import io.ontostream.core.query.graph.Step;
import io.ontostream.core.query.plan.Route;
import io.ontostream.core.query.plan.Scale;
import io.ontostream.core.query.plan.Selection;
import io.ontostream.core.query.plan.Selection.Level;
import io.ontostream.core.query.plan.Selector;
import io.ontostream.core.query.read.Phrase.Form;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.eclipse.rdf4j.model.IRI;
import org.eclipse.rdf4j.model.Value;
import org.jspecify.annotations.Nullable;

/** Joins two phrases by the shortest routes of the data that fit the words between them. */
final class Joins {
  /** Routes that a link may mean. They are several only where they agree on what they reach. */
  record Way(List<Route> routes, double doubt) {}

  private final Mentions mentions;
  private final RouteFit routeFit;
  private final Paths paths;
  private final Selector selector;

  Joins(Mentions mentions, RouteFit routeFit, Paths paths) {
    this.mentions = mentions;
    this.routeFit = routeFit;
    this.paths = paths;
    this.selector = paths.selector();
  }

  /**
   * The head, narrowed to what is so linked to the other phrase.
   *
   * @param shown whether the other is asked for too
   */
  List<Phrase> narrow(Phrase head, Link link, Phrase other, boolean shown) {
    List<Phrase> joined = new ArrayList<>();
    List<Way> ways = ways(head, link, other);
    for (Way way : ways) {
      Selection target = target(other, way);
      Selection condition =
          new Selection.Related(way.routes, shown ? new Selection.Shown(target) : target);
      Selection met = shown ? condition : withRequired(condition, head, way, other);
      joined.add(restricted(head, link, met, way.doubt + other.doubt()));
    }
    // "The towns of a county" are all of them, though its seat is linked to it a second way.
    // But "born in" and "died in" are two things to say, whichever takes in more.
    if (ways.stream().allMatch(way -> routeFit.isByVerbs(way.routes.get(0)))) {
      return joined;
    }
    return joined.stream()
        .filter(one -> joined.stream().noneMatch(wider -> supersedes(wider, one, link)))
        .toList();
  }

  /** A lion eats meat because all lions do, though the graph does not say which meat. */
  private Selection withRequired(Selection condition, Phrase head, Way way, Phrase other) {
    List<Step> steps = way.routes.get(0).steps();
    if (head.form() == Form.NAME
        || isClassLevel(head)
        || other.classes().isEmpty()
        || steps.size() > 1) {
      return condition;
    }
    Entailments certain = selector.facts().graph().certain();
    List<Value> requiring =
        other.classes().stream()
            .flatMap(type -> certain.classes().below(type).stream())
            .flatMap(
                kind ->
                    certain.edges(kind, steps.get(0).reversed()).stream()
                        .filter(edge -> edge.object().equals(kind)))
            .filter(edge -> edge.force() == Edge.Force.REQUIRED && edge.subject().isIRI())
            .<Value>map(Edge::subject)
            .filter(certain.graph()::isClass)
            .distinct()
            .toList();
    Selection members = new Selection.OfClass(requiring, Level.MEMBERS);
    return selector.select(condition).containsAll(selector.select(members))
        ? condition
        : new Selection.Either(condition, members);
  }

  /** The head, narrowed to what has a property at all: "with no supplier", "that are certified". */
  List<Phrase> having(Phrase head, Link link, boolean shown) {
    List<Phrase> found = new ArrayList<>();
    for (Paths.Path path : link.words().isEmpty() ? List.<Paths.Path>of() : paths.from(head, 1)) {
      double doubt = routeFit.doubt(link, path, false);
      List<Value> truths =
          path.ends().stream()
              .filter(
                  end ->
                      end.isLiteral()
                          && Set.of("true", "false", "yes", "no")
                              .contains(end.stringValue().toLowerCase(Locale.ROOT)))
              .toList();
      // Only a word of the property's own name can do without a second phrase to bear it out.
      if (doubt < Doubt.USUAL && routeFit.spells(link, path.route())) {
        Selection any =
            truths.isEmpty() || shown
                ? new Selection.Anything()
                : new Selection.Named(
                    Stream.concat(
                            truths.stream(), Stream.<Value>of(Nodes.FACTORY.createLiteral(true)))
                        .distinct()
                        .filter(
                            end ->
                                Set.of("true", "yes")
                                    .contains(end.stringValue().toLowerCase(Locale.ROOT)))
                        .toList());
        found.add(
            restricted(
                head,
                link,
                new Selection.Related(
                    List.of(path.route()), shown ? new Selection.Shown(any) : any),
                doubt + Doubt.USUAL));
      }
    }
    return found;
  }

  /** "That are", and "that are not". */
  Phrase restricted(Phrase head, Link link, Selection condition, double doubt) {
    return head.narrowed(
        among ->
            link.negated()
                ? new Selection.Except(among, condition)
                : new Selection.Both(among, condition),
        link.finite() ? Form.CLAUSE : Form.NARROWED,
        doubt);
  }

  /** What the link leads to from a phrase, where no class is said: "the maker of", "what feeds". */
  List<Phrase> values(Link link, Phrase other, boolean shown) {
    List<Phrase> found = new ArrayList<>();
    for (Way way : link.negated() ? List.<Way>of() : ways(null, link, other)) {
      Selection values =
          new Selection.Related(
              way.routes, shown ? new Selection.Shown(target(other, way)) : target(other, way));
      found.add(new Phrase(values, values, Form.VALUES, way.doubt + other.doubt() + Doubt.TIE));
    }
    return found;
  }

  /** Where a phrase's things are: by a property that says so, or else by what they are part of. */
  List<Phrase> places(Phrase things) {
    List<Phrase> found = new ArrayList<>();
    for (Paths.Path path : paths.from(things, 1)) {
      Step step = path.route().steps().get(0);
      double doubt =
          routeFit.names(step).entrySet().stream()
              .mapToDouble(name -> placing(name.getKey(), name.getValue()))
              .min()
              .orElse(Double.POSITIVE_INFINITY);
      Selection places = Selection.related(step.reversed(), things.selection());
      if (Double.isFinite(doubt) && Scale.of(path.ends()).isEmpty()) {
        found.add(new Phrase(places, places, Form.VALUES, things.doubt() + doubt));
      }
    }
    return found;
  }

  private static double placing(PropertyName name, boolean forward) {
    if (forward && name.isPlace()) {
      return 0;
    } else if (forward && !Collections.disjoint(name.words(), Asked.cues("place"))) {
      return Doubt.SLIGHT;
    }
    return name.ownership() == (forward ? -1 : 1) || (forward && name.particle().equals("through"))
        ? Doubt.USUAL
        : Double.POSITIVE_INFINITY;
  }

  /** The ways from a head to another phrase, the likeliest first. */
  List<Way> ways(@Nullable Phrase head, Link link, Phrase other) {
    if (head == null && link.words().isEmpty() && link.ownership() == 0) {
      return List.of();
    }
    Map<Route, Double> fitting = new LinkedHashMap<>();
    // Names side by side are closely linked.
    int longest =
        link.kind() != Link.Kind.RELATION ? (other.form() == Form.NAME ? 2 : 1) : Paths.LONGEST;
    for (int length = 1; length <= longest; length++) {
      // Each further step costs more than this, unless a word asks for it.
      if (!fitting.isEmpty() && length > 1 + Math.min(1, link.words().size())) {
        break;
      }
      List<Paths.Path> candidates =
          head == null
              ? paths.from(other, length).stream()
                  .filter(
                      path ->
                          path.route().steps().size() - path.unnamed()
                              <= (isClassLevel(other) ? link.words().size() : 2))
                  .map(paths::reversed)
                  .toList()
              : paths.between(head, other, length);
      for (Paths.Path path : candidates) {
        double doubt = routeFit.doubt(link, path, head == null);
        // Classes are linked in so many ways that some path joins any two.
        double most =
            isClassLevel(other) || head == null
                ? Doubt.FARTHEST_GUESS
                : Doubt.FARTHEST_GUESS + Doubt.STEP;
        // A club has no home town for having members who have one.
        boolean borrowed =
            head != null
                && other.form() == Form.VALUES
                && link.words().isEmpty()
                && link.ownership() > 0
                && length - path.unnamed() > 1;
        if (doubt <= most && !borrowed) {
          fitting.put(path.route(), doubt);
        }
      }
      if (link.words().size() == 1
          && fitting.values().stream().anyMatch(doubt -> doubt < Doubt.USUAL)
          && !isClassLevel(other)) {
        break;
      }
    }
    // A property that is named outright is meant, also where the graph has no such edge.
    boolean vague = link.words().stream().allMatch(routeFit::isVague);
    for (IRI property : mentions.properties(link.words())) {
      if (vague && !fitting.isEmpty() && selector.facts().starts(Step.along(property)).isEmpty()) {
        continue;
      }
      for (Step step : List.of(Step.along(property), new Step(property, true))) {
        Phrase valued = step.backward() ? head : other;
        if (valued != null && routeFit.givesLiterals(property) && areThings(valued)) {
          continue;
        }
        Route route = Route.of(paths.usual(step));
        double doubt = routeFit.doubt(link, new Paths.Path(route, Set.of(), 0), head == null);
        if (Double.isFinite(doubt)) {
          boolean used =
              fitting.keySet().stream()
                  .anyMatch(
                      known ->
                          known.steps().size() == 1
                              && selector
                                  .facts()
                                  .properties()
                                  .implying(step)
                                  .contains(known.steps().get(0)));
          // Things that never have such a link are not all without it: they may have it at a
          // remove.
          boolean named = other.form() == Form.NAME;
          if (!used
              && (link.negated()
                  ? named || !selector.facts().starts(step).isEmpty()
                  : named && routeFit.asksForACount() && link.placed())) {
            continue;
          }
          fitting.merge(
              route,
              used ? doubt - Doubt.SLIGHT : doubt + Doubt.STEP,
              used ? Math::min : (old, worse) -> old);
        }
      }
    }
    levelDeeds(link, fitting);
    double least = fitting.values().stream().min(naturalOrder()).orElse(0.0);
    return fitting.entrySet().stream()
        .filter(entry -> entry.getValue() <= least + Doubt.STEP + Doubt.SLIGHT)
        .filter(
            entry ->
                !routeFit.mistakesATie(link, entry.getKey(), selector.select(other.selection())))
        .sorted(Map.Entry.comparingByValue())
        .limit(Chart.BEAM)
        .map(entry -> new Way(List.of(paths.shortened(entry.getKey())), entry.getValue()))
        .toList();
  }

  /** A mere "has", "of" or "at" is no more "arrives at" than it is "departs from". */
  private void levelDeeds(Link link, Map<Route, Double> fitting) {
    if (link.words().isEmpty() && link.ownership() != 0) {
      List<Route> deeds = fitting.keySet().stream().filter(routeFit::isAnUnsaidDeed).toList();
      deeds.stream()
          .map(fitting::get)
          .min(naturalOrder())
          .ifPresent(least -> deeds.forEach(route -> fitting.put(route, least)));
    }
  }

  /**
   * What a phrase stands for at a route's far end. "A pump has" asks what is said of the class
   * itself; "has a pump" is met by any kind of pump.
   */
  Selection target(Phrase other, Way way) {
    if (!(other.selection() instanceof Selection.OfClass kind) || kind.level() == Level.MEMBERS) {
      return other.selection();
    }
    Selection itself = new Selection.Named(kind.classes());
    List<Step> steps = way.routes.get(0).steps();
    Step last = steps.get(steps.size() - 1);
    boolean isSubject =
        kind.classes().stream()
            .flatMap(
                type ->
                    selector.facts().edges(type, last.reversed()).stream()
                        .filter(edge -> !edge.object().equals(type)))
            .findAny()
            .isPresent();
    return isSubject && !selector.select(new Selection.Related(way.routes, itself)).isEmpty()
        ? itself
        : new Selection.OfClass(kind.classes(), Level.ALL);
  }

  private boolean areThings(Phrase phrase) {
    return selector.select(phrase.selection()).stream().anyMatch(Value::isIRI);
  }

  private static boolean isClassLevel(Phrase phrase) {
    return phrase.sort() instanceof Selection.OfClass kind && kind.level() == Level.ALL;
  }

  private boolean supersedes(Phrase wider, Phrase one, Link link) {
    Set<Value> more = selector.select(wider.selection());
    Set<Value> fewer = selector.select(one.selection());
    return Math.abs(wider.doubt() - one.doubt()) < Doubt.TIE
        && more.size() != fewer.size()
        && (link.negated() ? fewer.containsAll(more) : more.containsAll(fewer));
  }
}
