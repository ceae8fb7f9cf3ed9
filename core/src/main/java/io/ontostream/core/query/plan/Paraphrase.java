package io.ontostream.core.query.plan;

import static java.util.stream.Collectors.joining;

import io.ontostream.core.query.graph.Graph;
import io.ontostream.core.query.graph.Step;
import io.ontostream.core.verbalising.Nouns;
import java.util.List;
import org.eclipse.rdf4j.model.Value;
import org.eclipse.rdf4j.model.vocabulary.RDF;
import org.eclipse.rdf4j.model.vocabulary.RDFS;

/** A plan in plain English, so that a reader can see what was taken to be asked. */
public final class Paraphrase {
  private static final int NAMES_SHOWN = 5;

  private final Graph graph;

  public Paraphrase(Graph graph) {
    this.graph = graph;
  }

  public String of(Plan plan) {
    String things = noun(plan.selection());
    return switch (plan.goal()) {
      case LIST -> things;
      case COUNT -> "the number of " + things;
      case SUM -> "the sum of " + things;
      case AVERAGE -> "the average of " + things;
      case ANY ->
          plan.selection() instanceof Selection.Both both
              ? "whether " + noun(both.head()) + " is among " + noun(both.condition())
              : "whether there are any " + things;
    };
  }

  private String noun(Selection selection) {
    if (selection instanceof Selection.Named named) {
      return listed(named.nodes().stream().map(this::name).distinct().toList());
    } else if (selection instanceof Selection.OfClass kind) {
      List<String> names = kind.classes().stream().map(graph::label).toList();
      return kind.level() == Selection.Level.KINDS
          ? "kinds of " + listed(names)
          : listed(names.stream().map(Nouns::plural).toList());
    } else if (selection instanceof Selection.Related) {
      return "things " + clause(selection);
    } else if (selection instanceof Selection.Shown column) {
      return noun(column.shown()) + " (listed too)";
    } else if (selection instanceof Selection.Types types) {
      return "the nearest classes above " + noun(types.things());
    } else if (selection instanceof Selection.Both both) {
      return noun(both.head()) + joint(both.head()) + clause(both.condition());
    } else if (selection instanceof Selection.Either either) {
      return noun(either.one()) + " or " + noun(either.other());
    } else if (selection instanceof Selection.Except except) {
      return noun(except.head()) + ", but not " + noun(except.excluded());
    } else if (selection instanceof Selection.Bounded bounded) {
      return compared(bounded.head(), bounded.measure(), bounded.comparison())
          + bounded.bound().toPlainString();
    } else if (selection instanceof Selection.Beyond beyond) {
      return compared(beyond.head(), beyond.measure(), beyond.comparison())
          + "that of "
          + noun(beyond.reference());
    } else if (selection instanceof Selection.Extreme extreme) {
      return "%s with the %s %s among %s"
          .formatted(
              extreme.count() == 1 ? "the one" : "the " + extreme.count(),
              extreme.greatest() ? "greatest" : "least",
              measure(extreme.measure()),
              noun(extreme.head()));
    }
    return "something";
  }

  private String clause(Selection selection) {
    if (!(selection instanceof Selection.Related related)) {
      return "that are " + noun(selection);
    }
    String target =
        related.target().parts().isEmpty()
            ? noun(related.target())
            : "(" + noun(related.target()) + ")";
    return related.routes().isEmpty()
        ? "linked to " + target
        : related.routes().stream().map(this::route).collect(joining(" or ")) + " " + target;
  }

  /** Properties are named in every grammatical form, so each is quoted as it stands. */
  private String route(Route route) {
    return route.steps().stream().map(this::step).collect(joining(" something "));
  }

  private String step(Step step) {
    if (step.property().equals(RDF.TYPE)) {
      return step.backward() ? "that are the type of" : "of the type";
    } else if (step.property().equals(RDFS.SUBCLASSOF)) {
      return step.backward() ? "above" : "below";
    }
    String name = "'" + graph.label(step.property()) + "'";
    return step.backward() ? "reached by " + name + " from" : "with " + name;
  }

  private String compared(Selection head, Measure measure, Comparison comparison) {
    return noun(head) + joint(head) + "whose " + measure(measure) + " is " + comparison.words + " ";
  }

  private String measure(Measure measure) {
    if (measure instanceof Measure.Tally tally) {
      List<Route> back = tally.routes().stream().map(Route::reversed).toList();
      String counted =
          tally.counted() instanceof Selection.Anything ? "things" : noun(tally.counted());
      return "number of %s %s it"
          .formatted(counted, back.stream().map(this::route).collect(joining(" or ")));
    }
    List<Step> steps = measure.routes().get(0).steps();
    return steps.isEmpty()
        ? "value"
        : steps.stream()
            .map(step -> "'" + graph.label(step.property()) + "'")
            .collect(joining(", then "));
  }

  /** An individual comes with its class, since a state and a city may share a name. */
  private String name(Value node) {
    if (node.isLiteral()) {
      return '"' + node.stringValue() + '"';
    }
    return graph.label(node)
        + graph.objects(node, RDF.TYPE).stream()
            .filter(type -> graph.isClass(type) && !graph.isClass(node))
            .findFirst()
            .map(type -> " (" + graph.label(type) + ")")
            .orElse("");
  }

  private static String joint(Selection head) {
    return head.parts().isEmpty() ? " " : ", and ";
  }

  private static String listed(List<String> names) {
    return String.join(" or ", names.subList(0, Math.min(NAMES_SHOWN, names.size())))
        + (names.size() > NAMES_SHOWN ? " or " + (names.size() - NAMES_SHOWN) + " more" : "");
  }
}
