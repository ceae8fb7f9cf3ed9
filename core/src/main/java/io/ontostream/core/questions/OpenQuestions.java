package io.ontostream.core.questions;

import io.ontostream.core.query.GraphQuestions;
import io.ontostream.core.query.Meaning;
import io.ontostream.core.query.Result;
import io.ontostream.core.query.graph.Edge;
import io.ontostream.core.query.graph.Graph;
import io.ontostream.core.query.graph.Nodes;
import io.ontostream.core.query.graph.Step;
import io.ontostream.core.query.plan.Plan;
import io.ontostream.core.query.plan.Selection;
import io.ontostream.core.query.read.Lexicon;
import io.ontostream.core.verbalising.Verbaliser;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.rdf4j.model.IRI;
import org.eclipse.rdf4j.model.Value;
import org.semanticweb.owlapi.model.OWLClass;
import org.semanticweb.owlapi.model.OWLEntity;
import org.semanticweb.owlapi.model.OWLPropertyExpression;

/** Writes the questions about a class that take a list, each with its answer. */
public final class OpenQuestions {
  /** Nobody can check a longer list by eye. */
  private static final int MOST_MEMBERS = 30;

  /** The answer is written as in a file of accepted questions. */
  public record Question(String text, String answer, String query, boolean byRestrictions) {}

  private final GraphQuestions questions;
  private final Graph graph;

  public OpenQuestions(GraphQuestions questions) {
    this.questions = questions;
    graph = questions.graph();
  }

  /** Its values for each property that it must have, then its kinds and its members. */
  public List<Question> about(OWLEntity term) {
    IRI type = Nodes.iri(term);
    if (!graph.isClass(type) || graph.isDeprecated(type)) {
      return List.of();
    }
    List<OWLEntity> properties =
        graph.from(type).stream()
            .filter(
                edge -> edge.force() == Edge.Force.REQUIRED && !Nodes.saysNothing(edge.object()))
            .map(Edge::property)
            .filter(property -> Lexicon.isTelling(property) && graph.isProperty(property))
            .distinct()
            .map(graph::entity)
            .filter(OWLPropertyExpression.class::isInstance)
            .sorted()
            .toList();
    Verbaliser words =
        new Verbaliser(graph.vocabulary(Stream.concat(Stream.of(term), properties.stream())));
    OWLClass named = term.asOWLClass();
    Map<String, Selection> asked = new LinkedHashMap<>();
    for (OWLEntity property : properties) {
      asked.put(
          words.openQuestion(words.phrase(named), (OWLPropertyExpression) property),
          Selection.related(new Step(Nodes.iri(property), true), Selection.named(type)));
    }
    List<Value> only = List.of(type);
    asked.put(
        "Which kinds of " + words.noun(named) + " are there?",
        new Selection.OfClass(only, Selection.Level.KINDS));
    asked.put(
        "Which individual " + words.plural(named) + " are there?",
        new Selection.OfClass(only, Selection.Level.MEMBERS));
    return asked.entrySet().stream()
        .flatMap(each -> answered(each.getKey(), each.getValue()).stream())
        .toList();
  }

  private Optional<Question> answered(String text, Selection selection) {
    return questions.run(new Meaning.Planned(new Plan(Plan.Goal.LIST, selection), false))
                instanceof Result.Found found
            && !found.rows().isEmpty()
            && found.rows().size() <= MOST_MEMBERS
            && found.values().stream().noneMatch(Nodes::saysNothing)
        ? Optional.of(
            new Question(
                text, new Members(found, graph).written(), found.query(), found.isByRestrictions()))
        : Optional.empty();
  }
}
