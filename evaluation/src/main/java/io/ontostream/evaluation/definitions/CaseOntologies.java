package io.ontostream.evaluation.definitions;

import static io.ontostream.core.ontology.axioms.Axioms.FACTORY;
import static java.util.stream.Collectors.joining;

import com.google.common.collect.Streams;
import io.ontostream.core.linking.Linker;
import io.ontostream.core.ontology.LoadedOntology;
import io.ontostream.core.ontology.Loader;
import io.ontostream.core.ontology.ProjectFiles;
import io.ontostream.core.ontology.axioms.Axioms;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.stream.Stream;
import org.semanticweb.owlapi.model.IRI;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLEntity;
import org.semanticweb.owlapi.model.OWLOntology;
import org.semanticweb.owlapi.vocab.SKOSVocabulary;

/** Makes each case the ontology file that a user would hand to {@code check}. */
public final class CaseOntologies {
  private record Names(LoadedOntology ontology, Linker linker) {}

  private final Function<String, ProjectFiles> files;
  private final boolean wholeVocabulary;
  private final Map<String, Names> vocabularies = new ConcurrentHashMap<>();

  /**
   * @param files gives a vocabulary by its name
   * @param wholeVocabulary whether a file declares every entity of its vocabulary. Otherwise it has
   *     those that the axioms name or the linker finds, which are all that a term's review is
   *     given.
   */
  public CaseOntologies(Function<String, ProjectFiles> files, boolean wholeVocabulary) {
    this.files = files;
    this.wholeVocabulary = wholeVocabulary;
  }

  ProjectFiles of(DefinitionCase example) {
    Names names = vocabularies.computeIfAbsent(example.vocabulary(), this::load);
    OWLOntology vocabulary = names.ontology.merged();
    IRI term = IRI.create(example.term());
    Stream<OWLEntity> entities =
        wholeVocabulary
            ? vocabulary.signature()
            : Streams.concat(
                vocabulary.entitiesInSignature(term),
                Axioms.read(example.axioms()).stream().flatMap(OWLAxiom::signature),
                names.linker.entitiesFor(example.definition()).stream());
    Stream<OWLAxiom> declared =
        entities
            .distinct()
            .flatMap(
                entity ->
                    Stream.concat(
                        vocabulary.declarationAxioms(entity),
                        vocabulary.annotationAssertionAxioms(entity.getIRI())));
    OWLAxiom definition =
        FACTORY.getOWLAnnotationAssertionAxiom(
            FACTORY.getOWLAnnotationProperty(SKOSVocabulary.DEFINITION),
            term,
            FACTORY.getOWLLiteral(example.definition()));
    return ProjectFiles.ofText(
        "case.ofn",
        Stream.concat(
                Stream.concat(declared, Stream.of(definition)).map(Axioms::write),
                example.axioms().stream())
            .collect(joining("\n", "Ontology(\n", "\n)\n")));
  }

  private Names load(String name) {
    LoadedOntology ontology = Loader.load(files.apply(name));
    return new Names(ontology, new Linker(ontology.vocabulary()));
  }
}
