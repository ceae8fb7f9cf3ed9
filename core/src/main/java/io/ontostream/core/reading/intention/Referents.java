package io.ontostream.core.reading.intention;

import io.ontostream.core.linking.Name;
import io.ontostream.core.ontology.told.ToldIndex;
import io.ontostream.core.text.Token;
import io.ontostream.core.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.semanticweb.owlapi.model.OWLClass;
import org.semanticweb.owlapi.model.OWLEntity;

/** The terms that the subjects and fillers of a text may stand for, each with a weight. */
final class Referents {
  /** Half of a name's words are the least that point to it: "seat" for "window seat". */
  private static final double HINTED = 0.3;

  /** The cosine from which another word is worth a guess. Unrelated nouns score about 0.3. */
  private static final double SYNONYMOUS = 0.4;

  /** What a guess counts for, beside a name that is spelt out. */
  private static final double GUESSED = 0.6;

  /** The least weight of a name in the text for a role that the model did not give it. */
  private static final double OVERLOOKED = 0.01;

  /** A name with this share of the best one's score is left for the axioms to choose. */
  private static final double NEARLY = 0.5;

  /** What such a name keeps of the probability that the model did give it. */
  private static final double SECOND_CHOICE = 0.3;

  private final Terms terms;
  private final ToldIndex outline;
  private final Wording wording;
  private final Likeness likeness;
  private final List<OWLEntity> candidates;
  private final boolean guesses;

  /**
   * @param guesses whether a word may be taken for a name that only means much the same
   */
  Referents(
      Terms terms,
      ToldIndex outline,
      Wording wording,
      List<OWLEntity> candidates,
      boolean guesses) {
    this.terms = terms;
    this.outline = outline;
    this.wording = wording;
    this.likeness = new Likeness(terms, outline, wording);
    this.candidates = candidates;
    this.guesses = guesses;
  }

  /** One term for each member of a list; none where a member names nothing. */
  List<Likely<Doubted<List<OWLEntity>>>> ofList(List<Span> spans, Predicate<OWLEntity> kind) {
    if (spans.size() == 1) {
      return of(spans.get(0), kind).stream().map(Referents::alone).toList();
    }
    List<Likely<Doubted<OWLEntity>>> best =
        spans.stream()
            .flatMap(span -> of(span, kind.and(Predicate.not(Name::isProperty))).stream().limit(1))
            .toList();
    if (best.isEmpty() || best.size() < spans.size()) {
      return List.of();
    }
    Doubted<List<OWLEntity>> all =
        new Doubted<>(best.stream().map(one -> one.value().value()).distinct().toList(), null);
    for (Likely<Doubted<OWLEntity>> one : best) {
      all = all.doubting(one.value().doubt());
    }
    return List.of(
        new Likely<>(all, best.stream().mapToDouble(Likely::probability).min().orElse(0)));
  }

  /** The names that the text spells out elsewhere, in case the model marked the wrong words. */
  List<Likely<Doubted<List<OWLEntity>>>> overlooked(
      Tagging tagging, Role role, Predicate<OWLEntity> kind) {
    List<Span> marked = role == Role.SUBJECT ? wording.subjects() : wording.fillers();
    Optional<Span> unknown = unknown(marked);
    List<Likely<Doubted<List<OWLEntity>>>> found = new ArrayList<>();
    for (Span name : terms.namesIn(wording.text())) {
      if (marked.stream().noneMatch(name::overlaps)) {
        double weight = Math.max(OVERLOOKED, tagging.strength(name, role) * SECOND_CHOICE);
        // Words that name nothing leave a doubt, unless the model finds the name about as likely
        // and they stand in front of it, where they add nothing to it.
        String doubt =
            unknown
                .filter(
                    span ->
                        (role == Role.FILLER && span.first() > name.last())
                            || tagging.strength(span, role) > 2 * tagging.strength(name, role))
                .map(span -> Doubted.lacking(span.written()))
                .orElse(null);
        // A word that names nothing is no ground for turning the rule round.
        if (doubt != null
            && (role == Role.FILLER || marked.size() > 1)
            && (role == Role.FILLER ? wording.subjects() : wording.fillers())
                .stream().anyMatch(name::overlaps)) {
          continue;
        }
        terms.named(name).stream()
            .filter(kind)
            .forEach(
                entity -> found.add(new Likely<>(new Doubted<>(List.of(entity), doubt), weight)));
      }
    }
    return found;
  }

  /** The first of the spans that no name is spelt like. */
  Optional<Span> unknown(List<Span> spans) {
    return spans.stream()
        .filter(span -> !isVague(span) && spelt(span, any -> true).isEmpty())
        .findFirst();
  }

  /** "Somebody" and "things" leave it to the property what its values are. */
  static boolean isVague(Span span) {
    return Likeness.content(span.tokens()).stream()
        .allMatch(word -> Words.isA("vague noun", word.word()));
  }

  private List<Likely<Doubted<OWLEntity>>> of(Span span, Predicate<OWLEntity> kind) {
    List<Likely<Doubted<OWLEntity>>> spelt = spelt(span, kind);
    if (!guesses || spelt.stream().anyMatch(one -> one.value().doubt() == null)) {
      return spelt;
    }
    return Likely.ranked(
        Stream.concat(
            spelt.stream(),
            candidates.stream()
                .filter(kind)
                .map(entity -> new Likely<>(entity, likeness.meant(span.tokens(), entity)))
                .filter(guess -> guess.probability() >= SYNONYMOUS)
                .map(
                    guess ->
                        guess
                            .times(GUESSED)
                            .map(
                                entity ->
                                    new Doubted<>(entity, Doubted.lacking(span.written()))))));
  }

  /** The dictionary is asked only where the spelling does not account for the words. */
  private List<Likely<Doubted<OWLEntity>>> spelt(Span span, Predicate<OWLEntity> kind) {
    List<Likely<Doubted<OWLEntity>>> strict = spelt(span, kind, false);
    boolean enough =
        !guesses
            || strict.stream()
                .anyMatch(
                    one ->
                        one.value().doubt() == null
                            && one.probability() > NEARLY
                            && !Name.isProperty(one.value().value()));
    return enough ? strict : spelt(span, kind, true);
  }

  /** A name that is spelt in full leaves no room for those that are spelt in part. */
  private List<Likely<Doubted<OWLEntity>>> spelt(
      Span span, Predicate<OWLEntity> kind, boolean loosely) {
    List<Token> context = new ArrayList<>(wording.verb());
    wording.subjects().stream()
        .filter(other -> !other.equals(span))
        .forEach(other -> context.addAll(other.tokens()));
    List<Likely<Doubted<OWLEntity>>> found = new ArrayList<>();
    for (OWLEntity entity : candidates.stream().filter(kind).toList()) {
      Likeness.Match match = likeness.spelt(span, entity, context, loosely);
      if (match.score() >= HINTED) {
        boolean rivalled = match.score() == Likeness.REWORDED && hasANearerRival(span, entity);
        String doubt =
            match.unread().isEmpty() && !rivalled ? null : Doubted.lacking(span.written());
        // "Seal" is the class sooner than the property "has seal".
        double score = match.score() * (entity.isOWLObjectProperty() ? Likeness.SPELT : 1);
        found.add(new Likely<>(new Doubted<>(entity, doubt), score));
      }
    }
    double best = found.stream().mapToDouble(Likely::probability).max().orElse(0);
    return Likely.ranked(
        found.stream()
            .filter(one -> one.probability() >= (best == 1 ? 1 : best * NEARLY))
            .filter(one -> found.stream().noneMatch(other -> isOutdone(one, other))));
  }

  /** To the dictionary a freezer is a fridge, though the refrigerator be nearer in meaning. */
  private boolean hasANearerRival(Span span, OWLEntity entity) {
    double own = likeness.meant(span.tokens(), entity);
    return entity instanceof OWLClass type
        && candidates.stream()
            .anyMatch(
                other ->
                    other instanceof OWLClass rival
                        && !outline.related(type, rival)
                        && likeness.meant(span.tokens(), rival) > own);
  }

  /** "Bike" is the bicycle, whatever the axioms say of the e-bike. */
  private boolean isOutdone(Likely<Doubted<OWLEntity>> one, Likely<Doubted<OWLEntity>> other) {
    return other.probability() >= one.probability()
        && other.value().doubt() == null
        && one.value().value() instanceof OWLClass narrow
        && other.value().value() instanceof OWLClass wide
        && outline.isA(narrow, wide)
        && !outline.isA(wide, narrow);
  }

  private static Likely<Doubted<List<OWLEntity>>> alone(Likely<Doubted<OWLEntity>> one) {
    return one.map(term -> new Doubted<>(List.of(term.value()), term.doubt()));
  }
}
