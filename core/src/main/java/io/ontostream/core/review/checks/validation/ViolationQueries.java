package io.ontostream.core.review.checks.validation;

import com.google.common.collect.Iterables;
import io.ontostream.core.ontology.LoadedOntology;
import io.ontostream.core.ontology.project.Conventions.RuleFile;
import io.ontostream.core.ontology.project.TreePaths;
import io.ontostream.core.query.graph.Sparql;
import io.ontostream.core.query.graph.TimedSource;
import io.ontostream.core.review.checks.validation.Violations.Violation;
import io.ontostream.core.review.inspection.ClassifiedOntology;
import io.ontostream.core.review.inspection.RevisionCheck;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import org.eclipse.rdf4j.model.Value;
import org.eclipse.rdf4j.query.impl.EmptyBindingSet;
import org.jspecify.annotations.Nullable;

/**
 * Runs a repository's SPARQL queries, each of whose rows is a violation. As in the Ontology
 * Development Kit, they see the judged files and no import.
 */
public final class ViolationQueries implements RevisionCheck {
  public static final String ID = "sparql_violation";

  /** For all the queries together. */
  private static final Duration ALLOWED = Duration.ofMinutes(1);

  /** ROBOT's name for the column that holds a row's subject. */
  private static final String SUBJECT = "entity";

  @Override
  public String id() {
    return ID;
  }

  @Override
  public void inspect(ClassifiedOntology revision, Reporter reporter) {
    LoadedOntology ontology = revision.ontology();
    List<RuleFile> queries = ontology.conventions().queries();
    if (queries.isEmpty()) {
      return;
    }
    var violations = new Violations(revision, reporter);
    Triples data = RdfMapping.of(ontology.judgedAxioms(), ontology.headers());
    TimedSource source = data.readableFor(ALLOWED);
    for (RuleFile query : queries) {
      try {
        Sparql.Table table = Sparql.run(source, query.text(), EmptyBindingSet.getInstance());
        if (table.ask() && !table.rows().isEmpty()) {
          violations.notRun(
              query,
              "An ASK names nothing, so a new violation cannot be told from an old one. Write it as SELECT ?entity.");
        }
        violations.report(
            query,
            table.rows().stream()
                .map(row -> violation(query, table.columns(), row, violations, data))
                .toList());
      } catch (Sparql.Refused e) {
        violations.notRun(query, String.valueOf(e.getMessage()));
      }
    }
  }

  private static Violation violation(
      RuleFile query,
      List<String> columns,
      List<@Nullable Value> row,
      Violations violations,
      Triples data) {
    int subject =
        columns.contains(SUBJECT)
            ? columns.indexOf(SUBJECT)
            : Math.max(0, Iterables.indexOf(row, cell -> violations.term(cell) != null));
    List<Value> values = new ArrayList<>();
    StringJoiner message = new StringJoiner(", ", ": ", "").setEmptyValue("");
    for (int column = 0; column < row.size(); column++) {
      Value cell = row.get(column);
      if (column != subject && cell != null) {
        values.add(cell);
        message.add(columns.get(column) + " " + Violations.words(cell));
      }
    }
    Value about = row.isEmpty() ? null : row.get(subject);
    if (about != null && about.isBNode()) {
      // It tells this row from one with the same words on the same term.
      values.add(about);
    }
    return new Violation(
        about != null && about.isBNode() ? data.owner(about) : about,
        values,
        query.level(),
        "It breaks the rule of %s%s.".formatted(TreePaths.name(query.path()), message));
  }
}
