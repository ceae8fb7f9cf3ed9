package io.ontostream.core.query.read;

import io.ontostream.core.text.Grades;
import io.ontostream.core.text.WordNet;
import org.jspecify.annotations.Nullable;

/**
 * A superlative or comparative, which ends before token {@code end}.
 *
 * @param adjective its plain form; empty for a bare "most" or "fewer"
 */
record Degree(String adjective, boolean upward, int end) {
  /** "Largest", "most expensive", "fewest", "maximum". */
  static @Nullable Degree superlative(Asked asked, int at) {
    boolean most = asked.cues(at, "most");
    if (most || asked.cues(at, "least")) {
      return asked.is(at - 1, "at") ? null : after(asked, at, most);
    }
    return asked.word(at).endsWith("est") ? inflected(asked, at) : null;
  }

  /** "Longer", "more expensive", "fewer". */
  static @Nullable Degree comparative(Asked asked, int at) {
    if (asked.is(at, "more", "less", "fewer")) {
      return after(asked, at, asked.is(at, "more"));
    }
    return asked.word(at).endsWith("er") ? inflected(asked, at) : null;
  }

  private static Degree after(Asked asked, int at, boolean more) {
    String next = asked.word(at + 1);
    boolean describes =
        Grades.isGraded(next)
            || (asked.is(at, "most", "least", "more", "less")
                && asked.tells(at + 1)
                && WordNet.isWord(next)
                && !WordNet.isNoun(next));
    if (!describes) {
      return new Degree("", more, at + 1);
    }
    return new Degree(next, more != Grades.isLesser(next), at + 2);
  }

  private static @Nullable Degree inflected(Asked asked, int at) {
    return Grades.plain(asked.word(at))
        .map(plain -> new Degree(plain, !Grades.isLesser(plain), at + 1))
        .orElse(null);
  }
}
