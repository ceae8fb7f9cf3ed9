package io.ontostream.core.ontology;

import static io.ontostream.core.ontology.axioms.Axioms.FACTORY;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.GZIPOutputStream;
import org.semanticweb.owlapi.model.OWLClass;

/** One small ontology in every syntax. In each, the texts that the tests look for stand once. */
public final class Samples {
  public static final String OBO = "http://purl.obolibrary.org/obo/";
  public static final String TURTLE_PREFIXES =
      """
      @prefix : <http://plant.example/o#> . @prefix skos: <http://www.w3.org/2004/02/skos/core#> .
      @prefix owl: <http://www.w3.org/2002/07/owl#> . @prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> .
      """;

  /** A file, with a text from the line of its parent and of its restriction. */
  record Sample(String name, String parent, String restriction, String text) {
    int line(String part) {
      return (int) (text.substring(0, text.indexOf(part)) + ".").lines().count();
    }

    @Override
    public String toString() {
      return name;
    }
  }

  private Samples() {}

  static LoadedOntology turtle(String statements) {
    return Loader.load(ProjectFiles.ofText("plant.ttl", TURTLE_PREFIXES + statements));
  }

  static OWLClass plantClass(String name) {
    return FACTORY.getOWLClass("http://plant.example/o#" + name);
  }

  public static ProjectFiles file(String name, byte[] content) {
    return new ProjectFiles(new TreeMap<>(Map.of(name, content)), List.of());
  }

  static List<Sample> all() {
    return List.of(
        new Sample(
            "plant.ttl",
            "subClassOf :P_1",
            "[ a owl:Restriction",
            """
            @prefix : <http://purl.obolibrary.org/obo/> .
            @prefix owl: <http://www.w3.org/2002/07/owl#> .
            @prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> .
            :P_1 a owl:Class ; rdfs:seeAlso '''Two
            lines''' .
            :P_3 a owl:Class .
            :P_4 a owl:ObjectProperty .
            :P_2 a owl:Class ; rdfs:label "pump" ;
              :IAO_0000115 "A Kühler." ;
              rdfs:subClassOf :P_1 ,
                [ a owl:Restriction ; owl:onProperty :P_4 ;
                  owl:someValuesFrom :P_3 ] .
            """),
        new Sample(
            "plant.rdf",
            "subClassOf rdf:resource",
            "<rdfs:subClassOf>",
            """
            <?xml version="1.0"?>
            <!DOCTYPE rdf:RDF [ <!ENTITY obo "http://purl.obolibrary.org/obo/"> ]>
            <rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#" xmlns:obo="&obo;"
                xmlns:rdfs="http://www.w3.org/2000/01/rdf-schema#" xmlns:owl="http://www.w3.org/2002/07/owl#">
              <owl:Class rdf:about="&obo;P_1"/>
              <owl:Class rdf:about="&obo;P_3"/>
              <owl:ObjectProperty rdf:about="&obo;P_4"/>
              <owl:Class rdf:about="&obo;P_2">
                <rdfs:label>pump</rdfs:label>
                <obo:IAO_0000115>A Kühler.</obo:IAO_0000115>
                <rdfs:subClassOf rdf:resource="&obo;P_1"/>
                <rdfs:subClassOf>
                  <owl:Restriction>
                    <owl:onProperty rdf:resource="&obo;P_4"/>
                    <owl:someValuesFrom rdf:resource="&obo;P_3"/>
                  </owl:Restriction>
                </rdfs:subClassOf>
              </owl:Class>
            </rdf:RDF>
            """),
        new Sample(
            "plant.owx",
            "<SubClassOf><Class",
            "<SubClassOf>\n",
            """
            <Ontology xmlns="http://www.w3.org/2002/07/owl#" xml:base="http://purl.obolibrary.org/obo/">
              <Prefix name="rdfs" IRI="http://www.w3.org/2000/01/rdf-schema#"/>
              <Declaration><Class IRI="P_1"/></Declaration>
              <Declaration><Class IRI="P_3"/></Declaration>
              <Declaration><ObjectProperty IRI="P_4"/></Declaration>
              <AnnotationAssertion><AnnotationProperty abbreviatedIRI="rdfs:label"/><IRI>P_2</IRI><Literal>pump</Literal></AnnotationAssertion>
              <AnnotationAssertion><AnnotationProperty IRI="IAO_0000115"/><IRI>P_2</IRI><Literal>A Kühler.</Literal></AnnotationAssertion>
              <SubClassOf><Class IRI="P_2"/><Class IRI="P_1"/></SubClassOf>
              <SubClassOf>
                <Class IRI="P_2"/>
                <ObjectSomeValuesFrom><ObjectProperty IRI="P_4"/><Class IRI="P_3"/></ObjectSomeValuesFrom>
              </SubClassOf>
            </Ontology>
            """),
        new Sample(
            "plant.ofn",
            "SubClassOf(:P_2 :P_1",
            "SubClassOf(:P_2\n",
            """
            Prefix(:=<http://purl.obolibrary.org/obo/>)
            Ontology(<http://plant.example/o>
            Annotation(rdfs:comment "Two (
            lines")
            Declaration(Class(:P_1)) Declaration(Class(:P_3)) Declaration(ObjectProperty(:P_4))
            # The pump (and its seal.
            AnnotationAssertion(rdfs:label :P_2 "pump")
            AnnotationAssertion(:IAO_0000115 :P_2 "A Kühler.")
            SubClassOf(:P_2 :P_1)
            SubClassOf(:P_2
              ObjectSomeValuesFrom(:P_4 :P_3))
            )
            """),
        new Sample(
            "plant.omn",
            ":P_1,",
            ":P_4 some",
            """
            Prefix: : <http://purl.obolibrary.org/obo/>
            Ontology: <http://plant.example/o>
            AnnotationProperty: :IAO_0000115
            ObjectProperty: :P_4
            Class: :P_1
            Class: :P_3
            Class: :P_2
              Annotations: rdfs:label "pump",
                :IAO_0000115 "A Kühler."
              SubClassOf:
                :P_1,
                :P_4 some :P_3
            """),
        new Sample(
            "plant.obo",
            "is_a",
            "relationship",
            """
            format-version: 1.2

            [Term]
            id: P:1

            [Term]
            id: P:2
            name: pump
            xref: Wikipedia:Pump
            def: "A Kühler." [P:editor]
            is_a: P:1 ! machine
            relationship: P:4 P:3

            [Term]
            id: P:3

            [Typedef]
            id: P:4
            """),
        new Sample(
            "plant.jsonld",
            "{\"@id\": \"obo:P_1\"}",
            "{\"@type\": \"owl:Restriction",
            """
            {"@context": {"obo": "http://purl.obolibrary.org/obo/", "owl": "http://www.w3.org/2002/07/owl#",
                          "rdfs": "http://www.w3.org/2000/01/rdf-schema#"},
             "@graph": [
              {"@id": "obo:P_1", "@type": "owl:Class"},
              {"@id": "obo:P_3", "@type": "owl:Class"},
              {"@id": "obo:P_4", "@type": "owl:ObjectProperty"},
              {"@id": "obo:P_2", "@type": "owl:Class", "rdfs:label": "pump",
               "obo:IAO_0000115": "A Kühler.",
               "rdfs:subClassOf": [
                 {"@id": "obo:P_1"},
                 {"@type": "owl:Restriction", "owl:onProperty": {"@id": "obo:P_4"},
                  "owl:someValuesFrom": {"@id": "obo:P_3"}}]}]}
            """));
  }

  static byte[] gzip(byte[] content) throws IOException {
    var bytes = new ByteArrayOutputStream();
    try (var out = new GZIPOutputStream(bytes)) {
      out.write(content);
    }
    return bytes.toByteArray();
  }
}
