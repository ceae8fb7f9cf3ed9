package io.ontostream.core.answering.text;

import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSetMultimap;
import io.ontostream.core.text.Dimension;
import io.ontostream.core.text.Token;
import io.ontostream.core.text.Tokenizer;
import io.ontostream.core.text.WordList;
import io.ontostream.core.text.WordNet;
import io.ontostream.core.text.Words;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A value on an axis of qualifiers.txt, such as "maximum" as against "minimum". */
public record Qualifier(String axis, String value) {
  public static final Qualifier UPPER = new Qualifier("side", "upper");
  public static final Qualifier LOWER = new Qualifier("side", "lower");
  public static final Qualifier NORMAL = new Qualifier("level", "normal");
  public static final Qualifier DESIGN = new Qualifier("level", "design");
  public static final Qualifier OPERATION = new Qualifier("use", "operation");
  public static final Qualifier STOP = new Qualifier("run", "stop");
  public static final Qualifier ALARM = new Qualifier("level", "alarm");
  public static final Qualifier TRIP = new Qualifier("level", "trip");

  private static final Pattern BEFORE_A_UNIT = Pattern.compile("\\d[\\d.,]*|per|/");

  private static final ImmutableMap<String, Qualifier> BY_WORDS = read();
  private static final ImmutableSetMultimap<Qualifier, String> WORDINGS =
      BY_WORDS.asMultimap().inverse();

  /** The qualifier that starts at a token, if any. */
  public static @Nullable Qualifier at(List<Token> tokens, int index) {
    Qualifier named = named(tokens, index);
    if (named == null) {
      return switching(tokens, index);
    }
    return named.isSide() && Polarity.fallsShort(tokens, index)
        ? (named.equals(UPPER) ? LOWER : UPPER)
        : named;
  }

  /**
   * "Switches on", "turn it off", "off at 32 °C". The little words are all that tells them apart.
   */
  private static @Nullable Qualifier switching(List<Token> tokens, int index) {
    String word = tokens.get(index).word();
    String next = index + 1 < tokens.size() ? tokens.get(index + 1).word() : "";
    if (word.equals("on") || word.equals("off")) {
      return next.equals("at") || (word.equals("off") && Lexicon.isA("measure", next))
          ? new Qualifier("switch", word)
          : null;
    } else if (!Lexicon.isA("switching", word)
        || (index > 0 && Words.isA("determiner", tokens.get(index - 1).word()))) {
      return null;
    }
    for (int at = index + 1;
        at < Math.min(tokens.size(), index + 5) && !tokens.get(at).isMark();
        at++) {
      String particle = tokens.get(at).word();
      boolean ends = at == index + 1 || at + 1 == tokens.size() || tokens.get(at + 1).isMark();
      if (particle.equals("off") || (particle.equals("on") && ends)) {
        return new Qualifier("switch", particle);
      }
    }
    return null;
  }

  private static @Nullable Qualifier named(List<Token> tokens, int index) {
    String word = tokens.get(index).word();
    String before = index > 0 ? tokens.get(index - 1).word() : "";
    Token next = index + 1 < tokens.size() ? tokens.get(index + 1) : null;
    Qualifier phrase = next == null ? null : BY_WORDS.get(word + " " + next.word());
    if (phrase != null) {
      return phrase;
    }
    if ((word.equals("shut") || word.equals("shuts"))
        && tokens.stream().skip(index).limit(5).anyMatch(later -> later.word().equals("down"))) {
      return TRIP;
    }
    // "Runs hot" tells a direction. "Hot water" and "how hot" do not, nor do "5 min" and "1
    // second".
    boolean predicate =
        !before.equals("how")
            && (next == null || !next.isContent() || next.word().equals("enough"));
    if (predicate && (Lexicon.isA("too-high", word) || Lexicon.isA("too-low", word))) {
      return Lexicon.isA("too-high", word) ? UPPER : LOWER;
    }
    // In "put it back" the word tells no place.
    if (word.equals("back")
        && (before.equals("the")
            || (next != null && next.isContent() && WordNet.isNoun(next.word())))) {
      return BY_WORDS.get("rear");
    }
    // But the "min" of "max/min" is a side.
    boolean unit =
        Dimension.BY_UNIT.containsKey(word)
            && BEFORE_A_UNIT.matcher(before).matches()
            && !(before.equals("/")
                && index > 1
                && BY_WORDS.containsKey(tokens.get(index - 2).word()));
    return unit ? null : BY_WORDS.get(word);
  }

  public static Set<Qualifier> in(String text) {
    List<Token> tokens = Tokenizer.tokens(text);
    Set<Qualifier> found = new HashSet<>();
    for (int i = 0; i < tokens.size(); i++) {
      Qualifier qualifier = at(tokens, i);
      if (qualifier != null) {
        found.add(qualifier);
      }
    }
    return found;
  }

  public static Set<String> words() {
    return BY_WORDS.keySet();
  }

  /** The words that say it. */
  public Set<String> wordings() {
    return WORDINGS.get(this);
  }

  public boolean isSide() {
    return axis.equals("side");
  }

  public boolean isLevel() {
    return axis.equals("level");
  }

  /** Whether it tells what is done to a part, as "replace" and "inspect" do. */
  public boolean isService() {
    return axis.equals("service");
  }

  /** Whether it tells what happens, as "start" and "stop" do, which has many other wordings. */
  public boolean isEvent() {
    return axis.matches("run|gate|fit|change|switch");
  }

  public boolean excludes(Qualifier other) {
    return axis.equals(other.axis) && !value.equals(other.value);
  }

  private static ImmutableMap<String, Qualifier> read() {
    ImmutableMap.Builder<String, Qualifier> byWords = ImmutableMap.builder();
    WordList.read(Qualifier.class, "qualifiers.txt")
        .forEach(
            (heading, words) -> {
              List<String> parts = Splitter.on(' ').splitToList(heading);
              byWords.put(words, new Qualifier(parts.get(0), parts.get(1)));
            });
    return byWords.buildOrThrow();
  }
}
