package io.ontostream.core.answering.text;

import java.util.regex.Pattern;

/** Tells a question about the plant's present state or its history, which no manual holds. */
public final class LiveData {
  private static final Pattern MOMENT =
      Pattern.compile(
          "(?i)\\b(?:(?<!what |for )now(?! what)|currently|presently|at (?:the moment|present)|today|tonight|yesterday|so far"
              + "|(?:this|last) (?:morning|afternoon|evening|night|shift|week|month|year)"
              + "|(?:live|latest|actual|present) (?:reading|value|status)s?|real[- ]?time (?:reading|value)s?)\\b");

  /** "Current" as an adjective, and not as in "motor current limit" or "current draw". */
  private static final Pattern CURRENT =
      Pattern.compile(
          "(?i)(?:^(?:it )?|\\b(?:the|its|it|is|whats?|s) )current (?!limit|rating|draw|setting|trip|alarm l|range|transformer|of|for|at|in|on|through|when)\\p{L}");

  private static final Pattern RECORD =
      Pattern.compile(
          "(?i)\\b(?:was|were|did|has|have)\\b.*\\blast\\b(?! for|\\W*$)|^when (?:was|did) (?:the |it )|\\bnext\\b.*\\bdue\\b|\\bdue\\b.*\\bnext\\b");

  private static final Pattern STATE =
      Pattern.compile(
          "(?i)^(?:is|are) (?:the |any )?(?:[\\w-]+ ){1,3}(?:running|on|off|online|offline|up|down|open|closed|shut|tripped|stopped|working|available|ok|okay|in (?:alarm|service|fault))\\W*$");

  private LiveData() {}

  /** "It is shaking right now, what do I do" tells of the present, but asks what a manual says. */
  public static boolean isAskedBy(Question question) {
    String text = question.text().replaceAll("\\s+", " ").strip();
    boolean advice =
        switch (question.wanted()) {
          case METHOD, REMEDY, REASON -> true;
          default ->
              !question.deed().isEmpty()
                  || (question.asking().isEmpty() && question.has("trouble"));
        };
    boolean prescribed = question.has("bound") || question.has("duty");
    return !advice
        && (RECORD.matcher(text).find()
            || STATE.matcher(text).find()
            || (!prescribed && (MOMENT.matcher(text).find() || CURRENT.matcher(text).find())));
  }
}
