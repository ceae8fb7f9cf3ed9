package io.ontostream.core.reading.intention;

import io.ontostream.core.linking.Name;
import io.ontostream.core.ontology.told.ToldIndex;
import io.ontostream.core.text.Token;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.semanticweb.owlapi.model.OWLClass;
import org.semanticweb.owlapi.model.OWLEntity;
import org.semanticweb.owlapi.model.OWLPropertyExpression;
import org.semanticweb.owlapi.model.OWLPropertyRange;

/** Finds the class, property and fillers that some words are about. */
final class Framer {
  /** A frame with less than this share of the best one's weight is no rival to it. */
  private static final double RIVAL = 0.45;

  /** The weight of a term that the text leaves to the axioms to name. */
  private static final double UNSAID = 0.3;

  private final Terms terms;
  private final ToldIndex outline;
  private final Wording wording;
  private final @Nullable Tagging tagging;
  private final List<OWLEntity> candidates;
  private final Referents referents;
  private final Links links;
  private final Likeness likeness;
  private final Values values;

  /**
   * @param tagging null where a grammar found the words, and no others need be tried
   */
  Framer(
      Terms terms,
      ToldIndex outline,
      Set<OWLEntity> like,
      Wording wording,
      @Nullable Tagging tagging,
      boolean guesses) {
    Set<OWLEntity> all = new TreeSet<>(like);
    outline.conditions().stream()
        .filter(
            condition ->
                like.stream()
                    .anyMatch(
                        term ->
                            term instanceof OWLClass type && outline.isA(type, condition.owner())))
        .forEach(condition -> condition.conjunct().signature().forEach(all::add));
    all.removeIf(
        term -> term.isBuiltIn() || term.isOWLAnnotationProperty() || term.isOWLDatatype());
    this.terms = terms;
    this.outline = outline;
    this.wording = wording;
    this.tagging = tagging;
    this.candidates = List.copyOf(all);
    this.referents = new Referents(terms, outline, wording, candidates, guesses);
    List<Token> others =
        tagging == null
            ? wording.fillers().stream().flatMap(span -> span.tokens().stream()).toList()
            : wording.tokens().stream()
                .filter(
                    word ->
                        wording.subjects().stream().noneMatch(span -> span.tokens().contains(word)))
                .toList();
    this.links = new Links(terms, outline, wording, others, guesses);
    this.likeness = new Likeness(terms, outline, wording);
    this.values = new Values(outline, wording, likeness);
  }

  /** The likeliest first; none where the text's terms are not the ontology's. */
  List<Likely<Doubted<Frame>>> frames() {
    List<Likely<OWLPropertyExpression>> uses =
        candidates.stream()
            .filter(Name::isProperty)
            .flatMap(property -> links.uses(property).stream())
            .toList();
    List<Likely<Doubted<List<OWLEntity>>>> fillers =
        named(wording.fillers(), Role.FILLER, any -> true);
    Map<Frame, Likely<Doubted<Frame>>> best = new LinkedHashMap<>();
    for (Likely<Doubted<List<OWLEntity>>> subjects :
        named(wording.subjects(), Role.SUBJECT, OWLEntity::isOWLClass)) {
      List<OWLClass> classes =
          subjects.value().value().stream().map(OWLEntity::asOWLClass).toList();
      double bestNaming =
          wording.fillers().stream().allMatch(Referents::isVague)
              ? uses.stream()
                  .mapToDouble(
                      use -> links.naming(use.value(), values.implied(classes.get(0), use.value())))
                  .max()
                  .orElse(0)
              : 0;
      for (Likely<OWLPropertyExpression> use : uses) {
        filled(classes, use.value(), fillers, bestNaming)
            .filter(one -> links.isGrounded(one.value().value()))
            .map(
                one ->
                    one.times(
                        subjects.probability()
                            * use.probability()
                            * links.fit(one.value().value())))
            .map(one -> one.map(frame -> frame.doubting(subjects.value().doubt())))
            .forEach(
                one ->
                    best.merge(
                        one.value().value(),
                        one,
                        (a, b) -> a.probability() >= b.probability() ? a : b));
      }
    }
    double most = best.values().stream().mapToDouble(Likely::probability).max().orElse(0);
    return Likely.shares(
        best.values().stream()
            .filter(one -> one.probability() >= most * RIVAL)
            .map(
                one ->
                    one.times(1 / most)
                        .map(
                            frame ->
                                frame
                                    .doubting(links.doubt(frame.value()))
                                    .doubting(leftover(frame.value()))))
            .toList());
  }

  /** The grammar leaves no word over. */
  private @Nullable String leftover(Frame frame) {
    return tagging == null
        ? null
        : new Leftovers(terms, outline, wording, candidates, frame).doubt();
  }

  @Nullable String doubt(Frame frame, Statement statement) {
    if (Set.of(Sense.ONLY, Sense.BOTH).contains(statement.sense()) && speaksOfSomeValues(frame)) {
      return "The text speaks of one kind of value, and “only” would bind them all.";
    }
    return countsAnUnsaidKind(frame, statement)
        ? "The text does not say which kind of value it counts."
        : null;
  }

  /** "Its brakes are all disc brakes" says nothing of its other parts. */
  private boolean speaksOfSomeValues(Frame frame) {
    return terms.namesIn(wording.text()).stream()
        .filter(
            name ->
                frame
                    .property()
                    .signature()
                    .allMatch(property -> likeness.share(property, name.tokens()) == 0))
        .flatMap(name -> terms.named(name).stream())
        .filter(OWLEntity::isOWLClass)
        .map(OWLEntity::asOWLClass)
        .filter(
            kind -> !frame.fillers().contains(kind) && !outline.isA(frame.subjects().get(0), kind))
        .anyMatch(
            kind -> outline.isA(frame.anyFiller(), kind) && isNarrowerThanTheRange(kind, frame));
  }

  private boolean isNarrowerThanTheRange(OWLClass type, Frame frame) {
    return outline.ranges(frame.property()).stream()
        .noneMatch(end -> outline.isA(end.type(), type));
  }

  /** "At most two members" bounds all members, though the axioms count only the climbers. */
  private boolean countsAnUnsaidKind(Frame frame, Statement statement) {
    OWLPropertyRange filler = frame.anyFiller();
    return Set.of(Sense.MAX, Sense.EXACT, Sense.RANGE).contains(statement.sense())
        && filler instanceof OWLClass type
        && !type.isOWLThing()
        && !wording.fillers().isEmpty()
        && wording.fillers().stream()
            .allMatch(
                span ->
                    frame
                        .property()
                        .signature()
                        .anyMatch(
                            property ->
                                terms.named(span).contains(property)
                                    || likeness.share(property, span.tokens()) >= Likeness.SPELT))
        && likeness.share(type, wording.tokens()) == 0
        && isNarrowerThanTheRange(type, frame);
  }

  /** Why there is no frame. */
  String obstacle() {
    return referents
        .unknown(Stream.concat(wording.subjects().stream(), wording.fillers().stream()).toList())
        .map(span -> Doubted.lacking(span.written()))
        .orElse("Name the class, the property and its values, as the ontology does.");
  }

  private List<Likely<Doubted<List<OWLEntity>>>> named(
      List<Span> spans, Role role, Predicate<OWLEntity> kind) {
    List<Likely<Doubted<List<OWLEntity>>>> found = new ArrayList<>(referents.ofList(spans, kind));
    if (tagging != null) {
      found.addAll(referents.overlooked(tagging, role, kind));
    }
    return found;
  }

  private Stream<Likely<Doubted<Frame>>> filled(
      List<OWLClass> subjects,
      OWLPropertyExpression property,
      List<Likely<Doubted<List<OWLEntity>>>> fillers,
      double bestNaming) {
    OWLPropertyRange implied = values.implied(subjects.get(0), property);
    List<Likely<Doubted<List<OWLPropertyRange>>>> found = new ArrayList<>();
    for (Likely<Doubted<List<OWLEntity>>> filler : fillers) {
      List<OWLEntity> named = filler.value().value();
      List<OWLPropertyRange> types =
          property.getSignature().containsAll(named)
              ? List.of(implied)
              : Values.of(named, property);
      if ((!types.isEmpty() && !named.equals(subjects)) || isReflexive(types, subjects)) {
        found.add(filler.map(one -> new Doubted<>(types, one.doubt())));
      }
    }
    values
        .described(subjects.get(0), property)
        .forEach(one -> found.add(one.map(type -> new Doubted<>(List.of(type), null))));
    if (wording.fillers().stream().allMatch(Referents::isVague)) {
      // With no filler to go by, the axioms must not pick a property that the words fit less.
      double named = links.naming(property, implied);
      if (named > 0 && named >= bestNaming) {
        found.add(new Likely<>(new Doubted<>(List.of(implied), null), UNSAID));
      } else if (bestNaming == 0) {
        found.add(
            new Likely<>(
                new Doubted<>(List.of(implied), "The text does not name the values."),
                UNSAID * UNSAID));
      }
    } else if (links.isSaid(property)) {
      referents
          .unknown(wording.fillers())
          .ifPresent(
              span ->
                  found.add(
                      new Likely<>(
                          new Doubted<>(List.of(implied), Doubted.lacking(span.written())),
                          UNSAID)));
    }
    return found.stream()
        .map(
            one ->
                one.map(
                    types ->
                        new Doubted<>(
                            new Frame(subjects, property, types.value()), types.doubt())));
  }

  /** "A person is married to a person" names the class twice. */
  private boolean isReflexive(List<OWLPropertyRange> types, List<OWLClass> subjects) {
    return types.equals(subjects)
        && wording.fillers().stream().anyMatch(span -> terms.named(span).contains(subjects.get(0)))
        && wording.subjects().stream()
            .anyMatch(span -> terms.named(span).contains(subjects.get(0)));
  }
}
