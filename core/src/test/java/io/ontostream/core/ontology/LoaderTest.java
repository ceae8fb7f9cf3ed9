package io.ontostream.core.ontology;

import static io.ontostream.core.ontology.Samples.plantClass;
import static io.ontostream.core.ontology.Samples.turtle;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.ontostream.core.ontology.axioms.Axioms;
import io.ontostream.core.ontology.input.Position;
import io.ontostream.core.ontology.project.Settings;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.semanticweb.owlapi.model.OWLClass;
import org.semanticweb.owlapi.model.OWLEntity;

class LoaderTest {
  private static final OWLClass PUMP = plantClass("Pump");

  @Test
  void reportsHalfARestrictionAndInventsNoClassForIt() {
    LoadedOntology loaded =
        turtle(
            ":Seal a owl:Class .\n:Pump a owl:Class ;\n rdfs:subClassOf [ a owl:Restriction ; owl:someValuesFrom :Seal ] .");

    assertThat(defects(loaded, PUMP)).containsExactly("MALFORMED_EXPRESSION ERROR 5");
    assertThat(loaded.vocabulary().entities()).containsExactly(PUMP, plantClass("Seal"));
    assertThat(loaded.problems()).isEmpty();
  }

  @Test
  void keepsTheAxiomOfAnUndeclaredPropertyAndSuggestsTheDeclaration() {
    String pump =
        ":Pump a owl:Class ;\n rdfs:subClassOf [ a owl:Restriction ; owl:onProperty :hasSeal ; owl:minCardinality 2 ] .\n";
    LoadedOntology loaded = turtle(pump);

    assertThat(loaded.merged().getSubClassAxiomsForSubClass(PUMP)).hasSize(1);
    assertThat(defects(loaded, PUMP)).containsExactly("UNDECLARED_PROPERTY WARNING 4");
    assertThat(loaded.defects(PUMP).get(0).defect().repair().add())
        .containsExactly(
            Axioms.read("Declaration(ObjectProperty(<http://plant.example/o#hasSeal>))"));
    assertThat(turtle(pump + ":hasSeal a owl:ObjectProperty .").defects(PUMP)).isEmpty();
    assertThat(turtle(pump + "<a:o> a owl:Ontology ; owl:imports <a:absent> .").defects(PUMP))
        .isEmpty();
  }

  @Test
  void listsAMisspeltPredicate() {
    assertThat(turtle(":Pump a owl:Class ;\n rdfs:subclassOf :Machine .").problems())
        .singleElement()
        .satisfies(
            problem -> {
              assertThat(problem.getLine()).isEqualTo(4);
              assertThat(problem.getMessage()).contains("Did you mean rdfs:subClassOf?");
            });
    assertThat(turtle(":Pump a owl:Class ; rdfs:subClassOf :Machine .").problems()).isEmpty();
  }

  @Test
  void allowsAClassAndAPropertyToShareANameButNotTwoKindsOfProperty() {
    LoadedOntology legal = turtle(":bypass a owl:Class, owl:ObjectProperty .");
    LoadedOntology illegal = turtle(":setpoint a owl:DatatypeProperty, owl:ObjectProperty .");

    assertThat(legal.ownTerms()).hasSize(2).allMatch(term -> legal.defects(term).isEmpty());
    assertThat(illegal.ownTerms().stream().flatMap(term -> defects(illegal, term).stream()))
        .containsExactly("ILLEGAL_PUNNING ERROR 3");
  }

  @Test
  void namesAnonymousIndividualsByWhatIsSaidOfThem() {
    String header = ":at a owl:ObjectProperty . :Pump a owl:Class .\n";
    String one =
        header
            + ":p1 :at [ a :Pump ; :at [ rdfs:label 'yard' ] ] . :p2 :at [ a :Pump ], [ a :Pump ] .";
    String same =
        header
            + ":p2 :at _:c, _:d . _:d a :Pump . _:c a :Pump . _:b rdfs:label 'yard' . _:a :at _:b ; a :Pump . :p1 :at _:a .";

    assertThat(turtle(one).merged().getAxioms()).isEqualTo(turtle(same).merged().getAxioms());
    assertThat(turtle(one).merged().getAnonymousIndividuals()).hasSize(4);
    assertThat(turtle(one).merged().getAxioms())
        .isNotEqualTo(turtle(one.replace("yard", "hall")).merged().getAxioms());
  }

  @Test
  void putsNoDateOnAClassThatIsDisjointWithItself() {
    assertThat(turtle(":Pump a owl:Class ; owl:disjointWith :Pump .").merged().getLogicalAxioms())
        .singleElement()
        .matches(axiom -> !axiom.isAnnotated());
  }

  @Test
  void tellsApartAxiomsThatNameTheSameTerms() {
    LoadedOntology loaded =
        turtle(
            """
            :has a owl:ObjectProperty . :Seal a owl:Class . :Pump a owl:Class ; rdfs:subClassOf
              [ a owl:Restriction ; owl:onProperty :has ; owl:someValuesFrom :Seal ] ,
              [ a owl:Restriction ; owl:onProperty :has ; owl:allValuesFrom :Seal ] ,
              [ a owl:Restriction ; owl:onProperty :has ; owl:onClass :Seal ; owl:maxQualifiedCardinality 2 ] .
            [ a owl:Restriction ; owl:onProperty :has ; owl:someValuesFrom :Seal ; rdfs:subClassOf :Pump ] .
            """);

    assertThat(
            Stream.of(
                    "SubClassOf(<~Pump> ObjectSomeValuesFrom(<~has> <~Seal>))",
                    "SubClassOf(<~Pump> ObjectAllValuesFrom(<~has> <~Seal>))",
                    "SubClassOf(<~Pump> ObjectMaxCardinality(2 <~has> <~Seal>))",
                    "SubClassOf(ObjectSomeValuesFrom(<~has> <~Seal>) <~Pump>)")
                .map(
                    axiom ->
                        loaded
                            .position(
                                PUMP, Axioms.read(axiom.replace("~", "http://plant.example/o#")))
                            .line()))
        .containsExactly(4, 5, 6, 7);
  }

  @Test
  void spansAWholeCollectionInRdfXml() {
    LoadedOntology loaded =
        Loader.load(
            ProjectFiles.ofText(
                "a.rdf",
                """
        <rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#" xmlns:owl="http://www.w3.org/2002/07/owl#">
          <owl:Class rdf:about="http://plant.example/o#Pump">
            <owl:disjointUnionOf rdf:parseType="Collection">
              <owl:Class rdf:about="urn:a"/>
              <owl:Class rdf:about="urn:b"/>
            </owl:disjointUnionOf>
          </owl:Class>
        </rdf:RDF>
        """));

    assertThat(loaded.merged().logicalAxioms().map(axiom -> loaded.position(PUMP, axiom)))
        .containsExactly(new Position("a.rdf", 3, 6));
    assertThat(loaded.position(PUMP)).isEqualTo(new Position("a.rdf", 2, 7));
  }

  @Test
  void prefersADefinitionToACommentAndKnowsAProjectsOwnProperty() {
    assertThat(turtle(":Pump a owl:Class ; rdfs:comment 'A remark.' .").definition(PUMP).text())
        .isEqualTo("A remark.");
    assertThat(
            turtle(
                    ":Pump a owl:Class ; rdfs:comment 'A remark.' ; :naturalLanguageDefinition 'It pumps.' .")
                .definition(PUMP)
                .text())
        .isEqualTo("It pumps.");
    assertThat(turtle(":Pump a owl:Class ; :definitionSource 'A book.' .").definition(PUMP))
        .isNull();
  }

  @Test
  void showsTheLabelInTheConfiguredLanguage() {
    String text =
        Samples.TURTLE_PREFIXES
            + ":Pump a owl:Class ; rdfs:label 'Pumpe'@de-AT, 'pump'@en, 'bomba'@es ; skos:altLabel 'lift'@en .";
    ProjectFiles german = ProjectFiles.ofText("plant.ttl", text);
    german.files().put(Settings.FILE_NAME, "languages: de".getBytes(UTF_8));
    Vocabulary english = Loader.load(ProjectFiles.ofText("plant.ttl", text)).vocabulary();

    assertThat(Loader.load(german).vocabulary().label(PUMP)).isEqualTo("Pumpe");
    assertThat(english.label(PUMP)).isEqualTo("pump");
    assertThat(english.synonyms(PUMP)).containsExactly("lift");
  }

  @Test
  void prefersAReadableNameToATranslationWhereDefinitionsAreEnglish() {
    String labels =
        ":Pump a owl:Class ; rdfs:label 'bomba'@pt . :C042 a owl:Class ; rdfs:label 'selo'@pt .";
    Vocabulary defined = turtle(labels + " :Pump rdfs:comment 'It pumps.' .").vocabulary();

    assertThat(defined.entities().stream().map(defined::label)).containsExactly("selo", "Pump");
    assertThat(turtle(labels).vocabulary().label(PUMP)).isEqualTo("bomba");
  }

  private static List<String> defects(LoadedOntology loaded, OWLEntity term) {
    return loaded.defects(term).stream()
        .map(
            each ->
                each.defect().codes().get(0)
                    + " "
                    + each.defect().severity()
                    + " "
                    + each.position().line())
        .toList();
  }
}
