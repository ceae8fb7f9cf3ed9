package io.ontostream.core.review.checks.slips;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Strings;
import io.ontostream.core.review.Fixtures;
import io.ontostream.core.review.Reviewer;
import io.ontostream.core.review.inspection.Findings;
import io.ontostream.events.Finding;
import io.ontostream.events.Severity;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SlipsTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          feeds | ObjectPropertyDomain(:feeds :Pump); ObjectPropertyDomain(:feeds :Fan) | DOMAIN_RANGE_MISMATCH | WARNING | ObjectPropertyDomain(:feeds ObjectUnionOf(:Fan :Pump))
          feeds | ObjectPropertyRange(:feeds ObjectSomeValuesFrom(:feeds :Tank)) | RESTRICTION_IN_RANGE | WARNING | ObjectPropertyRange(:feeds :Tank)
          Pump | EquivalentClasses(:Pump ObjectMaxCardinality(1 :feeds :Tank)) | EQUIVALENCE_OVERRESTRICTS | WARNING | SubClassOf(:Pump ObjectMaxCardinality(1 :feeds :Tank))
          Pump | EquivalentClasses(:Pump ObjectSomeValuesFrom(:feeds :Tank)); SubClassOf(:Pump :Machine) | EQUIVALENCE_OVERRESTRICTS | NOTE | EquivalentClasses(:Pump ObjectIntersectionOf(:Machine ObjectSomeValuesFrom(:feeds :Tank)))
          Pump | SubClassOf(:Pump ObjectSomeValuesFrom(:feeds ObjectComplementOf(:Tank))) | WRONG_CONSTRAINT | WARNING | SubClassOf(:Pump ObjectComplementOf(ObjectSomeValuesFrom(:feeds :Tank)))
          Pump | SubClassOf(:Pump ObjectAllValuesFrom(:feeds :Tank)) | TRIVIAL_UNIVERSAL | NOTE | SubClassOf(:Pump ObjectSomeValuesFrom(:feeds :Tank))
          Pump | SubClassOf(:Pump ObjectAllValuesFrom(:feeds ObjectIntersectionOf(:Tank :Pipe))); DisjointClasses(:Tank :Pipe) | OTHER | WARNING | SubClassOf(:Pump ObjectAllValuesFrom(:feeds ObjectUnionOf(:Pipe :Tank)))
          Pump | SubClassOf(:Pump DataMaxCardinality(500 :bar xsd:integer)) | WRONG_CONSTRAINT | WARNING | SubClassOf(:Pump DataAllValuesFrom(:bar DatatypeRestriction(xsd:integer xsd:maxInclusive "500"^^xsd:integer)))
          Pump | SubClassOf(:Pump ObjectSomeValuesFrom(:feeds :Pump)) | WRONG_CLASS | NOTE |
          Pump | SubClassOf(:Pump ObjectSomeValuesFrom(:hasOptionalPart :Seal)) | WRONG_CONSTRAINT | NOTE |
          Pump | SubClassOf(:Pump ObjectSomeValuesFrom(:feeds :Tank)); ObjectPropertyDomain(:feeds :Fan); SubClassOf(:Pump :Machine); SubClassOf(:Fan :Machine) | DOMAIN_RANGE_MISMATCH | NOTE |
          """)
  void reportsTheSlipWithItsRepair(
      String term, String axioms, String code, Severity severity, String repaired) {
    List<Finding> findings = review(term, axioms);

    assertThat(findings)
        .singleElement()
        .returns(List.of(code), Finding::getCodes)
        .returns(severity, Finding::getSeverity);
    assertThat(
            Stream.ofNullable(findings.get(0).getRepair())
                .flatMap(repair -> Findings.edit(repair).add().stream()))
        .containsExactlyElementsOf(Fixtures.axioms(Strings.nullToEmpty(repaired)));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          feeds | ObjectPropertyDomain(:feeds :Pump); ObjectPropertyDomain(:feeds :Machine); SubClassOf(:Pump :Machine)
          feeds | ObjectPropertyRange(:feeds ObjectSomeValuesFrom(:hasPart :Inlet))
          Pump | EquivalentClasses(:Pump ObjectIntersectionOf(:Machine ObjectMaxCardinality(1 :feeds :Tank)))
          NonTankPump | SubClassOf(:NonTankPump ObjectSomeValuesFrom(:feeds ObjectComplementOf(:Tank)))
          Pump | SubClassOf(:Pump ObjectAllValuesFrom(:feeds :Tank)); SubClassOf(:Pump ObjectAllValuesFrom(:hasPart :Seal))
          Pump | SubClassOf(:Pump ObjectAllValuesFrom(:feeds :Tank)); SubClassOf(:Pump :Machine); SubClassOf(:Machine ObjectSomeValuesFrom(:feeds owl:Thing))
          Pump | SubClassOf(:Pump ObjectAllValuesFrom(:feeds :Pump))
          Pump | SubClassOf(:Pump DataMaxCardinality(3 :bar xsd:integer))
          Pump | SubClassOf(:Pump ObjectSomeValuesFrom(:feeds :Tank)); ObjectPropertyDomain(:feeds :Machine); SubClassOf(:Pump :Machine)
          """)
  void staysSilentOnTheNearestRightShape(String term, String axioms) {
    assertThat(review(term, axioms)).isEmpty();
  }

  private static List<Finding> review(String term, String axioms) {
    return new Reviewer().review(Fixtures.term(term, null, axioms.replace("; ", "\n"))).findings();
  }
}
