package io.ontostream.core.query.graph;

import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Iterables;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.eclipse.rdf4j.common.exception.RDF4JException;
import org.eclipse.rdf4j.common.iteration.CloseableIteration;
import org.eclipse.rdf4j.model.IRI;
import org.eclipse.rdf4j.model.Value;
import org.eclipse.rdf4j.query.BindingSet;
import org.eclipse.rdf4j.query.algebra.BindingSetAssignment;
import org.eclipse.rdf4j.query.algebra.QueryRoot;
import org.eclipse.rdf4j.query.algebra.Service;
import org.eclipse.rdf4j.query.algebra.TupleExpr;
import org.eclipse.rdf4j.query.algebra.ValueConstant;
import org.eclipse.rdf4j.query.algebra.Var;
import org.eclipse.rdf4j.query.algebra.helpers.AbstractQueryModelVisitor;
import org.eclipse.rdf4j.query.impl.EmptyBindingSet;
import org.eclipse.rdf4j.query.parser.ParsedBooleanQuery;
import org.eclipse.rdf4j.query.parser.ParsedQuery;
import org.eclipse.rdf4j.query.parser.ParsedTupleQuery;
import org.eclipse.rdf4j.query.parser.sparql.SPARQLParser;
import org.jspecify.annotations.Nullable;

/** Runs SELECT and ASK queries with RDF4J, under a deadline and a limit on rows. */
public final class Sparql {
  public static final int MAX_ROWS = 100_000;
  public static final Duration DEADLINE = Duration.ofSeconds(5);

  /** The rows of a SELECT, with null for what is unbound. An ASK gives one row or none. */
  public record Table(boolean ask, List<String> columns, List<List<@Nullable Value>> rows) {}

  /** The query is malformed, is not allowed, or went past a limit. The message says which. */
  public static final class Refused extends RuntimeException {
    private static final long serialVersionUID = 1;

    Refused(String message, @Nullable Throwable cause) {
      super(message, cause);
    }
  }

  private Sparql() {}

  public static Table run(Entailments facts, String query) {
    return run(facts, query, DEADLINE);
  }

  public static Table run(Entailments facts, String query, Duration deadline) {
    return run(new Statements(facts, deadline), query, EmptyBindingSet.getInstance());
  }

  /** The same over any statements, with some variables bound beforehand. */
  public static Table run(TimedSource source, String query, BindingSet given) {
    ParsedQuery parsed = parse(query);
    boolean ask = parsed instanceof ParsedBooleanQuery;
    TupleExpr tree = parsed.getTupleExpr();
    List<String> columns = ask ? List.of() : List.copyOf(tree.getBindingNames());

    var strategy = new TimedStrategy(source);
    List<List<@Nullable Value>> rows = new ArrayList<>();
    try {
      // The parser shares an aggregate between two parents, which the optimiser does not expect.
      TupleExpr root = tree instanceof QueryRoot ? tree.clone() : new QueryRoot(tree.clone());
      TupleExpr plan = strategy.optimize(root, source.statistics(), given);
      try (CloseableIteration<BindingSet> results = strategy.precompile(plan).evaluate(given)) {
        while (results.hasNext()) {
          BindingSet row = results.next();
          rows.add(columns.stream().<@Nullable Value>map(row::getValue).toList());
          if (rows.size() > MAX_ROWS) {
            throw new Refused("The query gives more than 100,000 rows.", null);
          }
        }
      }
    } catch (RDF4JException e) {
      throw new Refused("The query failed: " + e.getMessage(), e);
    }
    // A filter that meets the deadline may take it for an error in its row, and go on.
    source.checkDeadline();
    return new Table(ask, columns, rows);
  }

  public static boolean isAsk(String query) {
    return parse(query) instanceof ParsedBooleanQuery;
  }

  /** The IRIs that a query looks for. */
  public static Set<IRI> terms(String query) {
    Set<Value> values = new LinkedHashSet<>();
    parse(query)
        .getTupleExpr()
        .visit(
            new AbstractQueryModelVisitor<RuntimeException>() {
              @Override
              public void meet(Var variable) {
                values.add(variable.getValue());
              }

              @Override
              public void meet(ValueConstant constant) {
                values.add(constant.getValue());
              }

              @Override
              public void meet(BindingSetAssignment table) {
                table.getBindingSets().forEach(row -> row.forEach(at -> values.add(at.getValue())));
              }
            });
    return ImmutableSet.copyOf(Iterables.filter(values, IRI.class));
  }

  private static ParsedQuery parse(String query) {
    ParsedQuery parsed;
    try {
      parsed = new SPARQLParser().parseQuery(query, null);
    } catch (RDF4JException | IllegalArgumentException | StackOverflowError e) {
      String reason = String.valueOf(e.getMessage()).lines().findFirst().orElse("");
      throw new Refused("The query is not a SPARQL SELECT or ASK: " + reason, e);
    }
    if (!(parsed instanceof ParsedTupleQuery || parsed instanceof ParsedBooleanQuery)) {
      throw new Refused("Only SELECT and ASK queries are run.", null);
    } else if (parsed.getDataset() != null) {
      throw new Refused("FROM is not allowed: there is one graph.", null);
    }
    parsed
        .getTupleExpr()
        .visit(
            new AbstractQueryModelVisitor<RuntimeException>() {
              @Override
              public void meet(Service service) {
                throw new Refused("SERVICE is not allowed: no query leaves the graph.", null);
              }
            });
    return parsed;
  }
}
