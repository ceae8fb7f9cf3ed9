package io.ontostream.core.query.read;

import io.ontostream.core.text.WordNet;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The words that join two phrases: those between them, and those left after the second, as in "the
 * valves that a pump does not feed".
 *
 * @param words the places of those that a route must account for
 * @param leading the place before which words come in front of the head: "neighbouring states of"
 * @param trailing the place from which words follow the second phrase
 * @param ownership 1 where they say that the head has the other, -1 where the reverse, or else 0
 */
record Link(
    List<Integer> words,
    int leading,
    int trailing,
    Kind kind,
    boolean negated,
    boolean finite,
    boolean placed,
    int ownership) {
  private static final int MAX_TOKENS = 9;
  private static final int MAX_WORDS = 4;

  /** How the two are put together. */
  enum Kind {
    /** Side by side: "Acme pumps". */
    BARE,
    /** "That are". */
    COPULA,
    RELATION
  }

  /** The words from {@code from} to {@code to}, and then from {@code trailing} to {@code end}. */
  static @Nullable Link of(Asked asked, int from, int to, int trailing, int end) {
    if (to - from > MAX_TOKENS || end - trailing > MAX_TOKENS) {
      return null;
    }
    List<Integer> all =
        IntStream.concat(IntStream.range(from, to), IntStream.range(trailing, end))
            .boxed()
            .toList();
    List<Integer> words = all.stream().filter(asked::tells).toList();
    long denials = all.stream().filter(asked::denies).count();
    boolean split =
        all.stream().anyMatch(at -> asked.isAnd(at) && at != from && !asked.isAnd(at - 1));
    boolean stranded = end > trailing;
    if (words.size() > MAX_WORDS
        || denials > 1
        || isDeniedRole(asked, from, to)
        || split
        || (stranded && !canStrand(asked, from, to, trailing, end))) {
      return null;
    }
    boolean relates =
        all.stream()
            .anyMatch(
                at ->
                    asked.isA(at, "preposition")
                        || asked.cues(at, "owning")
                        || (asked.tells(at) && !asked.cues(at, "bland")));
    boolean copula = all.stream().anyMatch(at -> asked.isBe(at) || asked.denies(at));
    Kind kind = relates || stranded ? Kind.RELATION : copula ? Kind.COPULA : Kind.BARE;
    int later = ownership(asked, trailing, end);
    int ownership = later == 0 ? ownership(asked, from, to) : -later;
    boolean placed = all.stream().anyMatch(at -> asked.cues(at, "placed"));
    return new Link(
        words,
        from,
        trailing,
        kind,
        denials == 1,
        from < to && isFinite(asked, from),
        placed,
        ownership);
  }

  /**
   * A link with no second phrase. In "that nobody feeds", the missing one is the verb's subject.
   */
  static @Nullable Link open(Asked asked, int from, int to) {
    for (int at = from; at < to - 1; at++) {
      if (asked.is(at, "nobody", "nothing") && asked.tells(at + 1)) {
        Link turned = of(asked, from, at, at + 1, to);
        return turned == null ? null : turned.denied();
      }
    }
    return of(asked, from, to, to, to);
  }

  /** The "as a skill" of "without Python as a skill" demands no skill. */
  private static boolean isDeniedRole(Asked asked, int from, int to) {
    return IntStream.range(from, to)
            .anyMatch(
                at ->
                    asked.is(at, "as")
                        || (asked.is(at - 1, "as") && asked.is(at, "a", "an"))
                        || (asked.is(at - 2, "as") && asked.is(at - 1, "a", "an")))
        && IntStream.range(0, from).anyMatch(at -> asked.denies(at) || asked.is(at, "neither"));
  }

  /** "Eat" and "can eat" open the question's own clause. "Eating" and "that eat" do not. */
  private static boolean isFinite(Asked asked, int at) {
    String word = asked.word(at);
    return asked.isA(at, "auxiliary")
        ? !asked.is(at, "having", "being")
        : asked.tells(at)
            && asked.is(0, "which", "what", "how")
            && asked.isPlural(at - 1)
            && WordNet.verbs(word).contains(word);
  }

  private static int ownership(Asked asked, int from, int to) {
    for (int at = from; at < to; at++) {
      if (asked.cues(at, "owning") || asked.is(at, "without")) {
        return asked.is(at + 1, "in", "by") ? -1 : 1;
      } else if (asked.cues(at, "owned") || asked.cues(at, "placed")) {
        return -1;
      }
    }
    return 0;
  }

  Link with(List<Integer> more) {
    return new Link(
        Stream.concat(words.stream(), more.stream()).toList(),
        leading,
        trailing,
        kind,
        negated,
        finite,
        placed,
        ownership);
  }

  Link denied() {
    return new Link(words, leading, trailing, kind, true, finite, placed, ownership);
  }

  /** The second phrase is then a subject, so no preposition of its own comes right before it. */
  private static boolean canStrand(Asked asked, int from, int to, int trailing, int end) {
    int before = to - 1;
    while (before >= from && asked.isA(before, "determiner") && !asked.is(before, "that")) {
      before--;
    }
    return (before < from || !asked.isA(before, "preposition"))
        && !asked.isAnd(trailing)
        && !asked.isA(end - 1, "determiner")
        && IntStream.range(trailing, end)
            .anyMatch(
                at -> asked.tells(at) || asked.isA(at, "preposition") || asked.cues(at, "owning"));
  }
}
