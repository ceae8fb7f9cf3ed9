package io.ontostream.core.answering.training;

import com.google.common.base.Splitter;
import io.ontostream.core.answering.text.Lexicon;
import io.ontostream.core.text.Words;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/** The main clause of a sentence. The predicate keeps its "must" and its "not". */
public record Triple(String subject, String predicate, String object) {
  private static final int MAX_SUBJECT_WORDS = 8;
  private static final int MAX_OBJECT_WORDS = 30;

  /** Bullets, item numbers and change marks. The "21" of "21 CFR" is none of them. */
  private static final Pattern LIST_MARKS =
      Pattern.compile("^(?:\\d+[.)] |[\\\\/]\\d+[\\\\/]|[^\\p{L}\\d(\\[\"'“‘])+");

  /** Brackets are part of a name in "510(k)", "section 505 (o)" and "zone[2]". */
  private static final Pattern ASIDE =
      Pattern.compile(" \\((?![a-z\\d]{1,3}\\))[^()]*\\)| \\[[^\\[\\]]*]|\\.$");

  /** A capital, a name in quotation marks, or one that opens with a number. */
  private static final Pattern OPENING =
      Pattern.compile("\\p{Lu}|[\"“‘]\\p{Lu}[^\"”’]{0,30}[\"”’] |\\d+(?:\\(| ?\\p{Lu}[\\p{Lu}. ])");

  private static final Pattern AUXILIARY = Pattern.compile("is|are|was|were|do|does");
  private static final Pattern BEFORE_VERB =
      Pattern.compile("not|never|also|only|always|be|\\w+[^p]ly");
  private static final Pattern PREPOSITION = Pattern.compile("by|to|in|on|for|with|from|of|as|at");

  /** Nothing for a command, or a sentence that opens with a condition or a pronoun. */
  public static Optional<Triple> in(String sentence) {
    String bare = ASIDE.matcher(LIST_MARKS.matcher(sentence).replaceFirst("")).replaceAll("");
    List<String> words = Splitter.on(' ').omitEmptyStrings().splitToList(bare);
    if (words.size() < 4 || !OPENING.matcher(bare).lookingAt() || !opensSubject(words.get(0))) {
      return Optional.empty();
    }
    for (int verb = 1; verb <= Math.min(MAX_SUBJECT_WORDS, words.size() - 2); verb++) {
      String before = words.get(verb - 1);
      if (before
          .toLowerCase(Locale.ROOT)
          .matches(".*[,;:]|that|which|who|to|if|when|you|where|whether|[-–]")) {
        break;
      }
      if (isFinite(words, verb) && !Words.isFunctionWord(before.toLowerCase(Locale.ROOT))) {
        int object = predicateEnd(words, verb);
        return object < words.size()
                && words.size() - object <= MAX_OBJECT_WORDS
                && !sentence.endsWith(":")
            ? Optional.of(
                new Triple(
                    String.join(" ", words.subList(0, verb)),
                    String.join(" ", words.subList(verb, object)),
                    String.join(" ", words.subList(object, words.size()))))
            : Optional.empty();
      }
    }
    return Optional.empty();
  }

  /** The question that the object answers: "What must the pump be fitted with?" */
  public String question() {
    List<String> verbs = Splitter.on(' ').splitToList(predicate);
    String first = verbs.get(0);
    String rest = predicate.substring(first.length());
    String topic =
        subject.matches("\\p{Lu}\\p{Ll}*(?: \\P{Lu}.*)?|(?:The|An?) .*")
            ? Character.toLowerCase(subject.charAt(0)) + subject.substring(1)
            : subject;
    return isAuxiliary(first)
        ? "What " + first + " " + topic + rest + "?"
        : "What "
            + (first.equals(Words.infinitive(first)) ? "do " : "does ")
            + topic
            + " "
            + Words.infinitive(first)
            + rest
            + "?";
  }

  public String statement() {
    return subject + " " + predicate + " " + object + ".";
  }

  private static boolean opensSubject(String word) {
    String lower = word.toLowerCase(Locale.ROOT);
    return !Lexicon.isA("pronoun", lower)
        && !Lexicon.isA("condition", lower)
        && !Lexicon.isA("verb", lower)
        && !lower.equals("whether")
        && (!Words.isFunctionWord(lower) || lower.matches("the|an?|every|any"));
  }

  /** "Samples require" and "a sample requires" agree, where "the product list" does not. */
  private static boolean isFinite(List<String> words, int at) {
    String word = words.get(at);
    boolean nounHere = isAuxiliary(words.get(at + 1)) || words.get(at + 1).matches("of|and|or");
    boolean agrees = words.get(at - 1).endsWith("s") == word.equals(Words.infinitive(word));
    return isAuxiliary(word)
        || (Lexicon.isA("verb", Words.infinitive(word))
            && agrees
            && (!nounHere || word.startsWith("consist")));
  }

  private static int predicateEnd(List<String> words, int verb) {
    int end = verb + 1;
    boolean needsVerb = Lexicon.isA("modal", words.get(verb)) || words.get(verb).matches("do|does");
    if (isAuxiliary(words.get(verb))) {
      while (end < words.size() && BEFORE_VERB.matcher(words.get(end)).matches()) {
        needsVerb &= !words.get(end).equals("be");
        end++;
      }
      if (end < words.size()
          && (needsVerb || words.get(end).matches("\\p{Ll}+(?:ed|en)|made|sent|kept|held|found"))) {
        end++;
      }
    }
    return end < words.size() && PREPOSITION.matcher(words.get(end)).matches() ? end + 1 : end;
  }

  private static boolean isAuxiliary(String word) {
    return Lexicon.isA("modal", word) || AUXILIARY.matcher(word).matches();
  }
}
