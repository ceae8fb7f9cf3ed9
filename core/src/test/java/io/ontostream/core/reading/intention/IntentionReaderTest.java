package io.ontostream.core.reading.intention;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Splitter;
import io.ontostream.core.ontology.Vocabulary;
import io.ontostream.core.ontology.told.ToldIndex;
import io.ontostream.core.review.Fixtures;
import io.ontostream.core.verbalising.Verbaliser;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.semanticweb.owlapi.model.OWLAxiom;

class IntentionReaderTest {
  private static final List<OWLAxiom> PLANT =
      Fixtures.axioms(
          """
          SubClassOf(:Pump :Machine)
          SubClassOf(:Fan :Machine)
          SubClassOf(:Seal :Part)
          SubClassOf(:Bearing :Part)
          SubClassOf(:Engineer :Person)
          ObjectPropertyDomain(:hasPart :Machine)
          ObjectPropertyRange(:hasPart :Part)
          ObjectPropertyDomain(:inspects :Person)
          ObjectPropertyRange(:inspects :Machine)
          DataPropertyDomain(:pressure :Machine)
          DataPropertyRange(:pressure xsd:integer)
          """);
  private static final Vocabulary VOCABULARY = Fixtures.vocabulary(PLANT);
  private static final IntentionReader READER =
      new IntentionReader(VOCABULARY, new ToldIndex(PLANT));

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          A pump has a seal. | hasPart some Seal
          No pump without a seal. | hasPart some Seal
          A pump that has no seal makes no sense. | hasPart some Seal
          Pumps never lack seals. | hasPart some Seal
          Leaks are costly, so seals are a must for every pump. | hasPart some Seal
          A seal is fitted to each of our pumps. | hasPart some Seal
          You won't find a pump that doesn't have a seal. | hasPart some Seal
          If it is a pump it has a seal somewhere. | hasPart some Seal
          The seal cannot be missing from a pump. | hasPart some Seal
          Zero seals is not an option for a pump. | hasPart some Seal
          Each pump comes with a seal, possibly more than one. | hasPart some Seal
          We used "only" because evry pump must have a seal. | hasPart some Seal
          A pump has a seal or a bearing. | hasPart some (Bearing or Seal)
          A pump has both a seal and a bearing. | hasPart some Seal; hasPart some Bearing
          A pump may only have seals. | hasPart only Seal
          Pumps can't have anything but seals. | hasPart only Seal
          Only seals are allowed as parts of a pump. | hasPart only Seal
          All parts of a pump are seals. | hasPart only Seal
          Any part that a pump has must be a seal. | hasPart only Seal
          If a pump has parts, they are seals. | hasPart only Seal
          Parts other than seals are not allowed in a pump. | hasPart only Seal
          Nothing that isn't a seal may be part of a pump. | hasPart only Seal
          A pump has seals and nothing else. | hasPart some Seal; hasPart only Seal
          A pump has at least one part, and all its parts are seals. | hasPart some Seal; hasPart only Seal
          Pumps have seals. Bearings or other parts are not permitted. | hasPart some Seal; hasPart only Seal
          When a pump gets a part, that part is always a seal. | hasPart only Seal
          A part has to be a seal to go into a pump. | hasPart only Seal
          A pump may take seals and nothing else. | hasPart only Seal
          Every pump has some parts and each of these is a seal. | hasPart some Seal; hasPart only Seal
          Pumps are fitted with seals, no other part is permitted. | hasPart some Seal; hasPart only Seal
          A pump has a part that is a seal. | hasPart some Seal
          Not all parts of a pump are seals, but at least one is. | hasPart some Seal
          What every pump needs is a seal. | hasPart some Seal
          A pump is scrap unless it has a seal. | hasPart some Seal
          A pump definitely has a seal, a bearing is optional. | hasPart some Seal
          Bearings are expensive, so a pump gets a seal. | hasPart some Seal
          A seal sits in every pump, and a bearing too. | hasPart some Seal; hasPart some Bearing
          A pump can have anything but seals. | hasPart max 0 Seal
          Whatever parts a pump has, none of them is a seal. | hasPart max 0 Seal
          A pump has four seals, not three and not five. | hasPart exactly 4 Seal
          A pump has a minimum of two seals, usually it's five or six. | hasPart min 2 Seal
          A pump must not have a seal. | hasPart max 0 Seal
          Pumps are seal-free. | hasPart max 0 Seal
          Seals are forbidden in pumps. | hasPart max 0 Seal
          A pump runs on a pair of bearings. | hasPart exactly 2 Bearing
          A pump has twenty-five seals, no more, no less. | hasPart exactly 25 Seal
          The number of seals of a pump is three. | hasPart exactly 3 Seal
          One seal per pump, always. | hasPart exactly 1 Seal
          A pump has a seal, but never two. | hasPart exactly 1 Seal
          A pump has 2+ seals. | hasPart min 2 Seal
          A pump never has fewer then three seals. | hasPart min 3 Seal
          One seal is not enough for a pump. | hasPart min 2 Seal
          A pump needs a second seal. | hasPart min 2 Seal
          A pump with less than 3 seals is not allowed. | hasPart min 3 Seal
          With fewer than four seals it is not a pump. | hasPart min 4 Seal
          Three seals is the bare minimum for a pump. | hasPart min 3 Seal
          A pump has three seals or even more. | hasPart min 3 Seal
          A pump has three seals, more are fine. | hasPart min 3 Seal
          A pump has upwards of five seals. | hasPart min 5 Seal
          A pump holds at most 500 seals. | hasPart max 500 Seal
          More than four seals don't fit into a pump. | hasPart max 4 Seal
          We limited the seals of a pump to 4. | hasPart max 4 Seal
          A pump can take a seal, but not a second one. | hasPart max 1 Seal
          No pump has five or more seals. | hasPart max 4 Seal
          The seal count of a pump stays under five. | hasPart max 4 Seal
          A pump has zero, one or two seals. | hasPart max 2 Seal
          A pump has 0..1 seals. | hasPart max 1 Seal
          A pump has two or three seals. | hasPart min 2 Seal; hasPart max 3 Seal
          A pump has 2-4 seals. | hasPart min 2 Seal; hasPart max 4 Seal
          A pump needs at least two seals but no more than six. | hasPart min 2 Seal; hasPart max 6 Seal
          A pump has neither fewer than two nor more than four seals. | hasPart min 2 Seal; hasPart max 4 Seal
          At least two engineers inspect each pump. | inverse (inspects) min 2 Engineer
          A pump is inspected by an engineer. | inverse (inspects) some Engineer
          Only engineers may inspect pumps. | inverse (inspects) only Engineer
          Nobody but an engineer inspects a pump. | inverse (inspects) only Engineer
          A pump has a pressure of at least 3 bar. | pressure some xsd:integer[>= 3]
          The pressure of a pump must not exceed 16. | pressure only xsd:integer[<= 16]
          A pump has a positive pressure. | pressure some xsd:integer[> 0]
          A pump has exactly one pressure. | pressure exactly 1 xsd:integer
          A pump has two seals and is inspected by an engineer. | hasPart exactly 2 Seal; inverse (inspects) some Engineer
          """)
  void readsWhatIsAskedOfThePump(String intention, String restrictions) {
    assertThat(likeliest(intention))
        .containsExactlyInAnyOrderElementsOf(
            Splitter.on("; ")
                .splitToStream(restrictions)
                .map(one -> "Pump SubClassOf " + one)
                .toList());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "A machine is a pump if and only if it has a seal.",
        "Any machine with a seal counts as a pump, and vice versa.",
        "Having a seal is what makes a machine a pump.",
        "Once a machine has a seal, the reasoner should classify it as a pump."
      })
  void readsDefinitions(String intention) {
    assertThat(likeliest(intention))
        .containsExactly("Pump EquivalentTo Machine and (hasPart some Seal)");
  }

  @Test
  void takesNoDefinitionFromItsDenial() {
    assertThat(likeliest("A pump has a seal, but having a seal does not make a machine a pump."))
        .containsExactly("Pump SubClassOf hasPart some Seal");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "?!",
        "The weather is nice today.",
        "Pumps are great.",
        "Jede Pumpe hat eine Dichtung und ist nicht leer."
      })
  void leavesUnreadWhatIsNoRule(String text) {
    assertThat(READER.readLiterally(text)).isEmpty();
  }

  private static List<String> likeliest(String intention) {
    Verbaliser words = new Verbaliser(VOCABULARY);
    return READER.readLiterally(intention).stream()
        .limit(1)
        .flatMap(reading -> reading.claims().stream())
        .map(
            claim ->
                words
                    .manchester(claim.axiom())
                    .replaceAll(" +", " ")
                    .replace("[ ", "[")
                    .replace(" ]", "]"))
        .toList();
  }
}
