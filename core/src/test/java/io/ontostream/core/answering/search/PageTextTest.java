package io.ontostream.core.answering.search;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class PageTextTest {
  private static final String TEXT =
      "Keep the drum below 15 bar at all times. (Keep the drum below 1.5 bar when cold.)";
  private static final PageText PAGE = new PageText(TEXT);

  @Test
  void findsEveryPlaceOfALongOrAShortQuote() {
    assertThat(PAGE.find("Keep the drum below")).containsExactly(0, TEXT.lastIndexOf("Keep"));
    assertThat(PAGE.find("drum")).containsExactly(TEXT.indexOf("drum"), TEXT.lastIndexOf("drum"));
    assertThat(PAGE.find("bar when cold.)")).containsExactly(TEXT.lastIndexOf("bar"));
    assertThat(PAGE.find(TEXT)).containsExactly(0);
  }

  @Test
  void findsNothingThatDiffersOrCutsAWord() {
    assertThat(PAGE.find("Always Keep the drum below")).isEmpty();
    assertThat(PAGE.find("Keep the drum below 16 bar")).isEmpty();
    assertThat(PAGE.find("5 bar")).isEmpty();
    assertThat(PAGE.find("5 bar at all times")).isEmpty();
  }
}
