package io.ontostream.core.review.checks.restrictions;

import static org.assertj.core.api.Assertions.assertThat;

import io.ontostream.core.finding.Edit;
import io.ontostream.core.ontology.ProjectFiles;
import io.ontostream.core.ontology.patch.Renderings;
import io.ontostream.core.reading.Claim;
import io.ontostream.core.reading.intention.Interpretation;
import io.ontostream.core.reading.intention.Reading;
import io.ontostream.core.reading.intention.Understanding;
import io.ontostream.core.review.Fixtures;
import io.ontostream.core.review.inspection.Findings;
import io.ontostream.events.Correctness;
import io.ontostream.events.RestrictionVerdict;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class VerifierTest {
  private static final String PLANT =
      """
      Declaration(ObjectProperty(:hasPart))
      SubClassOf(:Pump :Machine)
      SubClassOf(:Fan :Machine)
      SubClassOf(:Seal :Part)
      SubClassOf(:Bearing :Part)
      DisjointClasses(:Seal :Bearing)
      """;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Every pump has a seal. | SubClassOf(:Pump ObjectAllValuesFrom(:hasPart :Seal)) | TRIVIAL_UNIVERSAL | accepts a pump that does not have any seal
          A pump has seals and nothing else. | SubClassOf(:Pump ObjectSomeValuesFrom(:hasPart :Seal)) | MISSING_CLOSURE | accepts a pump that has at least one bearing
          A pump has at most 500 seals. | SubClassOf(:Pump ObjectMaxCardinality(499 :hasPart :Seal)) | WRONG_CONSTRAINT | rejects a pump that has exactly 500 seals
          A pump has exactly 11 seals. | SubClassOf(:Pump ObjectMinCardinality(11 :hasPart :Seal)) | WRONG_CONSTRAINT | accepts a pump that has exactly
          Every pump has a seal. | EquivalentClasses(:Pump ObjectSomeValuesFrom(:hasPart :Seal)) | EQUIVALENCE_OVERRESTRICTS | classifies every fan that has
          Every pump has a seal. | ObjectPropertyRange(:hasPart ObjectSomeValuesFrom(:hasPart :Seal)) | RESTRICTION_IN_RANGE | accepts a pump that does not have
          Every pump has a seal. | SubClassOf(:Seal ObjectSomeValuesFrom(ObjectInverseOf(:hasPart) :Pump)) | WRONG_CLASS | accepts a pump that does not have
          Every pump has a seal. | SubClassOf(:Pump ObjectSomeValuesFrom(:hasPart :Seal)); ObjectPropertyDomain(:hasPart :Fan) | DOMAIN_RANGE_MISMATCH | infers that every pump is a fan
          A pump has a pressure of at least 30 bar. | SubClassOf(:Pump DataMinCardinality(30 :pressure)); DataPropertyRange(:pressure xsd:decimal) | WRONG_CONSTRAINT | As a result, the reasoner
          A pump has a pressure of at least 30 bar. | SubClassOf(:Pump DataMinCardinality(30 :pressure)); DataPropertyRange(:pressure xsd:integer); FunctionalDataProperty(:pressure) | WRONG_CONSTRAINT | is unsatisfiable
          Every pump has a seal as a part. | SubClassOf(:Pump ObjectSomeValuesFrom(:drives :Seal)); ObjectPropertyRange(:drives :Machine); ObjectPropertyDomain(:hasPart :Machine); ObjectPropertyRange(:hasPart :Part) | DOMAIN_RANGE_MISMATCH | this seal is also a machine
          A pump has a seal or a bearing. | SubClassOf(:Pump ObjectSomeValuesFrom(:hasPart ObjectIntersectionOf(:Seal :Bearing))) | OTHER | is unsatisfiable
          """)
  void namesExplainsAndRepairsEachMistake(
      String intention, String axioms, String code, String consequence) {
    RestrictionVerdict verdict = verify(intention, axioms);

    assertThat(verdict.getVerdict()).isEqualTo(Correctness.INCORRECT);
    assertThat(verdict.getMistakes()).containsExactly(code);
    assertThat(verdict.getExplanation()).contains(consequence);
    assertThat(Verifier.verify(intention, verdict.getRepaired()).getVerdict())
        .isEqualTo(Correctness.CORRECT);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Every pump has a seal. | SubClassOf(:Machine ObjectMinCardinality(1 :hasPart :Seal))
          A pump has exactly one seal. | SubClassOf(:Pump ObjectSomeValuesFrom(:hasPart :Seal)); FunctionalObjectProperty(:hasPart)
          Not every pump has a seal. | SubClassOf(:Fan ObjectSomeValuesFrom(:hasPart :Seal))
          No pump has a bearing. | SubClassOf(:Pump ObjectAllValuesFrom(:hasPart :Seal))
          Every pump is checked by a doctor. | SubClassOf(:Pump ObjectSomeValuesFrom(:checkedBy :Physician))
          A pump needs two seals. | SubClassOf(:Pump ObjectMinCardinality(2 :hasPart :Seal))
          A pump may only have seals. | SubClassOf(:Pump ObjectAllValuesFrom(:hasPart :Seal))
          A pump has at most 500 seals. | SubClassOf(:Pump ObjectMaxCardinality(500 :hasPart :Seal))
          A pump is a machine that has a seal. | EquivalentClasses(:Pump ObjectIntersectionOf(:Machine ObjectSomeValuesFrom(:hasPart :Seal)))
          """)
  void acceptsEachRightWayOfSayingIt(String intention, String axioms) {
    assertThat(verify(intention, axioms).getVerdict()).isEqualTo(Correctness.CORRECT);
  }

  @Test
  void reportsSeveralMistakesAndKeepsTheAnnotations() {
    RestrictionVerdict verdict =
        verify(
            "A pump has at least two seals.",
            "EquivalentClasses(Annotation(rdfs:comment \"why\") :Pump ObjectExactCardinality(2 :hasPart :Seal))");

    assertThat(verdict.getMistakes())
        .containsExactly("EQUIVALENCE_OVERRESTRICTS", "WRONG_CONSTRAINT");
    assertThat(Findings.edit(verdict.getRepair()).add())
        .containsExactly(
            Fixtures.axiom(
                "SubClassOf(Annotation(rdfs:comment \"why\") :Pump ObjectMinCardinality(2 :hasPart :Seal))"));
  }

  @Test
  void generatesTheRestrictionOfTheTypeAskedFor() {
    RestrictionVerdict verdict =
        verifier("ObjectPropertyRange(:hasPart :Part)")
            .verify("Every pump has a seal.", ConstraintType.CARDINALITY);

    assertThat(Findings.edit(verdict.getRepair()).add())
        .containsExactly(
            Fixtures.axiom("SubClassOf(:Pump ObjectMinCardinality(1 :hasPart :Seal))"));
  }

  @Test
  void offersNoRepairThatEmptiesAnotherClass() {
    RestrictionVerdict verdict =
        verify(
            "Every pump has a seal.",
            "SubClassOf(:Pump ObjectAllValuesFrom(:hasPart :Seal)); SubClassOf(:Canned :Pump); SubClassOf(:Canned ObjectMaxCardinality(0 :hasPart))");

    assertThat(verdict.getVerdict()).isEqualTo(Correctness.INCORRECT);
    assertThat(verdict.getRepaired()).isNull();
  }

  @Test
  void passesOverAProposedRepairThatDoesNotHold() {
    Claim claim =
        new Claim(
            Fixtures.axiom("SubClassOf(:Pump ObjectSomeValuesFrom(:hasPart :Seal))"), "", 0.9);
    Edit useless =
        new Edit(
            List.of(), Fixtures.axioms("SubClassOf(:Fan ObjectSomeValuesFrom(:hasPart :Seal))"));

    Understanding understanding =
        Understanding.certain(new Reading(List.of(new Interpretation(List.of(claim))), null));

    RestrictionVerdict verdict = verifier("").judge(understanding, List.of(useless));

    assertThat(Findings.edit(verdict.getRepair()).add()).containsExactly(claim.axiom());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          No pump has a seal. | SubClassOf(:Pump ObjectSomeValuesFrom(:hasPart :Seal)) | No pump has any seal
          Seals are banned from our pumps. | SubClassOf(:Pump ObjectMinCardinality(2 :hasPart :Seal)) | No pump has any seal
          No pump has a seal. | Declaration(Class(:Valve)) | No pump has any seal
          Not every pump has a seal. | SubClassOf(:Pump ObjectSomeValuesFrom(:hasPart :Seal)) | There can be a pump that does not have any seal
          A pump need not have a seal. | SubClassOf(:Machine ObjectExactCardinality(1 :hasPart :Seal)) | There can be a pump that does not
          A pump may have a bearing. | SubClassOf(:Pump ObjectAllValuesFrom(:hasPart :Seal)) | There can be a pump that has at least one bearing
          A pump is allowed to have more than one seal. | FunctionalObjectProperty(:hasPart) | There can be a pump that has at least two seals
          No pump has more than one seal. | SubClassOf(:Pump ObjectMinCardinality(2 :hasPart :Seal)) | at most one seal
          A pump is a fan that has a seal. | SubClassOf(:Pump ObjectSomeValuesFrom(:hasPart :Seal)) | Every pump is a fan
          """)
  void judgesAndRepairsDenialsAndPermissions(String intention, String axioms, String reading) {
    RestrictionVerdict verdict = verify(intention, axioms);

    assertThat(verdict.getVerdict()).isEqualTo(Correctness.INCORRECT);
    assertThat(verdict.getReadings()).singleElement().asString().contains(reading);
    assertThat(Verifier.verify(intention, verdict.getRepaired()).getVerdict())
        .isEqualTo(Correctness.CORRECT);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Every pump has at least one gearbox. | gearbox
          No pump has a gearbox. | gearbox
          Every compressor has a seal. | compressor
          Every pump has a rubber seal. | rubber seal
          Every pump has a seal made of gold. | gold
          Every pump has a seal and a gearbox. | gearbox
          Every pump destroys a seal. | destroys
          """)
  void namesTheWordsThatTheOntologyLacks(String intention, String words) {
    RestrictionVerdict verdict =
        verify(
            intention,
            "SubClassOf(:Pump ObjectSomeValuesFrom(:hasPart :Seal)); SubClassOf(:Pump ObjectSomeValuesFrom(:drivenBy :Motor))");

    assertThat(verdict.getVerdict()).isEqualTo(Correctness.UNDECIDED);
    assertThat(verdict.getReaderUnsure()).isTrue();
    assertThat(verdict.getExplanation()).contains("“" + words + "”");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Every pump drives a motor.",
        "Every motor is driven by a pump.",
        "Every seal has a pump.",
        "Every pump is part of a seal.",
        "Every machine has a seal.",
        "Most pumps have a seal.",
        "Does every pump have a seal?",
        "Every pump has a seal, unless it is a fan.",
        "It is not true that every pump has a seal.",
        "Every pump has a seal and no motor.",
        "Every pump has a seal. Every fan has a bearing."
      })
  void passesNothingThatOnlySharesTheAxiomsWords(String intention) {
    String axioms =
        "SubClassOf(:Pump ObjectSomeValuesFrom(:hasPart :Seal)); SubClassOf(:Pump ObjectSomeValuesFrom(:drivenBy :Motor))";

    assertThat(verify(intention, axioms).getVerdict()).isNotEqualTo(Correctness.CORRECT);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Every pump has a seal.",
        "No pump has a bearing.",
        "A pump need not have a seal."
      })
  void saysWhyAClassIsUnsatisfiable(String intention) {
    RestrictionVerdict verdict =
        verify(intention, "SubClassOf(:Pump :Fan); DisjointClasses(:Pump :Fan)");

    assertThat(verdict.getVerdict()).isEqualTo(Correctness.INCORRECT);
    assertThat(verdict.getExplanation())
        .contains("Pump is unsatisfiable because of", "Pump SubClassOf Fan");
  }

  @Test
  void isUndecidedOnWhatItCannotRead() {
    assertThat(verify("?", "").getVerdict()).isEqualTo(Correctness.UNDECIDED);
    assertThat(verify("pump ".repeat(500), "").getExplanation()).contains("longer than 2000");
    assertThat(Verifier.verify("A pump has a seal.", "@prefix").getExplanation())
        .contains("Not valid Turtle");
  }

  private static RestrictionVerdict verify(String intention, String axioms) {
    return verifier(axioms).verify(intention);
  }

  private static Verifier verifier(String axioms) {
    return new Verifier(
        ProjectFiles.ofText(
            "plant.ttl", Renderings.turtle(Fixtures.axioms(PLANT + axioms.replace("; ", "\n")))));
  }
}
