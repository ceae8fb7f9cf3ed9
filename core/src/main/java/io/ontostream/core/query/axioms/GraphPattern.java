package io.ontostream.core.query.axioms;

import com.google.common.base.CharMatcher;
import com.google.common.escape.Escaper;
import com.google.common.escape.Escapers;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.semanticweb.owlapi.model.HasOperands;
import org.semanticweb.owlapi.model.OWLCardinalityRestriction;
import org.semanticweb.owlapi.model.OWLDataAllValuesFrom;
import org.semanticweb.owlapi.model.OWLDataComplementOf;
import org.semanticweb.owlapi.model.OWLDataOneOf;
import org.semanticweb.owlapi.model.OWLDataUnionOf;
import org.semanticweb.owlapi.model.OWLDatatypeRestriction;
import org.semanticweb.owlapi.model.OWLEntity;
import org.semanticweb.owlapi.model.OWLFacetRestriction;
import org.semanticweb.owlapi.model.OWLHasValueRestriction;
import org.semanticweb.owlapi.model.OWLLiteral;
import org.semanticweb.owlapi.model.OWLObject;
import org.semanticweb.owlapi.model.OWLObjectAllValuesFrom;
import org.semanticweb.owlapi.model.OWLObjectComplementOf;
import org.semanticweb.owlapi.model.OWLObjectInverseOf;
import org.semanticweb.owlapi.model.OWLObjectOneOf;
import org.semanticweb.owlapi.model.OWLObjectUnionOf;
import org.semanticweb.owlapi.model.OWLQuantifiedRestriction;
import org.semanticweb.owlapi.model.OWLRestriction;

/** The body of a SPARQL query, which matches OWL expressions as RDF writes them. */
final class GraphPattern {
  private static final Escaper STRING =
      Escapers.builder()
          .addEscape('\\', "\\\\")
          .addEscape('"', "\\\"")
          .addEscape('\n', "\\n")
          .addEscape('\r', "\\r")
          .build();
  private static final CharMatcher NOT_IN_IRI =
      CharMatcher.anyOf("<>\"{}|^`\\").or(CharMatcher.inRange('\0', ' ')).precomputed();

  private final StringBuilder text = new StringBuilder();
  private final StringBuilder filters = new StringBuilder();
  private int variables;

  String text() {
    return text + filters.toString();
  }

  void add(String subject, String path, String object) {
    add(subject + " " + path + " " + object);
  }

  void add(String pattern) {
    text.append("  ").append(pattern).append(" .\n");
  }

  String variable() {
    return "?x" + ++variables;
  }

  /** Matches a list of exactly these members, in any order, as OWL's lists are sets. */
  void set(Stream<? extends OWLObject> members, String subject, String path) {
    String list = variable();
    add(subject, path, list);
    List<? extends OWLObject> all = members.toList();
    all.forEach(member -> link(list, "rdf:rest*/rdf:first", member));
    if (!all.isEmpty()) {
      add(list, String.join("/", Collections.nCopies(all.size(), "rdf:rest")), "rdf:nil");
    }
  }

  /** The object is described after it is linked, so that a simple store joins from the term out. */
  void link(String subject, String path, OWLObject object) {
    Optional<String> iri = iri(object);
    String node = iri.orElseGet(this::variable);
    add(subject, path, node);
    if (iri.isEmpty()) {
      describe(node, object);
    }
  }

  String node(OWLObject object) {
    return iri(object)
        .orElseGet(
            () -> {
              String node = variable();
              describe(node, object);
              return node;
            });
  }

  private static Optional<String> iri(OWLObject object) {
    return object instanceof OWLEntity entity && NOT_IN_IRI.matchesNoneOf(entity.toStringID())
        ? Optional.of("<" + entity.toStringID() + ">")
        : Optional.empty();
  }

  private void describe(String node, OWLObject object) {
    if (object instanceof OWLEntity entity) {
      // SPARQL has no escape for what an IRI may not hold, so it is compared as a string.
      filter("STR(" + node + ") = " + string(entity.toStringID()));
    } else if (object instanceof OWLLiteral literal) {
      filter(node + " = " + literal(literal));
    } else if (object instanceof OWLRestriction restriction) {
      link(node, "owl:onProperty", restriction.getProperty());
      restrict(node, restriction);
    } else if (object instanceof OWLObjectInverseOf inverse) {
      link(node, "owl:inverseOf", inverse.getInverse());
    } else if (object instanceof OWLObjectComplementOf not) {
      link(node, "owl:complementOf", not.getOperand());
    } else if (object instanceof OWLDataComplementOf not) {
      link(node, "owl:datatypeComplementOf", not.getDataRange());
    } else if (object instanceof OWLDatatypeRestriction range) {
      link(node, "owl:onDatatype", range.getDatatype());
      set(range.facetRestrictions(), node, "owl:withRestrictions");
    } else if (object instanceof OWLFacetRestriction facet) {
      link(node, facet.getFacet().getIRI().toQuotedString(), facet.getFacetValue());
    } else if (object instanceof HasOperands<?> parts) {
      set(parts.operands(), node, connective(object));
    }
  }

  private void restrict(String node, OWLRestriction restriction) {
    if (restriction instanceof OWLCardinalityRestriction<?> bound) {
      count(node, bound);
    } else if (restriction instanceof OWLQuantifiedRestriction<?> quantified) {
      boolean only =
          restriction instanceof OWLObjectAllValuesFrom
              || restriction instanceof OWLDataAllValuesFrom;
      link(node, only ? "owl:allValuesFrom" : "owl:someValuesFrom", quantified.getFiller());
    } else if (restriction instanceof OWLHasValueRestriction<?> value) {
      link(node, "owl:hasValue", value.getFiller());
    } else {
      add(node, "owl:hasSelf", "true");
    }
  }

  private void count(String node, OWLCardinalityRestriction<?> bound) {
    String path =
        switch (bound.getClassExpressionType()) {
          case OBJECT_MIN_CARDINALITY, DATA_MIN_CARDINALITY ->
              "owl:minCardinality|owl:minQualifiedCardinality";
          case OBJECT_MAX_CARDINALITY, DATA_MAX_CARDINALITY ->
              "owl:maxCardinality|owl:maxQualifiedCardinality";
          default -> "owl:cardinality|owl:qualifiedCardinality";
        };
    String number = variable();
    add(node, path, number);
    filter(number + " = " + bound.getCardinality());
    if (bound.isQualified()) {
      link(node, "owl:onClass|owl:onDataRange", bound.getFiller());
    } else {
      filter(
          "NOT EXISTS { %s owl:onClass|owl:onDataRange %s FILTER(%<s != %s) }"
              .formatted(node, variable(), node(bound.getFiller())));
    }
  }

  private static String connective(OWLObject object) {
    if (object instanceof OWLObjectUnionOf || object instanceof OWLDataUnionOf) {
      return "owl:unionOf";
    }
    boolean listed = object instanceof OWLObjectOneOf || object instanceof OWLDataOneOf;
    return listed ? "owl:oneOf" : "owl:intersectionOf";
  }

  private void filter(String condition) {
    filters.append("  FILTER(").append(condition).append(")\n");
  }

  private static String literal(OWLLiteral literal) {
    String value = string(literal.getLiteral());
    if (literal.hasLang()) {
      return "STRLANG(" + value + ", " + string(literal.getLang()) + ")";
    }
    return literal.isRDFPlainLiteral()
        ? value
        : "STRDT(" + value + ", IRI(" + string(literal.getDatatype().toStringID()) + "))";
  }

  private static String string(String value) {
    return '"' + STRING.escape(value) + '"';
  }
}
