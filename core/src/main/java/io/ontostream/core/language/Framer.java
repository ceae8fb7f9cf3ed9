package io.ontostream.core.language;

import com.google.common.collect.Iterables;
import io.ontostream.core.ontology.told.Condition;
import io.ontostream.core.ontology.told.Outline;
import io.ontostream.core.ontology.told.PropertyEnd;
import io.ontostream.core.ontology.told.Restriction;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.semanticweb.owlapi.model.OWLClass;
import org.semanticweb.owlapi.model.OWLClassExpression;
import org.semanticweb.owlapi.model.OWLDataProperty;
import org.semanticweb.owlapi.model.OWLDatatype;
import org.semanticweb.owlapi.model.OWLDatatypeRestriction;
import org.semanticweb.owlapi.model.OWLEntity;
import org.semanticweb.owlapi.model.OWLPropertyExpression;
import org.semanticweb.owlapi.model.OWLPropertyRange;

/** Scores each class, property and filler that an intention may be about, and picks the best. */
final class Framer {
  private static final double PROPERTY_WORDS = 0.8;
  private static final double DATA_PROPERTY_WORDS = 0.4;
  private static final double BY_PARENT = 0.4;
  private static final double FURTHER_MEMBER = 0.6;
  private static final double LISTED = 0.3;
  private static final int LIKELIEST_SPOTS = 4;

  private final Outline outline;
  private final Shortlist shortlist;
  private final Spotter spotter;
  private final Roles roles;
  private final Evidence evidence;
  private final Listings listings;

  Framer(Prose prose, Outline outline, Shortlist shortlist, Spotter spotter) {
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
  }

  Listings listings() {
    return listings;
  }

  /** The best frame for each subject, property and filler, the likeliest first. */
  List<Frame> frames(Collection<OWLClass> subjects) {
    List<Frame.Filler> fillers = classFillers();
    List<Frame> frames = new ArrayList<>();
    for (OWLPropertyExpression property : shortlist.properties()) {
      List<Frame.Filler> suited =
          property instanceof OWLDataProperty data ? dataFillers(data) : fillers;
      for (OWLClass subject : subjects) {
        suited.forEach(filler -> frames.add(frame(subject, property, filler)));
      }
    }
    frames.sort(Comparator.comparingDouble(Frame::score).reversed());
    return frames;
  }

  /** The likeliest property between a subject and a filler that are known. */
  Optional<Frame> between(OWLClass subject, Spot filler) {
    return shortlist.properties().stream()
        .filter(OWLPropertyExpression::isObjectPropertyExpression)
        .filter(property -> evidence.score(subject, property, filler.entity().asOWLClass()) >= 1)
        .map(
            property ->
                frame(
                    subject,
                    property,
                    new Frame.Filler(filler.entity().asOWLClass(), List.of(filler))))
        .max(Comparator.comparingDouble(Frame::score));
  }

  private List<Frame.Filler> classFillers() {
    List<Frame.Filler> fillers = new ArrayList<>(listings.lists());
    for (OWLClass type : shortlist.classes()) {
      fillers.add(new Frame.Filler(type, List.of()));
      Stream<Spot> byParent =
          outline.parents(type).stream()
              .flatMap(parent -> likeliest(parent).map(spot -> spot.scaled(BY_PARENT)));
      Stream.concat(likeliest(type), byParent)
          .forEach(spot -> fillers.add(new Frame.Filler(type, List.of(spot))));
    }
    for (OWLClassExpression type :
        Iterables.concat(evidence.complexFillers(), listings.described(shortlist.properties()))) {
      List<Spot> spots = new ArrayList<>();
      type.signature()
          .filter(entity -> !entity.isBuiltIn())
          .forEach(
              entity ->
                  likeliest(entity)
                      .filter(spot -> spots.stream().noneMatch(spot::overlaps))
                      .findFirst()
                      .ifPresent(spots::add));
      spots.sort(Comparator.comparingInt(Spot::first));
      fillers.add(new Frame.Filler(type, spots));
      spots.forEach(
          spot -> fillers.add(new Frame.Filler(type, List.of(spot.scaled(FURTHER_MEMBER)))));
    }
    return fillers;
  }

  /** A data value has no name of its own: "an age" names both the property and its value. */
  private List<Frame.Filler> dataFillers(OWLDataProperty property) {
    OWLPropertyRange type =
        Stream.concat(
                outline.ranges(property).stream().map(PropertyEnd::type),
                outline.conditions().stream()
                    .map(Condition::restriction)
                    .filter(r -> r.property().equals(property))
                    .map(Restriction::filler))
            .map(
                range ->
                    range instanceof OWLDatatypeRestriction bounded ? bounded.getDatatype() : range)
            .filter(range -> range instanceof OWLDatatype && !range.isTopEntity())
            .findFirst()
            .orElse(Restriction.anything(property));
    return Stream.concat(Stream.of(List.<Spot>of()), likeliest(property).map(List::of))
        .map(spots -> new Frame.Filler(type, spots))
        .toList();
  }

  private Frame frame(OWLClass subject, OWLPropertyExpression property, Frame.Filler filler) {
    Spot subjectSpot = null;
    double subjectScore = 0;
    for (Spot spot : likeliest(subject).filter(spot -> !filler.overlaps(spot)).toList()) {
      double score =
          roles.asSubject(spot)
              + (filler.spots().isEmpty() ? 0 : roles.together(spot, filler.spots().get(0)));
      if (score > subjectScore) {
        subjectSpot = spot;
        subjectScore = score;
      }
    }
    double propertyWords = propertyWords(property, subjectSpot, filler);
    double support =
        (subjectSpot == null ? 0 : Math.min(1, subjectSpot.score()))
            + Math.min(1, filler.spots().stream().mapToDouble(Spot::score).sum())
            + propertyWords;
    double score =
        subjectScore
            + fillerScore(filler)
            + propertyWords
            + evidence.score(subject, property, filler.type());
    return new Frame(subject, subjectSpot, property, filler, score, support);
  }

  private double fillerScore(Frame.Filler filler) {
    DoubleSummaryStatistics members =
        filler.spots().stream().mapToDouble(roles::asFiller).summaryStatistics();
    if (members.getCount() == 0) {
      return 0;
    }
    double others = members.getSum() - members.getMax();
    boolean listed = members.getCount() > 1 && listings.lists().contains(filler);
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

  private Stream<Spot> likeliest(OWLEntity entity) {
    return spotter.spots(entity).stream().limit(LIKELIEST_SPOTS);
  }
}
