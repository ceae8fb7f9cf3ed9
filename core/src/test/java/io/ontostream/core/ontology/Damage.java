package io.ontostream.core.ontology;

import com.google.common.base.Splitter;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;

/** Seeded damage to a text, for fuzzing. {@code -Dfuzz.scale=N} makes every run N times as long. */
public record Damage(Random random) {
  private static final List<String> MARKS =
      Splitter.on('·')
          .splitToList(
              "\"·'·<·>·(·)·[·]·{·}·\\·:·#·,·;·.·^·&·|·-·*·!·?·%·=·/· ·\n·\n\n·\t·\f·\0·\u00A0·\u0085·\u2028"
                  + "·İ·ß·ſ·😀·0·-1·99999999999·# ·-\n·---\n·```\n·<!--·\"\"\"");

  public static int rounds(int usual) {
    return usual * Integer.getInteger("fuzz.scale", 1);
  }

  /** The text after one to three cuts, insertions and copies. */
  public String to(String whole) {
    var text = new StringBuilder(whole);
    for (int blows = 1 + random.nextInt(3); blows > 0 && !text.isEmpty(); blows--) {
      int at = random.nextInt(text.length());
      int end = Math.min(text.length(), at + 1 + random.nextInt(20));
      switch (random.nextInt(8)) {
        case 0 -> text.setLength(at);
        case 1, 2 -> text.delete(at, end);
        case 3 -> text.insert(random.nextInt(text.length()), text.substring(at, end));
        case 4 -> text.replace(at, end, mark());
        default -> text.insert(at, mark());
      }
    }
    return text.toString();
  }

  /** Runs a check on damaged copies of a text, and shows the copy on which it fails or throws. */
  public static void fuzz(String text, int rounds, Consumer<String> check) {
    var damage = new Damage(new Random(text.hashCode()));
    for (int round = rounds(rounds); round > 0; round--) {
      String damaged = damage.to(text);
      try {
        check.accept(damaged);
      } catch (RuntimeException | AssertionError e) {
        throw new AssertionError(e + "\n" + damaged, e);
      }
    }
  }

  private String mark() {
    return MARKS.get(random.nextInt(MARKS.size()));
  }
}
