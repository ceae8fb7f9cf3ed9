package io.ontostream.core.reading.intention;

import com.google.common.collect.Lists;
import io.ontostream.core.ontology.Vocabulary;
import io.ontostream.core.ontology.told.ToldIndex;
import io.ontostream.core.reading.intention.Interpretation.Latitude;
import io.ontostream.core.text.Languages;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.semanticweb.owlapi.model.OWLClass;

/**
 * Reads what an author says that their restrictions are for. Such a text rambles, gives reasons
 * first and uses other words than the names, but it is about a few known axioms. So the reader
 * first picks the class, property and filler that words and axioms together make likeliest, and
 * then reads the quantity from the words alone. Thread-safe.
 */
public final class IntentionReader {
  /** The longest intention that is read, in characters. */
  public static final int LONGEST = 2000;

  /** The support from which a frame is taken as what the text is about. */
  private static final double SUPPORTED = 0.9;

  /** The support beyond that of a subject alone. */
  private static final double NAMES_MORE = 1.3;

  private static final double CLEAR_LEAD = 0.8;
  private static final int MOST_INTERPRETATIONS = 12;

  private final Vocabulary vocabulary;
  private final ToldIndex outline;

  public IntentionReader(Vocabulary vocabulary, ToldIndex outline) {
    this.vocabulary = vocabulary;
    this.outline = outline;
  }

  /** The ways to take the text, the likeliest first; none where it cannot be read. */
  public List<Interpretation> read(String text) {
    return read(text, true);
  }

  /** The same, where names must be written out: this never loads the embedding model. */
  public List<Interpretation> readLiterally(String text) {
    return read(text, false);
  }

  private List<Interpretation> read(String text, boolean synonyms) {
    if (text.length() > LONGEST || !Languages.isEnglish(text, "")) {
      return List.of();
    }
    Prose prose = new Prose(text);
    if (prose.size() == 0) {
      return List.of();
    }
    Spotter spotter = new Spotter(prose, vocabulary);
    Shortlist shortlist = Shortlist.of(vocabulary, outline, spotter);
    Framer framer = new Framer(prose, outline, shortlist, spotter);
    List<Frame> frames = framer.frames(shortlist.classes());
    if (synonyms && !frames.isEmpty() && !isPlain(frames)) {
      framer = new Framer(prose, outline, shortlist, spotter.withSynonyms(shortlist.entities()));
      frames = framer.frames(shortlist.classes());
    }
    if (frames.isEmpty() || frames.get(0).support() < SUPPORTED) {
      return List.of();
    }
    Frame frame = frames.get(0);
    if (frame.filler().spots().isEmpty()
        && frame.support() < NAMES_MORE
        && !new Scene(prose, frame, List.of(), outline, vocabulary).mentions(TurnsOfPhrase.RULE)) {
      return List.of();
    }
    double confidence = isOutright(prose, frame) ? 0.85 : 0.65;
    List<List<Interpretation>> parts = new ArrayList<>();
    for (Frame part : withFurtherRules(prose, framer, frame)) {
      Scene scene = new Scene(prose, part, framer.listings().named(), outline, vocabulary);
      Stream<Scene> scenes = Stream.concat(scene.generalised().stream(), Stream.of(scene));
      parts.add(
          scenes
              .flatMap(
                  one -> new Interpreter(one, outline, text, confidence).interpretations().stream())
              .toList());
    }
    return Lists.cartesianProduct(parts).stream()
        .limit(MOST_INTERPRETATIONS)
        .map(IntentionReader::joined)
        .toList();
  }

  /** Whether the best frame is named outright, and no other subject or filler comes near it. */
  private static boolean isPlain(List<Frame> frames) {
    Frame frame = frames.get(0);
    boolean rivalled =
        frames.stream()
            .takeWhile(other -> other.score() > frame.score() - CLEAR_LEAD)
            .anyMatch(
                other ->
                    !other.subject().equals(frame.subject())
                        || !other.filler().type().equals(frame.filler().type()));
    return !rivalled && isNamed(frame);
  }

  private static boolean isNamed(Frame frame) {
    Spot subject = frame.subjectSpot();
    return subject != null
        && subject.score() >= Spot.NAMED
        && frame.filler().spots().stream().anyMatch(spot -> spot.score() >= Spot.NAMED);
  }

  /** Subject and filler are named in one sentence, and not in an aside. */
  private static boolean isOutright(Prose prose, Frame frame) {
    Spot subject = frame.subjectSpot();
    return subject != null
        && isNamed(frame)
        && prose.sentence(subject.first()) == prose.sentence(frame.anchor())
        && prose.role(frame.anchor()) == Prose.Role.MAIN;
  }

  /** The frame, and those of "pumps and fans have ..." and "... and is driven by a motor". */
  private List<Frame> withFurtherRules(Prose prose, Framer framer, Frame frame) {
    List<Frame> frames = new ArrayList<>(List.of(frame));
    Spot subject = frame.subjectSpot();
    if (subject == null) {
      return frames;
    }
    framer.listings().lists().stream()
        .filter(list -> list.joint() && list.overlaps(subject))
        .flatMap(list -> list.spots().stream())
        .filter(
            spot ->
                !spot.overlaps(subject)
                    && !frame.filler().overlaps(spot)
                    && spot.score() >= Spot.NAMED)
        .forEach(spot -> frames.add(frame.about(spot)));
    Roles roles = new Roles(prose);
    for (Spot spot : framer.listings().named()) {
      boolean conjoined =
          spot.score() >= Spot.NAMED
              && spot.first() > subject.last()
              && prose.clause(spot.first()) == prose.clause(frame.anchor())
              && !frame.filler().overlaps(spot)
              && IntStream.range(
                      Math.min(spot.first(), frame.anchor()),
                      Math.max(spot.first(), frame.anchor()))
                  .anyMatch(i -> prose.word(i).equals("and") && prose.figureAt(i) == null);
      Roles.Governor governor = roles.governor(spot);
      OWLClass type = spot.entity().asOWLClass();
      if (conjoined
          && (governor == Roles.Governor.ARTICLE || roles.asFiller(spot) > spot.score())
          && prose.negatorsBefore(spot.first()).isEmpty()
          && !outline.related(type, frame.subject())
          && !outline.related(type, frame.filler().type())) {
        framer.between(frame.subject(), spot).ifPresent(frames::add);
      }
    }
    return frames.stream().limit(4).toList();
  }

  private static Interpretation joined(List<Interpretation> parts) {
    Set<Latitude> latitude = EnumSet.allOf(Latitude.class);
    parts.forEach(part -> latitude.retainAll(part.latitude()));
    return new Interpretation(
        parts.stream().flatMap(part -> part.claims().stream()).toList(), latitude);
  }
}
