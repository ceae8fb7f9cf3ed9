package io.ontostream.core.query.read;

import static java.util.Comparator.comparingDouble;

import com.google.common.collect.LinkedHashMultimap;
import com.google.common.collect.SetMultimap;
import io.ontostream.core.query.graph.Classes;
import io.ontostream.core.query.graph.Nodes;
import io.ontostream.core.query.graph.Properties;
import io.ontostream.core.query.graph.Step;
import io.ontostream.core.query.plan.Route;
import io.ontostream.core.text.Words;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.rdf4j.model.IRI;
import org.eclipse.rdf4j.model.Value;

/** How well a link's words fit a route: each must be some step's, and point that step's way. */
final class RouteFit {
  private record Fit(int step, PropertyName name, double doubt) {}

  private final Asked asked;
  private final Mentions mentions;
  private final Lexicon lexicon;
  private final Properties properties;
  private final WordFit wordFit;

  RouteFit(Asked asked, Mentions mentions, Lexicon lexicon, Properties properties) {
    this.asked = asked;
    this.mentions = mentions;
    this.lexicon = lexicon;
    this.properties = properties;
    wordFit = new WordFit(asked, mentions, lexicon, properties);
  }

  /**
   * The doubt of reading the link as this route from the head, or infinity.
   *
   * @param headless whether no class is said for the head, so that a word must name the first step
   */
  double doubt(Link link, Paths.Path path, boolean headless) {
    List<Step> steps = path.route().steps();
    SetMultimap<Integer, PropertyName> said = LinkedHashMultimap.create();
    double doubt = 0;
    for (int word : link.words()) {
      // "Narrower than" is the property "narrower".
      if (asked.is(word, "than")
          && said.values().stream().anyMatch(name -> name.words().contains(asked.word(word - 1)))) {
        continue;
      }
      Optional<Fit> best = Optional.empty();
      for (int step = 0; step < steps.size(); step++) {
        Optional<WordFit.Fit> fit = wordFit.of(link, word, steps.get(step), headless);
        // A step that one word has named does not take in "outside" or "near" for being alike.
        boolean loose =
            said.containsKey(step)
                && fit.isPresent()
                && (Double.isInfinite(
                        Likeness.bySpelling(asked.word(word), fit.get().name().words()))
                    || repeats(link, word));
        if (fit.isPresent() && !loose && (best.isEmpty() || fit.get().doubt() < best.get().doubt)) {
          best = Optional.of(new Fit(step, fit.get().name(), fit.get().doubt()));
        }
      }
      double passed = isBinding(word, steps) ? Double.POSITIVE_INFINITY : passedOver(word);
      if (best.isPresent() && best.get().doubt <= passed + (said.isEmpty() ? Doubt.USUAL : 0)) {
        said.put(best.get().step, best.get().name);
        doubt += best.get().doubt;
      } else {
        doubt += passed;
      }
    }
    boolean owned =
        said.isEmpty()
            && link.ownership() != 0
            && link.words().stream()
                .noneMatch(at -> asked.cues(at, "relating") || asked.cues(at, "bland"))
            && !lexicon.givesLiterals(steps.get(0).property())
            && steps.size() == 1
            && misfit(link, steps.get(0)) < (link.words().isEmpty() ? Doubt.SLIGHT : Doubt.TIE);
    // A thing has its parts' parts, but not whatever lies some steps away.
    boolean stretched =
        said.isEmpty()
            && link.words().isEmpty()
            && link.ownership() > 0
            && steps.size() - path.unnamed() > 1
            && !(link.placed() && steps.stream().allMatch(this::isPartOrPlace))
            && steps.stream().anyMatch(step -> misfit(link, step) >= Doubt.TIE);
    if (!Double.isFinite(doubt)
        || stretched
        || strays(link, path, said, headless)
        || (headless && !said.containsKey(0) && !owned)
        || IntStream.range(0, steps.size())
            .anyMatch(step -> !said.containsKey(step) && annotates(steps.get(step)))) {
      return Double.POSITIVE_INFINITY;
    }
    for (int step : said.keySet()) {
      doubt +=
          said.get(step).stream()
              .mapToDouble(name -> unsaid(name, link.words(), headless))
              .min()
              .orElseThrow();
    }
    int unspoken = steps.size() - said.keySet().size();
    int cheap = Math.min(unspoken, path.unnamed() + (said.isEmpty() ? 1 : 0));
    return doubt
        + cheap * Doubt.USUAL
        + (unspoken - cheap) * Doubt.STEP
        + Math.max(0, said.keySet().size() - 1) * Doubt.SLIGHT * 2
        + IntStream.range(0, steps.size())
            .filter(step -> !said.containsKey(step))
            .mapToDouble(step -> misfit(link, steps.get(step)))
            .max()
            .orElse(0);
  }

  /** "Who manages the manager" takes two steps. */
  private boolean repeats(Link link, int word) {
    return link.words().stream()
        .anyMatch(other -> other < word && Likeness.spells(asked.word(other), asked.word(word)));
  }

  /** "Holds" is no mere link where the route is by "holds", or a yes would rest on another. */
  private boolean isBinding(int word, List<Step> steps) {
    if (asked.cues(word, "bland") || !isVague(word)) {
      return false;
    }
    return mentions.properties(List.of(word)).stream()
        .flatMap(property -> lexicon.namesOf(property).stream())
        .filter(name -> !name.noun() && (name.particle().isEmpty() || name.particle().equals("by")))
        .anyMatch(
            name ->
                asked.isClaim() || steps.stream().anyMatch(step -> names(step).containsKey(name)));
  }

  /** Whether the route goes against the words, or on to something that they do not speak of. */
  private boolean strays(
      Link link, Paths.Path path, SetMultimap<Integer, PropertyName> said, boolean headless) {
    List<Step> steps = path.route().steps();
    List<Step> unspoken =
        IntStream.range(0, steps.size())
            .filter(step -> !said.containsKey(step))
            .mapToObj(steps::get)
            .toList();
    boolean verbal =
        link.words().stream().anyMatch(at -> asked.cues(at, "owning") || asked.cues(at, "owned"));
    if (said.isEmpty()
        && (verbal || asked.isClaim())
        && steps.size() == 1
        && names(steps.get(0)).entrySet().stream()
                .mapToInt(
                    name ->
                        link.ownership() * name.getKey().ownership() * (name.getValue() ? 1 : -1))
                .sum()
            < 0) {
      return true;
    }
    if (steps.size() == 1
        && said.isEmpty()
        && names(steps.get(0)).keySet().stream().anyMatch(name -> isOtherEnd(link, name))) {
      return true;
    }
    if (headless
        && said.get(0).stream()
            .anyMatch(name -> isUnaskedTime(name) || isUnaskedPlace(name, steps.get(0)))) {
      return true;
    }
    // To live somewhere is a link of place, and no other.
    if (said.isEmpty()
        && link.words().stream().anyMatch(at -> asked.cues(at, "dwelling"))
        && steps.stream()
            .flatMap(step -> names(step).keySet().stream())
            .noneMatch(PropertyName::isPlace)) {
      return true;
    }
    // Who runs what a firm owns is not what it owns.
    if ((!mentions.properties(link.words()).isEmpty() || (!headless && link.ownership() > 0))
        && !said.isEmpty()
        && path.unnamed() == 0
        && unspoken.stream()
            .anyMatch(
                step ->
                    !holdsValues(step)
                        && !isPartOrPlace(step)
                        && names(step).keySet().stream().noneMatch(said::containsValue))) {
      return true;
    }
    // Nor is somebody's manager whoever leads what they work on.
    if (link.words().isEmpty()
        && steps.size() > 1
        && steps.stream()
            .flatMap(step -> names(step).keySet().stream())
            .noneMatch(name -> (name.noun() && !name.particle().equals("for")) || name.isPlace())) {
      return true;
    }
    // With no verb to ask for a deed, who takes a drug does not have its side effects.
    if (link.words().isEmpty()
        && steps.size() > 1
        && path.unnamed() == 0
        && steps.stream()
            .anyMatch(
                step ->
                    names(step).keySet().stream()
                        .allMatch(name -> isDeed(name) && name.ownership() == 0))) {
      return true;
    }
    // With no word for the link, nothing tells whose manager is whose.
    if (link.words().isEmpty()
        && steps.size() == 1
        && !link.placed()
        && names(steps.get(0)).keySet().stream().allMatch(RouteFit::isDeed)
        && linksLikeThings(steps.get(0))
        && !properties.equivalents(steps.get(0)).contains(steps.get(0).reversed())) {
      return true;
    }
    Step last = steps.get(steps.size() - 1);
    boolean value =
        headless
            ? lexicon.givesLiterals(steps.get(0).property())
            : link.ownership() > 0 && lexicon.givesLiterals(last.property()) && holdsValues(last);
    return steps.size() > 1
        && path.unnamed() == 0
        && unspoken.stream()
            .anyMatch(
                step ->
                    (value && !holdsValues(step))
                        || (asked.isClaim()
                            && !said.isEmpty()
                            && !holdsValues(step)
                            && !isPartOrPlace(step))
                        || (asked.has("has", "have") && joinsPeers(step)));
  }

  /** "From" is not where a thing ends, nor "to" where it starts. */
  private boolean isOtherEnd(Link link, PropertyName name) {
    return IntStream.range(link.leading(), link.trailing())
        .filter(at -> asked.isA(at, "preposition"))
        .limit(1)
        .filter(at -> asked.is(at, "from", "to"))
        .mapToObj(at -> Asked.cues(asked.is(at, "from") ? "arriving" : "leaving"))
        .anyMatch(other -> name.words().stream().map(Words::lemma).anyMatch(other::contains));
  }

  /** "Who built it" does not ask for the year built. */
  private boolean isUnaskedTime(PropertyName name) {
    return name.words().size() > 1 && name.isTime() && !asked.anyCues(0, asked.size(), "timing");
  }

  /** Nor does it ask where it was built. */
  private boolean isUnaskedPlace(PropertyName name, Step step) {
    return asked.is(0, "who")
        && name.particle().matches("in|at")
        && !names(step).getOrDefault(name, true)
        && !asked.has(name.particle());
  }

  private static boolean isDeed(PropertyName name) {
    return (!name.noun() || name.particle().equals("for"))
        && !name.isPlace()
        && !name.particle().matches("in|at|on|through");
  }

  /** The values of a thing's specification are its own, and those of its captain are not. */
  boolean holdsValues(Step step) {
    return names(step).keySet().stream()
        .flatMap(name -> name.words().stream())
        .anyMatch(word -> Asked.cues("nominal").contains(word) || asked.echoes(word));
  }

  private boolean isPartOrPlace(Step step) {
    return names(step).keySet().stream()
        .anyMatch(name -> name.isPlace() || name.words().contains("part"));
  }

  /** A ship does not have the engine of one that tows it. */
  private boolean joinsPeers(Step step) {
    return names(step).keySet().stream().allMatch(name -> name.ownership() == 0)
        && !holdsValues(step)
        && linksLikeThings(step);
  }

  private boolean linksLikeThings(Step step) {
    Classes classes = lexicon.graph().possible().classes();
    return lexicon.graph().with(step.property()).stream()
        .limit(1)
        .anyMatch(
            edge ->
                classes.types(edge.subject()).stream()
                    .filter(type -> !Nodes.isBuiltIn(type))
                    .anyMatch(classes.types(edge.object())::contains));
  }

  private boolean annotates(Step step) {
    return properties.equivalents(step).stream()
        .anyMatch(same -> lexicon.annotates(same.property()));
  }

  boolean isByVerbs(Route route) {
    return route.steps().stream()
        .flatMap(step -> names(step).keySet().stream())
        .filter(name -> !name.words().isEmpty())
        .noneMatch(name -> name.noun() || name.isPlace());
  }

  boolean isAnUnsaidDeed(Route route) {
    return route.steps().size() == 1
        && isByVerbs(route)
        && names(route.steps().get(0)).keySet().stream()
            .flatMap(name -> name.words().stream())
            .noneMatch(
                word ->
                    asked.echoes(word)
                        || Stream.of("owning", "owned", "placed")
                            .anyMatch(cue -> Asked.cues(cue).contains(word)));
  }

  /** To work with or for somebody is neither to share a project with them nor to report to them. */
  boolean mistakesATie(Link link, Route route, Set<Value> others) {
    return (arePeople(others) || (route.steps().size() > 1 && asked.has("with")))
        && link.words().stream()
            .filter(
                at ->
                    asked.is(at, "work", "works", "worked", "working")
                        && asked.is(at + 1, "with", "for"))
            .anyMatch(
                at ->
                    route.steps().stream()
                        .flatMap(step -> names(step).keySet().stream())
                        .noneMatch(name -> asked.is(at + 1, name.particle())));
  }

  boolean arePeople(Set<Value> things) {
    Classes classes = lexicon.graph().possible().classes();
    return things.stream()
        .limit(1)
        .anyMatch(one -> !Collections.disjoint(classes.types(one), lexicon.people()));
  }

  boolean givesLiterals(IRI property) {
    return lexicon.givesLiterals(property);
  }

  boolean asksForACount() {
    return asked.has("many");
  }

  boolean spells(Link link, Route route) {
    return Double.isFinite(naming(link.words().stream().map(asked::word).toList(), route));
  }

  /**
   * The doubt that some words name the number at a route's end, or infinity.
   *
   * @param graded whether an adjective names it, so that the words need only lead there
   */
  double measuring(List<Integer> words, Paths.Path path, boolean graded) {
    List<Step> steps = path.route().steps();
    List<PropertyName> names =
        steps.stream().flatMap(step -> names(step).keySet().stream()).toList();
    double doubt = 0;
    Set<PropertyName> said = new LinkedHashSet<>();
    for (int at : words) {
      PropertyName best =
          Collections.min(names, comparingDouble(name -> wordFit.quantity(at, name)));
      double likeness = wordFit.quantity(at, best);
      if (likeness <= passedOver(at) && Double.isFinite(likeness)) {
        said.add(best);
      }
      doubt += Math.min(likeness, passedOver(at));
    }
    boolean own = names(steps.get(0)).keySet().stream().anyMatch(said::contains);
    boolean borrowed =
        steps.size() > 1 && !own && path.unnamed() == 0 && !holdsValues(steps.get(0));
    // "Four members" are not members aged four, nor is an album as old as its label.
    Step last = steps.get(steps.size() - 1);
    boolean unasked =
        !graded && names(last).keySet().stream().noneMatch(said::contains) && !holdsValues(last);
    return said.isEmpty() || borrowed || unasked
        ? Double.POSITIVE_INFINITY
        : doubt
            + said.stream().mapToDouble(name -> unsaid(name, words, true)).sum()
            + (steps.size() - 1) * (own || path.unnamed() > 0 ? Doubt.USUAL : Doubt.STEP);
  }

  /** The doubt that some words, which need not be the question's, name a step of a route. */
  double naming(List<String> words, Route route) {
    return route.steps().stream()
        .flatMap(step -> names(step).keySet().stream())
        .mapToDouble(
            name ->
                words.stream()
                        .mapToDouble(word -> Likeness.bySpelling(word, name.words()))
                        .min()
                        .orElse(Double.POSITIVE_INFINITY)
                    + Doubt.SLIGHT
                        * name.words().stream()
                            .filter(word -> !words.contains(word) && !asked.echoes(word))
                            .count())
        .min()
        .orElse(Double.POSITIVE_INFINITY);
  }

  Map<PropertyName, Boolean> names(Step step) {
    return wordFit.names(step);
  }

  /** Whether the word may say only that two things are linked. */
  boolean isVague(int word) {
    return Double.isFinite(passedOver(word));
  }

  private double passedOver(int word) {
    if (asked.cues(word, "bland")) {
      return Doubt.TIE / 2;
    } else if (asked.cues(word, "possessing")) {
      return Double.POSITIVE_INFINITY;
    }
    return Stream.of("relating", "owning", "owned", "placed").anyMatch(cue -> asked.cues(word, cue))
        ? Doubt.SLIGHT * 2
        : Double.POSITIVE_INFINITY;
  }

  /** The words of a name that the question lacks. The last says what the values are. */
  private double unsaid(PropertyName name, List<Integer> words, boolean headless) {
    double doubt = 0;
    boolean spelt =
        words.stream()
            .anyMatch(at -> Double.isFinite(Likeness.bySpelling(asked.word(at), name.words())));
    for (int at = 0; at < name.words().size(); at++) {
      String word = name.words().get(at);
      boolean last =
          headless
              && spelt
              && name.noun()
              && at == name.words().size() - 1
              && !Asked.cues("nominal").contains(word);
      boolean own = words.stream().anyMatch(place -> Likeness.spells(asked.word(place), word));
      if (!own && Asked.cues("order").contains(word) && asked.anyCues(0, asked.size(), "order")) {
        return Double.POSITIVE_INFINITY;
      }
      doubt += own ? 0 : asked.echoes(word) ? Doubt.TIE / 4 : last ? Doubt.EMPTY : Doubt.SLIGHT;
    }
    return doubt;
  }

  /** With no word for it, "has", "of" and "in" still favour some properties, as do the classes. */
  private double misfit(Link link, Step step) {
    return names(step).entrySet().stream()
        .mapToDouble(
            entry -> {
              PropertyName name = entry.getKey();
              int agreement = link.ownership() * name.ownership() * (entry.getValue() ? 1 : -1);
              return (1 - agreement) * Doubt.TIE * 1.25
                  + (link.placed() && !name.isPlace() ? Doubt.TIE * 1.25 : 0)
                  - (name.words().stream().anyMatch(asked::echoes) ? Doubt.SLIGHT : 0);
            })
        .min()
        .orElse(0);
  }
}
