package io.ontostream.core.ontology.syntax.rdf;

import static io.ontostream.core.ontology.axioms.Axioms.FACTORY;

import com.google.common.base.CharMatcher;
import com.google.common.base.Strings;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.eclipse.rdf4j.model.Literal;
import org.eclipse.rdf4j.model.Value;
import org.jspecify.annotations.Nullable;
import org.semanticweb.owlapi.model.IRI;
import org.semanticweb.owlapi.model.NodeID;
import org.semanticweb.owlapi.model.OWLAnnotationValue;
import org.semanticweb.owlapi.model.OWLLiteral;
import org.semanticweb.owlapi.vocab.OWLRDFVocabulary;

/** A file's triples, in its order. */
final class Graph {
  private static final String BLANK = "_:";
  // RDF/XML takes any text for a language, such as "en_US", and functional syntax does not.
  private static final CharMatcher NOT_IN_A_TAG =
      CharMatcher.forPredicate(Character::isLetterOrDigit).and(CharMatcher.ascii()).negate();

  final Map<String, String> prefixes = new LinkedHashMap<>();

  /** Of the blank nodes that the text names. */
  final Set<String> labels = new HashSet<>();

  /** Of the last prefix or base that Turtle declares. */
  int lastDirectiveLine;

  private final List<Triple> triples = new ArrayList<>();
  private final Map<IRI, List<Triple>> bySubject = new HashMap<>();
  private final Map<IRI, Triple> parents = new HashMap<>();
  private final Map<IRI, Integer> closings = new HashMap<>();
  private final Map<String, IRI> nodes = new HashMap<>();

  static boolean isBlank(IRI node) {
    return node.getNamespace().startsWith(BLANK);
  }

  /** The node for an IRI, or for a blank node's label with {@code _:} before it. */
  IRI node(String name) {
    return nodes.computeIfAbsent(
        name,
        key ->
            IRI.create(
                key.startsWith(BLANK)
                    ? NodeID.nextAnonymousIRI()
                    : key.strip().replace(">", "%3E")));
  }

  IRI node(Value resource) {
    return node(resource.isBNode() ? BLANK + resource.stringValue() : resource.stringValue());
  }

  OWLAnnotationValue value(Value value) {
    return value instanceof Literal literal
        ? literal(
            literal.getLabel(),
            literal.getLanguage().orElse(null),
            literal.getDatatype().stringValue())
        : node(value);
  }

  OWLLiteral literal(String text, @Nullable String language, @Nullable String datatype) {
    return datatype == null
            || (!Strings.isNullOrEmpty(language) && datatype.endsWith("#langString"))
        ? FACTORY.getOWLLiteral(
            text, NOT_IN_A_TAG.trimAndCollapseFrom(Strings.nullToEmpty(language), '-'))
        : FACTORY.getOWLLiteral(text, FACTORY.getOWLDatatype(node(datatype)));
  }

  void add(Triple triple) {
    triples.add(triple);
    bySubject.computeIfAbsent(triple.subject(), key -> new ArrayList<>(4)).add(triple);
    IRI child = triple.blankObject();
    if (child != null
        && !triple.is(OWLRDFVocabulary.OWL_ANNOTATED_SOURCE)
        && !triple.is(OWLRDFVocabulary.OWL_ANNOTATED_TARGET)) {
      parents.putIfAbsent(child, triple);
    }
  }

  /** Notes where a blank node's brackets close, which is after the triple that leads to it. */
  void extend(IRI node, int endLine) {
    closings.put(node, endLine);
  }

  int endLine(Triple triple) {
    return triple.object() instanceof IRI node
        ? closings.getOrDefault(node, triple.endLine())
        : triple.endLine();
  }

  List<Triple> triples() {
    return triples;
  }

  Collection<IRI> nodes() {
    return nodes.values();
  }

  List<Triple> about(IRI subject) {
    return bySubject.getOrDefault(subject, List.of());
  }

  @Nullable OWLAnnotationValue object(IRI subject, OWLRDFVocabulary predicate) {
    for (Triple triple : about(subject)) {
      if (triple.is(predicate)) {
        return triple.object();
      }
    }
    return null;
  }

  boolean hasType(IRI subject, OWLRDFVocabulary type) {
    return about(subject).stream()
        .anyMatch(
            triple ->
                triple.is(OWLRDFVocabulary.RDF_TYPE) && triple.object().equals(type.getIRI()));
  }

  /** The triple that a blank node hangs from. */
  @Nullable Triple parent(IRI node) {
    return parents.get(node);
  }

  /** The outermost triple that a triple is part of. */
  Triple top(Triple triple) {
    Set<IRI> passed = new HashSet<>();
    Triple top = triple;
    for (Triple up = parent(top.subject());
        up != null && passed.add(up.subject());
        up = parent(up.subject())) {
      top = up;
    }
    return top;
  }

  /** The triples given, and all that hangs from them through blank nodes. */
  List<Triple> closure(List<Triple> start) {
    List<Triple> closure = new ArrayList<>(start);
    Set<IRI> passed = new HashSet<>();
    for (int index = 0; index < closure.size(); index++) {
      Triple triple = closure.get(index);
      IRI child = triple.blankObject();
      if (child != null && triple.predicate().isReservedVocabulary() && passed.add(child)) {
        closure.addAll(about(child));
      }
    }
    return closure;
  }
}
