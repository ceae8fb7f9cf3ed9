package io.ontostream.core.review.checks.references;

import static org.assertj.core.api.Assertions.assertThat;

import io.ontostream.core.review.SmallOntology;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MisquotedIdTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          WARNING | :PL_0001 = pump; :PL_0002 = fan; :PL_0003 = tank; :PL_0004 = pipe; :PL_0004 ~ Leads to a tank (PL:0001).
          SUSPICION | :PL_0001 = pump; :PL_0002 = fan; :PL_0003 = tank; :PL_0004 = pipe; :PL_0004 ~ Leads to a cistern (PL:0001).
          SILENT | :PL_0001 = second storage tank; :PL_0002 = fan; :PL_0003 = storage tank; :PL_0004 = pipe; :PL_0004 ~ Leads to the 2nd storage tank (PL:0001).
          SILENT | :PL_0001 = pump; :PL_0002 = fan; :PL_0003 = tank; :PL_0004 = pipe; :PL_0004 ~ Leads to large tanks (PL:0003).
          SILENT | :PL_0001 = pump; :PL_0002 = fan; :PL_0003 = tank; :PL_0004 = pipe; :PL_0004 ~ Leads to a tank (PMID:123456).
          """)
  void holdsAnIdAgainstTheWordsBeforeIt(String outcome, String axioms) {
    assertThat(SmallOntology.outcome("misquoted_id", axioms)).isEqualTo(outcome);
  }
}
