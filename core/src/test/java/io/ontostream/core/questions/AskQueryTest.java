package io.ontostream.core.questions;

import static io.ontostream.core.ontology.axioms.Axioms.FACTORY;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.ontostream.core.ontology.axioms.Axioms;
import io.ontostream.core.query.axioms.AskQuery;
import io.ontostream.core.review.Fixtures;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.StringReader;
import java.util.List;
import org.eclipse.rdf4j.repository.sail.SailRepository;
import org.eclipse.rdf4j.rio.RDFFormat;
import org.eclipse.rdf4j.sail.memory.MemoryStore;
import org.junit.jupiter.api.Test;
import org.semanticweb.owlapi.formats.TurtleDocumentFormat;
import org.semanticweb.owlapi.io.StreamDocumentTarget;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLClass;
import org.semanticweb.owlapi.rdf.turtle.renderer.TurtleStorer;

class AskQueryTest {
  private static final String PREFIXES =
      """
      @prefix : <http://plant.example/o#> .
      @prefix owl: <http://www.w3.org/2002/07/owl#> .
      @prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> .
      """;

  @Test
  void eachQueryIsTrueOfItsOwnAxiomAndOfNoOther() throws Exception {
    for (OWLAxiom stated : EveryKind.AXIOMS) {
      assertThat(found(turtle(stated), EveryKind.AXIOMS)).containsExactly(stated);
    }
  }

  @Test
  void followsStatedParentsAndIgnoresTheOrderOfAList() throws Exception {
    String graph =
        PREFIXES
            + ":Pump rdfs:subClassOf :Machine . :Machine rdfs:subClassOf [ owl:unionOf (:Tool :Asset) ] .";
    List<OWLAxiom> inherited = Fixtures.axioms("SubClassOf(:Pump ObjectUnionOf(:Asset :Tool))");

    assertThat(found(graph, inherited)).isEqualTo(inherited);
  }

  @Test
  void textInALiteralOrAnIriStaysText() throws Exception {
    OWLClass pump = FACTORY.getOWLClass(Fixtures.NAMESPACE + "Pump");
    OWLAxiom quoted =
        FACTORY.getOWLSubClassOfAxiom(
            pump,
            FACTORY.getOWLDataHasValue(
                FACTORY.getOWLDataProperty(Fixtures.NAMESPACE + "name"),
                FACTORY.getOWLLiteral("2\" pipe\n} # C:\\users")));
    OWLAxiom braced =
        FACTORY.getOWLSubClassOfAxiom(pump, FACTORY.getOWLClass(Fixtures.NAMESPACE + "a> } #"));

    assertThat(found(turtle(quoted), List.of(quoted, braced))).containsExactly(quoted);
  }

  private static List<OWLAxiom> found(String turtle, List<OWLAxiom> asked) throws IOException {
    SailRepository store = new SailRepository(new MemoryStore());
    try (var connection = store.getConnection()) {
      connection.add(new StringReader(turtle), RDFFormat.TURTLE);
      return asked.stream()
          .filter(
              axiom -> connection.prepareBooleanQuery(AskQuery.of(axiom).orElseThrow()).evaluate())
          .toList();
    } finally {
      store.shutDown();
    }
  }

  private static String turtle(OWLAxiom axiom) throws Exception {
    var bytes = new ByteArrayOutputStream();
    new TurtleStorer()
        .storeOntology(
            Axioms.ontology(List.of(axiom)),
            new StreamDocumentTarget(bytes),
            new TurtleDocumentFormat());
    return bytes.toString(UTF_8);
  }
}
