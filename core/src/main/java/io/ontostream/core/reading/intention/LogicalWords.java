package io.ontostream.core.reading.intention;

import io.ontostream.core.text.Tokenizer;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds a word of logic in a text that the statement read from it does not account for. */
final class LogicalWords {
  private static final Pattern CLOSING =
      Pattern.compile(
          "\\b(the only|(is|are) all (that |which )?(an?|the|every|it|he|she|they))\\b");
  private static final Pattern ONLY_WITH_A_DENIAL =
      Pattern.compile("(?:^|\\bthe )only\\b.*?\\b(no|not|cannot|never|without|lacks?)\\b");

  /** "Need not have", "may only have" and "may have up to" are no mere permissions. */
  private static final Pattern ALLOWING =
      Pattern.compile(
          "^(?!.*\\b(?:not?|never|nobody|nothing|none|only|without|unless|until|must|up to|most|max\\w*|least|min\\w*)\\b).*?\\b(may|can) (?:be|have|contain|include|\\w+ (?:below|under|above|over|just))\\b");

  /** "A sandwich without cheese must have ham" demands neither. */
  private static final Pattern OTHERWISE =
      Pattern.compile("\\b(without)( \\w+){1,3} (must|has to|needs)\\b");

  /** "Someone other than a vet" and "something that is not grain", with no denial to undo them. */
  private static final Pattern COMPLEMENT =
      Pattern.compile(
          "^(?!.*\\b(?:no|never|nobody|nothing|none|any\\w*|if|not\\b.*\\b(?:not|than))\\b).*\\b(other than|(?:who|which|that) (?:is|are) not)\\b");

  /** That something exists says what is possible, and sets no rule. */
  private static final Pattern EXISTING =
      Pattern.compile(
          "^(?!.*\\b(?:not?|never|cannot|t|every|each|only)\\b).*\\b(exists?|there are)\\b");

  /** What a rental does not require, it may still have. */
  private static final Pattern WAIVING = Pattern.compile("\\b((?:not|t) (?:require|need))\\b");

  private static final Pattern SINGLE =
      Pattern.compile("\\b(?:can not|cannot|can t)\\b.*\\b((?:by|with|have) a single)\\b");
  private static final Pattern EXCEPTED_NUMBER =
      Pattern.compile(
          "^(but (never|not) (\\d+|zero|none|one|two|three|four|five|six|seven|eight|nine|ten))$");

  /** "Only a terminus has two platforms" is about all other stations. */
  private static final Pattern ONLY_THESE = Pattern.compile("^(only) (?:an?|the|\\w+s) ");

  private static final Pattern SETTING_APART =
      Pattern.compile("\\b((?:never|not) both|a different)\\b");

  private LogicalWords() {}

  /** The grammar would take "does not require" for a ban, where a property is "requires". */
  static boolean waives(String text) {
    return WAIVING.matcher(Wording.words(Tokenizer.tokens(text))).find();
  }

  static @Nullable String doubt(Wording wording, Statement statement) {
    List<Pattern> unread = new ArrayList<>(unread(statement));
    unread.add(SETTING_APART);
    if (statement.sense().isCount()) {
      unread.add(ONLY_THESE);
    }
    return Clauses.binding(wording).stream()
        .map(clause -> Wording.words(clause.tokens()))
        .flatMap(clause -> unread.stream().flatMap(words -> words.matcher(clause).results()))
        .map(found -> Doubted.unread(found.group(1)))
        .findFirst()
        .orElse(null);
  }

  private static List<Pattern> unread(Statement statement) {
    boolean closed = statement.has(Remark.CLOSED) || statement.has(Remark.DEFINES);
    return switch (statement.sense()) {
      case SOME, MIN, NEED, EXACT ->
          closed ? List.of() : List.of(CLOSING, ALLOWING, OTHERWISE, COMPLEMENT);
      case ONLY, BOTH -> List.of(ONLY_WITH_A_DENIAL, COMPLEMENT);
      case NONE -> List.of(SINGLE, EXISTING, WAIVING);
      case MAX -> List.of(EXCEPTED_NUMBER, ALLOWING);
      case RANGE -> List.of(EXCEPTED_NUMBER);
      default -> List.of();
    };
  }
}
