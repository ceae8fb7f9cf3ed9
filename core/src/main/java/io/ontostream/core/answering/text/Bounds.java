package io.ontostream.core.answering.text;

import io.ontostream.core.text.Amount;
import io.ontostream.core.text.Negations;
import io.ontostream.core.text.Token;
import io.ontostream.core.text.Tokenizer;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads which side of a quantity a figure bounds, from the comparison in front of it. */
public final class Bounds {
  private static final Pattern RANGE =
      Pattern.compile("(?i)^between |\\d\\D{0,6}(?: to |[-–] ?)[-−+]?\\d");
  private static final Pattern AT_LEAST = Pattern.compile("(?i)(?:at least|≥|>=)\\W*$");
  private static final Pattern AT_MOST =
      Pattern.compile("(?i)(?:at most|up to|within|limited to|≤|<=)\\W*$");
  private static final Pattern OR_MORE =
      Pattern.compile(
          "(?i)\\W*(?:or|and) (?:(more|above|higher|greater|over)|less|below|lower|under)\\b");

  /** How many tokens may stand between "above" and its figure: "above a temperature of". */
  private static final int REACH = 5;

  /** "Reduce the load below 80 %" says where the load belongs. */
  private static final Set<String> CORRECTING = Set.of("reduce", "raise", "bring");

  private Bounds() {}

  /** UPPER for "must stay below" and "if it exceeds" alike, both for a range, and else none. */
  public static Set<Qualifier> of(String clause, Amount amount) {
    String before = clause.substring(0, amount.start());
    if (RANGE.matcher(amount.words(clause)).find()) {
      return Set.of(Qualifier.UPPER, Qualifier.LOWER);
    } else if (AT_LEAST.matcher(before).find()) {
      return Set.of(Qualifier.LOWER);
    } else if (AT_MOST.matcher(before).find()) {
      return Set.of(Qualifier.UPPER);
    }
    List<Token> tokens = Tokenizer.tokens(before);
    if (clause.startsWith(" at the latest", amount.end())
        || clause.startsWith(" at most", amount.end())) {
      return Set.of(Qualifier.UPPER);
    }
    Matcher after = OR_MORE.matcher(clause).region(amount.end(), clause.length());
    if (after.lookingAt()) {
      return side(after.group(1) != null, tokens);
    }
    for (int i = tokens.size() - 1; i >= Math.max(0, tokens.size() - REACH); i--) {
      String word = tokens.get(i).word();
      if (Lexicon.isA("above", word) || Lexicon.isA("below", word)) {
        return side(Lexicon.isA("above", word), tokens.subList(0, i));
      } else if (Character.isDigit(word.charAt(0))) {
        break;
      }
    }
    return Set.of();
  }

  /** A comparison says where the trouble is, unless it says where the quantity has to stay. */
  private static Set<Qualifier> side(boolean above, List<Token> before) {
    boolean required = false;
    boolean negated = false;
    for (int i = 0; i < before.size(); i++) {
      String word = before.get(i).word();
      if (Lexicon.isA("supposing", word) || (i == 0 && word.equals("should"))) {
        required = false;
        negated = false;
      } else if (negated && word.matches("until|unless")) {
        required = true;
        negated = false;
      } else {
        required |= Lexicon.isA("requiring", word) || CORRECTING.contains(word);
        negated |= Negations.negates(word);
      }
    }
    return Set.of(above == (required && !negated) ? Qualifier.LOWER : Qualifier.UPPER);
  }
}
