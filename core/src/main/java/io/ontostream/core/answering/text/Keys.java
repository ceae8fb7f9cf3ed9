package io.ontostream.core.answering.text;

import static java.util.stream.Collectors.toCollection;

import io.ontostream.core.text.Dimension;
import io.ontostream.core.text.Identifiers;
import io.ontostream.core.text.Identifiers.Identifier;
import io.ontostream.core.text.Token;
import io.ontostream.core.text.Tokenizer;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Looks names and codes up by {@link Identifiers#key}, whatever their case, hyphens and spaces. */
public final class Keys {
  private static final int MAX_TOKENS = 7;
  private static final Pattern LETTERS = Pattern.compile("^\\p{L}+(?=\\d)");

  private Keys() {}

  /** A text's own key, and those of the identifiers in it. */
  public static Set<String> of(String name) {
    Set<String> keys = new LinkedHashSet<>(List.of(Identifiers.key(name)));
    keys.addAll(shapedIn(name));
    return keys;
  }

  /** The keys of all that is shaped like an identifier. */
  public static Set<String> shapedIn(String text) {
    return Identifiers.in(text).stream()
        .map(Identifier::key)
        .collect(toCollection(LinkedHashSet::new));
  }

  /** The longest runs of tokens whose keys are known. None takes only a part of an identifier. */
  public static List<Identifier> knownIn(String text, Predicate<String> known) {
    List<Token> tokens = Tokenizer.tokens(text);
    List<Identifier> found = new ArrayList<>();
    for (int first = 0; first < tokens.size(); first++) {
      for (int last = Math.min(tokens.size(), first + MAX_TOKENS) - 1; last >= first; last--) {
        if (!standsAlone(tokens, first, last)) {
          continue;
        }
        int start = tokens.get(first).start();
        int end = tokens.get(last).end();
        String key = Identifiers.key(text.substring(start, end));
        if (known.test(key)) {
          found.add(new Identifier(key, start, end));
          first = last;
          break;
        }
      }
    }
    return found;
  }

  /** The letters that the members of a series share: "ES" for "ES80" and "ES100". */
  public static String series(String key) {
    Matcher letters = LETTERS.matcher(key);
    return letters.find() ? letters.group() : "";
  }

  private static boolean standsAlone(List<Token> tokens, int first, int last) {
    Token head = tokens.get(first);
    Token tail = tokens.get(last);
    Token next = last + 1 < tokens.size() ? tokens.get(last + 1) : null;
    boolean runsOn =
        next != null
            && next.joint() == Token.Joint.HYPHEN
            && (next.word().length() <= 2 || next.word().matches(".*\\d.*"));
    // In "is P-101 a pump" the article is no part of the tag, and "a 10 mm key" has no "A10".
    boolean article =
        last > first
            && next != null
            && next.isContent()
            && tail.joint() == Token.Joint.NONE
            && (tail.word().equals("a")
                || (head.isFunctionWord() && Dimension.BY_UNIT.containsKey(next.word())));
    return !head.isMark()
        && !tail.isMark()
        && head.joint() != Token.Joint.HYPHEN
        && !runsOn
        && !article;
  }
}
