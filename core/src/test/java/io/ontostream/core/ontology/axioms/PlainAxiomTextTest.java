package io.ontostream.core.ontology.axioms;

import static org.assertj.core.api.Assertions.assertThat;

import io.ontostream.core.ontology.Damage;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.semanticweb.owlapi.model.OWLAxiom;

class PlainAxiomTextTest {
  private static final String TEXT =
      "EquivalentClasses(<a:Pump> ObjectIntersectionOf(<http://plant.example/o#Machine>"
          + " ObjectSomeValuesFrom(<a:has> ObjectUnionOf(<a:Seal> <http://www.w3.org/2002/07/owl#Thing>))))";

  @Test
  void whateverItReadsTheOwlApiReadsAlike() {
    List<OWLAxiom> read = new ArrayList<>();
    for (String sound :
        List.of(TEXT, TEXT.replace("EquivalentClasses", "SubClassOf"), "SubClassOf(<a:b> <a:c>)")) {
      Damage.fuzz(
          sound,
          1000,
          text -> {
            OWLAxiom plain = PlainAxiomText.read(text);
            if (plain != null) {
              // With a space before it, the text is left to the OWL API.
              assertThat(Axioms.read(List.of(" " + text))).containsExactly(plain);
              read.add(plain);
            }
          });
    }
    assertThat(read).hasSizeGreaterThan(100);
  }
}
