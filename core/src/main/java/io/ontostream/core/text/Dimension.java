package io.ontostream.core.text;

import static com.google.common.collect.ImmutableMap.toImmutableMap;

import com.google.common.collect.ImmutableMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What an amount measures. A NUMBER has no known unit; asked for, it means any amount. */
public enum Dimension {
  TEMPERATURE,
  PRESSURE,
  DURATION,
  INTERVAL,
  CLOCK,
  LENGTH,
  AREA,
  VOLUME,
  SPEED,
  FLOW,
  SHARE,
  VOLTAGE,
  CURRENT,
  RESISTANCE,
  POWER,
  MASS,
  FREQUENCY,
  TORQUE,
  CONCENTRATION,
  NOISE,
  DATA,
  MONEY,
  NUMBER;

  public static final ImmutableMap<String, Dimension> BY_UNIT = read("units.txt");
  private static final ImmutableMap<String, Dimension> BY_ASKING_WORD = read("asks.txt");

  /** The dimension that "how hot" or "what pressure" asks for. */
  public static @Nullable Dimension askedBy(String word) {
    return BY_ASKING_WORD.get(word);
  }

  /** How well an amount of another dimension answers a question for this one, from 0 to 1. */
  public double fit(Dimension found) {
    if (found == this) {
      return 1;
    }
    return switch (this) {
      case NUMBER -> found == INTERVAL ? 0.3 : 1;
      // "How long" is also a length, "how fast" a time, and "how far" anything on a scale.
      case DURATION -> found == INTERVAL || found == CLOCK || found == LENGTH ? 0.7 : loose(found);
      case INTERVAL -> found == DURATION ? 0.6 : 0;
      case SPEED -> found == DURATION || found == FREQUENCY || found == FLOW ? 0.6 : loose(found);
      default -> loose(found);
    };
  }

  /** A ratio or a bare number can stand for an amount of anything. */
  private static double loose(Dimension found) {
    return found == SHARE ? 0.5 : found == NUMBER ? 0.3 : 0;
  }

  private static ImmutableMap<String, Dimension> read(String resource) {
    return WordList.read(resource).entries().stream()
        .collect(toImmutableMap(Map.Entry::getValue, entry -> valueOf(entry.getKey())));
  }
}
