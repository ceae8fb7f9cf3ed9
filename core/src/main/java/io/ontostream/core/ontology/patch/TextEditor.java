package io.ontostream.core.ontology.patch;

import static io.ontostream.core.ontology.axioms.Axioms.FACTORY;
import static java.util.stream.Collectors.toSet;

import com.google.common.collect.Lists;
import com.google.common.collect.Sets;
import io.ontostream.core.finding.Edit;
import io.ontostream.core.ontology.axioms.Axioms;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.semanticweb.owlapi.model.IRI;
import org.semanticweb.owlapi.model.OWLAnnotationAssertionAxiom;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLOntology;

/**
 * Adds axioms to one file's text and removes others. An axiom is written out alone, as Protégé
 * would write it; its statements are then copied into the file, or matched with the file's own.
 */
final class TextEditor {
  private static final Pattern BLANK_NODE = Pattern.compile("(?<=_:|nodeID=\")[\\w-]+");

  private final Dialect dialect;
  private final Function<List<OWLAxiom>, String> renderer;
  private final OWLOntology ontology;
  private String text;
  private @Nullable String parsed;
  private List<Part> parts = List.of();

  TextEditor(
      String text,
      Dialect dialect,
      Function<List<OWLAxiom>, String> renderer,
      OWLOntology ontology) {
    this.text = text;
    this.dialect = dialect;
    // An edit has each of its axioms written several times, to find and to place its statements.
    Map<List<OWLAxiom>, String> written = new HashMap<>();
    this.renderer = axioms -> written.computeIfAbsent(axioms, renderer);
    this.ontology = ontology;
  }

  /** Each step looks at the statements several times, and a text may be a whole large file. */
  private List<Part> parts() {
    if (!text.equals(parsed)) {
      parts = dialect.parts(text);
      parsed = text;
    }
    return parts;
  }

  String text() {
    return text;
  }

  void apply(Edit edit) {
    Lists.reverse(edit.add()).forEach(axiom -> add(axiom, edit.remove()));
    edit.remove().forEach(this::remove);
  }

  /** Puts the axiom beside the one that it replaces, or else last among its subject's. */
  private void add(OWLAxiom axiom, List<OWLAxiom> replaced) {
    String unique = "n" + Integer.toUnsignedString(Axioms.write(axiom).hashCode(), 36);
    String document = BLANK_NODE.matcher(rendered(axiom)).replaceAll("$0" + unique);
    List<Part> added = statements(axiom, document);
    List<Part> beside = replaced.stream().flatMap(old -> stated(old).stream()).toList();
    String subject =
        added.stream().map(Part::subject).filter(name -> !name.isEmpty()).findFirst().orElse("");
    // From the last, since each goes in directly after the same anchor.
    for (Part part : Lists.reverse(added)) {
      List<Part> own =
          parts().stream()
              .filter(
                  one -> one.subject().equals(part.subject().isEmpty() ? subject : part.subject()))
              .toList();
      if (own.isEmpty() || subject.isEmpty()) {
        continue;
      }
      Part anchor =
          Stream.of(
                  own.stream()
                      .filter(
                          one ->
                              beside.stream().anyMatch(old -> old.start() == one.start())
                                  && one.key().equals(part.key())),
                  Lists.reverse(own).stream().filter(one -> one.key().equals(part.key())),
                  Lists.reverse(own).stream())
              .flatMap(Function.identity())
              .findFirst()
              .orElseThrow();
      int end = anchor.block().end();
      text =
          part.subject().isEmpty()
              ? Dialect.splice(
                  text,
                  end,
                  end,
                  "\n" + Dialect.indentation(text, anchor.block().start()) + part.in(document))
              : dialect.insert(text, anchor, document, part);
    }
  }

  private void remove(OWLAxiom axiom) {
    List<Part> doomed = new ArrayList<>(stated(axiom));
    doomed.sort(Comparator.comparingInt(Part::start).reversed());
    for (Part part : doomed) {
      List<Part> block =
          parts().stream().filter(one -> one.block().start() == part.block().start()).toList();
      block.stream()
          .filter(one -> one.start() == part.start())
          .findFirst()
          .ifPresent(current -> text = dialect.cut(text, current, block));
    }
  }

  /** The file's statements for an axiom, with the labelled blank nodes that they refer to. */
  private List<Part> stated(OWLAxiom axiom) {
    String document = rendered(axiom);
    List<Part> written = statements(axiom, document);
    List<Part> all = parts();
    Set<Part> found = new LinkedHashSet<>();
    for (Part wanted : written) {
      if (found.stream().noneMatch(part -> part.subject().isEmpty())
          || !wanted.subject().isEmpty()) {
        Set<String> words = words(wanted, written, document);
        all.stream()
            .filter(
                part ->
                    part.subject().equals(wanted.subject())
                        && part.key().equals(wanted.key())
                        && !found.contains(part))
            .max(Comparator.comparingDouble(part -> likeness(words, words(part, all, text))))
            .ifPresent(part -> found.addAll(withNodes(part, all, text)));
      }
    }
    return List.copyOf(found);
  }

  /** A statement, and those standing alone that share a blank node's label with it. */
  private static Set<Part> withNodes(Part part, List<Part> all, String text) {
    Set<Part> linked = new LinkedHashSet<>(List.of(part));
    Deque<Part> open = new ArrayDeque<>(linked);
    while (!open.isEmpty()) {
      for (MatchResult label : BLANK_NODE.matcher(open.remove().in(text)).results().toList()) {
        all.stream()
            .filter(
                one ->
                    one.subject().isEmpty()
                        && one.words().contains(label.group())
                        && linked.add(one))
            .forEach(open::add);
      }
    }
    return linked;
  }

  private static Set<String> words(Part part, List<Part> all, String text) {
    return withNodes(part, all, text).stream()
        .flatMap(one -> one.words().stream())
        .collect(toSet());
  }

  private static double likeness(Set<String> one, Set<String> other) {
    return Sets.intersection(one, other).size() / (double) Sets.union(one, other).size();
  }

  /** What a document says because of the axiom, and not merely to declare and name its entities. */
  private List<Part> statements(OWLAxiom axiom, String document) {
    List<Part> anyway = dialect.parts(renderer.apply(surroundings(axiom)));
    return dialect.parts(document).stream()
        .filter(part -> part.subject().isEmpty() || !part.key().isEmpty())
        .filter(part -> anyway.stream().noneMatch(part::saysTheSame))
        .toList();
  }

  private String rendered(OWLAxiom axiom) {
    return renderer.apply(Stream.concat(surroundings(axiom).stream(), Stream.of(axiom)).toList());
  }

  /** OBO writes a relation by its short name and a class with its label, which annotations give. */
  private List<OWLAxiom> surroundings(OWLAxiom axiom) {
    Stream<OWLAxiom> declarations =
        axiom
            .signature()
            .filter(entity -> !entity.isBuiltIn())
            .map(FACTORY::getOWLDeclarationAxiom);
    Stream<OWLAxiom> names =
        axiom
            .signature()
            .filter(entity -> dialect instanceof OboDialect)
            .flatMap(entity -> ontology.annotationAssertionAxioms(entity.getIRI()));
    // An annotation does not say what its subject is, and OBO writes it only in a term's stanza.
    Stream<OWLAxiom> stanza =
        dialect instanceof OboDialect
                && axiom instanceof OWLAnnotationAssertionAxiom said
                && said.getSubject() instanceof IRI subject
            ? Stream.of(FACTORY.getOWLDeclarationAxiom(FACTORY.getOWLClass(subject)))
            : Stream.empty();
    return Stream.of(declarations, names, stanza).flatMap(Function.identity()).toList();
  }
}
