package io.ontostream.core.query.axioms;

import java.util.Map;
import java.util.Optional;
import org.semanticweb.owlapi.model.AxiomType;
import org.semanticweb.owlapi.model.OWLAxiom;

/** What a property can be declared to be, as a word and as its class in RDF. */
public record Characteristic(String word, String rdfClass) {
  private static final Characteristic FUNCTIONAL = new Characteristic("functional", "Functional");

  private static final Map<AxiomType<?>, Characteristic> ALL =
      Map.of(
          AxiomType.FUNCTIONAL_OBJECT_PROPERTY, FUNCTIONAL,
          AxiomType.FUNCTIONAL_DATA_PROPERTY, FUNCTIONAL,
          AxiomType.INVERSE_FUNCTIONAL_OBJECT_PROPERTY,
              new Characteristic("inverse functional", "InverseFunctional"),
          AxiomType.TRANSITIVE_OBJECT_PROPERTY, new Characteristic("transitive", "Transitive"),
          AxiomType.SYMMETRIC_OBJECT_PROPERTY, new Characteristic("symmetric", "Symmetric"),
          AxiomType.ASYMMETRIC_OBJECT_PROPERTY, new Characteristic("asymmetric", "Asymmetric"),
          AxiomType.REFLEXIVE_OBJECT_PROPERTY, new Characteristic("reflexive", "Reflexive"),
          AxiomType.IRREFLEXIVE_OBJECT_PROPERTY, new Characteristic("irreflexive", "Irreflexive"));

  public static Optional<Characteristic> of(OWLAxiom axiom) {
    return Optional.ofNullable(ALL.get(axiom.getAxiomType()));
  }
}
