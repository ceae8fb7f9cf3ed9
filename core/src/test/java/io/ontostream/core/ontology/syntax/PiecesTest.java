package io.ontostream.core.ontology.syntax;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.ontostream.core.ontology.document.Declarations;
import io.ontostream.core.ontology.document.Document;
import io.ontostream.core.ontology.document.Memo;
import io.ontostream.core.ontology.document.Pieces;
import io.ontostream.core.ontology.document.Source;
import io.ontostream.core.ontology.syntax.rdf.RdfPieces;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A large file says the same, on the same lines, whether it is read in pieces or whole. */
class PiecesTest {
  private static final int TERMS = 1500;
  private static final String FILLER = "long ".repeat(150);

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          ''                                        | ''
          :T5 rdfs:subClassOf _:r .                 | _:r a owl:Restriction ; owl:onProperty :p ; owl:someValuesFrom :T9 .
          :A rdfs:subClassOf :T1 .                  | :B owl:equivalentClass :A .
          :q rdfs:range :T1 .                       | :x :q :y .
          :x :p "text" .                            | :y :p "text" .
          ''                                        | [] a owl:Axiom ; owl:annotatedSource :T2 ; owl:annotatedProperty rdfs:subClassOf ; owl:annotatedTarget :T1 ; rdfs:comment "late" .
          :U owl:equivalentClass [ owl:unionOf :l ] . | :l <%1$sfirst> :T1 ; <%1$srest> ( :T2 ) .
          ''                                        | <urn:o> rdfs:comment "late" .
          """)
  void readsTurtleWhosePiecesBearOnEachOther(String early, String late) {
    String rdf = "http://www.w3.org/1999/02/22-rdf-syntax-ns#";
    Source file = turtle(early, late.formatted(rdf));

    assertThat(Scanners.scan(file, new Memo())).isInstanceOf(RdfPieces.class);
    assertReadsAsWhole(file, new Memo());
  }

  @Test
  void readsAFileWholeThatChangesAPrefixOrHasStatementsInAString() {
    String quoted =
        IntStream.range(0, TERMS)
            .mapToObj(":S%d a owl:Class .\n"::formatted)
            .collect(joining("", ":T1 rdfs:comment \"\"\"\n", "\"\"\" ."));

    assertReadsAsWhole(turtle("@prefix : <urn:other:> .", ""), new Memo());
    assertReadsAsWhole(turtle(quoted, ""), new Memo());
  }

  @Test
  void followsAnEditThatMovesLinesAndChangesWhatAPropertyIs() {
    var memo = new Memo();
    assertReadsAsWhole(turtle(":q a owl:AnnotationProperty .", ":T1400 :q :T3 ."), memo);
    memo.turn();

    assertReadsAsWhole(turtle("\n\n:q a owl:ObjectProperty .", ":T1400 :q :T3 ."), memo);
  }

  @Test
  void placesAnErrorOnItsLine() {
    Source file = turtle("", ":T1 :p .");

    assertThatThrownBy(() -> Scanners.scan(file, new Memo()))
        .hasMessageContaining(":" + file.text().lines().count());
  }

  @Test
  void readsRdfXml() {
    String term =
        """
            <owl:Class rdf:about="urn:x:T%d">
                <rdfs:subClassOf rdf:resource="urn:x:T%d"/>
                <rdfs:comment>%s</rdfs:comment>
            </owl:Class>
        """;
    String opening =
        """
        <?xml version="1.0"?>
        <rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#" xmlns:owl="http://www.w3.org/2002/07/owl#"
             xmlns:rdfs="http://www.w3.org/2000/01/rdf-schema#">
            <owl:Ontology rdf:about="urn:o"/>
        """;
    Source file = source(opening + terms(term) + "</rdf:RDF>\n");

    assertThat(Scanners.scan(file, new Memo())).isInstanceOf(RdfPieces.class);
    assertReadsAsWhole(file, new Memo());
  }

  @Test
  void readsFunctionalSyntax() {
    String term =
        """
        Declaration(Class(:T%1$d))
        SubClassOf(:T%1$d :T%2$d)
        AnnotationAssertion(rdfs:comment :T%1$d "%3$s")
        """;
    Source file =
        source("Prefix(:=<urn:x:>)\nOntology(<urn:o>\nImport(<urn:i>)\n" + terms(term) + ")\n");

    assertThat(Pieces.of(file).flatMap(pieces -> AxiomListDocument.of(file, pieces, new Memo())))
        .isPresent();
    assertReadsAsWhole(file, new Memo());
  }

  private static void assertReadsAsWhole(Source file, Memo memo) {
    Document pieced = Scanners.scan(file, memo);
    Document whole = Scanners.whole(file, new Memo());
    var known = new Declarations(whole.declarations(), true);
    Document.Content got = pieced.read(known);
    Document.Content due = whole.read(known);

    assertThat(pieced.header()).isEqualTo(whole.header());
    assertThat(pieced.declarations()).isEqualTo(whole.declarations());
    assertThat(Set.copyOf(got.axioms())).isEqualTo(Set.copyOf(due.axioms()));
    assertThat(got.annotations()).isEqualTo(due.annotations());
    assertThat(got.remarks()).isEqualTo(due.remarks());
    due.axioms()
        .forEach(
            axiom -> assertThat(got.outline().axiom(axiom)).isEqualTo(due.outline().axiom(axiom)));
    whole
        .declarations()
        .forEach(
            term ->
                assertThat(got.outline().term(term.getIRI()))
                    .isEqualTo(due.outline().term(term.getIRI())));
  }

  private static Source turtle(String early, String late) {
    String term =
        """
        :T%d a owl:Class ; rdfs:subClassOf :T%d ,
            [ a owl:Restriction ; owl:onProperty :p ; owl:someValuesFrom :T0 ] ;
          rdfs:comment "%s" .
        """;
    return source(
        "@prefix : <urn:x:> .\n<urn:o> a owl:Ontology .\n:p a owl:ObjectProperty .\n"
            + early
            + "\n"
            + terms(term)
            + late);
  }

  private static String terms(String format) {
    return IntStream.range(0, TERMS)
        .mapToObj(term -> format.formatted(term, term / 2, FILLER))
        .collect(joining());
  }

  private static Source source(String text) {
    return Source.of("large.owl", text.getBytes(UTF_8));
  }
}
