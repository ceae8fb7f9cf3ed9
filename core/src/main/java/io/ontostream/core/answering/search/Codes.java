package io.ontostream.core.answering.search;

import static java.util.stream.Collectors.toSet;

import com.google.common.base.Splitter;
import com.google.common.base.Strings;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Iterables;
import com.google.common.collect.LinkedHashMultimap;
import com.google.common.collect.SetMultimap;
import com.google.common.collect.Sets;
import io.ontostream.core.answering.text.Keys;
import io.ontostream.core.answering.text.Lexicon;
import io.ontostream.core.answering.text.Qualifier;
import io.ontostream.core.text.Amount;
import io.ontostream.core.text.Dimension;
import io.ontostream.core.text.Identifiers;
import io.ontostream.core.text.Identifiers.Identifier;
import io.ontostream.core.text.Token;
import io.ontostream.core.text.Tokenizer;
import io.ontostream.core.text.Words;
import io.ontostream.core.text.embedding.Embedder;
import io.ontostream.events.Cell;
import io.ontostream.events.Passage;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The fault and alarm codes that the manuals explain: each in its own row, item or section. */
public final class Codes {
  private static final String WORD =
      "(?i:"
          + String.join("|", Lexicon.words("code"))
          + ")\\b\\.?(?: (?i:code|no\\.?|number))? ?#?";
  private static final Pattern NUMBERED =
      Pattern.compile("\\b(" + WORD + ")(\\d{1,6})\\b(?![.,]\\d)");
  private static final Pattern OPENING = Pattern.compile("[^\\p{L}\\d]{0,4}(?:" + WORD + ")?");

  /** In a cell of its own a code may have any shape: "7", "4C", "dC", "E.OC1". */
  private static final Pattern CELL =
      Pattern.compile(
          "(?:"
              + WORD
              + ")?(?:(?=\\S*\\d)\\S{1,12}|\\p{L}{1,4} \\d{1,5}|(?!\\p{Lu}\\p{Ll}{2})[\\p{L}.-]{2,6})");

  private static final Splitter SEVERAL =
      Splitter.onPattern(", ?| ?/ ?| or ").trimResults().omitEmptyStrings();

  /** "10-15" may be one code with a sub-number, so a hyphen needs the letters on both sides. */
  private static final Pattern RANGE =
      Pattern.compile(
          "(\\p{L}{0,4}[ -]?)(\\d{1,6})(?: ?(?:–|…|\\.{2,3}|to) ?\\1?| ?- ?(?=\\p{L})\\1)(\\d{1,6})");

  private static final int LONGEST_RANGE = 200;
  private static final int LONGEST_WORD = "warning number #".length();

  private final SetMultimap<String, Entry> byKey = LinkedHashMultimap.create();
  private final BitSet explaining = new BitSet();

  Codes(List<Entry> entries) {
    Set<String> keys = Set.of();
    for (Entry entry : entries) {
      // The further sentences of a code's paragraph are that code's too.
      if (!entry.runsOn()
          || entry.passage().getBlock() != entries.get(entry.id() - 1).passage().getBlock()
          || !opening(entry.passage().getText()).isEmpty()) {
        keys = keysOf(entry);
      }
      keys.forEach(key -> byKey.put(key, entry));
      explaining.set(entry.id(), !keys.isEmpty());
    }
  }

  /** Whether the passage is some code's own. */
  public boolean explainsOne(Entry entry) {
    return explaining.get(entry.id());
  }

  /** Whether an amount is only the number of a code, as in "Alarm 102". */
  public static boolean isNumberOfOne(String text, Amount amount) {
    return amount.dimension() == Dimension.NUMBER
        && NUMBERED
            .matcher(text)
            .region(Math.max(0, amount.start() - LONGEST_WORD), amount.end())
            .results()
            .anyMatch(found -> found.start(2) == amount.start());
  }

  /** The passages of a code. "Error 14" is also "14" and "E14". */
  List<Entry> explaining(String written) {
    Set<String> keys = new LinkedHashSet<>(List.of(Identifiers.key(written)));
    Matcher numbered = NUMBERED.matcher(written);
    if (numbered.matches()) {
      keys.add(numbered.group(2));
      keys.add(Identifiers.key(written.charAt(0) + numbered.group(2)));
    }
    return keys.stream().flatMap(key -> byKey.get(key).stream()).distinct().toList();
  }

  /** What a question gives as a code: one that a manual has, or a number after "error". */
  public List<Identifier> in(String question) {
    List<Identifier> found = new ArrayList<>();
    List<Amount> amounts = Amount.in(question);
    for (Matcher numbered = NUMBERED.matcher(question); numbered.find(); ) {
      int start = numbered.start(2);
      if (amounts.stream()
          .noneMatch(amount -> amount.start() == start && amount.end() > numbered.end())) {
        found.add(
            new Identifier(Identifiers.key(numbered.group()), numbered.start(), numbered.end()));
      }
    }
    for (Identifier known :
        Keys.knownIn(
            question, key -> byKey.containsKey(key) && !key.matches("\\d{1,2}|[\\d-]*-[\\d-]*"))) {
      String written = question.substring(known.start(), known.end());
      boolean word =
          written.matches("\\p{L}\\p{Ll}+")
              && Embedder.knows(written)
              && !isAnnounced(question, known);
      boolean measure =
          amounts.stream()
              .anyMatch(
                  amount ->
                      amount.start() == known.start()
                          && amount.dimension() != Dimension.NUMBER
                          && amount.end() > known.end());
      if (!word
          && !measure
          && found.stream()
              .noneMatch(other -> other.start() < known.end() && known.start() < other.end())) {
        found.add(known);
      }
    }
    return found;
  }

  private static boolean isAnnounced(String question, Identifier code) {
    List<Token> before = Tokenizer.tokens(question.substring(0, code.start()));
    return !before.isEmpty()
        && !Words.isFunctionWord(code.key().toLowerCase(Locale.ROOT))
        && Stream.of("code", "showing")
            .anyMatch(kind -> Lexicon.isA(kind, before.get(before.size() - 1).word()));
  }

  private static Set<String> keysOf(Entry entry) {
    Passage passage = entry.passage();
    String heading = entry.nearestHeading();
    boolean listing =
        speaksOfCodes(
            String.join(" ", entry.headings())
                + " "
                + passage.getCaption()
                + " "
                + passage.getLead());
    for (Cell cell : Iterables.limit(passage.getCells(), 2)) {
      List<String> codes =
          SEVERAL.splitToStream(cell.getValue()).flatMap(Codes::spelledOut).toList();
      boolean column =
          speaksOfCodes(cell.getColumn())
              && !Qualifier.in(cell.getColumn()).stream().anyMatch(Qualifier::isSide);
      boolean first = cell.equals(passage.getCells().get(0));
      // In a table of limits, "pH" is what is measured.
      boolean measured =
          cell.getValue().matches("\\D+")
              && passage.getCells().stream()
                  .skip(1)
                  .flatMap(other -> Qualifier.in(other.getColumn()).stream())
                  .anyMatch(qualifier -> qualifier.isSide() || qualifier.isLevel());
      if ((first
              ? (listing && !measured) || column
              : column && cell.getColumn().matches("(?i).*code.*"))
          && !codes.isEmpty()
          && codes.stream().allMatch(CELL.asMatchPredicate())) {
        return codes.stream().flatMap(code -> aliases(code).stream()).collect(toSet());
      }
    }
    String text = passage.getText();
    boolean announced =
        speaksOfCodes(text.substring(0, Math.min(text.length(), text.indexOf(' ') + 1)))
            || passage.getCells().stream()
                .limit(1)
                .anyMatch(cell -> speaksOfCodes(cell.getColumn()));
    Set<String> own = listing || announced ? opening(text) : Set.of();
    if (!own.isEmpty() || !listing || heading.equals(passage.getTitle())) {
      return own;
    }
    String coded = Identifiers.withoutFormulas(heading);
    return Sets.union(opening(coded), Keys.shapedIn(coded));
  }

  /** Each code of a range such as "F10-F15", or else the one code. */
  private static Stream<String> spelledOut(String codes) {
    Matcher range = RANGE.matcher(codes);
    if (!range.matches()) {
      return Stream.of(codes);
    }
    int first = Integer.parseInt(range.group(2));
    int last = Integer.parseInt(range.group(3));
    return last <= first || last - first > LONGEST_RANGE
        ? Stream.of(codes)
        : IntStream.rangeClosed(first, last)
            .mapToObj(
                number ->
                    range.group(1)
                        + Strings.padStart(Integer.toString(number), range.group(2).length(), '0'));
  }

  /** The code with which a text starts: "E04: no flame", "Fault 12 means". */
  private static Set<String> opening(String text) {
    Matcher opening = OPENING.matcher(text);
    int start = opening.lookingAt() ? opening.end() : 0;
    String head = text.substring(0, Math.min(text.length(), start + 24));
    Matcher numbered = NUMBERED.matcher(head);
    if (numbered.find() && numbered.start(2) == start) {
      return aliases(numbered.group());
    }
    return Identifiers.in(head).stream()
        .limit(1)
        .filter(code -> code.start() <= start)
        .map(Identifier::key)
        .collect(toSet());
  }

  private static Set<String> aliases(String code) {
    Matcher numbered = NUMBERED.matcher(code);
    return numbered.matches()
        ? ImmutableSet.of(Identifiers.key(code), numbered.group(2))
        : Set.of(Identifiers.key(code));
  }

  private static boolean speaksOfCodes(String text) {
    return Tokenizer.tokens(text).stream()
        .anyMatch(
            token -> Lexicon.isA("code", token.lemma()) || Lexicon.isA("code-list", token.lemma()));
  }
}
