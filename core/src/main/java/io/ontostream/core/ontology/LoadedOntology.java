package io.ontostream.core.ontology;

import com.google.common.base.Suppliers;
import com.google.common.collect.ImmutableSet;
import io.ontostream.core.ontology.axioms.Axioms;
import io.ontostream.core.ontology.document.Syntax;
import io.ontostream.core.ontology.input.Position;
import io.ontostream.core.ontology.project.Conventions;
import io.ontostream.core.ontology.project.Reasoning;
import io.ontostream.core.ontology.project.Settings;
import io.ontostream.events.Naming;
import io.ontostream.events.Problem;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.semanticweb.owlapi.model.IRI;
import org.semanticweb.owlapi.model.OWLAnnotationAssertionAxiom;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLEntity;
import org.semanticweb.owlapi.model.OWLOntology;

/** A project's files, read. Safe to query from several threads. */
public final class LoadedOntology {
  private final List<OWLAxiom> axioms;
  private final Set<OWLAxiom> logicalAxioms = new LinkedHashSet<>();
  private final Supplier<OWLOntology> merged;
  private final ImmutableSet<OWLEntity> ownTerms;
  private final NameChooser names;
  private final Map<IRI, Definition> definitions = new ConcurrentHashMap<>();
  private final Vocabulary vocabulary;
  private final Sources sources;
  private final InputFaults faults;
  private final Settings settings;
  private final Conventions conventions;
  private final List<String> copies;
  private final Reasoning asked;

  LoadedOntology(
      List<OWLAxiom> axioms,
      List<OWLEntity> ownTerms,
      NameChooser names,
      Vocabulary vocabulary,
      Sources sources,
      InputFaults faults,
      Settings settings,
      Conventions conventions,
      List<String> copies,
      Reasoning asked) {
    this.axioms = axioms;
    axioms.stream().filter(OWLAxiom::isLogicalAxiom).forEach(logicalAxioms::add);
    this.merged = Suppliers.memoize(() -> Axioms.ontology(axioms));
    this.ownTerms = ImmutableSet.copyOf(ownTerms);
    this.names = names;
    this.vocabulary = vocabulary;
    this.sources = sources;
    this.faults = faults;
    this.settings = settings;
    this.conventions = conventions;
    this.copies = copies;
    this.asked = asked;
  }

  /** The axioms of all files, imports included. Indexing them is slow, and waits for this call. */
  public OWLOntology merged() {
    return merged.get();
  }

  /** The same unindexed, in the order of the files. One that is stated twice may come twice. */
  public List<OWLAxiom> axioms() {
    return Collections.unmodifiableList(axioms);
  }

  /** The axioms of the files that are judged, with blank nodes as the parser named them. */
  public Stream<OWLAxiom> ownAxioms() {
    return sources.files().stream().filter(ReadFile::own).flatMap(file -> file.listed().stream());
  }

  /** Whether an import has the axiom, and no judged file does. */
  public boolean isOnlyImported(OWLAxiom axiom) {
    return sources.files().stream()
            .anyMatch(file -> !file.own() && file.axioms().get().contains(axiom))
        && sources.files().stream()
            .noneMatch(file -> file.own() && file.axioms().get().contains(axiom));
  }

  public Set<OWLAxiom> logicalAxioms() {
    return Collections.unmodifiableSet(logicalAxioms);
  }

  /** The classes and properties to judge, by IRI. */
  public List<OWLEntity> ownTerms() {
    return ownTerms.asList();
  }

  public boolean isOwn(OWLEntity entity) {
    return ownTerms.contains(entity);
  }

  /** Every entity but OWL's own, by IRI. */
  public Vocabulary vocabulary() {
    return vocabulary;
  }

  /** The names of anything that has an IRI, even where no axiom makes an entity of it. */
  public Naming naming(OWLEntity entity) {
    return names.naming(entity);
  }

  public @Nullable Definition definition(OWLEntity entity) {
    return definitions.computeIfAbsent(entity.getIRI(), this::definition);
  }

  private @Nullable Definition definition(IRI iri) {
    OWLAnnotationAssertionAxiom assertion = names.definition(iri);
    return assertion == null
        ? null
        : new Definition(NameChooser.text(assertion), NameChooser.value(assertion).getLang());
  }

  /** The span of lines that describe a term; null for one that is only mentioned. */
  public @Nullable Position position(OWLEntity entity) {
    return sources.term(entity.getIRI());
  }

  /** Where an axiom is stated; for one that is not, where the term is. */
  public @Nullable Position position(OWLEntity entity, OWLAxiom axiom) {
    Optional<OWLAxiom> stated =
        axiom.isAnnotationAxiom() || logicalAxioms.contains(axiom) || merged().containsAxiom(axiom)
            ? Optional.of(axiom)
            : merged().referencingAxioms(entity).filter(axiom::equalsIgnoreAnnotations).findFirst();
    return stated.isPresent() ? sources.axiom(entity.getIRI(), stated.get()) : position(entity);
  }

  /**
   * The files, imports too, that state any of these logical axioms, with or without annotations.
   */
  public List<String> filesStating(List<OWLAxiom> stated) {
    return sources.stating(stated);
  }

  /** The syntax of the file that a position names. */
  public Syntax syntax(String file) {
    return sources.file(file).syntax();
  }

  /** A file's namespaces, by their prefixes with the colon. */
  public Map<String, String> prefixes(String file) {
    return sources.file(file).prefixes();
  }

  /** What is wrong with the files and belongs to no term, such as a missing import. */
  public List<Problem> problems() {
    return faults.problems();
  }

  public List<SourceDefect> defects(OWLEntity entity) {
    return faults.defects(entity);
  }

  /** The files whose terms are judged. */
  public List<String> judgedFiles() {
    return sources.files().stream().filter(ReadFile::own).map(ReadFile::path).toList();
  }

  /** The files that are left out as second copies of those. */
  public List<String> copies() {
    return copies;
  }

  /** What those files state, in no order. */
  public Stream<OWLAxiom> judgedAxioms() {
    return sources.files().stream()
        .filter(ReadFile::own)
        .flatMap(file -> file.axioms().get().stream());
  }

  /** The header of each of those files. */
  public List<OntologyHeader> headers() {
    return sources.files().stream().filter(ReadFile::own).map(ReadFile::header).toList();
  }

  public Conventions conventions() {
    return conventions;
  }

  /** From the command line, or else the settings, or else an ODK project's configuration. */
  public Reasoning reasoning() {
    return asked.or(settings.reasoning()).or(Reasoning.of(conventions.odk()));
  }

  public Settings settings() {
    return settings;
  }
}
