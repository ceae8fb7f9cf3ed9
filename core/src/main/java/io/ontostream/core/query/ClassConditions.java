package io.ontostream.core.query;

import static io.ontostream.core.ontology.axioms.Axioms.FACTORY;
import static java.util.Comparator.comparing;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import io.ontostream.core.query.graph.Graph;
import io.ontostream.core.query.graph.Nodes;
import io.ontostream.core.query.graph.Step;
import io.ontostream.core.query.plan.Comparison;
import io.ontostream.core.query.plan.Measure;
import io.ontostream.core.query.plan.Paraphrase;
import io.ontostream.core.query.plan.Plan;
import io.ontostream.core.query.plan.Plan.Goal;
import io.ontostream.core.query.plan.Route;
import io.ontostream.core.query.plan.Selection;
import io.ontostream.core.query.plan.Selection.Level;
import io.ontostream.core.query.plan.Selector;
import io.ontostream.core.query.read.Asked;
import io.ontostream.core.verbalising.Verbaliser;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.eclipse.rdf4j.model.Value;
import org.eclipse.rdf4j.model.vocabulary.RDFS;
import org.jspecify.annotations.Nullable;
import org.semanticweb.owlapi.model.OWLClassExpression;

/**
 * Numbers, "must" and "cannot" in a question on classes. A restriction is one edge whatever its
 * number and its force, so these are read from the axioms.
 */
final class ClassConditions {
  private final Reader reader;
  private final Asked asked;
  private final Graph graph;

  ClassConditions(Reader reader) {
    this.reader = reader;
    asked = reader.asked();
    graph = reader.graph();
  }

  Meaning applied(Meaning meaning) {
    if (meaning instanceof Meaning.Ambiguous several) {
      return new Meaning.Ambiguous(several.readings().stream().map(this::applied).toList());
    }
    if (!(meaning instanceof Meaning.Planned planned)) {
      return meaning;
    }
    Plan plan = planned.plan();
    if (plan.selection().all().anyMatch(this::countsRestrictions)) {
      return counted(plan)
          .orElse(
              new Meaning.Unreadable(
                  "it ranks or compares classes by the numbers in their restrictions"));
    } else if (plan.selection().all().anyMatch(this::comparesRanges)) {
      return new Meaning.Unreadable(
          "some of the classes have a range of values, and not one to compare");
    } else if (plan.goal() != Goal.ANY
        && saysCannot()
        && plan.selection().all().anyMatch(this::leavesOutClasses)) {
      return ruledOut(plan)
          .orElse(new Meaning.Unreadable("\"cannot\" is read only of one link to one class"));
    }
    return new Meaning.Planned(
        new Plan(plan.goal(), withoutMixedClasses(plan.selection())),
        planned.certain() || says("must", "always", "necessarily"));
  }

  /** Where there are individual pumps, "how many pumps have a seal" does not count their kinds. */
  Meaning countingMembers(Meaning meaning) {
    Plan plan =
        meaning instanceof Meaning.Planned planned
            ? planned.plan()
            : meaning instanceof Meaning.Proved proved ? proved.plan() : null;
    if (plan == null
        || plan.goal() != Goal.COUNT
        || asked.anyCues(0, asked.size(), "kinds")
        || reader.match("how many X (does|do|must|can|may) (?!not ).*").isPresent()) {
      return meaning;
    }
    List<Value> kinds =
        new Selector(graph.certain())
            .select(plan.selection()).stream().filter(graph::isClass).toList();
    Selection members = new Selection.OfClass(kinds, Level.MEMBERS);
    if (kinds.isEmpty() || reader.selector().select(members).isEmpty()) {
      return meaning;
    }
    // A class that lacks a restriction may have members whose narrower class has it.
    return plan.selection().all().anyMatch(Selection.Except.class::isInstance)
        ? new Meaning.Unreadable("it denies of individuals what is said only of their classes")
        : new Meaning.Planned(new Plan(Goal.COUNT, members), true);
  }

  private boolean says(String... words) {
    return IntStream.range(0, asked.size())
        .anyMatch(at -> asked.is(at, words) && !reader.mentions().namesThing(at));
  }

  private boolean saysCannot() {
    return says("never")
        || IntStream.range(0, asked.size())
            .anyMatch(
                at ->
                    asked.is(at, "cant")
                        || (asked.is(at, "can", "must", "may") && asked.denies(at + 1)));
  }

  /** Fruit is not among what is never used, where apples are used. */
  private Selection withoutMixedClasses(Selection selection) {
    if (!(selection instanceof Selection.Except except && leavesOutClasses(except))) {
      return selection;
    }
    Selection above = Selection.related(new Step(RDFS.SUBCLASSOF, true), except.excluded());
    return reader.selector().overlap(except, above)
        ? new Selection.Except(except, above)
        : selection;
  }

  private boolean countsRestrictions(Selection part) {
    return measure(part) instanceof Measure.Tally tally
        && isRestricted(part.parts().get(0), tally.routes());
  }

  private boolean comparesRanges(Selection part) {
    return measure(part) instanceof Measure.Magnitude size
        && size
            .routes()
            .get(0)
            .from(reader.selector().select(part.parts().get(0)), graph.certain())
            .stream()
            .anyMatch(Nodes::saysNothing);
  }

  private static @Nullable Measure measure(Selection part) {
    return part instanceof Selection.Bounded bounded
        ? bounded.measure()
        : part instanceof Selection.Beyond beyond
            ? beyond.measure()
            : part instanceof Selection.Extreme extreme ? extreme.measure() : null;
  }

  private boolean leavesOutClasses(Selection part) {
    return part instanceof Selection.Except except
        && except.excluded() instanceof Selection.Related link
        && isRestricted(except.head(), link.routes());
  }

  private boolean isRestricted(Selection things, List<Route> routes) {
    return !reader.lexicon().annotates(routes.get(0).steps().get(0).property())
        && reader.selector().select(things).stream().anyMatch(graph::isClass);
  }

  private Optional<Meaning> counted(Plan plan) {
    if (!(plan.selection() instanceof Selection.Bounded bounded
            && bounded.measure() instanceof Measure.Tally tally)
        || !bounded.bound().toPlainString().matches("\\d{1,6}")
        || bounded.head().all().anyMatch(this::countsRestrictions)) {
      return Optional.empty();
    }
    return proved(
        plan.goal(),
        bounded.head(),
        tally.routes(),
        tally.counted(),
        bounded.comparison(),
        bounded.bound().intValue());
  }

  private Optional<Meaning> ruledOut(Plan plan) {
    return plan.selection() instanceof Selection.Except except
            && except.excluded() instanceof Selection.Related link
            && except.head().all().noneMatch(this::leavesOutClasses)
        ? proved(plan.goal(), except.head(), link.routes(), link.target(), Comparison.AT_MOST, 0)
        : Optional.empty();
  }

  private static OWLClassExpression bound(About about, Comparison how, int number) {
    return switch (how) {
      case EQUAL -> FACTORY.getOWLObjectExactCardinality(number, about.property(), about.filler());
      case AT_LEAST -> FACTORY.getOWLObjectMinCardinality(number, about.property(), about.filler());
      case AT_MOST -> FACTORY.getOWLObjectMaxCardinality(number, about.property(), about.filler());
      case MORE -> bound(about, Comparison.AT_LEAST, number + 1);
      case LESS ->
          number == 0 ? FACTORY.getOWLNothing() : bound(about, Comparison.AT_MOST, number - 1);
    };
  }

  private Optional<Meaning> proved(
      Goal goal,
      Selection among,
      List<Route> routes,
      Selection values,
      Comparison how,
      int number) {
    List<About> things =
        reader.selector().select(among).stream()
            .filter(Value::isIRI)
            .sorted(comparing(graph::label))
            .flatMap(thing -> About.of(thing, routes, values, graph).stream())
            .toList();
    if (things.isEmpty() || !things.stream().map(About::subject).allMatch(graph::isClass)) {
      return Optional.empty();
    }
    OWLClassExpression type = bound(things.get(0), how, number);
    if (goal == Goal.ANY && among instanceof Selection.Named && things.size() == 1) {
      return Optional.of(
          new Meaning.Axiomatic(List.of(About.claim(things.get(0).subject(), type, graph)), false));
    }
    Map<About, Allowance> found =
        ImmutableMap.copyOf(
            Maps.filterValues(
                Maps.toMap(things, thing -> new Allowance(thing, graph)),
                allowed -> allowed.isAlways(how, number)));
    return Optional.of(
        new Meaning.Proved(
            new Plan(
                goal, new Selection.Named(found.keySet().stream().map(About::subject).toList())),
            "%s%s whose restrictions say \"%s\""
                .formatted(
                    goal == Goal.COUNT ? "the number of " : "",
                    new Paraphrase(graph).of(new Plan(Goal.LIST, among)),
                    new Verbaliser(graph.vocabulary(type.signature())).manchester(type)),
            found.values().stream()
                .limit(Runner.SHOWN)
                .flatMap(allowed -> allowed.facts().stream())
                .distinct()
                .toList()));
  }
}
