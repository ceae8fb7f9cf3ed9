package io.ontostream.core.query.graph;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Streams;
import io.ontostream.core.ontology.Definition;
import io.ontostream.core.ontology.LoadedOntology;
import io.ontostream.core.ontology.Owners;
import io.ontostream.core.ontology.Vocabulary;
import io.ontostream.core.ontology.axioms.Axioms;
import io.ontostream.core.reasoning.Classification;
import io.ontostream.core.reasoning.Classifier;
import io.ontostream.core.reasoning.Hierarchy;
import io.ontostream.core.reasoning.Unsupported;
import io.ontostream.events.EntityKind;
import io.ontostream.events.Fact;
import io.ontostream.events.KnownTerm;
import io.ontostream.events.Naming;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.semanticweb.owlapi.model.IRI;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLClass;
import org.semanticweb.owlapi.model.OWLEntity;

/** Takes from an ontology what its graph is made of, in records that can travel. */
public final class KnownTerms {
  /** A term must fit in one Kafka record, at up to three bytes for each character. */
  private static final int MAX_CHARACTERS = 1_000_000;

  /** Facts beyond this go in a further record, so that a term with very many loses none. */
  private static final int FACT_CHARACTERS = 100_000;

  private KnownTerms() {}

  /** Classifies the ontology first. */
  public static List<KnownTerm> of(LoadedOntology ontology) {
    return of(ontology, classify(ontology).hierarchy());
  }

  public static Classification classify(LoadedOntology ontology) {
    Set<OWLAxiom> unsupported =
        Unsupported.in(ontology.logicalAxioms(), ontology.vocabulary()).keySet();
    List<OWLAxiom> usable =
        ontology.logicalAxioms().stream()
            .filter(axiom -> !unsupported.contains(axiom.<OWLAxiom>getAxiomWithoutAnnotations()))
            .toList();
    return Classifier.classify(usable, ontology.reasoning());
  }

  /** Each entity, imported ones included, and each other resource that a fact is about. */
  public static List<KnownTerm> of(LoadedOntology ontology, Hierarchy hierarchy) {
    Assertions assertions = new Assertions();
    ListMultimap<OWLEntity, OWLAxiom> axioms = ArrayListMultimap.create();
    for (OWLAxiom axiom : ontology.axioms()) {
      if (!assertions.add(axiom) && axiom.isLogicalAxiom()) {
        Owners.of(axiom).forEach(owner -> axioms.put(owner, axiom.getAxiomWithoutAnnotations()));
      }
    }
    List<KnownTerm> terms = new ArrayList<>();
    Set<String> described = new HashSet<>();
    ontology
        .vocabulary()
        .namings()
        .forEach(
            (entity, naming) -> {
              // The facts of an IRI that names several entities go with the first.
              List<Fact> facts =
                  described.add(naming.getIri()) ? assertions.about(naming.getIri()) : List.of();
              terms.add(
                  new KnownTerm(
                      naming,
                      definition(ontology, entity),
                      parents(entity, hierarchy),
                      List.of(),
                      facts));
            });
    Streams.forEachPair(
        terms.stream(),
        ontology.vocabulary().entities().parallelStream()
            .map(e -> written(axioms.get(e)))
            .toList()
            .stream(),
        KnownTerm::setAxioms);
    assertions.resources().stream()
        .filter(resource -> !described.contains(resource))
        .sorted()
        .forEach(resource -> terms.add(undeclared(ontology, resource, assertions.about(resource))));
    return SameIndividuals.merged(terms, ontology.logicalAxioms()).parallelStream()
        .flatMap(KnownTerms::fitted)
        .toList();
  }

  private static List<String> written(List<OWLAxiom> axioms) {
    return axioms.stream().map(Axioms::write).sorted().distinct().toList();
  }

  private static KnownTerm undeclared(LoadedOntology ontology, String resource, List<Fact> facts) {
    if (Nodes.isBlank(resource)) {
      Naming none = new Naming(resource, EntityKind.INDIVIDUAL, "", List.of(), false);
      return new KnownTerm(none, null, List.of(), List.of(), facts);
    }
    OWLEntity thing = Axioms.FACTORY.getOWLNamedIndividual(IRI.create(resource));
    return new KnownTerm(
        ontology.naming(thing), definition(ontology, thing), List.of(), List.of(), facts);
  }

  private static @Nullable String definition(LoadedOntology ontology, OWLEntity entity) {
    Definition definition = ontology.definition(entity);
    return definition == null ? null : definition.text();
  }

  /** One that is too large keeps only its label, its place in the hierarchy and its facts. */
  private static Stream<KnownTerm> fitted(KnownTerm term) {
    Naming naming = term.getNaming();
    long characters =
        Streams.concat(
                Stream.of(naming.getLabel()),
                naming.getSynonyms().stream(),
                Stream.ofNullable(term.getDefinition()),
                term.getAxioms().stream())
            .mapToLong(String::length)
            .sum();
    List<Fact> facts = term.getFacts();
    List<KnownTerm> records = new ArrayList<>(1);
    KnownTerm last =
        characters <= MAX_CHARACTERS
            ? term
            : new KnownTerm(Vocabulary.bare(naming), null, term.getParents(), List.of(), List.of());
    records.add(last);
    last.setFacts(new ArrayList<>(facts.size()));
    long room = FACT_CHARACTERS;
    for (Fact fact : facts) {
      int size = fact.getProperty().length() + fact.getValue().length();
      if (size > FACT_CHARACTERS) {
        continue;
      } else if (size > room) {
        last =
            new KnownTerm(Vocabulary.bare(naming), null, List.of(), List.of(), new ArrayList<>());
        records.add(last);
        room = FACT_CHARACTERS;
      }
      last.getFacts().add(fact);
      room -= size;
    }
    return records.stream();
  }

  private static List<String> parents(OWLEntity entity, Hierarchy hierarchy) {
    return entity instanceof OWLClass type
        ? hierarchy.parents(type).stream().map(OWLClass::toStringID).sorted().distinct().toList()
        : List.of();
  }
}
