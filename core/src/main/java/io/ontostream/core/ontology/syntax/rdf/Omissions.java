package io.ontostream.core.ontology.syntax.rdf;

import static io.ontostream.core.ontology.syntax.rdf.Omission.constrains;
import static io.ontostream.core.ontology.syntax.rdf.Omission.name;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.google.common.collect.Iterables;
import io.ontostream.core.finding.Code;
import io.ontostream.core.ontology.document.Declarations;
import io.ontostream.core.ontology.document.Remark;
import io.ontostream.core.ontology.document.Source;
import io.ontostream.events.Severity;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.semanticweb.owlapi.model.IRI;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.vocab.Namespaces;
import org.semanticweb.owlapi.vocab.OWLRDFVocabulary;

/** Says what in a graph became no axiom, and why. */
final class Omissions {
  private final Source source;
  private final Graph graph;
  private final Declarations known;
  private final Map<Triple, Remark> byStatement = new LinkedHashMap<>();

  Omissions(Source source, Graph graph, Declarations known) {
    this.source = source;
    this.graph = graph;
    this.known = known;
  }

  /** At most one remark for each statement, however many of its triples were lost. */
  Collection<Remark> remarks(Translator translator, List<OWLAxiom> axioms) {
    translator.malformed().forEach(this::malformed);
    translator.leftOver().stream()
        .sorted(Comparator.comparingInt(Triple::line).thenComparing(Triple::predicate))
        .forEach(this::leftOver);
    graph.triples().stream().filter(this::leadsToDroppedList).forEach(this::droppedList);
    Misreadings.in(graph, known, axioms).forEach(this::add);
    return byStatement.values();
  }

  private void malformed(IRI node) {
    Triple place = graph.parent(node);
    if (place == null && graph.about(node).isEmpty()) {
      return;
    }
    Triple triple = requireNonNullElse(place, Iterables.getFirst(graph.about(node), place));
    String fault = fault(node);
    add(
        new Omission(
            triple,
            Code.MALFORMED_EXPRESSION,
            fault == null ? doubtful() : Severity.ERROR,
            requireNonNullElse(fault, "This expression is not one that OWL has")
                + ", so its axiom was left out."));
  }

  /** What is wrong with a restriction whatever its names mean, if anything. */
  private @Nullable String fault(IRI node) {
    boolean hasProperty = graph.object(node, OWLRDFVocabulary.OWL_ON_PROPERTY) != null;
    boolean hasFiller =
        graph.about(node).stream().anyMatch(triple -> constrains(triple.predicate()));
    if (!hasProperty && (hasFiller || graph.hasType(node, OWLRDFVocabulary.OWL_RESTRICTION))) {
      return "The restriction names no property (owl:onProperty)";
    }
    return hasProperty && !hasFiller
        ? "The restriction says nothing of its property (such as owl:someValuesFrom or owl:minCardinality)"
        : null;
  }

  private void leftOver(Triple triple) {
    IRI predicate = triple.predicate();
    String reason = "";
    if (predicate.isReservedVocabulary()
        && !OWLRDFVocabulary.BUILT_IN_VOCABULARY_IRIS.contains(predicate)) {
      reason =
          OWLRDFVocabulary.BUILT_IN_VOCABULARY_IRIS.stream()
              .filter(iri -> iri.getShortForm().equalsIgnoreCase(predicate.getShortForm()))
              .sorted()
              .findFirst()
              .map(iri -> " Did you mean " + name(iri) + "?")
              .orElse(" OWL has no " + name(predicate) + ".");
    }
    add(
        new Omission(
            triple,
            Code.NOT_UNDERSTOOD,
            reason.isEmpty() ? Severity.NOTE : Severity.WARNING,
            "\"%s %s %s\" is no part of an OWL axiom, and was left out.%s"
                .formatted(
                    name(triple.subject()), name(predicate), name(triple.object()), reason)));
  }

  /** The OWL API reads the lists of OWL and SWRL, and drops the members of any other in silence. */
  private boolean leadsToDroppedList(Triple triple) {
    IRI head = triple.blankObject();
    return head != null
        && !triple.predicate().isReservedVocabulary()
        && !Namespaces.SWRL.inNamespace(triple.predicate())
        && graph.object(head, OWLRDFVocabulary.RDF_FIRST) != null;
  }

  private void droppedList(Triple triple) {
    String members =
        graph.closure(graph.about(requireNonNull(triple.blankObject()))).stream()
            .filter(cell -> cell.is(OWLRDFVocabulary.RDF_FIRST))
            .map(cell -> name(cell.object()))
            .collect(Collectors.joining(" "));
    add(
        new Omission(
            triple,
            Code.NOT_UNDERSTOOD,
            Severity.NOTE,
            "The list in \"%s %s (%s)\" is no part of an OWL axiom, and was left out."
                .formatted(name(triple.subject()), name(triple.predicate()), members)));
  }

  /** A missing import may hold the declarations that would make sense of it. */
  private Severity doubtful() {
    return known.complete() ? Severity.WARNING : Severity.NOTE;
  }

  private void add(Omission omission) {
    Triple triple = omission.triple();
    Triple top = graph.top(triple);
    Triple statement = Graph.isBlank(top.subject()) ? graph.about(top.subject()).get(0) : top;
    byStatement.putIfAbsent(
        statement,
        Remark.of(
            top.subject(),
            omission.code(),
            omission.severity(),
            omission.message(),
            source.at(triple.line(), triple.endLine())));
  }
}
