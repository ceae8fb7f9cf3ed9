package io.ontostream.core.text;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AmountTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          It is set to -4 °C (25 °F) at night. | -4 °C (25 °F)          | TEMPERATURE
          Run between 55 and 60 Hz only.       | between 55 and 60 Hz   | FREQUENCY
          They last 3-5 years.                 | 3-5 years              | DURATION
          Grease it every 2,000 running hours. | every 2,000 running hours | INTERVAL
          Inspect it twice a year.             | twice a year           | INTERVAL
          Leave one to two inches free.        | one to two inches      | LENGTH
          The fuse is rated 16 A.              | 16 A                   | CURRENT
          Pump P-101 has 3 seals.              | 3                      | NUMBER
          """)
  void findsAnAmountWithItsUnit(String text, String words, Dimension dimension) {
    int start = text.indexOf(words);

    assertThat(Amount.in(text))
        .containsExactly(new Amount(start, start + words.length(), dimension));
  }
}
