package io.ontostream.core.reading.intention;

import io.ontostream.core.ontology.told.ToldIndex;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.semanticweb.owlapi.model.OWLClass;
import org.semanticweb.owlapi.model.OWLDataProperty;
import org.semanticweb.owlapi.model.OWLEntity;
import org.semanticweb.owlapi.model.OWLObjectOneOf;
import org.semanticweb.owlapi.model.OWLPropertyExpression;
import org.semanticweb.owlapi.model.OWLPropertyRange;

/** Scores each class, property and filler that an intention may be about, and picks the best. */
final class Framer {
  /** Where a subject is named beside a filler, and what the two score whatever the property. */
  private record Placing(@Nullable Spot subjectSpot, double score, double support) {}

  private static final double PROPERTY_WORDS = 0.8;
  private static final double DATA_PROPERTY_WORDS = 0.4;
  private static final double FURTHER_MEMBER = 0.6;
  private static final double PARENT_WORDS = 0.6;
  private static final double PLAUSIBLE = 0.7;
  private static final double HOPELESS = -1.5;
  private static final double MEASURED = 0.7;
  private static final double UNCOUNTED = -0.6;
  private static final double LISTED = 0.3;

  private final ToldIndex outline;
  private final Shortlist shortlist;
  private final Spotter spotter;
  private final Roles roles;
  private final Evidence evidence;
  private final Listings listings;
  private final List<Frame.Filler> lists;
  private final IdentityHashMap<Frame.Filler, Map<OWLClass, Placing>> placings =
      new IdentityHashMap<>();

  Framer(Prose prose, ToldIndex outline, Shortlist shortlist, Spotter spotter) {
    this.outline = outline;
    this.shortlist = shortlist;
    this.spotter = spotter;
    this.roles = new Roles(prose);
    this.evidence = new Evidence(outline, prose, shortlist.properties());
    this.listings =
        new Listings(
            prose,
            outline,
            shortlist.classes().stream().flatMap(type -> spotter.spots(type).stream()));
    this.lists = listings.lists();
  }

  Listings listings() {
    return listings;
  }

  /** The best frame for each subject, property and filler, the likeliest first. */
  List<Frame> frames(Collection<OWLClass> subjects) {
    FillerCandidates candidates =
        new FillerCandidates(outline, shortlist, spotter, roles, evidence, listings);
    List<Frame.Filler> fillers = candidates.classFillers();
    List<Frame> frames = new ArrayList<>();
    for (OWLPropertyExpression property : shortlist.properties()) {
      List<Frame.Filler> suited =
          property instanceof OWLDataProperty data
              ? candidates.dataFillers(data)
              : Stream.concat(fillers.stream(), candidates.byProperty(property).stream()).toList();
      for (OWLClass subject : subjects) {
        ToDoubleFunction<OWLPropertyRange> priors = evidence.scorer(subject, property);
        boolean named = spotter.best(subject) > 0;
        for (Frame.Filler filler : suited) {
          double prior = priors.applyAsDouble(filler.type());
          // What neither the axioms nor the words speak for cannot win, and most frames are such.
          if (prior > 0 || (named && !filler.spots().isEmpty() && prior > HOPELESS)) {
            frames.add(frame(subject, property, filler, prior));
          }
        }
      }
    }
    frames.sort(Comparator.comparingDouble(Frame::score).reversed());
    return frames;
  }

  /** The likeliest property between a subject and a filler that are known. */
  Optional<Frame> between(OWLClass subject, Spot filler) {
    return shortlist.properties().stream()
        .filter(OWLPropertyExpression::isObjectPropertyExpression)
        .filter(
            property ->
                evidence.score(subject, property, filler.entity().asOWLClass()) >= PLAUSIBLE
                    || evidence.suits(subject, property, filler.entity().asOWLClass()))
        .map(
            property ->
                frame(
                    subject,
                    property,
                    new Frame.Filler(filler.entity().asOWLClass(), List.of(filler)),
                    evidence.score(subject, property, filler.entity().asOWLClass())))
        .max(Comparator.comparingDouble(Frame::score));
  }

  private Frame frame(
      OWLClass subject, OWLPropertyExpression property, Frame.Filler filler, double prior) {
    Placing placing =
        placings
            .computeIfAbsent(filler, key -> new HashMap<>())
            .computeIfAbsent(subject, key -> place(key, filler));
    double propertyWords = propertyWords(property, placing.subjectSpot, filler);
    double support = placing.support + propertyWords;
    // A verb alone is weak evidence against a number that counts something else.
    propertyWords *= filler.spots().isEmpty() && roles.countsSomething() ? 0.5 : 1;
    double score = placing.score + propertyWords + numberWords(property, filler) + prior;
    return new Frame(subject, placing.subjectSpot, property, filler, score, support);
  }

  private Placing place(OWLClass subject, Frame.Filler filler) {
    Spot subjectSpot = null;
    double subjectScore = 0;
    for (Spot spot : spotter.likeliest(subject).filter(spot -> !filler.overlaps(spot)).toList()) {
      double score =
          roles.asSubject(spot)
              + (filler.spots().isEmpty() ? 0 : roles.together(spot, filler.spots().get(0)));
      if (score > subjectScore) {
        subjectSpot = spot;
        subjectScore = score;
      }
    }

    double support =
        (subjectSpot == null ? 0 : Math.min(1, subjectSpot.score()))
            + Math.min(1, filler.spots().stream().mapToDouble(Spot::score).sum());
    double score =
        parentWords(subject, subjectSpot, filler)
            + (filler.type() instanceof OWLClass || filler.type() instanceof OWLObjectOneOf
                ? parentWords(filler.type(), subjectSpot, filler)
                : 0)
            + subjectScore
            + fillerScore(filler);
    return new Placing(subjectSpot, score, support);
  }

  /**
   * "An ensemble of four is a quartet": naming a class's parent as well is no reason to pick the
   * parent.
   */
  private double parentWords(OWLPropertyRange type, @Nullable Spot subject, Frame.Filler filler) {
    List<Spot> own =
        type.equals(filler.type()) ? filler.spots() : Stream.ofNullable(subject).toList();
    boolean named = own.stream().anyMatch(spot -> isOwnName(spot, type));
    for (Spot spot : named ? listings.named() : List.<Spot>of()) {
      OWLClass parent = spot.entity().asOWLClass();
      if ((type instanceof OWLClass child
              ? outline.parents(child).contains(parent)
              : outline.isA(type, parent))
          && !filler.overlaps(spot)
          && (subject == null || !subject.overlaps(spot))) {
        // "It has a part, and all its parts are seals": what is said of the parent is meant of the
        // class.
        boolean narrows =
            type.equals(filler.type()) && filler.spots().stream().anyMatch(roles::isComplement);
        return PARENT_WORDS * Math.min(1, spot.score())
            + (narrows ? Math.max(0, roles.asFiller(spot) - spot.score()) : 0);
      }
    }
    return 0;
  }

  /** "Bid" is half of "winning bid", but no name for it where there is a class of all bids. */
  private boolean isOwnName(Spot spot, OWLPropertyRange type) {
    return type.containsEntityInSignature(spot.entity())
        && spotter.best(spot.entity()) >= Spot.NAMED_IN_PART
        && listings.named().stream()
            .noneMatch(
                other ->
                    other.covers(spot.first())
                        && other.covers(spot.last())
                        && other.score() > spot.score());
  }

  /** A number needs something to count or measure, and a frame that gives it that is likelier. */
  private double numberWords(OWLPropertyExpression property, Frame.Filler filler) {
    if (!roles.countsSomething() || filler.spots().isEmpty()) {
      return 0;
    }
    Spot spot = filler.spots().get(0);
    if (property.isDataPropertyExpression()) {
      return roles.isGivenNumber(spot) ? MEASURED * Math.min(1, spot.score()) : 0;
    }
    return roles.figure(spot) == null && spot.score() < 1 ? UNCOUNTED * spot.score() : 0;
  }

  private double fillerScore(Frame.Filler filler) {
    DoubleSummaryStatistics members =
        filler.spots().stream().mapToDouble(roles::asFiller).summaryStatistics();
    if (members.getCount() == 0) {
      return 0;
    }
    double others = members.getSum() - members.getMax();
    boolean listed = members.getCount() > 1 && lists.contains(filler);
    return members.getMax() + FURTHER_MEMBER * others + (listed ? LISTED : 0);
  }

  /** Either direction's name counts, for a passive reads like the inverse; its own counts more. */
  private double propertyWords(
      OWLPropertyExpression property, @Nullable Spot subject, Frame.Filler filler) {
    if (property.isDataPropertyExpression()) {
      return DATA_PROPERTY_WORDS * filler.spots().stream().mapToDouble(Spot::score).sum();
    }
    double best = 0;
    for (OWLPropertyExpression way : List.of(property, outline.inverse(property))) {
      for (Spot spot : way instanceof OWLEntity named ? spotter.spots(named) : List.<Spot>of()) {
        if (subject == null || !spot.overlaps(subject)) {
          double share = (way.equals(property) ? 1 : 0.85) * (filler.overlaps(spot) ? 0.5 : 1);
          best = Math.max(best, share * Math.min(1.3, spot.score()));
        }
      }
    }
    return PROPERTY_WORDS * best;
  }
}
