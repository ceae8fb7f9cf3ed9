package io.ontostream.core.revision;

import io.ontostream.core.ontology.axioms.Axioms;
import io.ontostream.core.reasoning.Inclusions;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.semanticweb.owlapi.model.OWLAxiom;

/** A logical axiom, with its text and the entities that it names. */
final class Statement {
  static final Comparator<Statement> ORDER = Comparator.comparing(statement -> statement.text);

  /** As the loader gave it, which is how its position is found. */
  final OWLAxiom source;

  final Digested<OWLAxiom> content;
  final String text;
  final List<Node> entities;

  /** Without annotations, so that rewording a comment touches no other term. */
  final Statement bare;

  /** Whether it has anything but names, "and" and "some". */
  final boolean constrains;

  Statement(OWLAxiom source, List<Node> entities) {
    this.source = source;
    this.entities = entities;
    String written = Axioms.write(source);
    boolean blank = written.contains("_:") && source.anonymousIndividuals().findAny().isPresent();
    text = blank ? withBlankNodesNumbered(source, written) : written;
    OWLAxiom axiom = blank ? Axioms.read(text) : source;
    content = Digested.of(axiom, text);
    bare =
        axiom.isAnnotated()
            ? new Statement(axiom.<OWLAxiom>getAxiomWithoutAnnotations(), entities)
            : this;
    constrains = !Inclusions.rulesNothingOut(axiom);
  }

  /** The same statement in another revision's graph, spared being written and hashed again. */
  Statement(Statement earlier, List<Node> entities) {
    this.source = earlier.source;
    this.entities = entities;
    text = earlier.text;
    content = earlier.content;
    bare = earlier.axiom().isAnnotated() ? new Statement(earlier.bare, entities) : this;
    constrains = earlier.constrains;
  }

  OWLAxiom axiom() {
    return content.value();
  }

  /** A parser names blank nodes afresh at each load. */
  private static String withBlankNodesNumbered(OWLAxiom axiom, String written) {
    String names =
        axiom
            .anonymousIndividuals()
            .map(blank -> Pattern.quote(blank.toStringID()))
            .collect(Collectors.joining("|"));
    Map<String, Integer> numbers = new HashMap<>();
    return Pattern.compile("(" + names + ")(?=[ )])")
        .matcher(written)
        .replaceAll(name -> "_:b" + numbers.computeIfAbsent(name.group(), key -> numbers.size()));
  }
}
