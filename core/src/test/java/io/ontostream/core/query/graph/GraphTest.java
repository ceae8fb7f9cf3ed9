package io.ontostream.core.query.graph;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.ontostream.events.KnownTerm;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.semanticweb.owlapi.model.OWLEntity;

class GraphTest {
  private static final String PLANT =
      """
      :Machine a owl:Class . :Seal a owl:Class . :Oil a owl:Class .
      :Pump a owl:Class ; rdfs:subClassOf :Machine ,
          [ a owl:Restriction ; owl:onProperty :hasPart ; owl:someValuesFrom :Seal ] ,
          [ a owl:Restriction ; owl:onProperty :uses ; owl:allValuesFrom :Oil ] .
      :FeedPump a owl:Class ; rdfs:subClassOf :Pump .
      :uses a owl:ObjectProperty .
      :hasPart a owl:ObjectProperty , owl:TransitiveProperty .
      :partOf a owl:ObjectProperty ; owl:inverseOf :hasPart .
      :hasMotor a owl:ObjectProperty ; rdfs:subPropertyOf :hasPart ; rdfs:range :Machine .
      :P-1 a :FeedPump ; :hasMotor :M-1 ; :maker "Hydra" ; :rating [ :value 5 ] .
      :B-1 :partOf :M-1 .
      """;

  @Test
  void infersTypesFromTheHierarchyAndFromRanges() {
    assertThat(select(Graphs.of(PLANT), "?x a :Machine")).containsOnly("P-1", "M-1");
  }

  @Test
  void followsInverseTransitiveAndSubProperties() {
    assertThat(select(Graphs.of(PLANT), ":P-1 :hasPart ?x")).containsOnly("M-1", "B-1");
    assertThat(select(Graphs.of(PLANT), ":B-1 :partOf ?x")).containsOnly("M-1", "P-1");
  }

  @Test
  void givesInheritedRestrictionsAsEdges() {
    Graph graph = Graphs.of(PLANT);
    String oil = Graphs.PREFIXES + "ASK { :FeedPump :uses :Oil }";

    assertThat(select(graph, "?x :hasPart :Seal")).containsOnly("Pump", "FeedPump");
    assertThat(Sparql.run(graph.possible(), oil).rows()).hasSize(1);
    assertThat(Sparql.run(graph.certain(), oil).rows()).isEmpty();
  }

  @Test
  void keepsWhatIsUndeclaredOrBlank() {
    Graph graph = Graphs.of(PLANT + ":oak skos:broader :tree . :tree skos:broader :plant .");

    assertThat(select(graph, ":P-1 :rating/:value ?x")).containsOnly("5");
    assertThat(select(graph, ":plant skos:narrowerTransitive ?x")).containsOnly("oak", "tree");
  }

  @Test
  void aLaterRevisionTouchesOnlyWhatChanged() {
    Graph before = Graphs.of(PLANT);
    Graph after = before.next(Graphs.terms(PLANT.replace("Hydra", "Calor")));

    assertThat(after.since(before).come())
        .extracting(e -> after.label(e.node()))
        .containsOnly("P-1");
    assertThat(select(after, "?y :maker ?x")).containsExactly("Calor");
    assertThat(select(before, "?y :maker ?x")).containsExactly("Hydra");
  }

  @Test
  void aTermWithMoreFactsThanOneRecordHoldsLosesNone() {
    String parts = IntStream.range(0, 3000).mapToObj(n -> ":part" + n).collect(joining(", "));
    List<KnownTerm> terms = Graphs.terms(":site :holds " + parts + " .");

    assertThat(terms).filteredOn(term -> term.getNaming().getLabel().equals("site")).hasSize(2);
    assertThat(select(Graph.of(terms), ":site :holds ?x")).hasSize(3000);
  }

  @Test
  void givesAnIndividualsTypesValuesAndLinks() {
    Graph graph = Graphs.of(PLANT);
    Individuals individuals = new Individuals(graph);
    OWLEntity pump = graph.entity(Nodes.iri(Graphs.NS + "P-1"));

    assertThat(individuals.types(pump))
        .extracting(type -> type.getIRI().getShortForm())
        .containsExactly("FeedPump", "Pump", "Machine");
    assertThat(individuals.attributes(pump)).extracting("text").containsExactly("Hydra");
    assertThat(individuals.ties(pump)).extracting("name").containsExactly("hasMotor");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          SELECT * { FILTER EXISTS { SERVICE <urn:elsewhere> { ?a ?b ?c } } } | SERVICE
          CONSTRUCT { ?a ?b ?c } { ?a ?b ?c }                                 | Only SELECT and ASK
          SELECT * FROM <urn:elsewhere> { ?a ?b ?c }                          | FROM
          DELETE WHERE { ?a ?b ?c }                                           | not a SPARQL SELECT
          SELECT * { ?a ?b ?c . ?d ?e ?f . ?g ?h ?i . ?j ?k ?l }              | 100,000 rows
          """)
  void refusesWhatIsNotAllowed(String query, String reason) {
    assertThatThrownBy(() -> Sparql.run(Graphs.of(PLANT).possible(), query, Duration.ofMinutes(1)))
        .isInstanceOf(Sparql.Refused.class)
        .hasMessageContaining(reason);
  }

  @Test
  void stopsAtTheDeadline() {
    String query = "SELECT (COUNT(*) AS ?n) { ?a ?b ?c }";

    assertThatThrownBy(() -> Sparql.run(Graphs.of(PLANT).possible(), query, Duration.ZERO))
        .hasMessageContaining("ran for more than");
  }

  private static List<String> select(Graph graph, String pattern) {
    return Sparql.run(graph.possible(), Graphs.PREFIXES + "SELECT ?x { " + pattern + " }")
        .rows()
        .stream()
        .map(row -> graph.label(requireNonNull(row.get(0))))
        .toList();
  }
}
