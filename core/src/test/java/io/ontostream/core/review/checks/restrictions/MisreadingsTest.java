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
          A ferry cannot run with a single port.     | UNDECIDED | ObjectMinCardinality(2 :callsAt :Port)
          A ferry has at least 50 tonnes.            | CORRECT   | DataSomeValuesFrom(:tonnes DatatypeRestriction(xsd:integer xsd:minInclusive "50"^^xsd:integer))
          The draught of a ferry is at least 3 degrees below zero. | UNDECIDED | DataSomeValuesFrom(:draught DatatypeRestriction(xsd:integer xsd:minInclusive "3"^^xsd:integer))
          """)
  void judges(String intention, Correctness verdict, String restriction) {
    assertThat(verify(intention, restriction).getVerdict()).isEqualTo(verdict);
  }

  @Test
  void takesNothingElseIsForADefinition() {
    String turtle =
        Renderings.turtle(
            Fixtures.axioms(
                "EquivalentClasses(:Tanker ObjectIntersectionOf(:Ship ObjectSomeValuesFrom(:carries :Tar)))"));

    assertThat(
            Verifier.verify("A tanker is any ship that carries tar, and nothing else is.", turtle)
                .getVerdict())
        .isEqualTo(Correctness.CORRECT);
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

  @Test
  void keepsTheVoiceOfAVerbThatIsAlsoAClass() {
    String turtle =
        Renderings.turtle(
            Fixtures.axioms(
                "Declaration(Class(:Judge)) SubClassOf(:Contest ObjectMaxCardinality(0 :judgedBy :Coach))"));

    assertThat(Verifier.verify("A coach must not judge a contest.", turtle).getVerdict())
        .isNotEqualTo(Correctness.INCORRECT);
  }

  @Test
  void faultsNothingForANounThatLooksLikeAModalVerb() {
    String turtle =
        Renderings.turtle(
            Fixtures.axioms(
                "Declaration(Class(:Witness)) SubClassOf(:Will ObjectMaxCardinality(0 :witnessedBy :Minor))"));

    assertThat(Verifier.verify("A minor cannot witness a will.", turtle).getVerdict())
        .isNotEqualTo(Correctness.INCORRECT);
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
