package io.ontostream.core.revision;

import static io.ontostream.core.ontology.axioms.Axioms.FACTORY;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Sets;
import io.ontostream.core.ontology.Definition;
import io.ontostream.core.ontology.LoadedOntology;
import io.ontostream.core.ontology.OntologyHeader;
import io.ontostream.core.ontology.Owners;
import io.ontostream.core.ontology.document.Subjects;
import io.ontostream.core.verbalising.Verbaliser;
import io.ontostream.events.Detail;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.semanticweb.owlapi.model.HasIRI;
import org.semanticweb.owlapi.model.HasProperty;
import org.semanticweb.owlapi.model.HasSubject;
import org.semanticweb.owlapi.model.IRI;
import org.semanticweb.owlapi.model.OWLAnnotation;
import org.semanticweb.owlapi.model.OWLAnnotationAssertionAxiom;
import org.semanticweb.owlapi.model.OWLAnonymousIndividual;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLClassAssertionAxiom;
import org.semanticweb.owlapi.model.OWLDataPropertyAssertionAxiom;
import org.semanticweb.owlapi.model.OWLDeclarationAxiom;
import org.semanticweb.owlapi.model.OWLIndividualAxiom;
import org.semanticweb.owlapi.model.OWLObject;
import org.semanticweb.owlapi.model.OWLObjectPropertyAssertionAxiom;
import org.semanticweb.owlapi.model.SWRLRule;
import org.semanticweb.owlapi.vocab.OWLRDFVocabulary;

/**
 * All that a project's own files say besides the logic of its terms, by what it is said of. No
 * check needs it; it is kept so that a diff can show it.
 */
final class Details {
  private static final int DEEPEST = 8;

  /** By an IRI or an anonymous individual. */
  private final ListMultimap<OWLObject, OWLAxiom> bySubject = ArrayListMultimap.create();

  private final Set<OWLAnonymousIndividual> referredTo = new HashSet<>();
  private final List<OWLAxiom> general = new ArrayList<>();
  private final Map<Map.Entry<OWLObject, Integer>, String> nested = new ConcurrentHashMap<>();
  private final LoadedOntology ontology;

  /** The axioms may be none, where no diff is wanted. */
  Details(LoadedOntology ontology, Stream<OWLAxiom> axioms) {
    this.ontology = ontology;
    axioms.forEach(this::file);
    for (OntologyHeader header : ontology.headers()) {
      header
          .annotations()
          .forEach(note -> note.getValue().asAnonymousIndividual().ifPresent(referredTo::add));
    }
  }

  private void file(OWLAxiom axiom) {
    if (axiom instanceof OWLDeclarationAxiom declaration) {
      // Editors declare every property that a file uses, which is no edit.
      if (declaration.getEntity().isOWLNamedIndividual() || declaration.isAnnotated()) {
        bySubject.put(declaration.getEntity().getIRI(), axiom);
      }
    } else if (!isShownWithATerm(axiom)) {
      OWLObject subject = subject(axiom);
      (subject == null ? general : bySubject.get(subject)).add(axiom);
      if (value(axiom) instanceof OWLAnonymousIndividual blank) {
        referredTo.add(blank);
      }
    }
  }

  private boolean isShownWithATerm(OWLAxiom axiom) {
    return axiom.isLogicalAxiom()
        && !(axiom instanceof SWRLRule)
        && !(axiom instanceof OWLIndividualAxiom && !isAboutATerm(axiom))
        && Owners.of(axiom).stream().anyMatch(ontology::isOwn);
  }

  private boolean isAboutATerm(OWLAxiom assertion) {
    return subject(assertion) instanceof IRI iri
        && ontology.isOwn(FACTORY.getOWLNamedIndividual(iri));
  }

  /** Whatever has an IRI and is described. */
  Stream<IRI> named() {
    return bySubject.keySet().stream().filter(IRI.class::isInstance).map(IRI.class::cast);
  }

  /** The details of each anonymous individual that is no other's value. */
  Stream<List<Detail>> unnamed() {
    return Sets.difference(bySubject.keySet(), referredTo).stream()
        .filter(OWLAnonymousIndividual.class::isInstance)
        .map(blank -> of(blank, null));
  }

  /** Rules, and other axioms that are about nothing in particular. */
  Stream<Detail> general() {
    return general.stream().map(axiom -> detail(axiom, null, 0));
  }

  /** Cheap, and sure only where it says yes. */
  boolean saysTheSame(Details other, IRI subject) {
    List<OWLAxiom> axioms = about(subject);
    return axioms.equals(other.about(subject))
        && axioms.stream()
            .allMatch(
                axiom ->
                    axiom instanceof OWLAnnotationAssertionAxiom assertion
                        && !assertion.getValue().isIndividual());
  }

  /** The definition's words are left out, since the term has them. */
  List<Detail> of(OWLObject subject, @Nullable Definition definition) {
    return DetailText.fitted(details(subject, definition, 0));
  }

  /** One of an ontology's own annotations. */
  Detail of(OWLAnnotation annotation) {
    String property = annotation.getProperty().getIRI().toString();
    return detail(property, annotation.getValue(), annotation.annotationsAsList(), null, 0);
  }

  private Stream<Detail> details(OWLObject subject, @Nullable Definition definition, int depth) {
    return about(subject).stream()
        .filter(axiom -> !(axiom instanceof OWLDeclarationAxiom) || axiom.isAnnotated())
        .map(axiom -> detail(axiom, definition, depth));
  }

  private Detail detail(OWLAxiom axiom, @Nullable Definition definition, int depth) {
    OWLObject value = value(axiom);
    if (value == null) {
      String words =
          Verbaliser.manchester(
              axiom,
              name ->
                  name.isBuiltIn() ? name.getIRI().getShortForm() : name.getIRI().toQuotedString());
      return DetailText.of("", words.replaceAll("_:[\\w-]+", "[]"), axiom.annotationsAsList());
    }
    String property =
        axiom instanceof HasProperty<?> assertion
            ? ((HasIRI) assertion.getProperty()).getIRI().toString()
            : OWLRDFVocabulary.RDF_TYPE.getIRI().toString();
    return detail(property, value, axiom.annotationsAsList(), definition, depth);
  }

  private Detail detail(
      String property,
      OWLObject value,
      List<OWLAnnotation> notes,
      @Nullable Definition definition,
      int depth) {
    return value instanceof OWLAnonymousIndividual
        ? DetailText.of(property, nested(value, depth + 1), notes)
        : DetailText.of(property, value, notes, definition);
  }

  /** Remembered, or a web of anonymous individuals would be walked along each of its paths. */
  private String nested(OWLObject blank, int depth) {
    var key = Map.entry(blank, depth);
    String text = nested.get(key);
    if (text == null) {
      text = DetailText.nested(depth > DEEPEST ? Stream.empty() : details(blank, null, depth));
      nested.put(key, text);
    }
    return text;
  }

  private List<OWLAxiom> about(OWLObject subject) {
    return bySubject.containsKey(subject) ? bySubject.get(subject) : List.of();
  }

  private static @Nullable OWLObject subject(OWLAxiom axiom) {
    OWLObject subject =
        axiom instanceof OWLClassAssertionAxiom type
            ? type.getIndividual()
            : axiom instanceof HasSubject<?> assertion ? assertion.getSubject() : null;
    return subject instanceof OWLAnonymousIndividual ? subject : Subjects.first(axiom);
  }

  /** Null where the axiom is more than a subject, a named property and a value. */
  private static @Nullable OWLObject value(OWLAxiom axiom) {
    if (axiom instanceof OWLAnnotationAssertionAxiom assertion) {
      return assertion.getValue();
    } else if (axiom instanceof OWLClassAssertionAxiom type) {
      return type.getClassExpression().isOWLClass() ? type.getClassExpression() : null;
    } else if (axiom instanceof OWLObjectPropertyAssertionAxiom link) {
      return link.getProperty().isNamed() ? link.getObject() : null;
    }
    return axiom instanceof OWLDataPropertyAssertionAxiom data ? data.getObject() : null;
  }
}
