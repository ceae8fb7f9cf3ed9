package io.ontostream.core.reading.definition;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Iterables;
import io.ontostream.core.ontology.Definition;
import io.ontostream.core.ontology.Term;
import io.ontostream.core.reading.Claim;
import io.ontostream.core.review.Fixtures;
import io.ontostream.core.text.WordList;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.semanticweb.owlapi.model.OWLAxiom;

class DefinitionReaderTest {
  private static final List<OWLAxiom> PLANT =
      Fixtures.axioms(
          """
          SubClassOf(:FeedPump :Pump)
          DisjointClasses(:Machine :Valve :Seal :Motor :Spring :GateValve :BallValve)
          SubObjectPropertyOf(:hasPart :isDrivenBy)
          DataPropertyRange(:hasSpeed xsd:integer)
          """);

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Every pump is a machine.                         | SubClassOf(:Pump :Machine)
          No pump is a valve.                              | DisjointClasses(:Pump :Valve)
          A pump can't be a valve.                         | DisjointClasses(:Pump :Valve)
          A valve is either a gate valve or a ball valve.  | SubClassOf(:Valve ObjectUnionOf(:BallValve :GateValve))
          Pumps must have a seal as a part.                | SubClassOf(:Pump ObjectSomeValuesFrom(:hasPart :Seal))
          A pump has at least two seals as parts.          | SubClassOf(:Pump ObjectMinCardinality(2 :hasPart :Seal))
          A pump is driven by no more than 3 motors.       | SubClassOf(:Pump ObjectMaxCardinality(3 :isDrivenBy :Motor))
          A pump is driven only by motors and springs.     | SubClassOf(:Pump ObjectAllValuesFrom(:isDrivenBy ObjectUnionOf(:Motor :Spring)))
          A pump is never driven by a spring.              | SubClassOf(:Pump ObjectComplementOf(ObjectSomeValuesFrom(:isDrivenBy :Spring)))
          A feed pump is exactly a pump that is driven by a motor. | EquivalentClasses(:FeedPump ObjectIntersectionOf(:Pump ObjectSomeValuesFrom(:isDrivenBy :Motor)))
          hasPart is transitive.                           | TransitiveObjectProperty(:hasPart)
          """)
  void readsASentenceThatNamesItsSubject(String sentence, String axiom) {
    assertThat(confident(sentence)).containsExactly(Fixtures.axiom(axiom));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "A pump may be driven by a motor.",
        "A pump is typically a machine.",
        "A pump is not a subclass of valve.",
        "A pump is a machine part.",
        "A pump is a machine or a contraption.",
        "A feed pump is exactly a pump that hums quietly."
      })
  void isSureOfNothingThatIsHedgedOrHalfRead(String sentence) {
    assertThat(confident(sentence)).isEmpty();
  }

  @Test
  void takesANumberAfterADataPropertyAsABoundAndNotACount() {
    Claim claim =
        new DefinitionReader(Fixtures.vocabulary(PLANT), PLANT)
            .read("A pump has a speed of at least 900.")
            .get(0);

    assertThat(claim.axiom())
        .isEqualTo(
            Fixtures.axiom(
                "SubClassOf(:Pump DataSomeValuesFrom(:hasSpeed DatatypeRestriction(xsd:integer xsd:minInclusive \"900\"^^xsd:integer)))"));
  }

  @ParameterizedTest
  @CsvSource({
    "A machine that moves fluids., '', true",
    "Pump., en-GB, true",
    "The de novo assembly of reads., '', true",
    "Pump., de, false",
    "Eine Maschine mit einer Dichtung., '', false",
    "Насос для воды., '', false"
  })
  void tellsWhatItCannotRead(String text, String language, boolean readable) {
    assertThat(DefinitionReader.canRead(new Definition(text, language))).isEqualTo(readable);
  }

  @Test
  void neverThrowsAndQuotesVerbatim() {
    List<String> pieces =
        new ArrayList<>(
            List.of(
                "pump",
                "Pumps",
                "seal",
                "motor",
                "has part",
                "hasSpeed",
                "driven by",
                "valve",
                "xsd:string",
                "a",
                "the",
                "its",
                "these",
                "of",
                "to",
                ",",
                ".",
                "(",
                ")",
                ":",
                "-",
                "_",
                "'",
                "isn't",
                "3",
                "0",
                "99999999999",
                "%",
                "İ",
                "😀",
                "\uD83D",
                "\n",
                "hums",
                "between 2 and 5",
                "at least",
                "only",
                "exactly one"));
    List<String> cues = WordList.read(Cue.class, "cues.txt").values().asList();
    String axioms =
        """
        EquivalentClasses(:Pump ObjectIntersectionOf(:Valve ObjectAllValuesFrom(:hasPart ObjectUnionOf(:Seal :Motor))))
        SubClassOf(:Pump ObjectComplementOf(ObjectSomeValuesFrom(ObjectInverseOf(:isDrivenBy) :Motor)))
        SubClassOf(:Pump ObjectUnionOf(:Motor ObjectMinCardinality(2 :hasPart :Seal)))
        SubClassOf(:Pump DataExactCardinality(1 :hasSpeed xsd:string))
        ObjectPropertyDomain(:hasPart :Pump)
        """;
    List<Term> terms =
        Stream.of("Pump", "hasPart", "hasSpeed")
            .map(name -> Fixtures.term(name, null, axioms))
            .toList();
    DefinitionReader free = new DefinitionReader(terms.get(0).vocabulary(), List.of());
    Random random = new Random(7);
    int quoted = 0;
    for (int i = 0; i < 3000; i++) {
      String text = babble(random, pieces, cues);
      for (Claim claim :
          Iterables.concat(DefinitionReader.read(terms.get(i % 3), text), free.read(text))) {
        assertThat(text).contains(claim.quote());
        assertThat(claim.quote()).as(text).isNotBlank();
        assertThat(claim.confidence()).as(text).isBetween(0.0, 1.0);
        quoted++;
      }
    }
    assertThat(quoted).isGreaterThan(500);
  }

  private static String babble(Random random, List<String> pieces, List<String> cues) {
    StringBuilder text = new StringBuilder();
    for (int words = random.nextInt(25); words > 0; words--) {
      List<String> from = random.nextInt(3) == 0 ? cues : pieces;
      text.append(from.get(random.nextInt(from.size()))).append(random.nextInt(12) == 0 ? "" : " ");
    }
    return text.toString();
  }

  private static List<OWLAxiom> confident(String sentence) {
    return new DefinitionReader(Fixtures.vocabulary(PLANT), List.of())
        .read(sentence).stream()
            .filter(claim -> claim.confidence() >= Claim.CONFIDENT)
            .map(Claim::axiom)
            .toList();
  }
}
