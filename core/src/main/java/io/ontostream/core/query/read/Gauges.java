package io.ontostream.core.query.read;

import io.ontostream.core.query.graph.Step;
import io.ontostream.core.query.plan.Measure;
import io.ontostream.core.query.plan.Route;
import io.ontostream.core.query.plan.Scale;
import io.ontostream.core.query.plan.Selection;
import io.ontostream.core.query.read.Phrase.Form;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** Which of a thing's numbers an adjective, or some words, may mean. */
record Gauges(Asked asked, RouteFit routeFit, Paths paths) {
  /** A measure that some words may mean. */
  record Gauge(Measure measure, double doubt) {}

  /** The numbers of a head's things that an adjective and some words may mean. */
  List<Gauge> of(Phrase head, String adjective, List<Integer> words) {
    List<Integer> telling =
        words.stream()
            .filter(at -> !asked.is(at, "number", "amount", "terms") || words.size() == 1)
            .toList();
    if (head.form() == Form.VALUES && telling.isEmpty()) {
      Optional<Scale> own = Scale.of(paths.selector().select(head.selection()));
      if (head.selection() instanceof Selection.Related values
          && namesAnotherQuantity(adjective, values.routes().get(0))) {
        return List.of();
      } else if (own.isPresent()) {
        return List.of(new Gauge(new Measure.Magnitude(List.of(Route.of()), own.get()), 0));
      }
    }
    List<Gauge> found = new ArrayList<>();
    List<Gauge> direct = new ArrayList<>();
    for (int length = 1; length <= 2; length++) {
      for (Paths.Path path : paths.from(head, length)) {
        Optional<Scale> scale = Scale.of(path.ends());
        if (scale.isPresent()) {
          Measure measure = new Measure.Magnitude(List.of(path.route()), scale.get());
          double doubt =
              telling.isEmpty()
                  ? byAdjective(adjective, path, scale.get())
                  : routeFit.measuring(
                      telling,
                      path,
                      Double.isFinite(routeFit.naming(Asked.cues(adjective), path.route())));
          // The longest-serving is not the one with the greatest date.
          boolean graded =
              adjective.isEmpty()
                  || scale.get() != Scale.DAY
                  || Asked.cues("dated").contains(adjective);
          // Nor does who "earns more" have a later date, however alike the words are.
          graded &=
              scale.get() != Scale.DAY
                  || !adjective.isEmpty()
                  || !asked.has("more", "less", "most", "least");
          // What was "inspected last" goes by a date that is named so, and not by one that is
          // alike.
          graded &=
              telling.isEmpty()
                  || !(Asked.cues("dated").contains(adjective) || adjective.equals("recently"))
                  || telling.stream()
                      .anyMatch(
                          at ->
                              Double.isFinite(
                                  routeFit.naming(List.of(asked.word(at)), path.route())));
          graded &=
              !adjective.equals("recently")
                  || scale.get() == Scale.DAY
                  || Double.isFinite(routeFit.naming(List.of("year"), path.route()));
          graded &= !namesAnotherQuantity(adjective, path.route());
          // A machine is as old as its date, and a person is not as old as their job.
          graded &=
              !Asked.cues("aged").contains(adjective)
                  || !routeFit.arePeople(paths.selector().select(head.selection()))
                  || isAge(path.route())
                  || Double.isFinite(routeFit.naming(Asked.cues("birth"), path.route()));
          if (Double.isFinite(doubt)) {
            if (graded && !mistakesDateForAge(telling, path.route())) {
              found.add(new Gauge(measure, doubt));
            }
          } else if (length == 1) {
            direct.add(new Gauge(measure, Doubt.USUAL));
          }
        }
      }
    }
    // A thing that has one number is large by that one.
    if (telling.isEmpty() && direct.size() == 1 && Asked.cues(adjective).contains("size")) {
      found.addAll(direct);
    }
    return found;
  }

  /** "How deep is the stage" does not ask for the stage width. */
  private boolean namesAnotherQuantity(String adjective, Route route) {
    List<String> meant = Asked.cues(adjective);
    List<String> extents = List.of("length", "width", "height", "depth", "thickness");
    return !Collections.disjoint(meant, extents)
        && !Double.isFinite(routeFit.naming(meant, route))
        && Double.isFinite(routeFit.naming(extents, route));
  }

  private boolean mistakesDateForAge(List<Integer> words, Route route) {
    return words.stream().anyMatch(at -> asked.cues(at, "aged")) && !isAge(route);
  }

  /** Whether "old" is measured by a date here, which orders things by age but is not their age. */
  boolean isByDate(String adjective, Gauge gauge) {
    return Asked.cues("aged").contains(adjective) && !isAge(gauge.measure.routes().get(0));
  }

  private boolean isAge(Route route) {
    return Double.isFinite(routeFit.naming(List.of("age"), route));
  }

  private double byAdjective(String adjective, Paths.Path path, Scale scale) {
    if (adjective.isEmpty()) {
      return Double.POSITIVE_INFINITY;
    }
    List<String> nouns = new ArrayList<>(Asked.cues(adjective));
    boolean dates =
        scale == Scale.DAY
            || path.ends().stream().allMatch(end -> end.stringValue().matches("\\d{3,4}"));
    if (Asked.cues("dated").contains(adjective) && dates) {
      nouns.addAll(Asked.cues("date"));
      nouns.addAll(Asked.cues("aged").contains(adjective) ? Asked.cues("birth") : List.of());
    }
    double doubt = routeFit.naming(nouns, path.route());
    if (nouns.isEmpty()) {
      doubt =
          routeFit
              .names(path.route().steps().get(path.route().steps().size() - 1))
              .keySet()
              .stream()
              .mapToDouble(name -> Likeness.byMeaning(adjective, name, WordFit.ALONE))
              .min()
              .orElse(doubt);
    } else if (scale == Scale.DAY && Asked.cues("dated").contains(adjective)) {
      doubt = Math.min(doubt, Doubt.USUAL);
    }
    if (!Asked.cues("aged").contains(adjective)
        && Double.isFinite(routeFit.naming(Asked.cues("birth"), path.route()))) {
      // The newest employee is not the youngest.
      doubt += Doubt.USUAL;
    }
    List<Step> steps = path.route().steps();
    // The amount of a thing's price is its price, but the area of its county is not its area.
    boolean own =
        steps.size() == 1 || Double.isFinite(routeFit.naming(nouns, Route.of(steps.get(0))));
    // Nor is a port as large as the ships that it is home to.
    if (!own
        && path.unnamed() == 0
        && (steps.get(0).backward() || !routeFit.holdsValues(steps.get(0)))) {
      return Double.POSITIVE_INFINITY;
    }
    return doubt + (own ? (steps.size() - 1) * Doubt.USUAL : Doubt.STEP + Doubt.USUAL);
  }
}
