package io.ontostream.core.questions;

import io.ontostream.core.ontology.Vocabulary;
import io.ontostream.core.ontology.axioms.Axioms;
import io.ontostream.core.ontology.input.Limits;
import io.ontostream.core.query.GraphQuestions;
import io.ontostream.core.query.Meaning;
import io.ontostream.core.query.graph.Graph;
import io.ontostream.core.query.graph.Nodes;
import io.ontostream.core.query.graph.Sparql;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLEntity;
import org.semanticweb.owlapi.model.OWLRuntimeException;

/** Reads and writes what stands below an accepted question: its axioms, or its query. */
final class Pins {
  private Pins() {}

  static Meaning read(QuestionLine line, Vocabulary vocabulary, Supplier<GraphQuestions> graph) {
    if (line.hasQuery()) {
      return query(String.join("\n", line.pin()), graph.get().graph());
    }
    long denials = line.pin().stream().filter(text -> text.startsWith(QuestionLine.DENIAL)).count();
    if (denials > 0 && line.pin().size() > 1) {
      return new Meaning.Unreadable("an axiom with \"not\" must stand alone");
    }
    List<OWLAxiom> axioms = new ArrayList<>();
    for (String text : line.pin()) {
      if (nesting(text) > Limits.NESTING) {
        return new Meaning.Unreadable(
            "its axiom is nested more than " + Limits.NESTING + " levels deep");
      }
      Optional<OWLAxiom> axiom =
          axiom(text.substring(denials > 0 ? QuestionLine.DENIAL.length() : 0));
      if (axiom.isEmpty()) {
        return new Meaning.Unreadable(
            "the line below it is not one logical axiom in functional syntax with full IRIs");
      }
      axioms.add(axiom.get());
    }
    return unlessGone(
        axioms.stream()
            .flatMap(OWLAxiom::signature)
            .filter(term -> !term.isBuiltIn() && !term.isOWLDatatype())
            .filter(term -> !vocabulary.entities().contains(term))
            .map(OWLEntity::toStringID),
        new Meaning.Axiomatic(axioms, denials > 0));
  }

  static List<String> of(Meaning.Axiomatic asked) {
    return asked.axioms().stream()
        .map(axiom -> (asked.denied() ? QuestionLine.DENIAL : "") + Axioms.write(axiom))
        .toList();
  }

  private static Meaning query(String pin, Graph graph) {
    boolean required =
        pin.regionMatches(true, 0, QuestionLine.REQUIRED, 0, QuestionLine.REQUIRED.length());
    String query = pin.substring(required ? QuestionLine.REQUIRED.length() : 0);
    try {
      return unlessGone(
          Sparql.terms(query).stream()
              .filter(term -> !Nodes.saysNothing(term) && !graph.knows(term))
              .map(Object::toString),
          new Meaning.Written(query, "", required || Sparql.isAsk(query)));
    } catch (Sparql.Refused refused) {
      return new Meaning.Unreadable(String.valueOf(refused.getMessage()));
    }
  }

  /**
   * Nothing is stated about a term that is gone, so "not stated" and "none" would pass for ever.
   */
  private static Meaning unlessGone(Stream<String> gone, Meaning meaning) {
    return gone.findFirst()
        .<Meaning>map(iri -> new Meaning.Unreadable("the ontology has no term " + iri))
        .orElse(meaning);
  }

  private static Optional<OWLAxiom> axiom(String text) {
    try {
      List<OWLAxiom> axioms = Axioms.read(List.of(text));
      return axioms.size() == 1 && axioms.get(0).isLogicalAxiom()
          ? Optional.of(axioms.get(0).getAxiomWithoutAnnotations())
          : Optional.empty();
    } catch (OWLRuntimeException malformed) {
      return Optional.empty();
    }
  }

  private static int nesting(String text) {
    int depth = 0;
    int deepest = 0;
    for (int at = 0; at < text.length(); at++) {
      depth = Math.max(0, depth + (text.charAt(at) == '(' ? 1 : text.charAt(at) == ')' ? -1 : 0));
      deepest = Math.max(deepest, depth);
    }
    return deepest;
  }
}
