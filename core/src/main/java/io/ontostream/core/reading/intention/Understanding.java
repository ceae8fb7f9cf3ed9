package io.ontostream.core.reading.intention;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.semanticweb.owlapi.model.OWLEntity;

/**
 * What a reader made of a text.
 *
 * @param readings the likeliest first. What their probabilities lack of one is that of none of them
 * @param obstacle why there is no reading, as a sentence
 */
public record Understanding(List<Likely<Reading>> readings, @Nullable String obstacle) {
  public static Understanding certain(Reading reading) {
    return new Understanding(List.of(new Likely<>(reading, 1)), null);
  }

  public static Understanding lacking(String words) {
    return none(Doubted.lacking(words));
  }

  static Understanding none(String obstacle) {
    return new Understanding(List.of(), obstacle);
  }

  /** The terms of all readings. */
  public Stream<OWLEntity> signature() {
    return readings.stream()
        .flatMap(reading -> reading.value().writings().stream())
        .flatMap(Interpretation::signature);
  }
}
