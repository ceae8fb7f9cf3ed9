package io.ontostream.core.verbalising;

import com.google.common.base.Splitter;
import io.ontostream.core.text.WordNet;
import io.ontostream.core.text.Words;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A property's name as a verb. "partOf" is "is part of", "eats" stays, and a noun becomes a role:
 * "hasPart" and "part" are both "has ... as a part".
 *
 * @param singular the words before the object, after "it"
 * @param base the same after "must"
 * @param role what the object is to the subject, or empty
 * @param when the end of the name, where it follows the object: " at some time"
 * @param inverted whether subject and object change places
 */
record Verb(String singular, String base, String role, String when, boolean inverted) {
  private static final Pattern OPAQUE = Pattern.compile("\\p{Alpha}+ \\d{4,}");
  private static final Pattern TIMED = Pattern.compile("(.+)( at some time| at all times)");
  private static final Pattern THIRD_PERSON = Pattern.compile("[a-z]+[^siu']s");
  private static final Pattern PARTICIPLE_OR_ADJECTIVE =
      Pattern.compile(
          ".*(ed|en|wn|ing|ent|ant|al|ive|ble|ar|er|or|ous|ic)"
              + "|made|built|held|sold|bought|run|set|kept|bound|found|born|paid|led|fed|taught"
              + "|next|close|prior|subject|due|part|member|input|output");

  private static final Set<String> BEFORE_INFINITIVE =
      Set.of("aim", "fail", "have", "help", "intend", "need", "offer", "plan", "try", "want");

  private static final Pattern WITHOUT_ARTICLE =
      Pattern.compile(
          "(an?|the|part|in|one|out|able) .*|.*(ed|ble|ive|ic|stream|side|made|pendent|aware|full) of");

  private Verb(String singular, String base, String role) {
    this(singular, base, role, "", false);
  }

  /** The verb for an object property, given its name in lower-case words. */
  static Verb of(String name) {
    if (OPAQUE.matcher(name).matches()) {
      return copula("related by " + name.replace(' ', '_') + " to");
    }
    Matcher timed = TIMED.matcher(name);
    if (timed.matches()) {
      Verb verb = of(timed.group(1));
      return new Verb(verb.singular, verb.base, verb.role, timed.group(2), false);
    }
    List<String> words = Splitter.on(' ').splitToList(name);
    int head = words.size() > 1 && words.get(0).endsWith("ly") ? 1 : 0;
    String first = words.get(head);
    String last = words.get(words.size() - 1);
    String rest = String.join(" ", words.subList(head + 1, words.size()));
    if (Set.of("is", "are", "was", "were").contains(words.get(0)) && words.size() > 1) {
      return copula(name.substring(name.indexOf(' ') + 1));
    }
    if (Set.of("can", "may").contains(words.get(0)) && words.size() > 1) {
      return copula("able to " + name.substring(name.indexOf(' ') + 1));
    }
    String adverb = head == 1 ? words.get(0) + " " : "";
    if (first.equals("has") || first.equals("have")) {
      return finite(adverb + "has", adverb + "have", rest);
    }
    if (THIRD_PERSON.matcher(first).matches() && !Nouns.isPreposition(first)) {
      return finite(adverb + first, adverb + Words.infinitive(first), rest);
    }
    if (!Nouns.isPreposition(last)) {
      return Nouns.isPreposition(first)
          ? finite("is " + first, "be " + first, rest)
          : new Verb("has", "have", name);
    }
    boolean describes =
        Set.of("of", "than", "as", "by", "for").contains(last)
            || Nouns.isPreposition(first)
            || PARTICIPLE_OR_ADJECTIVE.matcher(first).matches();
    return describes ? copula(name) : finite(adverb + Nouns.withS(first), adverb + first, rest);
  }

  /** The verb for a data property, whose name is nearly always that of an attribute. */
  static Verb ofAttribute(String name) {
    if (Nouns.isPreposition(name.substring(name.lastIndexOf(' ') + 1))) {
      return of(name);
    }
    String role = name.startsWith("has ") ? name.substring(4) : name;
    return new Verb("has", "have", name.startsWith("is ") ? "'" + name + "' value" : role);
  }

  Verb inverse() {
    return new Verb(singular, base, role, when, !inverted);
  }

  /** "has at least one seal as a part". */
  String with(Form form, NounPhrase object) {
    String words = inverted ? backwards(form, object) : forwards(inflected(form), object);
    // The object's own clause may end in the same words.
    return words.endsWith(when) ? words : words + when;
  }

  /** The question that asks for the objects. */
  String question(String subject) {
    String wanted = role.isEmpty() ? "What" : "Which " + Nouns.plural(role);
    return base.startsWith("be ")
        ? "%s is %s %s%s?".formatted(wanted, subject, base.substring(3), when)
        : "%s does %s %s%s?".formatted(wanted, subject, base, when);
  }

  private String backwards(Form form, NounPhrase object) {
    if (singular.equals("has") && !role.isEmpty()) {
      return form.be() + " " + Nouns.indefinite(role) + " of " + object.text();
    }
    String verb = inflected(object.plural() ? Form.PLURAL : Form.SINGULAR);
    String as = role.isEmpty() ? "" : " as " + Nouns.indefinite(role);
    return form.be() + " something that " + object.text() + " " + verb + as;
  }

  /** Whether the object can be counted by its role alone, as in "has two parts". */
  boolean namesItsObject() {
    return !inverted && !role.isEmpty();
  }

  private String forwards(String verb, NounPhrase object) {
    int lastWord = verb.lastIndexOf(' ') + 1;
    String as = roleFor(object);
    if (object.text().startsWith("only ") && Nouns.isPreposition(verb.substring(lastWord))) {
      return verb.substring(0, lastWord)
          + "only "
          + verb.substring(lastWord)
          + object.text().substring(4)
          + as;
    }
    // After a relative clause, the role would seem to belong to that clause.
    return object.text().contains(" that ")
        ? verb + as + " " + object.text()
        : verb + " " + object.text() + as;
  }

  private String roleFor(NounPhrase object) {
    if (role.isEmpty()) {
      return "";
    }
    String plural = Nouns.plural(role);
    String head = Splitter.on(" that ").splitToList(object.text()).get(0).toLowerCase(Locale.ROOT);
    // "a cheese topping as a topping" says it twice.
    if (head.endsWith(" " + role) || head.endsWith(" " + plural)) {
      return "";
    }
    return " as " + (object.plural() ? plural : Nouns.indefinite(role));
  }

  private String inflected(Form form) {
    if (form == Form.PLURAL && base.startsWith("be ")) {
      return "are " + base.substring(3);
    }
    return form == Form.SINGULAR ? singular : base;
  }

  private static boolean isInfinitive(String governor, String word) {
    return BEFORE_INFINITIVE.contains(governor)
        || (!WordNet.isNoun(word) && WordNet.verb(word).isPresent());
  }

  private static Verb copula(String complement) {
    String words =
        complement.endsWith(" of") && !WITHOUT_ARTICLE.matcher(complement).matches()
            ? Nouns.indefinite(complement)
            : complement;
    return new Verb("is " + words, "be " + words, "");
  }

  private static Verb finite(String singular, String base, String rest) {
    List<String> words = Splitter.on(' ').splitToList(rest);
    if (Nouns.isPreposition(words.get(words.size() - 1))) {
      return new Verb(singular + " " + rest, base + " " + rest, "");
    }
    String first = words.get(0);
    // In "offers to provide", the last word is a second verb and no role.
    if (words.size() == 2 && first.equals("to") && isInfinitive(base, words.get(1))) {
      return new Verb(singular + " " + rest, base + " " + rest, "");
    }
    return Nouns.isPreposition(first)
        ? finite(singular + " " + first, base + " " + first, rest.substring(first.length() + 1))
        : new Verb(singular, base, rest);
  }
}
