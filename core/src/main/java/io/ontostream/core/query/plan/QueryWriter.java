package io.ontostream.core.query.plan;

import static java.util.stream.Collectors.joining;

import io.ontostream.core.query.graph.Step;
import io.ontostream.core.query.plan.Selection.Level;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.eclipse.rdf4j.model.IRI;
import org.eclipse.rdf4j.model.Value;
import org.eclipse.rdf4j.model.vocabulary.RDF;
import org.eclipse.rdf4j.model.vocabulary.RDFS;
import org.eclipse.rdf4j.model.vocabulary.XSD;
import org.eclipse.rdf4j.rio.helpers.NTriplesUtil;

/** Writes a plan in SPARQL 1.1, on one line. */
public final class QueryWriter {
  private static final String ANSWER = "?answer";

  private final Selector selector;
  private final List<String> columns = new ArrayList<>(List.of(ANSWER));
  private int variables;

  private QueryWriter(Selector selector) {
    this.selector = selector;
  }

  /** The selector says which part of a join is the smaller, and so the one to start from. */
  public static String write(Plan plan, Selector selector) {
    String query = new QueryWriter(selector).query(plan).replace("{  ", "{ ");
    StringBuilder prefixes = new StringBuilder();
    if (query.contains(" rdfs:")) {
      prefixes.append("PREFIX rdfs: <").append(RDFS.NAMESPACE).append("> ");
    }
    if (query.contains("xsd:double(")) {
      prefixes.append("PREFIX xsd: <").append(XSD.NAMESPACE).append("> ");
    }
    return prefixes + query;
  }

  private String query(Plan plan) {
    String pattern = pattern(plan.selection(), ANSWER);
    return switch (plan.goal()) {
      case LIST -> "SELECT DISTINCT %s WHERE { %s }".formatted(String.join(" ", columns), pattern);
      case COUNT -> "SELECT (COUNT(DISTINCT ?answer) AS ?count) WHERE { %s }".formatted(pattern);
      case ANY -> "ASK { %s }".formatted(pattern);
      case SUM, AVERAGE -> total(plan);
    };
  }

  /** Two things with the same value both count, so the rows are kept apart by their owners. */
  private String total(Plan plan) {
    Selection.Related values = (Selection.Related) plan.selection();
    Scale scale = Scale.of(selector.select(values)).orElse(Scale.NUMBER);
    return "SELECT (%s(%s) AS ?total) WHERE { SELECT DISTINCT ?owner ?answer WHERE { %s %s } }"
        .formatted(
            plan.goal() == Plan.Goal.SUM ? "SUM" : "AVG",
            scale.cast(ANSWER),
            pattern(values.target(), "?owner"),
            routes(values.routes(), ANSWER, "?owner"));
  }

  private String pattern(Selection selection, String node) {
    if (selection instanceof Selection.Named named) {
      return values(node, named.nodes());
    } else if (selection instanceof Selection.OfClass kind) {
      return union(kind.classes().stream().flatMap(type -> ofClass(node, type, kind.level())));
    } else if (selection instanceof Selection.Related related) {
      return related(related, node);
    } else if (selection instanceof Selection.Shown column) {
      columns.add(node);
      return pattern(column.shown(), node);
    } else if (selection instanceof Selection.Types types) {
      return types(types, node);
    } else if (selection instanceof Selection.Unnamed unnamed) {
      return "{ %s FILTER(isBlank(%s)) }".formatted(pattern(unnamed.things(), node), node);
    } else if (selection instanceof Selection.Both both) {
      boolean headFirst =
          selector.select(both.head()).size() <= selector.select(both.condition()).size();
      String head = pattern(both.head(), node);
      String condition = pattern(both.condition(), node);
      return headFirst ? head + " " + condition : condition + " " + head;
    } else if (selection instanceof Selection.Either either) {
      return union(Stream.of(pattern(either.one(), node), pattern(either.other(), node)));
    } else if (selection instanceof Selection.Except except) {
      return except.excluded() instanceof Selection.Unnamed
          ? "{ %s FILTER(!isBlank(%s)) }".formatted(pattern(except.head(), node), node)
          : "{ %s MINUS { %s } }"
              .formatted(pattern(except.head(), node), pattern(except.excluded(), node));
    } else if (selection instanceof Selection.Bounded bounded) {
      String bound = bounded.bound().toPlainString();
      return compared(bounded.head(), bounded.measure(), node, bounded.comparison(), bound, "");
    } else if (selection instanceof Selection.Beyond beyond) {
      String bound = fresh("bound");
      String limit =
          limit(beyond.reference(), beyond.measure(), beyond.comparison().isUpward(), bound);
      return compared(beyond.head(), beyond.measure(), node, beyond.comparison(), bound, limit);
    } else if (selection instanceof Selection.Extreme extreme) {
      return extreme(extreme, node);
    }
    return "";
  }

  private String related(Selection.Related related, String node) {
    if (related.target() instanceof Selection.Named named && named.nodes().size() == 1) {
      return routes(related.routes(), node, term(named.nodes().get(0)));
    }
    String other = fresh("x");
    return (pattern(related.target(), other) + " " + routes(related.routes(), node, other)).strip();
  }

  private String types(Selection.Types types, String node) {
    String thing = fresh("x");
    return """
     { %1$s %2$s a|rdfs:subClassOf %3$s . \
     FILTER(!STRSTARTS(STR(%3$s), "http://www.w3.org/") && NOT EXISTS { %3$s rdfs:subClassOf %2$s }) \
     FILTER NOT EXISTS { %2$s a|rdfs:subClassOf %4$s . %4$s rdfs:subClassOf %3$s . \
     FILTER(NOT EXISTS { %3$s rdfs:subClassOf %4$s } && NOT EXISTS { %4$s rdfs:subClassOf %2$s }) } }"""
        .formatted(pattern(types.things(), thing), thing, node, fresh("lower"));
  }

  private String extreme(Selection.Extreme extreme, String node) {
    if (extreme.count() > 1) {
      String size = fresh("size");
      return "{ SELECT %s WHERE { %s } GROUP BY %1$s ORDER BY %s(%s)) STR(%1$s) LIMIT %d }"
          .formatted(
              node,
              measured(extreme.head(), extreme.measure(), node, size),
              extreme.greatest() ? "DESC(MAX" : "ASC(MIN",
              size,
              extreme.count());
    }
    String best = fresh("best");
    String limit = limit(extreme.head(), extreme.measure(), extreme.greatest(), best);
    return compared(extreme.head(), extreme.measure(), node, Comparison.EQUAL, best, limit);
  }

  private String limit(Selection among, Measure measure, boolean greatest, String result) {
    String size = fresh("size");
    return "{ SELECT (%s(%s) AS %s) WHERE { %s } } "
        .formatted(
            greatest ? "MAX" : "MIN", size, result, measured(among, measure, fresh("x"), size));
  }

  private String compared(
      Selection head, Measure measure, String node, Comparison how, String bound, String limit) {
    String size = fresh("size");
    return "{ SELECT DISTINCT %s WHERE { %s%s FILTER(%s %s %s) } }"
        .formatted(node, limit, measured(head, measure, node, size), size, how.symbol, bound);
  }

  private String measured(Selection head, Measure measure, String node, String size) {
    int shown = columns.size();
    String among = pattern(head, node);
    String end = measure.routes().get(0).steps().isEmpty() ? node : fresh("x");
    String way = end.equals(node) ? "" : routes(measure.routes(), node, end);
    String measured =
        measure instanceof Measure.Tally tally
            ? "{ SELECT %s (COUNT(DISTINCT %s) AS %s) WHERE { %s OPTIONAL { %s %s } } GROUP BY %1$s }"
                .formatted(node, end, size, among, way, pattern(tally.counted(), end))
            : "%s %s BIND(%s AS %s)"
                .formatted(among, way, ((Measure.Magnitude) measure).scale().cast(end), size);
    // A subquery hands on only its own node.
    columns.subList(shown, columns.size()).clear();
    return measured;
  }

  private String routes(List<Route> routes, String from, String to) {
    return routes.isEmpty() ? "FILTER(false)" : union(routes.stream().map(r -> route(r, from, to)));
  }

  private String route(Route route, String from, String to) {
    List<String> triples = new ArrayList<>();
    String here = from;
    for (Step step : route.steps()) {
      String next = triples.size() == route.steps().size() - 1 ? to : fresh("x");
      String subject = step.backward() ? next : here;
      triples.add(
          subject + " " + term(step.property()) + " " + (step.backward() ? here : next) + " .");
      here = next;
    }
    return String.join(" ", triples);
  }

  private static Stream<String> ofClass(String node, Value type, Level level) {
    String members = node + " a " + term(type) + " .";
    String kinds = node + " rdfs:subClassOf " + term(type) + " .";
    return switch (level) {
      case MEMBERS -> Stream.of(members);
      case KINDS -> Stream.of(kinds);
      case ALL -> Stream.of(values(node, List.of(type)), kinds, members);
    };
  }

  private static String values(String node, List<Value> nodes) {
    return "VALUES %s { %s }"
        .formatted(node, nodes.stream().map(QueryWriter::term).collect(joining(" ")));
  }

  private static String union(Stream<String> patterns) {
    List<String> all = patterns.toList();
    return all.size() == 1 ? all.get(0) : all.stream().collect(joining(" } UNION { ", "{ ", " }"));
  }

  private static String term(Value value) {
    if (value.equals(RDF.TYPE)) {
      return "a";
    } else if (value instanceof IRI iri) {
      return iri.getNamespace().equals(RDFS.NAMESPACE)
          ? "rdfs:" + iri.getLocalName()
          : "<" + iri.stringValue() + ">";
    }
    return NTriplesUtil.toNTriplesString(value, true);
  }

  private String fresh(String name) {
    return "?" + name + ++variables;
  }
}
