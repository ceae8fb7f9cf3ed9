package io.ontostream.core.review.checks.definitions;

import static org.assertj.core.api.Assertions.assertThat;

import io.ontostream.core.reading.definition.DefinitionReader;
import io.ontostream.core.review.Checks;
import io.ontostream.core.review.Fixtures;
import io.ontostream.core.review.Reviewer;
import io.ontostream.core.review.inspection.Findings;
import io.ontostream.events.Finding;
import io.ontostream.events.Severity;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DefinitionCheckTest {
  @Test
  void findsOnlyWhereTheTextSaysAtLeastOne() {
    String axioms =
        """
        SubClassOf(:Pump ObjectAllValuesFrom(:hasPart :Seal))
        SubClassOf(:Pump ObjectSomeValuesFrom(:hasPart :Motor))
        """;
    Finding finding = only("Pump", "A pump has at least one seal and at least one motor.", axioms);

    assertThat(summary(finding))
        .isEqualTo(
            "WARNING MISUSED_OPERATOR SubClassOf(:Pump ObjectAllValuesFrom(:hasPart :Seal))");
    assertThat(finding.getQuote()).isEqualTo("at least one seal");
    assertThat(added(finding))
        .containsExactly("SubClassOf(:Pump ObjectSomeValuesFrom(:hasPart :Seal))");
    assertThat(review("Pump", "A pump has at least one motor. Its parts are only seals.", axioms))
        .isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          A skid holds a pump or a fan.      | ObjectSomeValuesFrom(:holds ObjectIntersectionOf(:Pump :Fan)) | ObjectSomeValuesFrom(:holds ObjectUnionOf(:Fan :Pump))
          A skid holds only pumps and fans.  | ObjectAllValuesFrom(:holds ObjectIntersectionOf(:Pump :Fan))  | ObjectAllValuesFrom(:holds ObjectUnionOf(:Fan :Pump))
          A skid holds nothing but pumps.    | ObjectSomeValuesFrom(:holds :Pump)                            | ObjectAllValuesFrom(:holds :Pump)
          A skid holds exactly two pumps.    | ObjectMaxCardinality(3 :holds :Pump)                          | ObjectExactCardinality(2 :holds :Pump)
          A skid holds no pump.              | ObjectSomeValuesFrom(:holds ObjectComplementOf(:Pump))        | ObjectComplementOf(ObjectSomeValuesFrom(:holds :Pump))
          A frame that holds a pump.         | ObjectUnionOf(:Frame ObjectSomeValuesFrom(:holds :Pump))      | ObjectIntersectionOf(:Frame ObjectSomeValuesFrom(:holds :Pump))
          A skid holds a pump or a fan.      | ObjectUnionOf(:Fan ObjectSomeValuesFrom(:holds :Pump))        | ObjectSomeValuesFrom(:holds ObjectUnionOf(:Fan :Pump))
          """)
  void repairsAnOperatorAndIsThenSilent(String text, String wrong, String right) {
    Finding finding = only("Skid", text, "SubClassOf(:Skid " + wrong + ")");

    assertThat(finding.getCodes()).containsExactly("MISUSED_OPERATOR");
    assertThat(added(finding)).containsExactly("SubClassOf(:Skid " + right + ")");
    assertThat(review("Skid", text, added(finding).get(0))).isEmpty();
  }

  @Test
  void onlyNotesAnOperatorWhereTheTextHoldsAnyway() {
    String axioms =
        """
   SubClassOf(:Skid ObjectAllValuesFrom(:holds :Pump))
   SubClassOf(:Skid :Rack)
   SubClassOf(:Rack ObjectMinCardinality(1 :holds))
   """;

    assertThat(only("Skid", "A rack that holds at least one pump.", axioms).getSeverity())
        .isEqualTo(Severity.NOTE);
  }

  @Test
  void comparesABoundWithTheAxioms() {
    String axiom =
        "SubClassOf(:Tank DataSomeValuesFrom(:hasVolume DatatypeRestriction(xsd:integer xsd:minInclusive \"50\"^^xsd:integer)))";

    assertThat(added(only("Tank", "A tank has a volume of at least 500 litres.", axiom)))
        .containsExactly(axiom.replace("50", "500"));
    assertThat(review("Tank", "A tank has a volume of more than 49 litres.", axiom)).isEmpty();
  }

  @Test
  void findsTheItemOfAListThatNoAxiomHas() {
    String axioms =
        """
        SubClassOf(:Skid ObjectSomeValuesFrom(:hasComponent :Pump))
        SubClassOf(:Skid ObjectAllValuesFrom(:hasComponent ObjectUnionOf(:Pump :Motor)))
        """;
    String text = "A skid is built from at least one pump and one motor, and nothing else.";

    assertThat(summaries("Skid", text, axioms))
        .containsExactly(
            "NOTE MISSING_AXIOM SubClassOf(:Skid ObjectSomeValuesFrom(:hasComponent :Motor))");
  }

  @Test
  void doesNotMissWhatTheOntologyEntails() {
    String text = "A feed pump is a kind of pump and machine.";
    String axioms = "SubClassOf(:FeedPump :Pump)\n";

    assertThat(summaries("FeedPump", text, axioms + "Declaration(Class(:Machine))"))
        .containsExactly("NOTE MISSING_AXIOM SubClassOf(:FeedPump :Machine)");
    assertThat(review("FeedPump", text, axioms + "SubClassOf(:Pump :Machine)")).isEmpty();
  }

  @Test
  void notesAnAxiomThatTheTextLeavesOut() {
    String axioms =
        """
        SubClassOf(:Pump :Machine)
        SubClassOf(:Pump ObjectSomeValuesFrom(:hasPart :MechanicalSeal))
        """;

    assertThat(summaries("Pump", "A machine that moves fluids.", axioms))
        .containsExactly(
            "NOTE UNDEFINED_AXIOM SubClassOf(:Pump ObjectSomeValuesFrom(:hasPart :MechanicalSeal))");
    assertThat(review("Pump", "A machine that is sealed mechanically.", axioms)).isEmpty();
  }

  @Test
  void findsSeveralFaultsOfOneTermTheSurestFirst() {
    String axioms =
        """
        SubClassOf(:Pump :Vessel)
        SubClassOf(:Pump ObjectSomeValuesFrom(:hasPart :Seal))
        Declaration(Class(:Machine))
        """;

    assertThat(summaries("Pump", "A pump is a machine.", axioms))
        .containsExactly(
            "WARNING WRONG_TERM SubClassOf(:Pump :Vessel)",
            "NOTE UNDEFINED_AXIOM SubClassOf(:Pump ObjectSomeValuesFrom(:hasPart :Seal))");
  }

  @Test
  void findsALookAlikeInPlaceOfTheValue() {
    String axioms =
        """
        SubClassOf(:Condenser ObjectSomeValuesFrom(:hasInput :FeedWater))
        Declaration(Class(:CoolingWater))
        """;

    assertThat(added(only("Condenser", "It draws cooling water.", axioms)))
        .containsExactly("SubClassOf(:Condenser ObjectSomeValuesFrom(:hasInput :CoolingWater))");
    assertThat(review("Condenser", "It draws feed water, and heats cooling water.", axioms))
        .isEmpty();
  }

  @Test
  void findsASwappedDomainAndRange() {
    String axioms =
        """
        ObjectPropertyDomain(:feeds :Boiler)
        ObjectPropertyRange(:feeds :Pump)
        """;

    assertThat(summaries("feeds", "Links a pump to the boiler that it supplies.", axioms))
        .containsExactlyInAnyOrder(
            "WARNING WRONG_TERM ObjectPropertyDomain(:feeds :Boiler)",
            "WARNING WRONG_TERM ObjectPropertyRange(:feeds :Pump)");
    assertThat(review("feeds", "A relation between a boiler and a pump.", axioms)).isEmpty();
  }

  @Test
  void readsCharacteristicsAndInversesButNotDeniedOnes() {
    String axioms = "Declaration(ObjectProperty(:feeds))\nDeclaration(ObjectProperty(:isFedBy))";

    assertThat(
            summaries(
                "feeds",
                "It is not symmetric, is transitive, and has isFedBy as its inverse.",
                axioms))
        .containsExactlyInAnyOrder(
            "WARNING MISSING_AXIOM TransitiveObjectProperty(:feeds)",
            "WARNING MISSING_AXIOM InverseObjectProperties(:feeds :isFedBy)");
  }

  @Test
  void mendsTheGenusOfAnEquivalenceAndKeepsItsComment() {
    String equivalence =
        "EquivalentClasses(Annotation(rdfs:seeAlso \"P-7\"^^xsd:string) :Spare ObjectIntersectionOf(:%s ObjectSomeValuesFrom(:isKeptIn :Store)))";
    String text = "A spare is a part that is kept in a store.";
    Finding finding =
        only("Spare", text, "SubClassOf(:Spare :Part)\n" + equivalence.formatted("Asset"));

    assertThat(finding.getCodes()).containsExactly("WRONG_TERM");
    assertThat(Findings.edit(finding.getRepair()).add())
        .containsExactly(Fixtures.axiom(equivalence.formatted("Part")));
    assertThat(review("Spare", text, equivalence.formatted("Part"))).isEmpty();
  }

  @Test
  void findsATermEquatedWithItsGenus() {
    String axiom = "EquivalentClasses(:FeedPump :Pump)";

    assertThat(added(only("FeedPump", "A pump that supplies a boiler.", axiom)))
        .containsExactly("SubClassOf(:FeedPump :Pump)");
    assertThat(review("FeedPump", "A feed pump is the same as a pump.", axiom)).isEmpty();
  }

  @Test
  void saysThatAnotherLanguageWasNotRead() {
    Finding finding =
        only("Pump", "Eine Maschine mit mindestens einer Dichtung.", "SubClassOf(:Pump :Machine)");

    assertThat(finding.getCodes()).containsExactly("UNREAD_DEFINITION");
  }

  @Test
  void readsALongChainOfClausesButNotABook() {
    String axiom = "SubClassOf(:Skid ObjectAllValuesFrom(:holds :Pump))";
    String clause = " that may hold a pump";

    assertThat(review("Skid", "A frame" + clause.repeat(400), axiom)).isEmpty();
    assertThat(only("Skid", "A frame" + clause.repeat(500), axiom).getMessage())
        .contains("longer than 10000 characters");
  }

  private static List<Finding> review(String name, String text, String axioms) {
    return new Reviewer(Checks.ofDefinitions(), (term, words) -> DefinitionReader.read(term, words))
        .review(Fixtures.term(name, text, axioms))
        .findings();
  }

  private static Finding only(String name, String text, String axioms) {
    List<Finding> findings = review(name, text, axioms);
    assertThat(findings).hasSize(1);
    return findings.get(0);
  }

  private static List<String> summaries(String name, String text, String axioms) {
    return review(name, text, axioms).stream().map(DefinitionCheckTest::summary).toList();
  }

  private static String summary(Finding finding) {
    return finding.getSeverity()
        + " "
        + finding.getCodes().get(0)
        + " "
        + Fixtures.brief(finding.getAxiom());
  }

  private static List<String> added(Finding finding) {
    return finding.getRepair().getAdd().stream().map(Fixtures::brief).toList();
  }
}
