package io.ontostream.core.query;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.partitioningBy;
import static java.util.stream.Collectors.toList;

import com.google.common.base.Suppliers;
import io.ontostream.core.query.Result.Declined;
import io.ontostream.core.query.Result.Found;
import io.ontostream.core.query.axioms.AskQuery;
import io.ontostream.core.query.axioms.Replies;
import io.ontostream.core.query.graph.Edge;
import io.ontostream.core.query.graph.Graph;
import io.ontostream.core.query.graph.Nodes;
import io.ontostream.core.query.graph.Sparql;
import io.ontostream.core.query.plan.Grounds;
import io.ontostream.core.query.plan.Paraphrase;
import io.ontostream.core.query.plan.Plan;
import io.ontostream.core.query.plan.Plan.Goal;
import io.ontostream.core.query.plan.QueryWriter;
import io.ontostream.core.query.plan.Scale;
import io.ontostream.core.query.plan.Selection;
import io.ontostream.core.query.plan.Selection.Level;
import io.ontostream.core.query.plan.Selector;
import io.ontostream.core.reasoning.Entailment;
import io.ontostream.core.reasoning.Theory;
import io.ontostream.core.verbalising.Nouns;
import io.ontostream.core.verbalising.Verbaliser;
import io.ontostream.events.Reply;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.eclipse.rdf4j.model.Literal;
import org.eclipse.rdf4j.model.Value;
import org.eclipse.rdf4j.model.vocabulary.XSD;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLClass;
import org.semanticweb.owlapi.model.OWLEntity;

/** Runs a meaning, and words what comes of it. Every value is a query's, run on the graph. */
final class Runner {
  /** The names in a short answer, and the values whose facts are traced. */
  static final int SHOWN = 30;

  private static final int READINGS_SHOWN = 4;

  private final Selector selector;
  private final Supplier<Selector> certain;
  private final Graph graph;

  Runner(Selector selector) {
    this.selector = selector;
    graph = selector.facts().graph();
    certain = Suppliers.memoize(() -> new Selector(graph.certain()));
  }

  Result run(Meaning meaning) {
    try {
      if (meaning instanceof Meaning.Planned planned) {
        return planned(planned.plan(), planned.certain() ? certain.get() : selector);
      } else if (meaning instanceof Meaning.Proved proved) {
        Found found = planned(proved.plan(), selector);
        return new Found(
            found.answer(), found.rows(), "", proved.reading(), found.terms(), proved.facts());
      } else if (meaning instanceof Meaning.Refuted refuted) {
        Found claim = planned(refuted.claim(), certain.get());
        List<OWLAxiom> values =
            planned(new Plan(Goal.ANY, refuted.valued()), certain.get()).facts();
        return new Found("no", List.of(), claim.query(), claim.reading(), claim.terms(), values);
      } else if (meaning instanceof Meaning.Written written) {
        return found(
            Sparql.run(written.certain() ? graph.certain() : selector.facts(), written.query()),
            written.query(),
            written.reading());
      } else if (meaning instanceof Meaning.Axiomatic asked) {
        return reasoned(asked);
      } else if (meaning instanceof Meaning.Quoted quoted) {
        return quoted.found();
      } else if (meaning instanceof Meaning.Ambiguous several) {
        return either(several.readings());
      }
    } catch (Sparql.Refused refused) {
      return new Declined(String.valueOf(refused.getMessage()), true, List.of());
    }
    Meaning.Unreadable unread = (Meaning.Unreadable) meaning;
    return new Declined(
        "The question was not understood: " + unread.reason() + ".", false, unread.words());
  }

  private Result either(List<Meaning> readings) {
    List<Found> found =
        readings.stream()
            .map(this::run)
            .filter(Found.class::isInstance)
            .map(Found.class::cast)
            .filter(one -> !one.isEmpty())
            .toList();
    if (found.stream().map(Found::answer).distinct().count() <= 1) {
      return found.isEmpty() ? run(readings.get(0)) : found.get(0);
    }
    return new Declined(
        found.stream()
            .limit(READINGS_SHOWN)
            .map(one -> "As " + one.reading() + ": " + one.answer() + ".")
            .collect(joining("\n", "The question can be read in " + found.size() + " ways.\n", "")),
        true,
        List.of());
  }

  private Found planned(Plan asked, Selector facts) {
    Plan plan = new Plan(asked.goal(), Nameable.of(asked.selection(), facts));
    String query = QueryWriter.write(plan, facts);
    Found found = found(Sparql.run(facts.facts(), query), query, new Paraphrase(graph).of(asked));
    Set<Value> selected = facts.select(plan.selection());
    List<Value> first = selected.stream().sorted(comparing(graph::label)).limit(SHOWN).toList();
    List<Edge> grounds = Grounds.of(plan.selection(), first, facts);
    Stream<Value> named =
        asked
            .selection()
            .all()
            .flatMap(
                part ->
                    part instanceof Selection.Named one
                        ? one.nodes().stream()
                        : part instanceof Selection.OfClass kind
                            ? kind.classes().stream()
                            : Stream.empty());
    return new Found(
        grounds.stream().anyMatch(edge -> edge.force() == Edge.Force.ALLOWED)
            ? marked(plan, found).orElseGet(() -> worded(asked, found, selected))
            : worded(asked, found, selected),
        found.rows(),
        query,
        found.reading(),
        Stream.concat(named, found.terms().stream()).filter(Value::isIRI).distinct().toList(),
        grounds.stream().map(edge -> Told.axiom(edge, graph)).distinct().toList());
  }

  /** A dish that may hold nuts is not listed as one that does. */
  private Optional<String> marked(Plan plan, Found found) {
    if (plan.goal() != Goal.LIST || found.rows().stream().anyMatch(row -> row.size() > 1)) {
      return Optional.empty();
    }
    Set<Value> sure = certain.get().select(plan.selection());
    Map<Boolean, List<String>> names =
        found.values().stream()
            .collect(partitioningBy(sure::contains, mapping(graph::label, toList())));
    List<String> required = names.getOrDefault(true, List.of());
    List<String> allowed = names.getOrDefault(false, List.of());
    return allowed.isEmpty()
        ? Optional.empty()
        : Optional.of(
            (required.isEmpty() ? "" : listed(required) + ". ")
                + "Allowed, but not required: "
                + listed(allowed));
  }

  /** A total has the unit of its parts, and a hierarchy is told from its top. */
  private String worded(Plan plan, Found found, Set<Value> selected) {
    if (plan.goal() == Goal.SUM || plan.goal() == Goal.AVERAGE) {
      return (found.answer() + " " + selected.stream().findFirst().map(Scale::unit).orElse(""))
          .strip();
    }
    if (plan.goal() == Goal.LIST
        && plan.selection() instanceof Selection.OfClass kind
        && kind.level() == Level.KINDS) {
      List<Value> direct =
          found.values().stream()
              .filter(
                  type ->
                      !Collections.disjoint(
                          selector.select(new Selection.Types(Selection.named(type))),
                          kind.classes()))
              .toList();
      int narrower = found.values().size() - direct.size();
      return direct.isEmpty() || narrower == 0
          ? found.answer()
          : listed(direct.stream().map(graph::label).toList()) + " (and " + narrower + " narrower)";
    }
    return found.answer();
  }

  private Found found(Sparql.Table table, String query, String reading) {
    if (table.ask()) {
      return new Found(
          table.rows().isEmpty() ? "not stated" : "yes",
          List.of(),
          query,
          reading,
          List.of(),
          List.of());
    }
    List<List<Value>> rows =
        table.rows().stream()
            .map(
                row ->
                    row.stream()
                        .filter(Objects::nonNull)
                        .filter(value -> !value.isBNode())
                        .map(Runner::plain)
                        .toList())
            .filter(row -> !row.isEmpty())
            .toList();
    // The order of a query that sets one is part of its answer.
    boolean ordered = query.toUpperCase(Locale.ROOT).contains("ORDER BY");
    List<List<Value>> sorted =
        ordered ? rows : rows.stream().sorted(comparing(row -> graph.label(row.get(0)))).toList();
    List<Value> values = sorted.stream().flatMap(List::stream).distinct().toList();
    List<String> names =
        sorted.stream()
            .map(row -> row.stream().map(graph::label).collect(joining(" – ")))
            .distinct()
            .toList();
    return new Found(
        names.isEmpty() ? Found.NOTHING : listed(names),
        sorted,
        query,
        reading,
        values.stream().filter(Value::isIRI).limit(SHOWN).toList(),
        List.of());
  }

  /** The engine writes a sum of doubles as "1.2E4". */
  private static Value plain(Value value) {
    return value instanceof Literal number
            && number.getDatatype().equals(XSD.DOUBLE)
            && Scale.NUMBER.reads(number)
        ? Nodes.FACTORY.createLiteral(
            new BigDecimal(number.getLabel())
                .round(MathContext.DECIMAL64)
                .stripTrailingZeros()
                .toPlainString(),
            XSD.DOUBLE)
        : value;
  }

  private static String listed(List<String> names) {
    return String.join(", ", names.subList(0, Math.min(SHOWN, names.size())))
        + (names.size() > SHOWN ? " and " + (names.size() - SHOWN) + " more" : "");
  }

  private Result reasoned(Meaning.Axiomatic asked) {
    Theory theory = Theory.of(Told.around(asked.axioms(), graph));
    List<OWLAxiom> proved = new ArrayList<>();
    Reply reply =
        asked.reply(
            axiom -> {
              Entailment holds = theory.entails(axiom);
              if (holds == Entailment.ENTAILED) {
                proved.add(axiom);
              }
              return holds;
            });
    if (reply == Reply.UNDECIDED) {
      return new Declined("The reasoner could not decide this.", true, List.of());
    }
    List<OWLEntity> named =
        asked.axioms().stream()
            .flatMap(OWLAxiom::signature)
            .filter(term -> !term.isBuiltIn())
            .distinct()
            .toList();
    // Anything at all follows of a class that can have no members.
    for (OWLEntity term : proved.isEmpty() ? List.<OWLEntity>of() : named) {
      if (term instanceof OWLClass type && theory.unsatisfiable(type) == Entailment.ENTAILED) {
        return new Declined(
            "By the axioms, nothing can be " + Nouns.indefinite(graph.label(Nodes.iri(type))) + ".",
            true,
            List.of());
      }
    }
    Verbaliser words = new Verbaliser(graph.vocabulary(named.stream()));
    String claim = asked.axioms().stream().map(words::clause).collect(joining(", and "));
    return new Found(
        Replies.inWords(reply),
        List.of(),
        asked.axioms().size() == 1 && !asked.denied()
            ? AskQuery.of(asked.axioms().get(0)).orElse("")
            : "",
        (asked.denied() ? "whether it is false that " : "whether ") + claim,
        named.stream().<Value>map(Nodes::iri).toList(),
        proved.stream().flatMap(axiom -> theory.justification(axiom).stream()).distinct().toList());
  }
}
