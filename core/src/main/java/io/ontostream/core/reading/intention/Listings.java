package io.ontostream.core.reading.intention;

import io.ontostream.core.ontology.told.Expressions;
import io.ontostream.core.ontology.told.PropertyEnd;
import io.ontostream.core.ontology.told.Restriction;
import io.ontostream.core.ontology.told.ToldIndex;
import io.ontostream.core.text.Words;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.semanticweb.owlapi.model.OWLClass;
import org.semanticweb.owlapi.model.OWLClassExpression;
import org.semanticweb.owlapi.model.OWLPropertyExpression;

/** Finds the classes that an intention names outright, and the lists that it makes of them. */
final class Listings {
  private static final double LISTED = 0.6;
  private static final int LONGEST_GAP = 6;

  private final Prose prose;
  private final ToldIndex outline;
  private final List<Spot> named = new ArrayList<>();

  Listings(Prose prose, ToldIndex outline, Stream<Spot> classSpots) {
    this.prose = prose;
    this.outline = outline;
    classSpots
        .filter(spot -> spot.score() >= LISTED)
        .sorted(Comparator.comparingDouble(Spot::score).reversed())
        .forEachOrdered(
            spot -> {
              if (named.stream().noneMatch(spot::overlaps)) {
                named.add(spot);
              }
            });
    named.sort(Comparator.comparingInt(Spot::first));
  }

  /** The best spot for each stretch of words, in the order of the text. */
  List<Spot> named() {
    return named;
  }

  /** "Espresso, milk and sugar", "a garage or a carport". */
  List<Frame.Filler> lists() {
    List<Frame.Filler> lists = new ArrayList<>();
    int first = 0;
    while (first < named.size()) {
      int last = first;
      int joined = first;
      boolean choice = false;
      while (last + 1 < named.size() && areListed(named.get(last), named.get(last + 1))) {
        List<String> gap = gap(named.get(last), named.get(last + 1));
        last++;
        choice |= gap.contains("or") || gap.contains("nor") || gap.contains("/");
        joined = gap.stream().anyMatch(Listings::isConjunction) ? last : joined;
      }
      if (joined > first) {
        List<Spot> members = List.copyOf(named.subList(first, joined + 1));
        OWLClassExpression union =
            Expressions.anyOf(members.stream().map(spot -> spot.entity().asOWLClass()).toList());
        lists.add(new Frame.Filler(union, members, !choice));
      }
      first = joined + 1;
    }
    named.stream().filter(this::isAfterthought).forEach(last -> lists.addAll(pairsEndingIn(last)));
    return lists;
  }

  /** "Somebody who speaks a language", "a technician with a certificate": what a value has. */
  List<OWLClassExpression> described(List<OWLPropertyExpression> properties) {
    List<OWLClassExpression> described = new ArrayList<>();
    for (Spot spot : named) {
      boolean relative =
          IntStream.range(spot.first() - 4, spot.first())
              .anyMatch(
                  i ->
                      prose.word(i).matches("who|that|which|with|having")
                          && prose.clause(i) == prose.clause(spot.first()));
      for (OWLPropertyExpression property :
          relative ? properties : List.<OWLPropertyExpression>of()) {
        List<PropertyEnd> ranges = outline.ranges(property);
        if (property.isOWLObjectProperty()
            && !ranges.isEmpty()
            && ranges.stream()
                .allMatch(range -> outline.isA(spot.entity().asOWLClass(), range.type()))) {
          described.add(Restriction.some(property, spot.entity().asOWLClass()).expression());
        }
      }
    }
    return described;
  }

  /** Whether nothing but commas and conjunctions stands between the spots. */
  boolean areListed(List<Spot> spots) {
    return IntStream.range(1, spots.size()).allMatch(i -> adjoin(spots.get(i - 1), spots.get(i)));
  }

  boolean names(String literal) {
    return Pattern.compile("(?i)(?<!\\p{L})" + Pattern.quote(literal) + "(?!\\p{L})")
        .matcher(prose.text())
        .find();
  }

  private boolean areListed(Spot one, Spot next) {
    return adjoin(one, next) && areAlike(one.entity().asOWLClass(), next.entity().asOWLClass());
  }

  private List<Frame.Filler> pairsEndingIn(Spot last) {
    OWLClass type = last.entity().asOWLClass();
    return named.stream()
        .filter(spot -> spot.last() < last.first() && areAlike(spot.entity().asOWLClass(), type))
        .map(
            spot ->
                new Frame.Filler(
                    Expressions.anyOf(List.of(spot.entity().asOWLClass(), type)),
                    List.of(spot, last),
                    true))
        .toList();
  }

  /** "..., and bearings too." */
  private boolean isAfterthought(Spot spot) {
    int before = spot.first() - (Words.isA("determiner", prose.word(spot.first() - 1)) ? 2 : 1);
    return prose.word(before).matches("and|plus")
        && (prose.word(spot.last() + 1).equals("too")
            || prose.word(spot.last() + 2).equals("well"));
  }

  private boolean adjoin(Spot one, Spot next) {
    List<String> gap = gap(one, next);
    long strangers =
        IntStream.range(one.last() + 1, next.first())
            .filter(
                i ->
                    prose.figureAt(i) == null
                        && prose.token(i).isContent()
                        && !TurnsOfPhrase.TALK.has(prose.symbol(i))
                        && !isConjunction(prose.word(i)))
            .count();
    // "Seals are fitted, and the bearings ..." starts a new clause.
    boolean restarts = strangers > 0 && Collections.indexOfSubList(gap, List.of(",", "and")) >= 0;
    return gap.size() <= LONGEST_GAP
        && !restarts
        && strangers <= 1
        && prose.sentence(one.first()) == prose.sentence(next.first())
        && gap.stream().anyMatch(word -> word.equals(",") || isConjunction(word))
        && gap.stream()
            .noneMatch(
                word ->
                    word.matches("no|not|never|but|either|only") || Words.isA("auxiliary", word))
        && gap.stream()
            .dropWhile(word -> !isConjunction(word))
            .noneMatch(word -> word.equals(",") || Words.isA("pronoun", word));
  }

  /** Neither is under the other, and they share an ancestor or have none. */
  private boolean areAlike(OWLClass one, OWLClass other) {
    return !outline.related(one, other)
        && (!Collections.disjoint(outline.lineage(one), outline.lineage(other))
            || (outline.parents(one).isEmpty() && outline.parents(other).isEmpty()));
  }

  private List<String> gap(Spot one, Spot next) {
    return IntStream.range(one.last() + 1, next.first())
        .filter(i -> prose.figureAt(i) == null)
        .mapToObj(prose::word)
        .toList();
  }

  private static boolean isConjunction(String word) {
    return word.matches("and|or|nor|plus|well|together|&|/|\\+");
  }
}
