package io.ontostream.core.text;

/** Tells a slip of the keys from another word. */
public final class Spelling {
  private static final int SHORTEST = 5;
  private static final int LONG = 10;

  private Spelling() {}

  /** Whether two words are at most one slip apart, or two if long. Short words must be the same. */
  public static boolean near(String one, String other) {
    int length = Math.min(one.length(), other.length());
    int allowed = length >= LONG ? 2 : 1;
    return length >= SHORTEST
        && Math.abs(one.length() - other.length()) <= allowed
        // Slips at the start make opposites: "increasing" and "decreasing".
        && one.charAt(0) == other.charAt(0)
        && within(one, 0, other, 0, allowed)
        && one.chars().noneMatch(Character::isDigit);
  }

  /** A slip adds, drops or changes a letter, or swaps two. */
  private static boolean within(String one, int i, String other, int j, int slips) {
    while (i < one.length() && j < other.length() && one.charAt(i) == other.charAt(j)) {
      i++;
      j++;
    }
    if (i == one.length() || j == other.length()) {
      return one.length() - i + other.length() - j <= slips;
    }
    boolean swapped =
        one.regionMatches(i, other, j + 1, 1) && one.regionMatches(i + 1, other, j, 1);
    return slips > 0
        && (within(one, i + 1, other, j, slips - 1)
            || within(one, i, other, j + 1, slips - 1)
            || within(one, i + 1, other, j + 1, slips - 1)
            || (swapped && within(one, i + 2, other, j + 2, slips - 1)));
  }
}
