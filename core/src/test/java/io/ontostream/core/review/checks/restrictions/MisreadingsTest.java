package io.ontostream.core.review.checks.restrictions;

import static org.assertj.core.api.Assertions.assertThat;

import io.ontostream.core.ontology.patch.Renderings;
import io.ontostream.core.review.Fixtures;
import io.ontostream.events.Correctness;
import io.ontostream.events.RestrictionVerdict;
import org.assertj.core.api.InstanceOfAssertFactories;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Sentences whose easiest reading is the opposite of their meaning, or only a part of it. */
class MisreadingsTest {
  private static final String DECLARED =
      """
      Declaration(Class(:Tar)) Declaration(Class(:Pitch)) Declaration(Class(:Wax))
      Declaration(Class(:Port)) Declaration(Class(:Yard)) Declaration(ObjectProperty(:builds))
      DataPropertyRange(:tonnes xsd:integer) DataPropertyRange(:draught xsd:integer)
      """;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Every ferry is built by a yard.            | INCORRECT | ObjectSomeValuesFrom(:builds :Yard)
          Every ferry is built by a yard.            | CORRECT   | ObjectSomeValuesFrom(ObjectInverseOf(:builds) :Yard)
          A ferry carries no tar, pitch or wax.      | CORRECT   | ObjectMaxCardinality(0 :carries ObjectUnionOf(:Tar :Pitch :Wax))
          A ferry carries no tar, pitch or wax.      | INCORRECT | ObjectMaxCardinality(0 :carries ObjectUnionOf(:Pitch :Wax))
          A ferry carries no tar or wax.             | CORRECT   | ObjectIntersectionOf(ObjectMaxCardinality(0 :carries :Tar) ObjectMaxCardinality(0 :carries :Wax))
          A ferry carries no tar or wax.             | INCORRECT | ObjectMaxCardinality(0 :carries :Tar)
          A ferry carries no tar and no wax.         | CORRECT   | ObjectIntersectionOf(ObjectMaxCardinality(0 :carries :Tar) ObjectMaxCardinality(0 :carries :Wax))
          The draught of a ferry must be positive.   | UNDECIDED | DataSomeValuesFrom(:draught xsd:integer)
          For every ferry there is a yard that builds it. | INCORRECT | ObjectSomeValuesFrom(:builds :Yard)
          Anything that carries tar is a ferry.      | UNDECIDED | ObjectAllValuesFrom(:carries :Tar)
          Everything with a draught under 3 is a ferry. | UNDECIDED | DataSomeValuesFrom(:draught DatatypeRestriction(xsd:integer xsd:maxExclusive "3"^^xsd:integer))
          A ferry may call at any number of ports.   | INCORRECT | ObjectMaxCardinality(3 :callsAt :Port)
          A ferry calls at a port, two in fact.      | UNDECIDED | ObjectSomeValuesFrom(:callsAt :Port)
          A ferry never calls at just one port.      | INCORRECT | ObjectExactCardinality(2 :callsAt :Port)
          Every ferry has a draught, and it is below 3. | INCORRECT | DataAllValuesFrom(:draught DatatypeRestriction(xsd:integer xsd:maxExclusive "3"^^xsd:integer))
          Every ferry and every yard calls at a port. | INCORRECT | ObjectSomeValuesFrom(:callsAt :Port)
          Every ferry is docked outside a port.      | UNDECIDED | ObjectSomeValuesFrom(:dockedIn :Port)
          A ferry cannot run with a single port.     | UNDECIDED | ObjectMinCardinality(2 :callsAt :Port)
          The draught of a ferry is 3 or shallower.  | CORRECT   | DataSomeValuesFrom(:draught DatatypeRestriction(xsd:integer xsd:maxInclusive "3"^^xsd:integer))
          The draught of a ferry is 3 or shallower.  | INCORRECT | DataSomeValuesFrom(:draught DatatypeRestriction(xsd:integer xsd:minInclusive "3"^^xsd:integer))
          The draught of a ferry is 3 or meeker.     | UNDECIDED | DataSomeValuesFrom(:draught DatatypeRestriction(xsd:integer xsd:minInclusive "3"^^xsd:integer))
          The draught of a ferry is outside the range of 3 to 9. | UNDECIDED | DataSomeValuesFrom(:draught DatatypeRestriction(xsd:integer xsd:minInclusive "3"^^xsd:integer xsd:maxInclusive "9"^^xsd:integer))
          A ferry calls at any number of ports other than two. | UNDECIDED | ObjectExactCardinality(2 :callsAt :Port)
          Every ferry receives tar.                  | UNDECIDED | ObjectSomeValuesFrom(:sends :Tar)
          Every ferry is delivered to a yard.        | UNDECIDED | ObjectSomeValuesFrom(:shippedFrom :Yard)
          Every ferry is a tender for a port.        | UNDECIDED | ObjectSomeValuesFrom(:hasTender :Port)
          Every ferry contains tar.                  | UNDECIDED | ObjectSomeValuesFrom(:paintedWith :Tar)
          Every ferry is sold tar.                   | UNDECIDED | ObjectSomeValuesFrom(:sells :Tar)
          Every ferry has a yard as its builder.     | INCORRECT | ObjectSomeValuesFrom(:builds :Yard)
          Every ferry sails past a port.             | UNDECIDED | ObjectSomeValuesFrom(:sailsTo :Port)
          By law all ferries must be tarred.         | UNDECIDED | ObjectAllValuesFrom(:hasTar :Tar)
          The draught of a ferry is between 3 and 9. | CORRECT   | DataSomeValuesFrom(:draught DatatypeRestriction(xsd:integer xsd:minInclusive "3"^^xsd:integer xsd:maxInclusive "9"^^xsd:integer))
          In winter, every ferry calls at a port.    | UNDECIDED | ObjectSomeValuesFrom(:callsAt :Port)
          At night a ferry calls at a port.          | UNDECIDED | ObjectSomeValuesFrom(:callsAt :Port)
          In our model every ferry calls at a port.  | CORRECT   | ObjectSomeValuesFrom(:callsAt :Port)
          A ferry carries either tar or wax, but never both. | UNDECIDED | ObjectAllValuesFrom(:carries ObjectUnionOf(:Tar :Wax))
          A ferry has to be at least 3 metres long.  | CORRECT   | DataSomeValuesFrom(:lengthInMetres DatatypeRestriction(xsd:integer xsd:minInclusive "3"^^xsd:integer))
          A ferry has to be at least 3 metres wide.  | UNDECIDED | DataSomeValuesFrom(:lengthInMetres DatatypeRestriction(xsd:integer xsd:minInclusive "3"^^xsd:integer))
          The length of a ferry is at least 2 km.    | UNDECIDED | DataSomeValuesFrom(:lengthInMetres DatatypeRestriction(xsd:integer xsd:minInclusive "3"^^xsd:integer))
          The launch year of a ferry is before 3.    | INCORRECT | DataSomeValuesFrom(:launchYear DatatypeRestriction(xsd:integer xsd:minInclusive "3"^^xsd:integer))
          The launch year of a ferry is no later than 3. | CORRECT | DataSomeValuesFrom(:launchYear DatatypeRestriction(xsd:integer xsd:maxInclusive "3"^^xsd:integer))
          The draught of a ferry is shy of 3.        | UNDECIDED | DataSomeValuesFrom(:draught DatatypeRestriction(xsd:integer xsd:minInclusive "3"^^xsd:integer))
          A ferry calls at at most nine ports, one of which must be a yard. | UNDECIDED | ObjectMaxCardinality(9 :callsAt :Yard)
          A ferry calls at a different port.         | UNDECIDED | ObjectExactCardinality(1 :callsAt :Port)
          Every ferry sends back tar.                | UNDECIDED | ObjectSomeValuesFrom(:sends :Tar)
          Ferries without tar do exist.              | UNDECIDED | ObjectMaxCardinality(0 :carries :Tar)
          The mass of a ferry is at most 9 pounds.   | UNDECIDED | DataSomeValuesFrom(:massKg DatatypeRestriction(xsd:integer xsd:maxInclusive "9"^^xsd:integer))
          The mass of a ferry is at most 9 kilograms. | CORRECT  | DataSomeValuesFrom(:massKg DatatypeRestriction(xsd:integer xsd:maxInclusive "9"^^xsd:integer))
          The draught of a ferry is at or below 3.   | CORRECT   | DataSomeValuesFrom(:draught DatatypeRestriction(xsd:integer xsd:maxInclusive "3"^^xsd:integer))
          The draught of a ferry is 3 or below.      | INCORRECT | DataSomeValuesFrom(:draught DatatypeRestriction(xsd:integer xsd:minInclusive "3"^^xsd:integer))
          The only thing that a ferry cannot carry is tar. | UNDECIDED | ObjectAllValuesFrom(:carries :Tar)
          A ferry can't have a single port.          | UNDECIDED | ObjectMaxCardinality(0 :hasPort :Port)
          A ferry may have fewer than two ports.     | UNDECIDED | ObjectMaxCardinality(1 :hasPort :Port)
          A ferry is unsafe if it carries tar.       | UNDECIDED | ObjectSomeValuesFrom(:carries :Tar)
          A ferry calls at no more than ten ports, but never zero. | UNDECIDED | ObjectMaxCardinality(10 :callsAt :Port)
          The speed of a ferry is at most 9 mph. | UNDECIDED | DataSomeValuesFrom(:speedKmh DatatypeRestriction(xsd:integer xsd:maxInclusive "9"^^xsd:integer))
          The speed of a ferry is at most 9 km/h. | CORRECT | DataSomeValuesFrom(:speedKmh DatatypeRestriction(xsd:integer xsd:maxInclusive "9"^^xsd:integer))
          The depth of a ferry is at least .5. | CORRECT | DataSomeValuesFrom(:depth DatatypeRestriction(xsd:decimal xsd:minInclusive "0.5"^^xsd:decimal))
          The draught of a ferry is at most 10 000. | UNDECIDED | DataSomeValuesFrom(:draught DatatypeRestriction(xsd:integer xsd:maxInclusive "10"^^xsd:integer))
          A ferry must be served by two ports. | UNDECIDED | ObjectMinCardinality(2 :servedBy :Port)
          Never dock a ferry in a port. | CORRECT | ObjectMaxCardinality(0 :dockedIn :Port)
          Only a ferry has at least two ports. | UNDECIDED | ObjectMinCardinality(2 :hasPort :Port)
          Tar is optional for a ferry. | INCORRECT | ObjectMaxCardinality(0 :hasCargo :Tar)
          A ferry has at least 50 tonnes.            | CORRECT   | DataSomeValuesFrom(:tonnes DatatypeRestriction(xsd:integer xsd:minInclusive "50"^^xsd:integer))
          The draught of a ferry is at least 3 degrees below zero. | UNDECIDED | DataSomeValuesFrom(:draught DatatypeRestriction(xsd:integer xsd:minInclusive "3"^^xsd:integer))
          """)
  void judges(String intention, Correctness verdict, String restriction) {
    assertThat(verify(intention, restriction).getVerdict()).isEqualTo(verdict);
  }

  @Test
  void isNotSureOfAFillerFromTheAxiomsWhereTheTextNamesAnother() {
    String axioms =
        "Declaration(Class(:Warden)) SubClassOf(:Hike ObjectAllValuesFrom(:ledBy :Guide)) ObjectPropertyRange(:ledBy :Guide)";

    RestrictionVerdict verdict =
        Verifier.verify("Wardens never lead hikes.", Renderings.turtle(Fixtures.axioms(axioms)));

    assertThat(verdict.getReaderUnsure()).isTrue();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          A tanker is any ship that carries tar, and nothing else is. | CORRECT
          A tanker is defined as a ship that carries tar.             | CORRECT
          A tanker is defined as a yard that carries tar.             | INCORRECT
          A tanker is defined as a wagon that carries tar.            | UNDECIDED
          A yard is a tanker if and only if it carries tar.           | UNDECIDED
          """)
  void holdsADefinitionToItsGenus(String intention, Correctness verdict) {
    String axioms =
        "EquivalentClasses(:Tanker ObjectIntersectionOf(:Ship ObjectSomeValuesFrom(:carries :Tar)))";
    String turtle = Renderings.turtle(Fixtures.axioms(DECLARED + axioms));

    assertThat(Verifier.verify(intention, turtle).getVerdict()).isEqualTo(verdict);
  }

  @Test
  void abstainsWhereItsReadingHasTheEndsSwapped() {
    String turtle =
        Renderings.turtle(
            Fixtures.axioms("SubClassOf(:Usher ObjectSomeValuesFrom(:worksAt :Theatre))"));

    assertThat(Verifier.verify("Ushers are barred from working at theatres.", turtle).getVerdict())
        .isEqualTo(Correctness.UNDECIDED);
  }

  @Test
  void makesNoDemandOfWhatMayBeExceeded() {
    assertThat(
            verify(
                    "The draught of a ferry may exceed 3.",
                    "DataSomeValuesFrom(:draught xsd:integer)")
                .getVerdict())
        .isNotEqualTo(Correctness.INCORRECT);
  }

  @Test
  void mendsOneEndOfARangeAndKeepsTheOther() {
    String range =
        "DataSomeValuesFrom(:draught DatatypeRestriction(xsd:integer xsd:minInclusive \"2\"^^xsd:integer xsd:maxInclusive \"9\"^^xsd:integer))";

    assertThat(verify("The draught of a ferry is at most 7.", range).getRepair().getAdd())
        .singleElement(InstanceOfAssertFactories.STRING)
        .contains("minInclusive> \"2\"", "maxInclusive> \"7\"");
  }

  @ParameterizedTest
  @CsvSource({
    "A coach must not judge a contest., Judge, :Contest ObjectMaxCardinality(0 :judgedBy :Coach)",
    "A minor cannot witness a will., Witness, :Will ObjectMaxCardinality(0 :witnessedBy :Minor)"
  })
  void faultsNothingForAWordThatIsBothNounAndVerb(String intention, String noun, String rule) {
    String turtle =
        Renderings.turtle(
            Fixtures.axioms("Declaration(Class(:%s)) SubClassOf(%s)".formatted(noun, rule)));

    assertThat(Verifier.verify(intention, turtle).getVerdict()).isNotEqualTo(Correctness.INCORRECT);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          No ferry calls at more than one port. | ObjectMinCardinality(1 :callsAt :Port)) SubClassOf(:Ferry ObjectMaxCardinality(2 :callsAt :Port) | ObjectMin
          Every ferry calls at a port, but never more than two. | ObjectSomeValuesFrom(:callsAt :Port) | Thing
          A ferry must call at a port. | ObjectMaxCardinality(3 :callsAt :Port) | ObjectMax
          Every barge also calls at a port. | ObjectSomeValuesFrom(:callsAt :Port)) Declaration(Class(:Barge) | Ferry
          """)
  void takesAwayNothingThatTheSentenceKeeps(String intention, String restriction, String kept) {
    RestrictionVerdict verdict = verify(intention, restriction);

    assertThat(verdict.getRepair().getRemove()).noneMatch(axiom -> axiom.contains(kept));
    assertThat(Verifier.verify("Every ferry calls at a port.", verdict.getRepaired()).getVerdict())
        .isEqualTo(Correctness.CORRECT);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          A ferry has at most two inspectors. | UNDECIDED | Ferry ObjectMaxCardinality(2 :inspectedBy :Diver)
          A ferry has at least two inspectors. | CORRECT | Ferry ObjectIntersectionOf(ObjectSomeValuesFrom(:inspectedBy :Diver) ObjectMinCardinality(2 :inspectedBy :Person))
          A ferry has exactly one seller. | CORRECT | Ferry ObjectExactCardinality(1 :soldBy :Person)
          If a ferry has a deck, it is a car deck. | UNDECIDED | Ferry ObjectAllValuesFrom(:hasPart :CarDeck)
          If a ferry has a deck, it's an open one. | UNDECIDED | Ferry ObjectAllValuesFrom(:hasDeck :Deck)
          Every ferry has a fridge. | UNDECIDED | Ferry ObjectSomeValuesFrom(:hasPart :Freezer)
          Every bike has a deck. | INCORRECT | EBike ObjectSomeValuesFrom(:hasDeck :Deck)
          """)
  void takesNoNarrowerClassFromTheAxioms(String intention, Correctness verdict, String rule) {
    String axioms =
        """
        SubClassOf(:Diver :Person) SubClassOf(:CarDeck :Deck) SubClassOf(:EBike :Bicycle)
        ObjectPropertyRange(:inspectedBy :Person) ObjectPropertyRange(:soldBy :Person)
        Declaration(Class(:Refrigerator)) Declaration(ObjectProperty(:sells)) SubClassOf(:%s)
        """
            .formatted(rule);

    assertThat(Verifier.verify(intention, Renderings.turtle(Fixtures.axioms(axioms))).getVerdict())
        .isEqualTo(verdict);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          The draught of a tug is at most 3. | 0 | DataSomeValuesFrom(:draught DatatypeRestriction(xsd:integer xsd:maxInclusive "9"^^xsd:integer))
          No tug calls at a port.            | 1 | ObjectSomeValuesFrom(:callsAt :Port)
          A tug calls at exactly one port.   | 1 | ObjectMinCardinality(2 :callsAt :Port)
          """)
  void putsARuleOnItsOwnClassAndNotOnTheParent(String intention, int removed, String inherited) {
    RestrictionVerdict verdict = verify(intention, inherited + ") SubClassOf(:Tug :Ferry");

    assertThat(verdict.getRepair().getRemove()).hasSize(removed);
    assertThat(verdict.getRepair().getAdd()).singleElement().asString().contains("Tug");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          A ferry need not carry tar.   | Every ferry carries wax.  | ObjectIntersectionOf(ObjectSomeValuesFrom(:carries :Tar) ObjectSomeValuesFrom(:carries :Wax))
          A ferry need not carry wax.   | Every ferry carries tar.  | ObjectIntersectionOf(ObjectSomeValuesFrom(:carries :Tar) ObjectSomeValuesFrom(:carries :Wax))
          A ferry may carry tar.        | No ferry carries wax.     | ObjectComplementOf(ObjectSomeValuesFrom(:carries ObjectUnionOf(:Tar :Wax)))
          A ferry cannot call at two ports. | Every ferry calls at a port. | ObjectSomeValuesFrom(:callsAt :Port)
          No ferry carries tar.         | No ferry carries wax.     | ObjectMaxCardinality(0 :carries :Wax)
          A ferry calls at at least four ports. | A ferry calls at at most nine ports. | ObjectMaxCardinality(9 :callsAt :Port)
          """)
  void keepsTheRuleThatWasNotInTheWay(String intention, String other, String restriction) {
    assertThat(Verifier.verify(other, verify(intention, restriction).getRepaired()).getVerdict())
        .isEqualTo(Correctness.CORRECT);
  }

  @Test
  void takesWhatIsNotRequiredForNoBan() {
    assertThat(
            verify("A ferry does not require tar.", "ObjectAllValuesFrom(:requires :Tar)")
                .getVerdict())
        .isNotEqualTo(Correctness.INCORRECT);
  }

  @Test
  void addsACeilingBesideAFloor() {
    RestrictionVerdict verdict =
        verify("A ferry calls at at most four ports.", "ObjectMinCardinality(1 :callsAt :Port)");

    assertThat(verdict.getRepair().getRemove()).isEmpty();
  }

  @Test
  void isNeverSureOfARuleAboutEveryValue() {
    assertThat(
            verify("A ferry calls at every port.", "ObjectSomeValuesFrom(:callsAt :Port)")
                .getReaderUnsure())
        .isTrue();
  }

  private static RestrictionVerdict verify(String intention, String restriction) {
    String turtle =
        Renderings.turtle(Fixtures.axioms(DECLARED + "SubClassOf(:Ferry " + restriction + ")"));
    return Verifier.verify(intention, turtle);
  }
}
