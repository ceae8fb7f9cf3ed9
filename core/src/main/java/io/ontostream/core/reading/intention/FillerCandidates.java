package io.ontostream.core.reading.intention;

import static io.ontostream.core.ontology.axioms.Axioms.FACTORY;

import com.google.common.collect.Iterables;
import io.ontostream.core.ontology.told.Condition;
import io.ontostream.core.ontology.told.PropertyEnd;
import io.ontostream.core.ontology.told.Restriction;
import io.ontostream.core.ontology.told.ToldIndex;
import io.ontostream.core.ontology.told.ValueBounds;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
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

/** The fillers that an intention may mean, each with each place where it may be named. */
record FillerCandidates(
    ToldIndex outline,
    Shortlist shortlist,
    Spotter spotter,
    Roles roles,
    Evidence evidence,
    Listings listings) {
  /** The share of its score that a name gives to a subclass, and to an expression that it is in. */
  private static final double BY_PARENT = 0.4;

  private static final double ONE_MEMBER = 0.6;

  List<Frame.Filler> classFillers() {
    List<Frame.Filler> fillers = new ArrayList<>(listings.lists());
    for (OWLClass type : shortlist.classes()) {
      fillers.add(new Frame.Filler(type, List.of()));
      Stream<Spot> byParent =
          outline.parents(type).stream()
              .flatMap(parent -> spotter.likeliest(parent).map(spot -> spot.scaled(BY_PARENT)));
      Stream.concat(spotter.likeliest(type), byParent)
          .forEach(spot -> fillers.add(new Frame.Filler(type, List.of(spot))));
    }
    for (OWLClassExpression type :
        Iterables.concat(evidence.complexFillers(), listings.described(shortlist.properties()))) {
      List<Spot> spots = new ArrayList<>();
      type.signature()
          .filter(entity -> !entity.isBuiltIn())
          .forEach(
              entity ->
                  spotter
                      .likeliest(entity)
                      .filter(spot -> spots.stream().noneMatch(spot::overlaps))
                      .findFirst()
                      .ifPresent(spots::add));
      spots.sort(Comparator.comparingInt(Spot::first));
      fillers.add(new Frame.Filler(type, spots));
      spots.forEach(spot -> fillers.add(new Frame.Filler(type, List.of(spot.scaled(ONE_MEMBER)))));
    }
    List<Spot> individuals =
        shortlist.individuals().stream()
            .flatMap(one -> spotter.likeliest(one).limit(1))
            .filter(spot -> spot.score() >= Spot.NAMED_IN_PART)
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
  List<Frame.Filler> dataFillers(OWLDataProperty property) {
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
    return Stream.concat(Stream.of(List.<Spot>of()), spotter.likeliest(property).map(List::of))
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

  /** "One skipper", "two siblings": the property's own noun stands for its values. */
  List<Frame.Filler> byProperty(OWLPropertyExpression property) {
    OWLPropertyRange range =
        outline.ranges(property).stream()
            .filter(end -> end.restrictions().isEmpty())
            .map(PropertyEnd::type)
            .findFirst()
            .orElse(Restriction.anything(property));
    return property instanceof OWLEntity named
        ? spotter
            .likeliest(named)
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
}
