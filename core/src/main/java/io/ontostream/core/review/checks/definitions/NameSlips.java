package io.ontostream.core.review.checks.definitions;

import static com.google.common.collect.ImmutableSet.toImmutableSet;

import com.google.common.base.Suppliers;
import com.google.common.collect.Iterables;
import io.ontostream.core.ontology.Term;
import io.ontostream.core.ontology.told.ToldIndex;
import io.ontostream.core.reading.definition.Fact;
import io.ontostream.core.reading.definition.Facts;
import io.ontostream.core.reading.definition.Relation;
import io.ontostream.core.review.checks.definitions.DefiningSentence.Named;
import io.ontostream.core.review.checks.words.Opposites;
import io.ontostream.core.review.inspection.Inspection;
import io.ontostream.core.text.Token;
import io.ontostream.core.text.Words;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.semanticweb.owlapi.model.OWLClass;
import org.semanticweb.owlapi.model.OWLEntity;
import org.semanticweb.owlapi.model.OWLObjectComplementOf;

/**
 * Finds a name in an axiom that the definition's words argue against, whether or not the grammar
 * could read them. Such names are mostly left over from copying a neighbouring term.
 */
final class NameSlips {
  private final Inspection inspection;
  private final Term term;
  private final DefiningSentence sentence;
  private final Supplier<Set<OWLEntity>> used;

  NameSlips(Inspection inspection, DefiningSentence sentence) {
    this.inspection = inspection;
    this.term = inspection.term();
    this.sentence = sentence;
    this.used =
        Suppliers.memoize(
            () ->
                Facts.of(term).stream()
                    .filter(NameSlips::isAffirmative)
                    .flatMap(fact -> Differences.names(fact).stream())
                    .collect(toImmutableSet()));
  }

  Optional<Slip> in(Fact fact) {
    if (!isAffirmative(fact) || Differences.names(fact).stream().anyMatch(this::isContrasting)) {
      return Optional.empty();
    }
    for (OWLEntity name : Differences.names(fact)) {
      Optional<Slip> slip =
          name.equals(term.entity())
              ? Optional.empty()
              : opposite(name, fact.target().isAnonymous())
                  .or(
                      () ->
                          lookAlike(name)
                              .filter(one -> fact.target().isAnonymous() || isGenus(one)));
      if (slip.isPresent()) {
        return slip;
      }
    }
    return Optional.empty();
  }

  /** "Opposite of" and "lacks" call for other words than the text's. */
  private boolean isContrasting(OWLEntity name) {
    return name.isOWLObjectProperty() && Opposites.areContrasting(sentence.label(name));
  }

  /** A parent's look-alike counts only where the text calls the term one. */
  private boolean isGenus(Slip slip) {
    return sentence.names().stream()
        .anyMatch(
            said ->
                said.entity().equals(slip.right())
                    && (!term.entity().isOWLClass() || sentence.isGenus(said)));
  }

  /** An inverse, a disjoint class or a complement is meant to be the opposite. */
  private static boolean isAffirmative(Fact fact) {
    return Set.of(Relation.PARENT, Relation.DOMAIN, Relation.RANGE).contains(fact.relation())
        && fact.target()
            .nestedClassExpressions()
            .noneMatch(OWLObjectComplementOf.class::isInstance);
  }

  /** "Relatively low" against "increased in magnitude"; "left valve" against "right valve". */
  private Optional<Slip> opposite(OWLEntity name, boolean inRestriction) {
    List<String> words = sentence.lemmas(name);
    for (int at = 0; at < words.size(); at++) {
      String word = words.get(at);
      Predicate<String> opposes = Opposites.of(word).orElse(null);
      List<Token> text = sentence.tokens();
      int found =
          opposes == null || words.stream().anyMatch(opposes)
              ? -1
              : Iterables.indexOf(text, one -> opposes.test(one.lemma()));
      if (opposes == null
          || found < 0
          // The tokenizer cuts "IIa" at its last capital, which leaves no numeral.
          || (Opposites.isNumber(word)
              && found + 1 < text.size()
              && text.get(found + 1).joint() == Token.Joint.IDENTIFIER)
          || sentence.last(name).equals("by")
          || sentence.isHedged()
          || text.stream().anyMatch(one -> Opposites.agree(word, one.lemma()))) {
        continue;
      }
      boolean inLabel = sentence.lemmas(term.entity()).stream().anyMatch(opposes);
      boolean labelAgrees =
          sentence.lemmas(term.entity()).stream().anyMatch(own -> Opposites.agree(word, own));
      boolean endsOnIt = found == text.size() - 1 && sentence.word(found - 1).endsWith("ly");
      // Where the label sides with the axiom, the text's word is mostly said of something else.
      if (labelAgrees && !endsOnIt) {
        continue;
      }
      // A value may be the term's counterpart, which OppositeOfLabel can tell.
      if (inLabel && ((inRestriction && name.isOWLClass()) || !isOfTheSameThing(name))) {
        continue;
      }
      boolean bothSides =
          used.get().stream().flatMap(one -> sentence.lemmas(one).stream()).anyMatch(opposes);
      boolean samePlace =
          sharesNeighbour(words, at, found, -1) || sharesNeighbour(words, at, found, 1) || endsOnIt;
      if (inLabel || (samePlace && !bothSides)) {
        return Optional.of(
            new Slip(name, sentence.quote(found, found + 1), mirror(name, at, opposes)));
      }
    }
    return Optional.empty();
  }

  /** Increased brittleness may well be decreased strength, but it is no decreased quality. */
  private boolean isOfTheSameThing(OWLEntity name) {
    if (!(name instanceof OWLClass type)) {
      return true;
    }
    String noun = sentence.last(name);
    ToldIndex outline = inspection.outline();
    return Opposites.of(noun).isPresent()
        || sentence.tokens().stream().anyMatch(word -> word.lemma().equals(noun))
        || outline.lineage(type).stream()
            .anyMatch(
                top ->
                    outline.parents(top).isEmpty() && sentence.lemmas(top).equals(List.of(noun)));
  }

  private boolean sharesNeighbour(List<String> name, int inName, int inText, int step) {
    String neighbour = sentence.word(inText + step);
    return inName + step >= 0
        && inName + step < name.size()
        && !Words.isFunctionWord(neighbour)
        && name.get(inName + step).equals(Words.lemma(neighbour));
  }

  /** The entity whose label has the opposite word in that place, if the term's review knows one. */
  private @Nullable OWLEntity mirror(OWLEntity name, int at, Predicate<String> opposes) {
    return term.vocabulary().entities().stream()
        .filter(other -> soleDifference(name, other) == at)
        .filter(other -> opposes.test(sentence.lemmas(other).get(at)))
        .findFirst()
        .orElse(null);
  }

  /**
   * The text lacks the name, and has an unused one that differs in a single word before the noun.
   */
  private Optional<Slip> lookAlike(OWLEntity name) {
    if (sentence.has(name)) {
      return Optional.empty();
    }
    for (Named said : sentence.names()) {
      int at = soleDifference(name, said.entity());
      if (at < 0 || used.get().contains(said.entity()) || said.entity().equals(term.entity())) {
        continue;
      }
      List<String> words = sentence.lemmas(said.entity());
      List<String> label = sentence.lemmas(term.entity());
      // The term's own label must side with the text.
      if (at < words.size() - 1
          && !words.equals(label)
          && label.contains(words.get(at))
          && !label.contains(sentence.lemmas(name).get(at))
          && !areRelated(name, said.entity())
          && !areRelated(term.entity(), said.entity())) {
        return Optional.of(new Slip(name, sentence.quote(said), said.entity()));
      }
    }
    return Optional.empty();
  }

  /** The one place where the labels of two entities of a kind differ, or -1. */
  private int soleDifference(OWLEntity one, OWLEntity other) {
    List<String> first = sentence.lemmas(one);
    List<String> second = sentence.lemmas(other);
    if (first.size() != second.size() || !one.isType(other.getEntityType())) {
      return -1;
    }
    int[] places =
        IntStream.range(0, first.size())
            .filter(at -> !first.get(at).equals(second.get(at)))
            .toArray();
    return places.length == 1 ? places[0] : -1;
  }

  private boolean areRelated(OWLEntity one, OWLEntity other) {
    return one instanceof OWLClass first
        && other instanceof OWLClass second
        && inspection.outline().related(first, second);
  }
}
