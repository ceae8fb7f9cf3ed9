package io.ontostream.core.text;

import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableMap;
import java.util.List;
import java.util.OptionalDouble;

/** A number with its unit in lower case, which may be empty. */
public record Magnitude(double value, String unit) {
  /** A unit's value is {@code (value + offset) * factor} in the base unit. */
  private record Scale(String base, double factor, double offset) {}

  private static final ImmutableMap<String, Scale> SCALES = readScales();

  /** Its value in another's unit, where both are on one scale. A bare number takes any unit. */
  public OptionalDouble in(Magnitude other) {
    if (unit.equals(other.unit) || unit.isEmpty() || other.unit.isEmpty()) {
      return OptionalDouble.of(value);
    }
    Scale from = SCALES.get(unit);
    Scale to = SCALES.get(other.unit);
    return from == null || to == null || !from.base.equals(to.base)
        ? OptionalDouble.empty()
        : OptionalDouble.of((value + from.offset) * from.factor / to.factor - to.offset);
  }

  private static ImmutableMap<String, Scale> readScales() {
    ImmutableMap.Builder<String, Scale> scales = ImmutableMap.builder();
    WordList.read("scales.txt")
        .forEach(
            (heading, unit) -> {
              List<String> parts = Splitter.on(' ').splitToList(heading);
              double offset = parts.size() > 2 ? Double.parseDouble(parts.get(2)) : 0;
              scales.put(unit, new Scale(parts.get(0), Double.parseDouble(parts.get(1)), offset));
            });
    return scales.buildOrThrow();
  }
}
