package io.ontostream.core.answering.scope;

import static java.util.stream.Collectors.toSet;

import com.google.common.collect.Lists;
import io.ontostream.core.answering.scope.Holdings.Kind;
import io.ontostream.core.answering.text.Keys;
import io.ontostream.core.answering.text.Qualifier;
import io.ontostream.core.text.Amount;
import io.ontostream.core.text.Dimension;
import io.ontostream.core.text.Identifiers;
import io.ontostream.core.text.Identifiers.Identifier;
import io.ontostream.core.text.Stems;
import io.ontostream.core.text.Token;
import io.ontostream.core.text.Tokenizer;
import io.ontostream.core.text.WordNet;
import io.ontostream.core.text.Words;
import java.util.BitSet;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Resolves the unit that a text names: by tag, label or synonym, model, maker, or class. */
public final class Subjects {
  private static final Pattern NUMBER =
      Pattern.compile("(?i)[ -]?(?:#|no\\.? ?|number )?(\\d+[a-z]?|[a-z](?=\\W*$))\\b(?![.,]\\d)");
  private static final Pattern SPACED_TAG = Pattern.compile("\\b(\\p{L}{1,5}) (\\d+\\p{L}?)\\b");

  private static final Pattern OTHER = Pattern.compile("(?i)\\b(?:an)?other $");

  private final Holdings holdings;
  private final Site site;
  private final String text;
  private final BitSet naming = new BitSet();
  private final Set<Unit> units = new LinkedHashSet<>();
  private String unknown = "";

  private Subjects(String text, Holdings holdings) {
    this.holdings = holdings;
    this.site = holdings.site();
    this.text = text;
  }

  /** {@code given} are the units that the asker stands at, which hold unless the text has a tag. */
  public static Subject in(String text, List<Unit> given, Holdings holdings) {
    Subjects found = new Subjects(text, holdings);
    found.readNames();
    found.readNumberedKinds();
    if (found.units.isEmpty()) {
      found.units.addAll(given);
      found.readOtherThanGiven();
    }
    found.readModelsAndMakers();
    found.readKinds();
    found.readUnknownTag();
    return new Subject(List.copyOf(found.units), found.related(), found.rest(), found.unknown);
  }

  /** Whether a text has the tag or name of some unit. */
  public static boolean hasTag(String text, Holdings holdings) {
    return !Keys.knownIn(text, key -> !holdings.site().named(key).isEmpty()).isEmpty();
  }

  /** Whether a text asks for a unit of the site: "which pump feeds the boiler". */
  public static boolean asksForUnit(String text, Holdings holdings) {
    return holdings.kindsIn(text).stream()
        .anyMatch(
            kind ->
                text.substring(0, kind.start()).matches("(?is).*\\bwhich\\s+")
                    && !holdings.site().members(kind).isEmpty());
  }

  /** Of several that are named, those with no manual are places or parts, and stay words. */
  private void readNames() {
    List<Identifier> names = Keys.knownIn(text, key -> !site.named(key).isEmpty());
    List<Identifier> documented =
        names.stream()
            .filter(name -> site.named(name.key()).stream().anyMatch(holdings::hasManual))
            .toList();
    List<Identifier> chosen = documented.isEmpty() ? names : documented;
    boolean tagged = chosen.stream().anyMatch(name -> name.key().matches(".*\\d.*"));
    for (Identifier name : chosen) {
      if (!tagged || name.key().matches(".*\\d.*")) {
        take(site.named(name.key()), name.start(), name.end());
      }
    }
    chosen.stream()
        .filter(name -> units.containsAll(site.named(name.key())))
        .forEach(name -> naming.set(name.start(), name.end()));
  }

  /** "Chiller 2" is the chiller whose tag or name ends in 2. */
  private void readNumberedKinds() {
    for (Kind kind : holdings.kindsIn(text)) {
      Matcher number = NUMBER.matcher(text).region(kind.end(), text.length());
      if (!units.isEmpty() || !number.lookingAt() || isMeasure(number.start(1))) {
        continue;
      }
      Pattern ending =
          Pattern.compile("(?:.*[\\p{L}-]0*|.*\\d(?=\\p{L}))" + Identifiers.key(number.group(1)));
      List<Unit> members =
          site.members(kind).stream()
              .filter(
                  unit ->
                      unit.names().stream()
                          .anyMatch(name -> ending.matcher(Identifiers.key(name)).matches()))
              .toList();
      take(members, kind.start(), number.end());
      unknown = members.isEmpty() ? text.substring(kind.start(), number.end()) : "";
    }
  }

  private void readModelsAndMakers() {
    Predicate<String> titled =
        key ->
            holdings.current().stream()
                .anyMatch(manual -> holdings.topic(manual).keys().contains(key));
    for (Identifier name :
        Keys.knownIn(text, key -> !site.ofModel(key).isEmpty() || titled.test(key))) {
      Set<Unit> owners = site.ofModel(name.key());
      narrow(
          owners.isEmpty()
              ? Set.of(Unit.ofModel(text.substring(name.start(), name.end())))
              : owners,
          name.start(),
          name.end());
    }
    for (Identifier name : Keys.knownIn(text, key -> !site.ofMaker(key).isEmpty())) {
      narrow(site.ofMaker(name.key()), name.start(), name.end());
    }
  }

  /** At one pump, "the other pump" and "the feedwater pump" may mean one that it is not. */
  private void readOtherThanGiven() {
    for (Kind kind : holdings.kindsIn(text)) {
      Set<Unit> members = site.members(kind);
      String head = head(text.substring(kind.start(), kind.end()));
      Matcher other = OTHER.matcher(text.substring(0, kind.start()));
      boolean excluded = other.find();
      if (units.stream().anyMatch(unit -> members.contains(unit) || ownKinds(unit).contains(head))
          && (excluded || Collections.disjoint(units, members))) {
        int start = excluded ? other.start() : kind.start();
        members.removeAll(units);
        units.clear();
        take(members, start, kind.end());
        unknown = members.isEmpty() ? text.substring(start, kind.end()) : "";
        return;
      }
    }
  }

  /** "The pump" is any pump, and "the pump in room 12" any that is linked to that room. */
  private void readKinds() {
    // In "the filter on the compressor", the last is the unit and the first its part.
    for (Kind kind : Lists.reverse(holdings.kindsIn(text))) {
      Set<Unit> members = site.members(kind);
      List<Unit> there =
          members.stream()
              .filter(unit -> units.stream().anyMatch(place -> unit.linked().contains(place.iri())))
              .toList();
      if (!there.isEmpty()
          && Collections.disjoint(units, members)
          && units.stream().noneMatch(this::isEquipment)) {
        units.clear();
        take(there, kind.start(), kind.end());
      } else if (!isQualified(kind)
          && (!units.isEmpty() || members.stream().anyMatch(this::isEquipment))) {
        narrow(members, kind.start(), kind.end());
        if (startsAColumn(kind)) {
          naming.clear(kind.start(), kind.end());
        }
      }
    }
  }

  /** "Boiler water" names the boiler, and is needed still to tell that column from "Feedwater". */
  private boolean startsAColumn(Kind kind) {
    return Tokenizer.tokens(text.substring(kind.end())).stream()
        .limit(1)
        .anyMatch(
            next ->
                next.isContent()
                    && holdings
                        .index()
                        .hasColumn(text.substring(kind.start(), kind.end() + next.end())));
  }

  /** Where tags start with P, "P-301" is one, and so is "p 301", though it lacks the shape. */
  private void readUnknownTag() {
    for (Identifier tag : Identifiers.in(text)) {
      // A code may start as tags do, and is then in a manual.
      if (units.isEmpty()
          && tag.key().matches("\\p{L}+\\d.*")
          && site.hasSeries(tag.key().replaceFirst("\\d.*", ""))
          && holdings.current().stream()
              .noneMatch(manual -> holdings.index().vocabulary(manual).contains(tag.key()))) {
        unknown = text.substring(tag.start(), tag.end());
      }
    }
    for (Matcher tag = SPACED_TAG.matcher(text); tag.find(); ) {
      String letters = tag.group(1).toLowerCase(Locale.ROOT);
      if (units.isEmpty()
          && site.hasSeries(Identifiers.key(letters))
          && !Words.isFunctionWord(letters)
          && !isMeasure(tag.start(2))) {
        unknown = tag.group();
      }
    }
  }

  /** The linked units whose kind the text names. */
  private List<Unit> related() {
    // "Pasteurised milk" has the stem of "pasteuriser", and does not name one. Nor is "up" a UPS.
    Stems words =
        Stems.of(
            Tokenizer.tokens(rest()).stream()
                .filter(token -> !token.word().equals("up"))
                .filter(token -> !token.word().endsWith("ed") || WordNet.isNoun(token.word()))
                .toList());
    Set<Unit> related = new LinkedHashSet<>();
    for (Unit unit : units) {
      unit.linked().stream()
          .flatMap(iri -> site.find(iri).stream())
          .filter(
              other ->
                  !units.contains(other) && Collections.disjoint(ownKinds(other), ownKinds(unit)))
          .filter(
              other ->
                  ownKinds(other).stream().anyMatch(words::has)
                      || other.names().stream()
                          .anyMatch(name -> name.matches(".* \\p{L}+") && words.has(head(name))))
          .forEach(related::add);
    }
    return List.copyOf(related);
  }

  /** The last word of each name of a unit's narrowest classes. */
  private Set<String> ownKinds(Unit unit) {
    return unit.classes().stream()
        .filter(
            kind ->
                Collections.disjoint(holdings.terms().taxonomy().children(kind), unit.classes()))
        .flatMap(kind -> holdings.terms().names(kind).stream())
        .map(Subjects::head)
        .collect(toSet());
  }

  private boolean isEquipment(Unit unit) {
    return !unit.models().isEmpty() || holdings.hasManual(unit);
  }

  /** "The oil filter" is a part of something, and not the site's one filter. */
  private boolean isQualified(Kind kind) {
    List<Token> before = Tokenizer.tokens(text.substring(0, kind.start()));
    if (before.size() < 2 || naming.get(before.get(before.size() - 1).start())) {
      return false;
    }
    Token word = before.get(before.size() - 1);
    return word.isContent()
        && Words.isA("determiner", before.get(before.size() - 2).word())
        && Qualifier.at(before, before.size() - 1) == null;
  }

  private boolean isMeasure(int start) {
    return Amount.in(text).stream()
        .anyMatch(
            amount ->
                amount.start() == start
                    && amount.dimension() != Dimension.NUMBER
                    && !amount.words(text).matches("(?i).*(?:min|\\d[a-z])"));
  }

  /** Keeps the units that are also among these. Words that fit none of them stay words. */
  private void narrow(Set<Unit> fitting, int start, int end) {
    if (units.isEmpty()) {
      take(fitting, start, end);
    } else if (!Collections.disjoint(units, fitting)) {
      units.retainAll(fitting);
      naming.set(start, end);
    }
  }

  private void take(Collection<Unit> named, int start, int end) {
    units.addAll(named);
    naming.set(start, end);
  }

  private String rest() {
    StringBuilder rest = new StringBuilder();
    for (int i = 0; i < text.length(); i++) {
      rest.append(
          !naming.get(i) ? text.substring(i, i + 1) : i > 0 && naming.get(i - 1) ? "" : "\0");
    }
    return rest.toString()
        .replaceAll("(?i)(?:\\b(?:the|an?|our|my|this) )?\0(?: ?\0)*(?:['’]s\\b)?", "it");
  }

  private static String head(String name) {
    List<String> stems = Stems.of(name).stems();
    return stems.isEmpty() ? "" : stems.get(stems.size() - 1);
  }
}
