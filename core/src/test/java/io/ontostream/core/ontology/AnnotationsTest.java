package io.ontostream.core.ontology;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Iterables;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.semanticweb.owlapi.model.OWLAnnotationAssertionAxiom;
import org.semanticweb.owlapi.model.OWLEntity;

class AnnotationsTest {
  private static final String TITLE = "<http://purl.org/dc/terms/title>";

  static Stream<String> headers() {
    return Stream.of(
        "Ontology(<http://x.example/o> Annotation(%s \"Plant\"))",
        "Ontology: <http://x.example/o>\nAnnotations: %1$s \"Plant\"\nAnnotationProperty: %1$s\n",
        "@prefix owl: <http://www.w3.org/2002/07/owl#> . <http://x.example/o> a owl:Ontology ; %s \"Plant\" .",
        "format-version: 1.4\nontology: xo\nproperty_value: http://purl.org/dc/terms/title \"Plant\" xsd:string\n");
  }

  @ParameterizedTest
  @MethodSource("headers")
  void keepsWhatAFileSaysOfItsOntology(String text) {
    LoadedOntology ontology = Loader.load(ProjectFiles.ofText("o.owl", text.formatted(TITLE)));

    assertThat(ontology.headers().get(0).annotations())
        .anyMatch(
            title ->
                title.getProperty().toString().equals(TITLE)
                    && title.getValue().toString().contains("Plant"));
  }

  @Test
  void placesEachClauseOfAnOboTermOnItsLine() {
    String obo =
        """
        format-version: 1.4
        subsetdef: plant_slim "Plants"

        [Term]
        id: XO:1
        name: leaf
        alt_id: XO:9
        def: "A \\"flat\\" organ." [PMID:1]
        subset: plant_slim
        synonym: "leaf blade" RELATED []
        synonym: "blade" NARROW []
        xref: PO:10
        xref: PO:1
        property_value: http://x.example/colour "green" xsd:string
        """;
    LoadedOntology ontology = Loader.load(ProjectFiles.ofText("o.obo", obo));
    OWLEntity leaf = Iterables.getOnlyElement(ontology.ownTerms());

    assertThat(
            ontology.axioms().stream()
                .filter(
                    axiom ->
                        axiom instanceof OWLAnnotationAssertionAxiom said
                            && said.getSubject().equals(leaf.getIRI()))
                .map(axiom -> ontology.position(leaf, axiom).line()))
        .containsExactlyInAnyOrder(6, 7, 8, 9, 10, 11, 12, 13, 14);
  }
}
