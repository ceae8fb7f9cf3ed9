package io.ontostream.core.text;

import static org.assertj.core.api.Assertions.assertThat;

import io.ontostream.core.text.Identifiers.Identifier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class IdentifiersTest {
  @ParameterizedTest
  @ValueSource(strings = {"P-201", "p201", "p 201", "P‑201", "P_201", "P - 201", "P-201-specific"})
  void findsAKnownTagHoweverItIsTyped(String typed) {
    assertThat(Identifiers.occurrences("P-201", "torque for " + typed + "."))
        .extracting(Identifier::key)
        .containsExactly("P201");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"P-201A", "P-201-B", "P-2010", "P-0201", "XP-201", "X-P-201", "P-20-1", "P-201.5"})
  void takesNoNeighbourForIt(String typed) {
    assertThat(Identifiers.occurrences("P-201", "torque for " + typed)).isEmpty();
  }

  @Test
  void aGapBetweenDigitsCounts() {
    assertThat(Identifiers.occurrences("CR 10-4", "the cr104")).isEmpty();
    assertThat(Identifiers.occurrences("CR 10-4", "the cr10 4")).hasSize(1);
  }

  @Test
  void findsWhatIsShapedLikeAnIdentifier() {
    assertThat(Identifiers.in("AHU 2 shows e-05 and F0002 on a VX-200-B; see page 12 at 3.5 bar."))
        .extracting(Identifier::key)
        .containsExactly("AHU2", "E05", "F0002", "VX200B");
  }
}
