package io.ontostream.core.text;

import static com.google.common.collect.ImmutableMap.toImmutableMap;

import com.google.common.collect.ImmutableMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The words that turn a statement into its opposite. They are in negations.txt. */
public final class Negations {
  /** How a word says no. */
  public enum Kind {
    /** "not", "never". */
    DENIAL,
    /** "without", "lacks". */
    ABSENCE,
    /** "avoid", "forbidden". */
    PROHIBITION
  }

  private static final ImmutableMap<String, Kind> KINDS =
      WordList.read("negations.txt").entries().stream()
          .collect(toImmutableMap(Map.Entry::getValue, entry -> Kind.valueOf(entry.getKey())));

  private Negations() {}

  /** How a token's word says no, or null where it does not. */
  public static @Nullable Kind of(String word) {
    return KINDS.get(word);
  }

  public static boolean negates(String word) {
    return KINDS.containsKey(word);
  }

  /** Whether it says that something is not so, where a prohibition says that it should not be. */
  public static boolean denies(String word) {
    return negates(word) && of(word) != Kind.PROHIBITION;
  }

  public static boolean anyIn(List<Token> tokens) {
    return tokens.stream().anyMatch(token -> negates(token.word()));
  }
}
