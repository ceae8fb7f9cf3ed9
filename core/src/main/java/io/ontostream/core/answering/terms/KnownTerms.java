package io.ontostream.core.answering.terms;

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
import io.ontostream.events.KnownTerm;
import io.ontostream.events.Naming;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLClass;
import org.semanticweb.owlapi.model.OWLEntity;

/** Takes from an ontology what the answerer needs of it. */
public final class KnownTerms {
  /** A term must fit in one Kafka record, at up to three bytes for each character. */
  private static final int MAX_CHARACTERS = 1_000_000;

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
    return Classifier.classify(usable);
  }

  /** Each class, property and individual, imported ones included. */
  public static List<KnownTerm> of(LoadedOntology ontology, Hierarchy hierarchy) {
    ListMultimap<OWLEntity, OWLAxiom> axioms = ArrayListMultimap.create();
    for (OWLAxiom axiom : ontology.logicalAxioms()) {
      Owners.of(axiom).forEach(owner -> axioms.put(owner, axiom.getAxiomWithoutAnnotations()));
    }
    return ontology.vocabulary().namings().entrySet().parallelStream()
        .filter(
            named -> !named.getKey().isOWLAnnotationProperty() && !named.getKey().isOWLDatatype())
        .map(
            named -> {
              OWLEntity entity = named.getKey();
              Definition definition = ontology.definition(entity);
              return new KnownTerm(
                  named.getValue(),
                  definition == null ? null : definition.text(),
                  parents(entity, hierarchy),
                  axioms.get(entity).stream().map(Axioms::write).sorted().distinct().toList());
            })
        .map(KnownTerms::fitted)
        .toList();
  }

  /** One that is too large keeps only its label and its place in the hierarchy. */
  private static KnownTerm fitted(KnownTerm term) {
    Naming naming = term.getNaming();
    long characters =
        Streams.concat(
                Stream.of(naming.getLabel()),
                naming.getSynonyms().stream(),
                Stream.ofNullable(term.getDefinition()),
                term.getAxioms().stream())
            .mapToLong(String::length)
            .sum();
    if (characters <= MAX_CHARACTERS) {
      return term;
    }

    return new KnownTerm(Vocabulary.bare(naming), null, term.getParents(), List.of());
  }

  private static List<String> parents(OWLEntity entity, Hierarchy hierarchy) {
    return entity instanceof OWLClass type
        ? hierarchy.parents(type).stream().map(OWLClass::toStringID).sorted().distinct().toList()
        : List.of();
  }
}
