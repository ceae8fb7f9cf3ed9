package io.ontostream.core.reading.intention;

import com.google.common.collect.Iterables;
import io.ontostream.core.ontology.Vocabulary;
import io.ontostream.core.ontology.told.PropertyEnd;
import io.ontostream.core.ontology.told.ToldIndex;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.semanticweb.owlapi.model.OWLClass;
import org.semanticweb.owlapi.model.OWLEntity;

/** An intention seen through a frame: its words, with the subject and the filler marked. */
final class Scene {
  private final Prose prose;
  private final Frame frame;
  private final List<Spot> named;
  private final ToldIndex outline;
  private final Vocabulary vocabulary;
  private final Roles roles;
  private final Map<TurnsOfPhrase, Boolean> said = new EnumMap<>(TurnsOfPhrase.class);

  /** The clauses that speak of some other subject: "a studio, in contrast, is fine with one". */
  private final BitSet digressions;

  Scene(Prose prose, Frame frame, List<Spot> named, ToldIndex outline, Vocabulary vocabulary) {
    this.vocabulary = vocabulary;
    this.prose = prose;
    this.frame = frame;
    this.named = named;
    this.outline = outline;
    this.roles = new Roles(prose);
    this.digressions = new Digressions(this, outline).clauses();
  }

  /** Whether the class is a value that the property could have, but not the filler. */
  boolean isOtherValue(OWLClass type) {
    List<PropertyEnd> ranges = outline.ranges(frame.property());
    return !outline.related(type, frame.filler().type())
        && !outline.related(type, frame.subject())
        && !ranges.isEmpty()
        && ranges.stream().allMatch(range -> outline.isA(type, range.type()));
  }

  private boolean isOwnClause(int clause) {
    Spot subject = frame.subjectSpot();
    return clause == prose.clause(frame.anchor())
        || (subject != null && clause == prose.clause(subject.first()));
  }

  /**
   * "Like all vehicles, a van ...": the same rule of the ancestor, unless the class has its own.
   */
  Optional<Scene> generalised() {
    boolean hasOwn =
        outline.conditions(frame.subject(), frame.property()).stream()
            .anyMatch(c -> c.owner().equals(frame.subject()));
    if (hasOwn
        || !mentions(TurnsOfPhrase.ALIKE)
        || outline.domains(frame.property()).stream()
            .anyMatch(end -> !end.restrictions().isEmpty())) {
      return Optional.empty();
    }
    Set<OWLClass> lineage = outline.lineage(frame.subject());
    return named.stream()
        .filter(
            spot ->
                !isInRule(spot.first())
                    && !spot.entity().equals(frame.subject())
                    && lineage.contains(spot.entity().asOWLClass()))
        .filter(spot -> clauseSays(spot.first(), TurnsOfPhrase.ALIKE))
        .findFirst()
        .map(
            spot ->
                new Scene(
                    prose,
                    new Frame(
                        spot.entity().asOWLClass(),
                        frame.subjectSpot(),
                        frame.property(),
                        frame.filler(),
                        frame.score(),
                        frame.support()),
                    named,
                    outline,
                    vocabulary));
  }

  Prose prose() {
    return prose;
  }

  Frame frame() {
    return frame;
  }

  Polarity polarity() {
    return new Polarity(this);
  }

  Roles roles() {
    return roles;
  }

  List<Spot> named() {
    return named;
  }

  /** The places where the text names other values that the property could have. */
  List<Spot> otherValues() {
    return named.stream()
        .filter(
            spot ->
                spot.score() >= Spot.NAMED && !isFiller(spot.first()) && !isSubject(spot.first()))
        .filter(spot -> isOtherValue(spot.entity().asOWLClass()))
        .toList();
  }

  boolean isDigression(int index) {
    return digressions.get(prose.clause(index));
  }

  boolean hasDigression() {
    return !digressions.isEmpty();
  }

  boolean isInRule(int index) {
    return isOwnClause(prose.clause(index));
  }

  boolean isSubject(int index) {
    Spot spot = frame.subjectSpot();
    return (spot != null && spot.covers(index))
        || (!isFramedFiller(index) && repeats(index, frame.subject()));
  }

  boolean isFiller(int index) {
    return isFramedFiller(index)
        || (!isSubject(index)
            && frame.filler().type().classesInSignature().anyMatch(type -> repeats(index, type)));
  }

  /** Whether the word names a wider class than the filler: "part", where the filler is a seal. */
  private boolean isValue(int index) {
    return named.stream()
        .filter(spot -> spot.covers(index) && spot.score() >= Spot.NAMED)
        .map(spot -> spot.entity().asOWLClass())
        .anyMatch(
            type ->
                outline.isA(frame.filler().type(), type) && !outline.isA(frame.subject(), type));
  }

  private boolean isFramedFiller(int index) {
    return frame.filler().spots().stream().anyMatch(spot -> spot.covers(index));
  }

  private boolean repeats(int index, OWLClass type) {
    return named.stream().anyMatch(spot -> spot.covers(index) && spot.entity().equals(type));
  }

  /** Whether the text says it of this subject. */
  boolean says(TurnsOfPhrase wording) {
    return said.computeIfAbsent(
        wording, key -> wording.isIn(symbols(index -> !isDigression(index), -1)));
  }

  /** Whether there may be no filler. "Milk is optional" does not say so of the espresso. */
  boolean isOptional() {
    BitSet aboutOthers = new BitSet();
    otherValues().forEach(spot -> aboutOthers.set(prose.clause(spot.first())));
    IntStream.range(0, prose.size())
        .filter(this::isFiller)
        .forEach(index -> aboutOthers.clear(prose.clause(index)));
    return says(TurnsOfPhrase.OPTIONAL)
        && TurnsOfPhrase.OPTIONAL.isIn(
            symbols(index -> !isDigression(index) && !aboutOthers.get(prose.clause(index)), -1));
  }

  /** Whether the text says it at all, if only of something else. */
  boolean mentions(TurnsOfPhrase wording) {
    return wording.isIn(symbols(index -> true, -1));
  }

  /** Whether the clauses that state the rule say it. */
  boolean ruleSays(TurnsOfPhrase wording) {
    return wording.isIn(symbols(this::isInRule, -1));
  }

  /** Whether the sentence says it of the number or the filler at an index. */
  boolean saysOf(int index, TurnsOfPhrase wording) {
    return wording.isIn(symbols(other -> prose.sentence(other) == prose.sentence(index), index));
  }

  /** How few words the sentence takes to say it of the number at an index. */
  int distanceOf(int index, TurnsOfPhrase wording) {
    return wording.shortestIn(
        symbols(other -> prose.sentence(other) == prose.sentence(index), index));
  }

  boolean isAkinToFiller(Spot spot) {
    return outline.related(spot.entity().asOWLClass(), frame.filler().type());
  }

  String label(OWLEntity entity) {
    return vocabulary.label(entity);
  }

  /** Whether the clause at an index says it. */
  boolean clauseSays(int index, TurnsOfPhrase wording) {
    return wording.isIn(symbols(other -> prose.clause(other) == prose.clause(index), -1));
  }

  /** The kept words, with the number or filler at the index {@code focus} marked, if any is. */
  List<String> symbols(IntPredicate kept, int focus) {
    List<String> symbols = new ArrayList<>();
    for (int i = 0; i < prose.size(); i++) {
      if (i > 0 && prose.clause(i) != prose.clause(i - 1) && !prose.token(i - 1).isMark()) {
        symbols.add(TurnsOfPhrase.CLAUSE_END);
      }
      String symbol =
          kept.test(i)
              ? symbol(i, focus)
              : prose.symbol(i).equals(TurnsOfPhrase.SENTENCE_END)
                  ? TurnsOfPhrase.SENTENCE_END
                  : TurnsOfPhrase.CLAUSE_END;
      boolean continues =
          !Character.isLowerCase(symbol.charAt(0)) && symbol.equals(Iterables.getLast(symbols, ""));
      if (!continues) {
        symbols.add(symbol);
      }
    }
    return symbols;
  }

  private String symbol(int index, int focus) {
    Prose.Figure figure = prose.figureAt(index);
    boolean inFocus = index == focus || (figure != null && figure.first() == focus);
    if (inFocus) {
      return TurnsOfPhrase.THIS;
    }
    if (isSubject(index)) {
      return TurnsOfPhrase.SUBJECT;
    }
    if (isFiller(index)) {
      return TurnsOfPhrase.FILLER;
    }
    if (figure == null && isValue(index)) {
      return TurnsOfPhrase.VALUE;
    }
    if (figure == null || figure.vague() || prose.word(figure.first()).equals("zero")) {
      return prose.symbol(index);
    }
    return figure.bare() && figure.isOne() ? TurnsOfPhrase.ONE : TurnsOfPhrase.NUMBER;
  }
}
