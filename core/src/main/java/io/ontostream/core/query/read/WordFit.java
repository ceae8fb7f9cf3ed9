package io.ontostream.core.query.read;

import static java.util.Comparator.comparingDouble;

import io.ontostream.core.query.graph.Properties;
import io.ontostream.core.query.graph.Step;
import io.ontostream.core.text.Dimension;
import io.ontostream.core.text.Numerals;
import io.ontostream.core.text.WordNet;
import io.ontostream.core.text.Words;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** How well one word of a question fits a step: by spelling or meaning, and in its direction. */
final class WordFit {
  /** The cosine from which a word may mean a property, where both ends already fit it. */
  private static final double BETWEEN_KNOWN = 0.42;

  /** The same, where the word alone says what is wanted. */
  static final double ALONE = 0.56;

  record Fit(PropertyName name, double doubt) {}

  private record Key(
      int word, Step step, boolean leading, boolean trailing, boolean headless, boolean had) {}

  private final Asked asked;
  private final Mentions mentions;
  private final Lexicon lexicon;
  private final Properties properties;
  private final Map<Step, Map<PropertyName, Boolean>> stepNames = new HashMap<>();
  private final Map<Key, Optional<Fit>> fits = new HashMap<>();

  WordFit(Asked asked, Mentions mentions, Lexicon lexicon, Properties properties) {
    this.asked = asked;
    this.mentions = mentions;
    this.lexicon = lexicon;
    this.properties = properties;
  }

  /** The name of the step that a link's word fits best, if any. */
  Optional<Fit> of(Link link, int word, Step step, boolean headless) {
    // In "has a cherry filling" the last word is no verb that the cherry does.
    boolean had =
        word == link.trailing()
            && link.ownership() > 0
            && link.words().size() == 1
            && !PropertyName.isPast(asked.word(word))
            && !asked.cues(word, "owned")
            && !asked.cues(word, "placed");
    return fits.computeIfAbsent(
        new Key(word, step, word < link.leading(), word >= link.trailing(), headless, had),
        this::fit);
  }

  /** The step's names, each with whether the step goes from that name's subject. */
  Map<PropertyName, Boolean> names(Step step) {
    return stepNames.computeIfAbsent(step, this::findNames);
  }

  private Map<PropertyName, Boolean> findNames(Step step) {
    Map<PropertyName, Boolean> names = new LinkedHashMap<>();
    for (Step wider : properties.impliedBy(step)) {
      lexicon.namesOf(wider.property()).forEach(name -> names.putIfAbsent(name, !wider.backward()));
    }
    return names;
  }

  /** A class of the same name, such as "cost", does not keep a word from meaning a number. */
  double quantity(int at, PropertyName name) {
    if (name.words().stream().anyMatch(own -> Likeness.isDoer(asked.word(at), own))) {
      // Creators are no year of creation.
      return Double.POSITIVE_INFINITY;
    } else if (namesALink(at) || (mentions.namesThing(at) && name.isTime())) {
      return Likeness.bySpelling(asked.word(at), name.words());
    }
    double doubt = likeness(at, name, BETWEEN_KNOWN);
    return Double.isFinite(doubt) || asked.isFormal(at) || asked.isIdle(at) || isUnit(at, name)
        ? doubt
        : Likeness.byMeaning(asked.word(at), name, ALONE);
  }

  /** Where things have members, "members" is not loosely the name of some number. */
  private boolean namesALink(int at) {
    return mentions.properties(List.of(at)).stream()
        .anyMatch(property -> !lexicon.givesLiterals(property));
  }

  private double likeness(int at, PropertyName name, double leastCosine) {
    String word = asked.word(at);
    double doubt = Likeness.bySpelling(word, name.words());
    if (doubt > 0
        && mentions.namesThing(at)
        && name.words().stream().anyMatch(own -> Likeness.isShortFor(own, word))) {
      // A word that is a class's name is not what "cap" was cut from.
      return Double.POSITIVE_INFINITY;
    } else if (Double.isFinite(doubt) || isLiteral(at) || isUnit(at, name)) {
      return doubt;
    }
    // Two verbs with one particle, "flows through" and "runs through", need be less alike.
    boolean particle =
        !name.noun()
            && (!name.reversed()
                || (PropertyName.isParticiple(word) && !name.particle().equals("by")))
            && !name.particle().isEmpty()
            && IntStream.range(0, asked.size())
                .anyMatch(
                    place -> asked.is(place, name.particle()) && (place == at + 1 || place == 0));
    return Likeness.byMeaning(word, name, particle ? leastCosine / 2 : leastCosine);
  }

  /** Nothing is converted, so pounds are not loosely kilograms. An age needs no unit. */
  private boolean isUnit(int at, PropertyName name) {
    return Dimension.BY_UNIT.containsKey(asked.word(at))
        && (asked.is(at - 1, "in") || Numerals.at(asked.tokens(), Math.max(0, at - 1)) != null)
        && !(name.words().contains("age") && asked.is(at, "year", "years"));
  }

  /** A word that names something, or that counts or compares, is never loosely a property's. */
  private boolean isLiteral(int at) {
    return (mentions.namesThing(at) && !Words.looksLikeVerb(asked.word(at)))
        || !asked.word(at).chars().allMatch(Character::isLetter)
        || asked.word(at).matches("[ivx]+")
        || isAdverb(asked.word(at))
        || (asked.cues(at, "weighty") && !asked.is(at, "near"))
        || Degree.superlative(asked, at) != null
        || Degree.comparative(asked, at) != null
        || Stream.of("bland", "possessing", "except", "total", "average", "kinds")
            .anyMatch(cue -> asked.cues(at, cue));
  }

  private static boolean isAdverb(String word) {
    return word.endsWith("ly") && !WordNet.isNoun(word) && WordNet.verb(word).isEmpty();
  }

  private Optional<Fit> fit(Key key) {
    String word = asked.word(key.word);
    boolean symmetric = properties.equivalents(key.step).contains(key.step.reversed());
    List<Fit> found = new ArrayList<>();
    List<PropertyName> opposed = new ArrayList<>();
    names(key.step)
        .forEach(
            (name, forward) -> {
              boolean spelt = Double.isFinite(Likeness.bySpelling(word, name.words()));
              double doubt =
                  ((!spelt || isNarrowed(key.word, name)) && namesARival(key.word, key.step))
                          || hasARivalParticle(key.word, name)
                      ? Double.POSITIVE_INFINITY
                      : likeness(key.word, name, key.headless ? ALONE : BETWEEN_KNOWN);
              // "Is certified" is said of a thing, whichever way its grammar would point.
              boolean quality =
                  !key.headless
                      && forward
                      && name.particle().isEmpty()
                      && lexicon.givesLiterals(key.step.property());
              if (Double.isFinite(doubt)
                  && !symmetric
                  && !quality
                  && forward != pointsForward(key, name)) {
                // What is "with" another thing mostly has that thing with it too.
                boolean plain =
                    spelt
                        && !name.particle().equals("with")
                        && (!name.noun()
                            || name.words().stream()
                                .anyMatch(
                                    other ->
                                        Words.lemma(other).equals(Words.lemma(word))
                                            || Likeness.isDoer(other, word)));
                if (plain) {
                  opposed.add(name);
                }
                // Another verb for the same deed has the same doer.
                boolean deed =
                    !name.noun()
                        && (name.particle().isEmpty() || name.particle().equals("by"))
                        && (!asked.isA(key.word + 1, "preposition")
                            || asked.is(key.word + 1, "by"));
                doubt += plain || deed ? Double.POSITIVE_INFINITY : Doubt.USUAL;
              }
              if (Double.isFinite(doubt)) {
                found.add(new Fit(name, doubt));
              }
            });
    // A word that names the step's reverse is not loosely its inverse's name.
    return found.stream()
        .filter(
            fit ->
                opposed.isEmpty() || Double.isFinite(Likeness.bySpelling(word, fit.name.words())))
        .min(comparingDouble((Fit fit) -> fit.doubt).thenComparing(fit -> fit.name.words().size()));
  }

  /** Whether the name puts a word of its own before the asked one, as "former member" does. */
  private boolean isNarrowed(int word, PropertyName name) {
    return name.words().stream()
        .takeWhile(own -> !Likeness.spells(asked.word(word), own))
        .anyMatch(own -> !asked.echoes(own));
  }

  /** Where there is a "made from", those words do not mean "made by". */
  private boolean hasARivalParticle(int word, PropertyName name) {
    return !name.particle().isEmpty()
        && asked.isA(word + 1, "preposition")
        && !asked.is(word + 1, name.particle())
        && mentions.properties(List.of(word)).stream()
            .flatMap(named -> lexicon.namesOf(named).stream())
            .anyMatch(
                other ->
                    other.words().equals(name.words()) && asked.is(word + 1, other.particle()));
  }

  /** A graph that has both "treats" and "cares for" keeps the two apart. */
  private boolean namesARival(int word, Step step) {
    return !asked.isFormal(word)
        && mentions.properties(List.of(word)).stream()
            .filter(
                named ->
                    properties.impliedBy(step).stream()
                        .noneMatch(wider -> wider.property().equals(named)))
            .anyMatch(
                named -> lexicon.givesLiterals(named) == lexicon.givesLiterals(step.property()));
  }

  /** Whether the head is the name's subject. Each passive, "of" and inversion turns it round. */
  private boolean pointsForward(Key key, PropertyName name) {
    if (key.had && name.noun()) {
      return !name.reversed();
    } else if (key.headless
        && asked.is(0, "where")
        && !name.noun()
        && name.particle().matches("in|at")) {
      // The place is what follows "in", whatever the verb's voice.
      return false;
    }
    int first = key.word;
    int last = key.word;
    while (!asked.cues(first - 1, "owning")
        && !asked.is(first - 1, "without")
        && ((asked.tells(first - 1) && !mentions.namesThing(first - 1))
            || asked.isA(first - 1, "determiner")
            || asked.denies(first - 1))) {
      first--;
    }
    while (asked.tells(last + 1)
        && Double.isFinite(Likeness.bySpelling(asked.word(last + 1), name.words()))) {
      last++;
    }
    String word = asked.word(key.word);
    // In "is backed up" the first of the name's words has the voice.
    int start = key.word;
    while (start > first
        && Double.isFinite(Likeness.bySpelling(asked.word(start - 1), name.words()))) {
      start--;
    }
    boolean had =
        name.noun()
            && !(key.headless && asked.is(first - 1, "its", "their"))
            && !key.trailing
            && (asked.cues(first - 1, "owning") || asked.is(first - 1, "without"));
    // "Acted in" is the past of "acts in", and "is used in" its passive.
    boolean past =
        !name.reversed()
            && !name.particle().isEmpty()
            && asked.is(last + 1, name.particle())
            && !asked.isBe(first - 1)
            && !asked.isBe(0);
    boolean passive =
        (PropertyName.isParticiple(asked.word(last))
                || PropertyName.isParticiple(asked.word(start)))
            && !past
            && (asked.isA(last + 1, "preposition")
                || asked.isBe(first - 1)
                // "That Acme has fed" is active, and "is P-1 fed" is not.
                || (key.trailing && IntStream.range(0, start).anyMatch(asked::isBe)));
    boolean doer = name.words().stream().anyMatch(other -> Likeness.isDoer(other, word));
    // Somebody's mentor is who mentors them.
    boolean named =
        !name.noun()
            && !name.reversed()
            && WordNet.isPerson(word)
            && !Words.isPlural(word)
            && (asked.is(last + 1, "of", "for")
                || (key.word > 0 && asked.isPossessive(key.word - 1)));
    // What is a sequel is the sequel of something.
    boolean being =
        name.noun()
            && !key.headless
            && last == asked.size() - 1
            && (asked.isBe(first - 1) || asked.isBe(0));
    boolean done = named || name.words().stream().anyMatch(other -> Likeness.isDoer(word, other));
    boolean wanted =
        key.headless
            && !key.trailing
            && (name.noun() || done)
            && !doer
            && (WordNet.isNoun(asked.word(last)) || !WordNet.isWord(asked.word(last)))
            && !(word.endsWith("s")
                && asked.is(key.word - 1, "what", "who")
                && !asked.isA(last + 1, "preposition")
                && !asked.isA(last + 1, "auxiliary"));
    boolean reversed =
        !had
            && (passive
                || (being && name.reversed())
                || wanted
                || (key.leading && name.noun())
                || asked.is(last + 1, "by", "of", "for", "than"));
    return (reversed == name.reversed()) ^ key.trailing ^ doer ^ done;
  }
}
