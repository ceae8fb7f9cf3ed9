package io.ontostream.core.reading.intention;

import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds a word of logic in a text that the statement read from it does not account for. */
final class LogicalWords {
  private static final Pattern CLOSING =
      Pattern.compile(
          "\\b(the only|(is|are) all (that |which )?(an?|the|every|it|he|she|they))\\b");
  private static final Pattern ONLY_WITH_A_DENIAL =
      Pattern.compile("^only\\b[^,;.]*?\\b(no|not|never|without|lacks?)\\b");

  private LogicalWords() {}

  static @Nullable String doubt(Wording wording, Statement statement) {
    Pattern unread =
        switch (statement.sense()) {
          case SOME, MIN, NEED ->
              statement.has(Remark.CLOSED) || statement.has(Remark.DEFINES) ? null : CLOSING;
          case ONLY, BOTH -> ONLY_WITH_A_DENIAL;
          default -> null;
        };
    return unread == null
        ? null
        : Clauses.binding(wording).stream()
            .flatMap(clause -> unread.matcher(Wording.words(clause.tokens())).results())
            .map(found -> Doubted.unread(found.group(1)))
            .findFirst()
            .orElse(null);
  }
}
