package io.ontostream.core.language;

import static io.ontostream.core.ontology.Axioms.FACTORY;

import com.google.common.collect.Iterables;
import io.ontostream.core.ontology.told.Condition;
import io.ontostream.core.ontology.told.Outline;
import io.ontostream.core.ontology.told.PropertyEnd;
import io.ontostream.core.ontology.told.Restriction;
import io.ontostream.core.ontology.told.ValueBounds;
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
import org.semanticweb.owlapi.model.OWLDataOneOf;
import org.semanticweb.owlapi.model.OWLDataProperty;
import org.semanticweb.owlapi.model.OWLDatatype;
import org.semanticweb.owlapi.model.OWLDatatypeRestriction;
import org.semanticweb.owlapi.model.OWLEntity;
import org.semanticweb.owlapi.model.OWLLiteral;
import org.semanticweb.owlapi.model.OWLPropertyExpression;
import org.semanticweb.owlapi.model.OWLPropertyRange;

/** Scores each class, property and filler that an intention may be about, and picks the best. */
final class Framer {
  private static final double PROPERTY_WORDS = 0.8;
  private static final double DATA_PROPERTY_WORDS = 0.4;
  private static final double BY_PARENT = 0.4;
  private static final double FURTHER_MEMBER = 0.6;
  private static final double PARENT_WORDS = 0.6;
  private static final double NAMED_IN_PART = 0.5;
  private static final double PLAUSIBLE = 0.7;
  private static final double HOPELESS = -1.5;
  private static final double LISTED = 0.3;
  private static final int LIKELIEST_SPOTS = 4;

  private final Outline outline;
  private final Shortlist shortlist;
  private final Spotter spotter;
  private final Roles roles;
  private final Evidence evidence;
  private final Listings listings;
  private final List<Frame.Filler> lists;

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
    this.lists = listings.lists();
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
          property instanceof OWLDataProperty data
              ? dataFillers(data)
              : Stream.concat(fillers.stream(), byProperty(property).stream()).toList();
      for (OWLClass subject : subjects) {
        for (Frame.Filler filler : suited) {
          double prior = evidence.score(subject, property, filler.type());
          // What neither the axioms nor the words speak for cannot win, and most frames are such.
          if (prior > 0
              || (spotter.best(subject) > 0 && !filler.spots().isEmpty() && prior > HOPELESS)) {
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
                evidence.score(subject, property, filler.entity().asOWLClass()) >= PLAUSIBLE)
        .map(
            property ->
                frame(
                    subject,
                    property,
                    new Frame.Filler(filler.entity().asOWLClass(), List.of(filler)),
                    evidence.score(subject, property, filler.entity().asOWLClass())))
        .max(Comparator.comparingDouble(Frame::score));
  }

  private List<Frame.Filler> classFillers() {
    List<Frame.Filler> fillers = new ArrayList<>(lists);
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
    List<Spot> individuals =
        shortlist.individuals().stream()
            .flatMap(one -> likeliest(one).limit(1))
            .filter(spot -> spot.score() >= NAMED_IN_PART)
            .sorted(Comparator.comparingInt(Spot::first))
            .toList();
    individuals.forEach(spot -> fillers.add(oneOf(List.of(spot))));
    if (individuals.size() > 1 && listings.areListed(individuals)) {
      fillers.add(oneOf(individuals));
    }
    return fillers;
  }

  private static Frame.Filler oneOf(List<Spot> spots) {
    return new Frame.Filler(
        FACTORY.getOWLObjectOneOf(spots.stream().map(spot -> spot.entity().asOWLNamedIndividual())),
        spots);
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
    OWLPropertyRange values = listedValues(property).orElse(type);
    return Stream.concat(Stream.of(List.<Spot>of()), likeliest(property).map(List::of))
        .map(spots -> new Frame.Filler(values, spots))
        .toList();
  }

  /**
   * The texts that the axioms give as values of the property, as far as the intention names them.
   */
  private Optional<OWLPropertyRange> listedValues(OWLDataProperty property) {
    List<OWLLiteral> named =
        Stream.concat(
                outline.ranges(property).stream().map(PropertyEnd::type),
                outline.conditions().stream()
                    .map(Condition::restriction)
                    .filter(r -> r.property().equals(property))
                    .map(Restriction::filler))
            .flatMap(
                range -> range instanceof OWLDataOneOf listed ? listed.values() : Stream.empty())
            .filter(
                value ->
                    !value.isBoolean()
                        && !ValueBounds.isNumeric(value.getDatatype())
                        && listings.names(value.getLiteral()))
            .distinct()
            .toList();
    return named.isEmpty() ? Optional.empty() : Optional.of(FACTORY.getOWLDataOneOf(named));
  }

  private Frame frame(
      OWLClass subject, OWLPropertyExpression property, Frame.Filler filler, double prior) {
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
    // A verb alone is weak evidence against a number that counts something else.
    propertyWords *= filler.spots().isEmpty() && roles.countsSomething() ? 0.5 : 1;
    double score =
        parentWords(subject, subjectSpot, filler)
            + (filler.type() instanceof OWLClass type && !filler.spots().isEmpty()
                ? parentWords(type, subjectSpot, filler)
                : 0)
            + subjectScore
            + fillerScore(filler)
            + propertyWords
            + prior;
    return new Frame(subject, subjectSpot, property, filler, score, support);
  }

  /**
   * "An ensemble of four is a quartet": naming a class's parent as well is no reason to pick the
   * parent.
   */
  private double parentWords(OWLClass type, @Nullable Spot subject, Frame.Filler filler) {
    boolean named =
        (subject != null && subject.entity().equals(type))
            || filler.spots().stream().anyMatch(spot -> spot.entity().equals(type));
    for (Spot spot : named ? listings.named() : List.<Spot>of()) {
      if (outline.parents(type).contains(spot.entity().asOWLClass())
          && !filler.overlaps(spot)
          && (subject == null || !subject.overlaps(spot))
          && spotter.best(type) >= NAMED_IN_PART) {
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

  /** "One skipper", "two siblings": the property's own noun stands for its values. */
  private List<Frame.Filler> byProperty(OWLPropertyExpression property) {
    OWLPropertyRange range =
        outline.ranges(property).stream()
            .filter(end -> end.restrictions().isEmpty())
            .map(PropertyEnd::type)
            .findFirst()
            .orElse(Restriction.anything(property));
    return property instanceof OWLEntity named
        ? likeliest(named)
            .filter(
                spot ->
                    roles.figure(spot) != null
                        && listings.named().stream()
                            .noneMatch(
                                other -> other.overlaps(spot) && other.score() >= Spot.NAMED))
            .map(spot -> new Frame.Filler(range, List.of(spot)))
            .toList()
        : List.of();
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

  private Stream<Spot> likeliest(OWLEntity entity) {
    return spotter.spots(entity).stream().limit(LIKELIEST_SPOTS);
  }
}
