package io.ontostream.core.generation.tasks;

import static io.ontostream.core.ontology.axioms.Axioms.FACTORY;

import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.semanticweb.owlapi.expression.OWLEntityChecker;
import org.semanticweb.owlapi.manchestersyntax.parser.ManchesterOWLSyntaxParserImpl;
import org.semanticweb.owlapi.model.OWLAnnotationProperty;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLClass;
import org.semanticweb.owlapi.model.OWLDataProperty;
import org.semanticweb.owlapi.model.OWLDatatype;
import org.semanticweb.owlapi.model.OWLEntity;
import org.semanticweb.owlapi.model.OWLNamedIndividual;
import org.semanticweb.owlapi.model.OWLObjectProperty;
import org.semanticweb.owlapi.model.OWLRuntimeException;
import org.semanticweb.owlapi.model.OntologyConfigurator;
import org.semanticweb.owlapi.vocab.OWL2Datatype;

/** Reads an axiom in Manchester syntax that may use only the given names. */
record ManchesterAxioms(Map<String, OWLEntity> entities) implements OWLEntityChecker {
  /** Empty where it does not parse, or has another name. */
  Optional<OWLAxiom> parsed(String text) {
    var parser = new ManchesterOWLSyntaxParserImpl(new OntologyConfigurator(), FACTORY);
    parser.setOWLEntityChecker(this);
    parser.setStringToParse(text);
    try {
      OWLAxiom axiom = parser.parseAxiom();
      return Optional.of(axiom)
          .filter(OWLAxiom::isLogicalAxiom)
          .filter(
              whole ->
                  whole
                      .signature()
                      .allMatch(one -> one.isBuiltIn() || entities.containsValue(one)));
    } catch (OWLRuntimeException | IllegalArgumentException unreadable) {
      return Optional.empty();
    }
  }

  @Override
  public @Nullable OWLClass getOWLClass(String name) {
    return named(OWLClass.class, name);
  }

  @Override
  public @Nullable OWLObjectProperty getOWLObjectProperty(String name) {
    return named(OWLObjectProperty.class, name);
  }

  @Override
  public @Nullable OWLDataProperty getOWLDataProperty(String name) {
    return named(OWLDataProperty.class, name);
  }

  @Override
  public @Nullable OWLNamedIndividual getOWLIndividual(String name) {
    return named(OWLNamedIndividual.class, name);
  }

  @Override
  public @Nullable OWLDatatype getOWLDatatype(String name) {
    return Arrays.stream(OWL2Datatype.values())
        .filter(type -> type.getPrefixedName().equals(name))
        .findAny()
        .map(FACTORY::getOWLDatatype)
        .orElseGet(() -> named(OWLDatatype.class, name));
  }

  @Override
  public @Nullable OWLAnnotationProperty getOWLAnnotationProperty(String name) {
    return null;
  }

  private <E> @Nullable E named(Class<E> kind, String name) {
    OWLEntity entity = entities.get(name.replaceAll("^'|'$", "").replace("\\'", "'"));
    return kind.isInstance(entity) ? kind.cast(entity) : null;
  }
}
