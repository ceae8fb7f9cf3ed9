package io.ontostream.core.ontology.axioms;

import io.ontostream.core.text.Recent;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.semanticweb.owlapi.functional.parser.OWLFunctionalSyntaxOWLParser;
import org.semanticweb.owlapi.functional.renderer.FunctionalSyntaxObjectRenderer;
import org.semanticweb.owlapi.io.StringDocumentSource;
import org.semanticweb.owlapi.model.IRI;
import org.semanticweb.owlapi.model.OWLAnnotationAssertionAxiom;
import org.semanticweb.owlapi.model.OWLAnonymousIndividual;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLDataFactory;
import org.semanticweb.owlapi.model.OWLDeclarationAxiom;
import org.semanticweb.owlapi.model.OWLEntity;
import org.semanticweb.owlapi.model.OWLLiteral;
import org.semanticweb.owlapi.model.OWLObject;
import org.semanticweb.owlapi.model.OWLOntology;
import org.semanticweb.owlapi.model.OWLOntologyLoaderConfiguration;
import org.semanticweb.owlapi.model.OWLPrimitive;
import org.semanticweb.owlapi.model.OWLSubClassOfAxiom;
import org.semanticweb.owlapi.model.OntologyConfigurator;
import org.semanticweb.owlapi.util.DefaultPrefixManager;
import org.semanticweb.owlapi.util.OWLEntityCollector;

/** Axioms as text: OWL functional syntax with full IRIs. Safe to call from any thread. */
public final class Axioms {
  public static final OWLDataFactory FACTORY = new QuickFactory();

  private static final ThreadLocal<Codec> CODEC = ThreadLocal.withInitial(Codec::new);

  /** One term's axioms are written for its findings, its repairs, its questions and its record. */
  private static final Recent<OWLAxiom, String> WRITTEN = new Recent<>(8);

  private static final Recent<String, IRI> IRIS = new Recent<>(16);

  private Axioms() {}

  /** All the parts of that type, however deep. */
  public static <T> Stream<T> parts(Object whole, Class<T> type) {
    Stream<?> inner = Stream.empty();
    if (whole instanceof Collection<?> parts) {
      inner = parts.stream();
    } else if (whole instanceof Stream<?> parts) {
      inner = parts;
    } else if (whole instanceof OWLObject object && !(whole instanceof OWLPrimitive)) {
      inner = object.components();
    }
    return Stream.concat(
        Stream.of(whole).filter(type::isInstance).map(type::cast),
        inner.flatMap(part -> parts(part, type)));
  }

  /** The OWL API splits the text and asks a shared cache each time. */
  public static IRI iri(String text) {
    return IRIS.get(text, IRI::create);
  }

  public static String write(OWLAxiom axiom) {
    return WRITTEN.get(axiom, key -> CODEC.get().write(key));
  }

  /** Reads what {@link #write} wrote, in the order given. */
  public static List<OWLAxiom> read(List<String> axioms) {
    List<OWLAxiom> read = new ArrayList<>(axioms.size());
    for (String text : axioms) {
      OWLAxiom plain = PlainAxiomText.read(text);
      read.addAll(plain == null ? CODEC.get().read(text) : List.of(plain));
    }
    return read;
  }

  public static OWLAxiom read(String axiom) {
    return read(List.of(axiom)).get(0);
  }

  /** The entities that it names. The OWL API's own signature goes through a slow, shared cache. */
  public static Set<OWLEntity> entities(OWLObject object) {
    Set<OWLEntity> entities = new LinkedHashSet<>();
    object.accept(new OWLEntityCollector(entities));
    return entities;
  }

  /** A new anonymous ontology, with a manager of its own that never loads an import. */
  public static OWLOntology ontology(Collection<? extends OWLAxiom> axioms) {
    OWLOntology ontology = new OfflineManager().emptyOntology();
    ontology.add(axioms);
    return ontology;
  }

  /** A renderer and a parser's target, which cost more to make than an axiom does to convert. */
  private static final class Codec {
    private static final IRI DOCUMENT = IRI.create("string:axiom");

    private final AxiomCollector collector = new AxiomCollector();
    private final OWLOntology target = collector.target();
    private final StringWriter text = new StringWriter();
    private final FunctionalSyntaxObjectRenderer renderer =
        new FunctionalSyntaxObjectRenderer(target, text);

    private final OWLOntologyLoaderConfiguration configuration;

    Codec() {
      var noPrefixes = new DefaultPrefixManager();
      noPrefixes.clear();
      renderer.setPrefixManager(noPrefixes);
      collector.setOntologyConfigurator(
          new OntologyConfigurator().withRemapAllAnonymousIndividualsIds(false));
      configuration = collector.getOntologyLoaderConfiguration();
    }

    String write(OWLAxiom axiom) {
      text.getBuffer().setLength(0);
      axiom.accept(renderer);
      return text.toString();
    }

    List<OWLAxiom> read(String axiom) {
      collector.drain();
      var source = new StringDocumentSource("Ontology(\n" + axiom + "\n)", DOCUMENT, null, null);
      new OWLFunctionalSyntaxOWLParser().parse(source, target, configuration);
      return collector.drain();
    }
  }

  /** Of an axiom or any part of one. The OWL API's own search is many times slower. */
  public static boolean hasAnonymousIndividual(Object part) {
    if (part instanceof OWLEntity || part instanceof IRI || part instanceof OWLLiteral) {
      return false;
    } else if (part instanceof OWLAxiom axiom
        && !axiom.isAnnotated()
        && (axiom instanceof OWLDeclarationAxiom
            || (axiom instanceof OWLSubClassOfAxiom inclusion
                && !inclusion.isGCI()
                && inclusion.getSuperClass().isOWLClass()))) {
      return false;
    } else if (part instanceof OWLAnnotationAssertionAxiom assertion && !assertion.isAnnotated()) {
      return hasAnonymousIndividual(assertion.getSubject())
          || hasAnonymousIndividual(assertion.getValue());
    } else if (part instanceof Collection<?> parts) {
      return parts.stream().anyMatch(Axioms::hasAnonymousIndividual);
    } else if (part instanceof Stream<?> parts) {
      return parts.anyMatch(Axioms::hasAnonymousIndividual);
    }
    return part instanceof OWLAnonymousIndividual
        || (part instanceof OWLObject object && hasAnonymousIndividual(object.components()));
  }
}
