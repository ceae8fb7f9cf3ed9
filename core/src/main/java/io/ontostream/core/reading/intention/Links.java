package io.ontostream.core.reading.intention;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import io.ontostream.core.linking.Name;
import io.ontostream.core.ontology.told.Condition;
import io.ontostream.core.ontology.told.PropertyEnd;
import io.ontostream.core.ontology.told.Restriction;
import io.ontostream.core.ontology.told.ToldIndex;
import io.ontostream.core.text.Grades;
import io.ontostream.core.text.Token;
import io.ontostream.core.text.Tokenizer;
import io.ontostream.core.text.Words;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.semanticweb.owlapi.model.OWLClass;
import org.semanticweb.owlapi.model.OWLDataProperty;
import org.semanticweb.owlapi.model.OWLDataRange;
import org.semanticweb.owlapi.model.OWLEntity;
import org.semanticweb.owlapi.model.OWLObject;
import org.semanticweb.owlapi.model.OWLPropertyExpression;
import org.semanticweb.owlapi.model.OWLPropertyRange;

/** How well a property, in either direction, links a text's subject to its filler. */
final class Links {
  /** What the verb multiplies a property's weight by when it spells the whole name. */
  private static final double SAID = 60;

  /**
   * The same where the name's words stand elsewhere in the text, or the verb only means the same.
   */
  private static final double HINTED = 4;

  /** The cosine from which a verb may be another word for a property. Any two reach about 0.3. */
  private static final double AKIN = 0.4;

  /** The cosine from which a verb alone is enough to pick a property. */
  private static final double ALIKE = 0.5;

  /** The cosine from which a verb says what a property does, with no dictionary to agree. */
  private static final double SAME = 0.65;

  /** Authors describe what they wrote or nearly wrote: the weights of less and less like it. */
  private static final double WRITTEN = 1;

  private static final double INHERITED = 0.7;
  private static final double NEARLY_WRITTEN = 0.5;
  private static final double HALF_WRITTEN = 0.2;
  private static final double UNWRITTEN = 0.1;

  /** For each end that the property's domain or range does not name, or leaves out. */
  private static final double UNSTATED = 0.8;

  private static final double MISFIT = 0.4;

  /** An inverse with no name is seldom meant, unless the verb's voice says so. */
  private static final double BACKWARDS = 0.25;

  private static final ImmutableList<ImmutableSet<String>> ALIKE_PREPOSITIONS =
      ImmutableList.of(
          ImmutableSet.of("in", "inside", "within", "at", "on", "upon", "into"),
          ImmutableSet.of("of", "from", "out"),
          ImmutableSet.of("to", "with", "into", "onto"));

  private final Terms terms;
  private final ToldIndex outline;
  private final Wording wording;
  private final Likeness likeness;
  private final List<Token> predicate;

  /** Of those, the words that can tell one property from another. */
  private final List<Token> verb;

  private final List<Token> others;
  private final boolean guesses;

  /**
   * @param others the words besides the verb that may hint at the property
   */
  Links(Terms terms, ToldIndex outline, Wording wording, List<Token> others, boolean guesses) {
    this.terms = terms;
    this.outline = outline;
    this.wording = wording;
    this.likeness = new Likeness(terms, outline, wording);
    this.predicate = wording.verb().isEmpty() ? wording.unmarkedVerb() : wording.verb();
    this.verb =
        Likeness.content(predicate).stream()
            .filter(word -> !Words.isA("verb of having", word.word()))
            .toList();
    this.others = others;
    this.guesses = guesses;
  }

  /** The ways in which the text may use a property, weighed by its words alone. */
  List<Likely<OWLPropertyExpression>> uses(OWLEntity property) {
    double said = likeness.share(property, verb);
    double hinted = Math.max(likeness.share(property, others), said > 0 ? 0 : meant(property));
    double weight = 1 + SAID * said * said + HINTED * hinted * hinted;
    OWLPropertyExpression forwards = (OWLPropertyExpression) property;
    if (property.isOWLDataProperty()) {
      return List.of(new Likely<>(forwards, weight));
    }
    OWLPropertyExpression backwards = outline.inverse(forwards);
    return switch (Voice.direction(wording, terms.names(property))) {
      case FORWARDS -> List.of(new Likely<>(forwards, weight));
      case BACKWARDS -> List.of(new Likely<>(backwards, weight));
      case UNTOLD ->
          List.of(new Likely<>(forwards, weight), new Likely<>(backwards, weight * BACKWARDS));
    };
  }

  /** By the axioms alone. It never looks at a restriction's kind or number. */
  double fit(Frame frame) {
    OWLClass subject = frame.subjects().get(0);
    OWLPropertyExpression property = frame.property();
    OWLPropertyRange filler = frame.fillers().get(0);
    return precedent(subject, property, filler)
        * fit(outline.domains(property), subject)
        * fit(outline.ranges(property), filler);
  }

  /** A verb that is like nothing in the frame may be a property that the ontology lacks. */
  @Nullable String doubt(Frame frame) {
    List<OWLEntity> properties =
        Stream.of(frame.property(), outline.inverse(frame.property()))
            .flatMap(OWLObject::signature)
            .toList();
    boolean accounted =
        verb.isEmpty()
            ? wording.verb().isEmpty() || isHad(frame)
            : (Words.isA("general verb", verb.get(0).word())
                    && properties.stream().anyMatch(this::isGeneral))
                || properties.stream().anyMatch(this::isNamedByTheVerb)
                || isAValuesOwn(frame)
                || frame.anyFiller().signature().anyMatch(term -> likeness.share(term, verb) > 0);
    Optional<Token> place = wording.placing().filter(word -> verb.stream().allMatch(word::equals));
    // For a data value, "is under 12" compares and does not place.
    if (place.isPresent()
        && frame.property().isObjectPropertyExpression()
        && properties.stream().noneMatch(property -> endsLike(property, place.get()))) {
      return Doubted.lacking(place.get().word());
    }
    if (hasItsEndsSwapped(frame)) {
      return "The text may link the two the other way round.";
    }
    boolean turned =
        servesItsFiller(properties)
            || frame
                .property()
                .signature()
                .anyMatch(one -> Voice.isInDoubt(wording, terms.names(one)));
    return accounted && !turned
        ? frame
            .property()
            .signature()
            .flatMap(this::otherParticle)
            .findFirst()
            .map(Doubted::lacking)
            .orElse(null)
        : Doubted.lacking(Wording.words(predicate));
  }

  /**
   * "Is 9 m long" gives a length. Where the text names a value's property, "is recorded" and a word
   * of the subject's name say no more.
   */
  private boolean isAValuesOwn(Frame frame) {
    if (!(frame.property() instanceof OWLDataProperty property)) {
      return false;
    }
    boolean named = likeness.share(property, others) > 0;
    return verb.stream()
        .allMatch(
            word ->
                measures(word, property)
                    || (named
                        && (Words.isA("rule talk", word.word())
                            || likeness.share(frame.subjects().get(0), List.of(word)) > 0)));
  }

  private boolean measures(Token word, OWLDataProperty property) {
    String plain = Grades.plain(word.word()).orElse(word.word());
    return Grades.isGraded(plain) && likeness.isKin(property, Tokenizer.tokens(plain));
  }

  /** "Takes" and "contains" may stand for "has", and not for a deed such as "teaches". */
  private boolean isGeneral(OWLEntity property) {
    return isHaving(property)
        || likeness.share(property, others) > 0
        || (guesses && likeness.isKin(property, verb) && meant(property) > 0);
  }

  /** What "is food for" or "is required for" a thing does not eat it or have it. */
  private boolean servesItsFiller(List<OWLEntity> properties) {
    return !predicate.isEmpty()
        && properties.stream().allMatch(property -> likeness.share(property, predicate) == 0)
        && wording.subjects().stream()
            .limit(1)
            .flatMap(
                subject ->
                    wording.fillers().stream()
                        .filter(filler -> filler.first() > subject.last())
                        .map(subject::upTo))
            .anyMatch(
                between ->
                    Wording.words(between)
                        .matches(".*\\b(is|are|be) (an? )?(?!responsible)\\w+ for\\b.*"));
  }

  /** Goes by where the text names the frame's own classes, whichever words the model marked. */
  private boolean hasItsEndsSwapped(Frame frame) {
    List<Span> subject = namesOf(frame.subjects().get(0));
    List<Span> filler = namesOf(frame.anyFiller());
    Voice.Direction other =
        frame.property().isAnonymous() ? Voice.Direction.FORWARDS : Voice.Direction.BACKWARDS;
    Wording framed = new Wording(wording.text(), subject, wording.verbs(), filler, List.of());
    return subject.size() == 1
        && filler.size() == 1
        && !subject.equals(filler)
        && frame
            .property()
            .signature()
            .anyMatch(one -> Voice.direction(framed, terms.names(one)) == other);
  }

  private List<Span> namesOf(OWLPropertyRange type) {
    return terms.namesIn(wording.text()).stream()
        .filter(name -> type instanceof OWLClass named && terms.named(name).contains(named))
        .toList();
  }

  /**
   * "Translated" lies near "written", and is another deed. So the embeddings alone must find two
   * verbs all but the same, unless the dictionary relates them too.
   */
  private boolean isNamedByTheVerb(OWLEntity property) {
    return likeness.share(property, verb) > 0
        || sharesPlace(property)
        || meant(property) >= (likeness.isKin(property, verb) ? AKIN : SAME);
  }

  private boolean endsLike(OWLEntity property, Token preposition) {
    return terms.names(property).stream()
        .map(name -> name.tokens().get(name.tokens().size() - 1).word())
        .anyMatch(
            last ->
                areAlike(preposition.word(), last)
                    || (last.matches("of|location") && Words.isA("place", preposition.word())));
  }

  /** "Has a balcony" is not "employs", though the class employs something. */
  private boolean isHad(Frame frame) {
    OWLPropertyExpression property = frame.property();
    return property.isDataPropertyExpression()
        || property.signature().anyMatch(term -> isHaving(term) || likeness.share(term, others) > 0)
        || outline.ranges(property).stream().anyMatch(end -> isLike(frame.anyFiller(), end.type()))
        || outline.conditions().stream()
            .map(Condition::restriction)
            .anyMatch(
                written ->
                    outline.same(written.property(), property)
                        && isLike(written.filler(), frame.anyFiller()));
  }

  /**
   * The property's own verb with another word after it: "brewed outside" for "brewed by", "flows
   * past" for "flows into", "pays back" for "pays".
   */
  private Stream<String> otherParticle(OWLEntity property) {
    List<Token> said = wording.tokens();
    List<List<Token>> names = terms.names(property).stream().map(Name::tokens).toList();
    return IntStream.range(1, said.size() - 1)
        .filter(at -> wording.verb().contains(said.get(at - 1)) && said.get(at - 1).isContent())
        .filter(
            at ->
                Words.isA("preposition", said.get(at).word())
                    || Words.isA("particle", said.get(at).word()))
        .filter(at -> names.stream().allMatch(name -> partsWays(name, said, at)))
        .mapToObj(at -> Wording.words(said.subList(at - 1, at + 1)));
  }

  private static boolean partsWays(List<Token> name, List<Token> said, int at) {
    Token last = name.get(name.size() - 1);
    String particle = said.get(at).word();
    if (name.size() == 1) {
      return Likeness.among(said.get(at - 1), name) == 1
          && (Words.isA("particle", particle) || particle.matches("for|against|without|near|on"));
    }
    // Whatever the verb, "to" is not "from".
    boolean opposed = Set.of("to", "from").equals(ImmutableSet.of(particle, last.word()));
    return (opposed
            || Likeness.among(said.get(at - 1), name.subList(name.size() - 2, name.size() - 1))
                == 1)
        && Words.isA("preposition", last.word())
        && said.stream().skip(at).noneMatch(later -> areAlike(later.word(), last.word()));
  }

  private static boolean areAlike(String preposition, String other) {
    return preposition.equals(other)
        || ALIKE_PREPOSITIONS.stream()
            .anyMatch(group -> group.contains(preposition) && group.contains(other));
  }

  /**
   * "Has" alone does not mean "commands", unless other words or the axioms tie that property to the
   * subject.
   */
  boolean isGrounded(Frame frame) {
    OWLPropertyExpression property = frame.property();
    OWLClass subject = frame.subjects().get(0);
    return !verb.isEmpty()
        || wording.verb().isEmpty()
        || property.signature().anyMatch(term -> isHaving(term) || likeness.share(term, others) > 0)
        || outline.domains(property).stream().anyMatch(end -> isLike(subject, end.type()))
        || outline.ranges(property).stream().anyMatch(end -> isLike(frame.anyFiller(), end.type()))
        || outline.conditions().stream()
            .filter(written -> outline.same(written.restriction().property(), property))
            .anyMatch(
                written ->
                    outline.related(written.owner(), subject)
                        && areAkin(written.restriction().filler(), frame.anyFiller()))
        || property.isDataPropertyExpression();
  }

  /** A class with no parent may be akin to anything. */
  private boolean areAkin(OWLPropertyRange one, OWLPropertyRange other) {
    return !(one instanceof OWLClass type && other instanceof OWLClass kind)
        || outline.parents(kind).isEmpty()
        || !Collections.disjoint(outline.lineage(type), outline.lineage(kind));
  }

  private boolean isHaving(OWLEntity property) {
    return terms.names(property).stream()
        .map(name -> name.tokens().get(0).word())
        .anyMatch(word -> word.equals("has") || Words.isA("general verb", word));
  }

  /** How well the text points to values that it does not name: "read by someone" to a narrator. */
  double naming(OWLPropertyExpression property, OWLPropertyRange filler) {
    boolean asksForPeople =
        wording.fillers().stream()
            .flatMap(span -> span.tokens().stream())
            .anyMatch(word -> Words.isA("anyone", word.word()));
    if (asksForPeople
        && (filler instanceof OWLDataRange
            || (filler instanceof OWLClass type
                && !type.isOWLThing()
                && guesses
                && likeness.isImpersonal(type)))) {
      return 0;
    }
    return Stream.concat(property.signature(), filler.signature())
        .filter(term -> !term.isBuiltIn())
        .mapToDouble(
            term -> likeness.share(term, others) + (isHinted(term, verb) ? ALIKE : 0) + meant(term))
        .filter(score -> score >= ALIKE)
        .max()
        .orElse(0);
  }

  /** Whether the verb has a word of the property's name. */
  boolean isSaid(OWLPropertyExpression property) {
    return property.signature().anyMatch(term -> likeness.share(term, verb) > 0);
  }

  /** Of "stops at" and "calls at", it is the preposition that says most. */
  private boolean sharesPlace(OWLEntity property) {
    String last = predicate.get(predicate.size() - 1).word();
    return Words.isA("place", last)
        && terms.names(property).stream()
            .anyMatch(name -> name.tokens().get(name.tokens().size() - 1).word().equals(last));
  }

  private boolean isHinted(OWLEntity term, List<Token> words) {
    return likeness.share(term, words) > 0
        || (guesses && !words.isEmpty() && likeness.isKin(term, words));
  }

  private double meant(OWLEntity property) {
    // "Buys" and "sells" lie closer together than most synonyms.
    return guesses && !verb.isEmpty() && !likeness.isOpposite(property, verb)
        ? likeness.meant(verb, property)
        : 0;
  }

  private double precedent(
      OWLClass subject, OWLPropertyExpression property, OWLPropertyRange filler) {
    double best = UNWRITTEN;
    for (Condition written : outline.conditions()) {
      Restriction found = written.restriction();
      boolean same = outline.same(found.property(), property);
      if (same || outline.same(outline.inverse(found.property()), property)) {
        boolean onSubject = outline.isA(subject, written.owner());
        boolean ofFiller = isLike(found.filler(), filler);
        if (same && onSubject && ofFiller) {
          best = Math.max(best, written.owner().equals(subject) ? WRITTEN : INHERITED);
        } else if (ofFiller
            || (isLike(written.owner(), filler) && isLike(found.filler(), subject))) {
          best = Math.max(best, NEARLY_WRITTEN);
        } else if (written.owner().equals(subject)) {
          best = Math.max(best, HALF_WRITTEN);
        }
      }
    }
    boolean misplaced =
        Stream.concat(outline.domains(property).stream(), outline.ranges(property).stream())
            .anyMatch(end -> !end.restrictions().isEmpty());
    return Math.max(best, misplaced ? WRITTEN : 0);
  }

  private boolean isLike(OWLPropertyRange one, OWLPropertyRange other) {
    if (one instanceof OWLDataRange || other instanceof OWLDataRange) {
      return one instanceof OWLDataRange && other instanceof OWLDataRange;
    }
    return outline.related(one, other)
        || one.signature().anyMatch(other::containsEntityInSignature);
  }

  private double fit(List<PropertyEnd> ends, OWLPropertyRange type) {
    List<PropertyEnd> plain = ends.stream().filter(end -> end.restrictions().isEmpty()).toList();
    if (plain.isEmpty()) {
      return UNSTATED;
    }
    return plain.stream().anyMatch(end -> isLike(type, end.type())) ? 1 : MISFIT;
  }
}
