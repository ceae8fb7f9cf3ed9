package io.ontostream.core.review;

import io.ontostream.core.ontology.Definition;
import io.ontostream.core.ontology.Term;
import io.ontostream.core.ontology.Vocabulary;
import io.ontostream.core.ontology.axioms.Axioms;
import io.ontostream.events.EntityKind;
import io.ontostream.events.Naming;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLEntity;
import org.semanticweb.owlapi.model.OWLEquivalentClassesAxiom;
import org.semanticweb.owlapi.model.OWLSubClassOfAxiom;
import org.semanticweb.owlapi.model.OWLUnaryPropertyAxiom;

/** Small ontologies for tests: functional syntax, an axiom to a line, names as in {@code :Pump}. */
public final class Fixtures {
  public static final String NAMESPACE = "http://plant.example/o#";

  private Fixtures() {}

  public static List<OWLAxiom> axioms(String lines) {
    return Axioms.read(
        lines.lines().filter(line -> !line.isBlank()).map(Fixtures::withFullIris).toList());
  }

  public static OWLAxiom axiom(String line) {
    return axioms(line).get(0);
  }

  /** An axiom as findings write it, in the short form that tests use. */
  public static String brief(String axiom) {
    return axiom
        .replaceAll("<" + NAMESPACE + "([^>]+)>", ":$1")
        .replaceAll("<http://www.w3.org/2002/07/owl#(\\w+)>", "owl:$1")
        .replaceAll("<http://www.w3.org/2000/01/rdf-schema#(\\w+)>", "rdfs:$1")
        .replaceAll("<http://www.w3.org/2001/XMLSchema#(\\w+)>", "xsd:$1");
  }

  /** The term of that name. The axioms about it are its own, and the rest are its context. */
  public static Term term(String name, @Nullable String definition, String lines) {
    List<OWLAxiom> axioms = axioms(lines);
    Vocabulary vocabulary = vocabulary(axioms);
    OWLEntity entity =
        vocabulary.entities().stream()
            .filter(candidate -> candidate.getIRI().toString().equals(NAMESPACE + name))
            .findFirst()
            .orElseThrow(() -> new IllegalArgumentException("No axiom names :" + name));
    List<OWLAxiom> logical = axioms.stream().filter(OWLAxiom::isLogicalAxiom).sorted().toList();
    return new Term(
        entity,
        definition == null ? null : new Definition(definition, ""),
        logical.stream().filter(axiom -> isAbout(entity, axiom)).toList(),
        logical.stream().filter(axiom -> !isAbout(entity, axiom)).toList(),
        vocabulary);
  }

  /** Each entity of the axioms, labelled with the last part of its IRI. */
  public static Vocabulary vocabulary(List<OWLAxiom> axioms) {
    Map<OWLEntity, Naming> namings = new LinkedHashMap<>();
    axioms.stream()
        .flatMap(OWLAxiom::signature)
        .filter(entity -> !entity.isBuiltIn())
        .sorted()
        .forEach(entity -> namings.put(entity, naming(entity)));
    return new Vocabulary(namings);
  }

  private static Naming naming(OWLEntity entity) {
    EntityKind kind =
        switch (entity.getEntityType().getName()) {
          case "Class" -> EntityKind.CLASS;
          case "ObjectProperty" -> EntityKind.OBJECT_PROPERTY;
          case "DataProperty" -> EntityKind.DATA_PROPERTY;
          case "NamedIndividual" -> EntityKind.INDIVIDUAL;
          case "Datatype" -> EntityKind.DATATYPE;
          default -> EntityKind.ANNOTATION_PROPERTY;
        };
    return new Naming(
        entity.getIRI().toString(), kind, entity.getIRI().getShortForm(), List.of(), false);
  }

  private static boolean isAbout(OWLEntity entity, OWLAxiom axiom) {
    return (axiom instanceof OWLSubClassOfAxiom sub && sub.getSubClass().equals(entity))
        || (axiom instanceof OWLEquivalentClassesAxiom same
            && same.classExpressions().anyMatch(entity::equals))
        || (axiom instanceof OWLUnaryPropertyAxiom<?> unary && unary.getProperty().equals(entity));
  }

  private static String withFullIris(String line) {
    return line.strip()
        .replaceAll("\\bowl:(\\w+)", "<http://www.w3.org/2002/07/owl#$1>")
        .replaceAll("\\brdfs:(\\w+)", "<http://www.w3.org/2000/01/rdf-schema#$1>")
        .replaceAll("\\bxsd:(\\w+)", "<http://www.w3.org/2001/XMLSchema#$1>")
        .replaceAll("(?<=[( ]):([\\w-]+)", "<" + NAMESPACE + "$1>");
  }
}
