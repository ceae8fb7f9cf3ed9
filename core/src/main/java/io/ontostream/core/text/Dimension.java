package io.ontostream.core.text;

import static com.google.common.collect.ImmutableMap.toImmutableMap;

import com.google.common.collect.ImmutableMap;
import java.util.Map;
import java.util.Set;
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
  /** Only ever asked for: how much of a stuff there is, which is no time and no state of it. */
  QUANTITY,
  NUMBER;

  public static final ImmutableMap<String, Dimension> BY_UNIT = read("units.txt");
  private static final ImmutableMap<String, Dimension> BY_ASKING_WORD = read("asks.txt");

  /** The dimension that "how hot" or "what pressure" asks for. */
  public static @Nullable Dimension askedBy(String word) {
    return BY_ASKING_WORD.get(word);
  }

  public static Set<String> askingWords() {
    return BY_ASKING_WORD.keySet();
  }

  /** Whether an amount of another dimension can answer a question for this one. */
  public boolean isAnsweredBy(Dimension found) {
    return found == this
        || switch (this) {
          case NUMBER -> found != INTERVAL;
          case QUANTITY ->
              !Set.of(INTERVAL, DURATION, CLOCK, TEMPERATURE, PRESSURE, TORQUE, SPEED, VOLTAGE)
                  .contains(found);
          // "How long" is also a length, and "how fast" a time.
          case DURATION -> found == INTERVAL || found == CLOCK || found == LENGTH;
          case INTERVAL -> found == DURATION;
          case SPEED -> found == FREQUENCY;
          case FREQUENCY -> found == INTERVAL;
          case CONCENTRATION -> found == SHARE;
          default -> false;
        };
  }

  private static ImmutableMap<String, Dimension> read(String resource) {
    return WordList.read(resource).entries().stream()
        .collect(toImmutableMap(Map.Entry::getValue, entry -> valueOf(entry.getKey())));
  }
}
