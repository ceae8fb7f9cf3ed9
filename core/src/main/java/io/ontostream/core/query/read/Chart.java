package io.ontostream.core.query.read;

import static java.util.Comparator.comparingDouble;

import io.ontostream.core.query.graph.Step;
import io.ontostream.core.query.plan.Route;
import io.ontostream.core.query.plan.Selection;
import io.ontostream.core.query.plan.Selector;
import io.ontostream.core.query.read.Phrase.Form;
import io.ontostream.core.text.WordNet;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.rdf4j.model.vocabulary.SKOS;

/**
 * The readings of each run of a question's words, built from those of shorter runs. A reading
 * accounts for every word of its run, so a question with a word that fits nothing has none.
 */
public final class Chart {
  /** The readings that are kept for one run. */
  static final int BEAM = 5;

  /** Bounds the work on one question, whatever the clock says. */
  private static final int MAX_JOINS = 20_000;

  /** What a thesaurus has in place of subclasses. */
  public static final Step BROADER = Step.along(SKOS.BROADER_TRANSITIVE);

  private final Asked asked;
  private final Mentions mentions;
  private final Selector selector;
  private final Joins joins;
  private final Gauges gauges;
  private final Measures measures;
  private final Conjunctions conjunctions;
  private final NamePhrases namePhrases;
  private final NounGroups nounGroups;
  private final HeadlessPhrases headless;
  private final Scopes scopes;
  private final Lexicon lexicon;
  private final Map<List<Integer>, List<Phrase>> cells = new HashMap<>();
  private final Map<List<Integer>, List<Phrase>> wholes = new HashMap<>();
  private int tried;

  public Chart(Asked asked, Mentions mentions, Lexicon lexicon, Paths paths) {
    this.asked = asked;
    this.mentions = mentions;
    this.lexicon = lexicon;
    selector = paths.selector();
    RouteFit routeFit = new RouteFit(asked, mentions, lexicon, selector.facts().properties());
    joins = new Joins(mentions, routeFit, paths);
    gauges = new Gauges(asked, routeFit, paths);
    measures = new Measures(asked, this, joins, routeFit, paths, gauges);
    conjunctions = new Conjunctions(asked, this, joins, selector);
    namePhrases = new NamePhrases(asked, mentions, lexicon, selector);
    nounGroups = new NounGroups(asked, this, mentions, joins, selector);
    headless = new HeadlessPhrases(asked, this, conjunctions, selector);
    scopes = new Scopes(asked, this, mentions, lexicon, selector);
  }

  /** Whether the question had too many readings for all to be tried. */
  public boolean gaveUp() {
    return tried > MAX_JOINS;
  }

  void countJoin() {
    tried++;
  }

  /** The readings of a run, after any articles and bland words, the likeliest first. */
  public List<Phrase> phrases(int from, int to) {
    List<Phrase> found = new ArrayList<>(cell(from, to));
    for (int at = from;
        at < to && (asked.isA(at, "determiner") || asked.cues(at, "bland")) && !asked.denies(at);
        at++) {
      cell(at + 1, to).forEach(phrase -> found.add(phrase.plus(Doubt.TIE / 4)));
    }
    return best(found);
  }

  /** The same, with any idle words at either end. */
  public List<Phrase> within(int from, int to) {
    List<Phrase> found = new ArrayList<>();
    for (int start = from; start < to; start++) {
      for (int end = to; end > start; end--) {
        long passed =
            IntStream.concat(IntStream.range(from, start), IntStream.range(end, to))
                .filter(asked::tells)
                .count();
        // "The rooms that they are in" is not "the rooms".
        boolean stranded =
            asked.isA(to - 1, "preposition")
                && IntStream.range(end, to).anyMatch(at -> asked.is(at, "they"));
        double doubt = passed * Doubt.SLIGHT * 2 + (stranded ? Doubt.STEP : 0);
        Stream.concat(cell(start, end).stream(), asWhole(start, end).stream())
            .forEach(phrase -> found.add(phrase.plus(doubt)));
        if (!asked.isIdle(end - 1)) {
          break;
        }
      }
      if (!asked.isIdle(start) && !asked.cues(start, "request")) {
        break;
      }
    }
    found.removeIf(phrase -> !isLikely(phrase));
    return best(found);
  }

  /** Whether a reading of the whole question assumes little enough to be given. */
  private boolean isLikely(Phrase phrase) {
    return phrase.selection().all().noneMatch(this::deniesOfKindsWhatOnlyMembersHave)
        && phrase.doubt()
            <= Doubt.MOST
                + Doubt.SLIGHT * IntStream.range(0, asked.size()).filter(asked::tells).count();
  }

  /** Where every pump has a maker, "pumps with no maker" are none, and not all kinds of pump. */
  private boolean deniesOfKindsWhatOnlyMembersHave(Selection part) {
    return part instanceof Selection.Except except
        && !(except.excluded() instanceof Selection.OfClass
            || except.excluded() instanceof Selection.Named)
        && !asked.anyCues(0, asked.size(), "kinds")
        && except
            .head()
            .all()
            .anyMatch(
                inner ->
                    inner instanceof Selection.OfClass kind
                        && kind.level() == Selection.Level.KINDS
                        && !selector
                            .select(new Selection.OfClass(kind.classes(), Selection.Level.MEMBERS))
                            .isEmpty())
        && !selector.overlap(except.head(), except.excluded());
  }

  /** "Feeds P-1" and "does P-1 feed" ask for things only as a whole question. */
  private List<Phrase> asWhole(int from, int to) {
    return wholes.computeIfAbsent(
        List.of(from, to),
        span ->
            asked.tells(from) || asked.isA(from, "auxiliary")
                ? headless.read(from, to, true)
                : List.of());
  }

  /** The readings of "A is so linked to B" that say which things of A are. */
  public List<Phrase> claims(Phrase subject, int from, int to) {
    List<Phrase> found = new ArrayList<>();
    linked(subject, from, to, List.of(), found);
    found.addAll(measures.following(subject, from, to));
    Link quality = asked.isBe(0) ? Link.of(asked, from, to, to, to) : null;
    if (quality != null) {
      joins.having(subject, quality, false).stream().filter(Chart::isOfTruth).forEach(found::add);
    }
    return found.stream().filter(this::isLikely).toList();
  }

  /** "Is P-1 certified", by a property that is true or false. */
  static boolean isOfTruth(Phrase claim) {
    return claim.selection() instanceof Selection.Both both
        && both.condition() instanceof Selection.Related related
        && related.target() instanceof Selection.Named;
  }

  /** The numbers of a phrase's things that an adjective or some words ask for. */
  public List<Phrase> numbers(Phrase things, String adjective, List<Integer> words) {
    List<Phrase> found = new ArrayList<>();
    for (Gauges.Gauge gauge : gauges.of(things, adjective, words)) {
      if (gauges.isByDate(adjective, gauge)) {
        continue;
      }
      Route route = gauge.measure().routes().get(0);
      Selection values =
          route.steps().isEmpty()
              ? things.selection()
              : new Selection.Related(List.of(route.reversed()), things.selection());
      found.add(new Phrase(values, values, Form.VALUES, things.doubt() + gauge.doubt()));
    }
    return best(found);
  }

  /** Some owners, each with what the words after them ask of it. */
  public List<Phrase> forEach(int from, int split, int to) {
    return best(
        phrases(from, split).stream()
            .filter(owners -> owners.form() != Form.NAME)
            .flatMap(
                owners ->
                    within(split, to).stream()
                        .flatMap(wanted -> conjunctions.forEach(owners, wanted).stream()))
            .toList());
  }

  /** Where one can do a verb to a phrase's things, by a property that is named after it. */
  public List<Phrase> placesTo(int verb, Phrase things) {
    Link link = Link.of(asked, verb, verb, verb, verb + 1);
    return link == null
        ? List.of()
        : best(joins.values(link, things, false).stream().filter(this::isPlace).toList());
  }

  private boolean isPlace(Phrase phrase) {
    return phrase.selection() instanceof Selection.Related values
        && lexicon.namesOf(values.routes().get(0).steps().get(0).property()).stream()
            .anyMatch(
                name ->
                    name.isPlace()
                        || (!name.noun()
                            && name.particle().matches("in|at|from")
                            && values.routes().get(0).steps().size() == 1));
  }

  /** Where a phrase's things are. */
  public List<Phrase> places(Phrase things) {
    return best(joins.places(things));
  }

  /** A reading's doubt, with that of its finding nothing. */
  public double weight(Phrase phrase) {
    boolean named = phrase.form() == Form.CLASS;
    return phrase.doubt()
        + (!named && selector.select(phrase.selection()).isEmpty() ? Doubt.EMPTY : 0);
  }

  List<Phrase> cell(int from, int to) {
    if (from >= to || gaveUp() || mentions.cutsName(from, to)) {
      return List.of();
    }
    List<Phrase> known = cells.get(List.of(from, to));
    if (known == null) {
      known = best(read(from, to));
      cells.put(List.of(from, to), known);
    }
    return known;
  }

  private List<Phrase> read(int from, int to) {
    List<Phrase> found = new ArrayList<>(namePhrases.read(from, to));
    if (!asked.tells(from) && !asked.is(from, "it", "what", "who")) {
      return found;
    }
    found.addAll(nounGroups.kinds(from, to));
    found.addAll(nounGroups.counted(from, to));
    found.addAll(measures.leading(from, to));
    found.addAll(conjunctions.read(from, to));
    found.addAll(headless.read(from, to, from > 0 && asked.is(from, "what")));
    for (int split = from + 1; split < to; split++) {
      // "The neighbouring states of": the link's word comes first.
      for (Phrase head :
          asked.tells(from) && !asked.isIdle(from) && asked.is(split, "of", "for", "to")
              ? cell(from + 1, split)
              : List.<Phrase>of()) {
        if (head.form() == Form.CLASS) {
          linked(head, split, to, List.of(from), found);
        }
      }
      found.addAll(nounGroups.qualified(from, split, to));
      for (Phrase head : cell(from, split)) {
        List<Phrase> narrowed = new ArrayList<>(measures.following(head, split, to));
        linked(head, split, to, List.of(), narrowed);
        int at = split;
        narrowed.forEach(phrase -> found.add(phrase.plus(attachment(head, phrase, at))));
        if (scopes.isScope(head, split, to)) {
          found.add(head.plus(Doubt.SLIGHT));
        }
        nounGroups.compounds(head, split, to, found);
      }
    }
    return found;
  }

  /** A condition belongs to the nearest class before it, unless it is the question's own verb. */
  private double attachment(Phrase head, Phrase narrowed, int split) {
    return switch (head.form()) {
      case CLASS, CATEGORY -> 0;
      case NAME -> narrowed.form() == Form.CLAUSE ? Doubt.STEP : Doubt.USUAL;
      case VALUES, NARROWED, CLAUSE ->
          narrowed.form() == Form.CLAUSE || asked.isAnd(split) ? Doubt.TIE / 4 : Doubt.SLIGHT * 2;
    };
  }

  private void linked(Phrase head, int from, int to, List<Integer> leading, List<Phrase> found) {
    if (asked.is(from, "nor") && !(head.selection() instanceof Selection.Except)) {
      return;
    }
    Link open = Link.open(asked, from, to);
    if (open != null
        && !endsInAState(from, to)
        && leading.isEmpty()
        && !asked.isAnd(from)
        && (asked.tells(to - 1)
            || asked.is(to - 1, "nothing", "nobody", "anything", "something"))) {
      // Bare words ("need power"), or a verb that shares the next one's object, can be no more.
      boolean onlyTruth =
          (asked.tells(from) && asked.tells(to - 1)) || conjunctions.sharesObject(to - 1);
      joins
          .having(
              head, open, IntStream.range(from, to).anyMatch(at -> asked.is(at, "its", "their")))
          .stream()
          .filter(phrase -> !onlyTruth || isOfTruth(phrase))
          .forEach(found::add);
    }
    for (int start = from; start < to; start++) {
      for (int end = start + 1; end <= to; end++) {
        found.addAll(
            conjunctions.contrasted(head, Link.of(asked, from, start, end, to), start, end));
        List<Phrase> others = cell(start, end);
        Link link = others.isEmpty() ? null : Link.of(asked, from, start, end, to);
        if (asked.is(start - 1, "same") && !others.isEmpty()) {
          found.addAll(
              conjunctions.sharing(
                  head, Link.of(asked, from, start - 1, to, to), others.get(0), end, to));
          continue;
        } else if (link == null
            || (link.kind() == Link.Kind.BARE
                && !(asked.isBe(0) && !others.isEmpty() && isAState(others.get(0), start, end)))) {
          continue;
        }
        boolean shown =
            asked.is(start - 1, "each", "their")
                || IntStream.range(from + 1, start)
                    .anyMatch(
                        at ->
                            asked.is(at, "which", "what")
                                && !asked.isA(at - 1, "preposition")
                                && !asked.isAnd(at - 1)
                                && !asked.isA(at + 1, "auxiliary")
                                && asked.tells(at - 1)
                                && !mentions.namesThing(at - 1));
        // "And its points" lists them, and "pumps and fans in a room" says nothing of a link.
        if (asked.isAnd(from)
            && (head.form() == Form.CLASS || asked.is(from + 1, "its", "their", "the"))) {
          continue;
        }
        // "That call at all ports" are fewer than those that call at some.
        if (asked.is(asked.is(start - 1, "the") ? start - 2 : start - 1, "all", "every")
            && (link.finite()
                || link.ownership() > 0
                || link.words().stream()
                    .anyMatch(at -> !asked.isIdle(at) && !asked.isFormal(at)))) {
          continue;
        }
        for (Phrase other : others) {
          countJoin();
          Phrase part = other.form() == Form.CLAUSE ? other.plus(Doubt.STEP) : other;
          if (link.kind() == Link.Kind.COPULA
              && leading.isEmpty()
              && selector.overlap(head.sort(), other.sort())) {
            found.add(joins.restricted(head, link, part.widened(head), part.doubt()));
          } else if ((link.kind() == Link.Kind.RELATION
                  || asked.isA(0, "preposition")
                  || isAState(other, start, end))
              && !conjunctions.isContrast(other, start, end)) {
            if (shown || !conjunctions.needsAll(link, part)) {
              found.addAll(joins.narrow(head, link.with(leading), part, shown));
            }
            found.addAll(conjunctions.both(head, link.with(leading), part));
          }
        }
      }
    }
  }

  /** Where "in service" is a value, it is not to have some date of service. */
  private boolean endsInAState(int from, int to) {
    return IntStream.range(from, to - 1)
        .anyMatch(start -> cell(start, to).stream().anyMatch(one -> isAState(one, start, to)));
  }

  /** The "stopped" of "which pumps are stopped" is a value that they have. */
  private boolean isAState(Phrase value, int from, int to) {
    String last = asked.word(to - 1);
    return value.form() == Form.NAME
        && mentions.isWholeName(from, to)
        && !asked.isA(from - 1, "determiner")
        && (asked.isA(from, "preposition")
            || PropertyName.isParticiple(last)
            || (last.endsWith("ing") && WordNet.verb(last).isPresent())
            || (!WordNet.isNoun(last) && WordNet.isWord(last)));
  }

  private List<Phrase> best(List<Phrase> phrases) {
    Set<List<Object>> seen = new HashSet<>();
    double least = phrases.stream().mapToDouble(Phrase::doubt).min().orElse(0);
    return phrases.stream()
        .filter(phrase -> phrase.doubt() <= least + 2 * Doubt.STEP)
        .sorted(comparingDouble(Phrase::doubt))
        .filter(phrase -> seen.add(List.of(phrase.selection(), phrase.form())))
        .limit(3L * BEAM)
        .sorted(comparingDouble(this::weight))
        .limit(BEAM)
        .toList();
  }
}
