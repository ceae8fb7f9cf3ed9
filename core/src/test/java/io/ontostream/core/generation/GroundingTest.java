package io.ontostream.core.generation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;

class GroundingTest {
  private final Grounding pump = new Grounding(List.of("pump SubClassOf 'has part' some seal"));

  @Test
  void anOpinionMayBringWordsButNoNameInAnAxiom() {
    String sound = "The axiom pump SubClassOf 'has part' some seal ignores magnetic couplings.";

    assertThat(pump.plain(sound)).isEqualTo(sound);
    assertThatThrownBy(() -> pump.plain("pump SubClassOf 'has part' some unicorn is wrong."))
        .isInstanceOf(Rejection.class);
  }
}
