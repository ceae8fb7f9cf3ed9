package io.ontostream.core.ontology.syntax.rdf;

import static io.ontostream.core.ontology.axioms.Axioms.FACTORY;
import static org.semanticweb.owlapi.vocab.OWLRDFVocabulary.RDF_TYPE;

import io.ontostream.core.finding.Code;
import io.ontostream.core.ontology.axioms.AxiomCollector;
import io.ontostream.core.ontology.document.Declarations;
import io.ontostream.core.ontology.document.Document;
import io.ontostream.core.ontology.document.MatchingSourceMap;
import io.ontostream.core.ontology.document.Remark;
import io.ontostream.core.ontology.document.Source;
import io.ontostream.core.ontology.input.Position;
import io.ontostream.core.ontology.input.UnusableInputException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.semanticweb.owlapi.model.EntityType;
import org.semanticweb.owlapi.model.IRI;
import org.semanticweb.owlapi.model.OWLAnnotationAssertionAxiom;
import org.semanticweb.owlapi.model.OWLAnonymousIndividual;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLDifferentIndividualsAxiom;
import org.semanticweb.owlapi.model.OWLEntity;
import org.semanticweb.owlapi.model.OWLLiteral;
import org.semanticweb.owlapi.util.OWLEntityCollector;
import org.semanticweb.owlapi.vocab.Namespaces;
import org.semanticweb.owlapi.vocab.OWLRDFVocabulary;

/** A file in one of the syntaxes of RDF. */
public final class RdfDocument implements Document {
  private static final Map<IRI, EntityType<?>> KINDS = kinds();

  private final Source source;
  private final Graph graph;

  public RdfDocument(Source source) {
    this.source = source;
    this.graph =
        switch (source.syntax()) {
          case TURTLE -> TurtleTriples.read(source);
          case JSON_LD -> JsonLdTriples.read(source);
          default -> XmlTriples.read(source);
        };
    if (graph.triples().isEmpty()) {
      throw new UnusableInputException(
          Code.SYNTAX_ERROR, "The file states nothing: it holds no triple.", source.name(), 1);
    }
    ExpressionSizes.check(source.name(), graph);
  }

  @Override
  public Header header() {
    var header = new Header();
    header.prefixes().putAll(graph.prefixes);
    List<IRI> ontologies = new ArrayList<>();
    for (Triple triple : graph.triples()) {
      if (triple.is(OWLRDFVocabulary.OWL_IMPORTS) && triple.object() instanceof IRI imported) {
        header.imports().putIfAbsent(imported.toString(), triple.line());
      } else if (triple.is(RDF_TYPE)
          && triple.object().equals(OWLRDFVocabulary.OWL_ONTOLOGY.getIRI())) {
        ontologies.add(triple.subject());
      }
    }
    ontologies.stream()
        .filter(iri -> !Graph.isBlank(iri) && !iri.toString().equals(Source.BASE))
        .filter(iri -> ontologies.size() == 1 || !header.imports().containsKey(iri.toString()))
        .limit(1)
        .flatMap(iri -> Stream.of(iri, graph.object(iri, OWLRDFVocabulary.OWL_VERSION_IRI)))
        .filter(IRI.class::isInstance)
        .forEach(iri -> header.iris().add(iri.toString()));
    return header;
  }

  @Override
  public Collection<OWLEntity> declarations() {
    List<OWLEntity> declared = new ArrayList<>();
    for (Triple triple : graph.triples()) {
      EntityType<?> kind =
          triple.is(RDF_TYPE) && triple.object() instanceof IRI type ? KINDS.get(type) : null;
      if (kind != null && !Graph.isBlank(triple.subject())) {
        declared.add(FACTORY.getOWLEntity(kind, triple.subject()));
      }
    }
    return declared;
  }

  @Override
  public Content read(Declarations known) {
    return translate(known).content();
  }

  RdfPieces.Scan scan() {
    Set<Object> described = new HashSet<>(graph.labels);
    boolean hasOntology = false;
    for (Triple triple : graph.triples()) {
      if ((triple.is(OWLRDFVocabulary.OWL_ANNOTATED_SOURCE) ? triple.object() : triple.subject())
              instanceof IRI node
          && !Graph.isBlank(node)) {
        described.add(node);
      }
      hasOntology |=
          triple.is(OWLRDFVocabulary.OWL_IMPORTS)
              || (triple.is(RDF_TYPE)
                  && triple.object().equals(OWLRDFVocabulary.OWL_ONTOLOGY.getIRI()));
    }
    List<IRI> named = graph.nodes().stream().filter(node -> !Graph.isBlank(node)).toList();
    return new RdfPieces.Scan(
        header(), declarations(), named, described, graph.lastDirectiveLine, hasOntology);
  }

  RdfPieces.Translation translate(Declarations known) {
    var collector = new AxiomCollector();
    var translator = new Translator(collector);
    for (IRI node : graph.nodes()) {
      known.of(node).forEach(translator::introduce);
      // The OWL API takes a datatype of XML Schema that it does not know for a class.
      if (Namespaces.XSD.inNamespace(node) && known.of(node).isEmpty()) {
        translator.introduce(FACTORY.getOWLDatatype(node));
      }
    }
    var undeclared = new UndeclaredProperties(graph, known);
    undeclared.guesses().forEach(translator::introduce);
    List<OWLAxiom> axioms;
    try {
      axioms = translator.translate(graph).stream().filter(this::isNoGroupOfOne).toList();
    } catch (RuntimeException e) {
      throw source.error(1, "its triples do not map to OWL (" + e.getMessage() + ")");
    }
    List<Remark> remarks = new ArrayList<>(undeclared.remarks(source));
    remarks.addAll(new Omissions(source, graph, known).remarks(translator, axioms));
    return new RdfPieces.Translation(axioms, collector.header(), outline(), remarks);
  }

  /** The nodes to which the triples give a part in the logic that no declaration does. */
  Set<IRI> guessed(List<OWLAxiom> axioms, Declarations known) {
    Set<OWLEntity> used = new HashSet<>();
    var collector = new OWLEntityCollector(used);
    axioms.stream().filter(OWLAxiom::isLogicalAxiom).forEach(axiom -> axiom.accept(collector));
    return Stream.concat(
            used.stream()
                .filter(
                    entity ->
                        !entity.isOWLNamedIndividual()
                            && !entity.isOWLAnnotationProperty()
                            && !known.of(entity.getIRI()).contains(entity))
                .map(OWLEntity::getIRI),
            graph.triples().stream()
                .filter(triple -> buildsOnAName(triple, known))
                .map(Triple::subject))
        .filter(node -> !node.isReservedVocabulary())
        .collect(Collectors.toSet());
  }

  /**
   * A list's cell, a restriction or a rule's variable may have an IRI, and so be used from afar.
   */
  private static boolean buildsOnAName(Triple triple, Declarations known) {
    boolean builds =
        triple.is(OWLRDFVocabulary.RDF_FIRST)
            || triple.is(OWLRDFVocabulary.OWL_ON_PROPERTY)
            || (triple.is(RDF_TYPE)
                && triple.object() instanceof IRI type
                && (type.isReservedVocabulary() || Namespaces.SWRL.inNamespace(type))
                && !type.isThing()
                && !type.equals(OWLRDFVocabulary.OWL_ONTOLOGY.getIRI())
                && known.of(triple.subject()).isEmpty());
    return builds && !Graph.isBlank(triple.subject());
  }

  /**
   * Editors write owl:AllDifferent with one member, which is not that one differing from itself.
   */
  private boolean isNoGroupOfOne(OWLAxiom axiom) {
    return !(axiom instanceof OWLDifferentIndividualsAxiom apart)
        || apart.getOperandsAsList().size() > 1
        || apart
            .individualsInSignature()
            .flatMap(one -> graph.about(one.getIRI()).stream())
            .anyMatch(
                triple ->
                    triple.is(OWLRDFVocabulary.OWL_DIFFERENT_FROM)
                        && triple.object().equals(triple.subject()));
  }

  /** The triples as they are written, for a file that is RDF and not OWL. */
  public List<OWLAnnotationAssertionAxiom> triples() {
    return graph.triples().stream()
        .map(
            triple ->
                FACTORY.getOWLAnnotationAssertionAxiom(
                    FACTORY.getOWLAnnotationProperty(triple.predicate()),
                    Graph.isBlank(triple.subject()) ? blank(triple.subject()) : triple.subject(),
                    triple.object() instanceof IRI node && Graph.isBlank(node)
                        ? blank(node)
                        : triple.object()))
        .toList();
  }

  private static OWLAnonymousIndividual blank(IRI node) {
    return FACTORY.getOWLAnonymousIndividual(node.toString());
  }

  private MatchingSourceMap outline() {
    var outline = new MatchingSourceMap();
    Set<IRI> passed = new HashSet<>();
    for (Triple triple : graph.triples()) {
      IRI subject = triple.subject();
      Position block = source.at(triple.block().line, triple.block().endLine);
      if (!Graph.isBlank(subject)) {
        outline.addTerm(subject, block);
        List<Triple> parts = graph.closure(List.of(triple));
        outline.addStatement(
            subject, words(parts), source.at(triple.line(), graph.endLine(triple)));
      } else if (graph.parent(subject) == null
          && passed.add(subject)
          && !graph.hasType(subject, OWLRDFVocabulary.OWL_AXIOM)) {
        outline.addStatement(null, words(graph.closure(graph.about(subject))), block);
      }
    }
    return outline;
  }

  private static Set<Object> words(List<Triple> triples) {
    Set<Object> words = new HashSet<>();
    for (Triple triple : triples) {
      words.add(word(triple.predicate()));
      words.add(
          triple.object() instanceof OWLLiteral literal
              ? literal.getLiteral()
              : word((IRI) triple.object()));
    }
    return words;
  }

  private static Object word(IRI iri) {
    if (Graph.isBlank(iri)) {
      return "";
    }
    return iri.isReservedVocabulary() ? MatchingSourceMap.operator(iri.getShortForm()) : iri;
  }

  private static Map<IRI, EntityType<?>> kinds() {
    Map<IRI, EntityType<?>> kinds = new HashMap<>();
    EntityType.values().forEach(kind -> kinds.put(kind.getIRI(), kind));
    kinds.put(OWLRDFVocabulary.RDFS_CLASS.getIRI(), EntityType.CLASS);
    // Only an object property can have these characteristics.
    Stream.of(
            OWLRDFVocabulary.OWL_TRANSITIVE_PROPERTY,
            OWLRDFVocabulary.OWL_SYMMETRIC_PROPERTY,
            OWLRDFVocabulary.OWL_ASYMMETRIC_PROPERTY,
            OWLRDFVocabulary.OWL_REFLEXIVE_PROPERTY,
            OWLRDFVocabulary.OWL_IRREFLEXIVE_PROPERTY)
        .forEach(type -> kinds.put(type.getIRI(), EntityType.OBJECT_PROPERTY));
    return kinds;
  }
}
