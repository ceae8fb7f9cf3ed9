package io.ontostream.core.reading.intention;

import com.google.common.collect.Iterables;
import io.ontostream.core.ontology.told.PropertyEnd;
import io.ontostream.core.ontology.told.Restriction;
import io.ontostream.core.ontology.told.ToldIndex;
import io.ontostream.core.ontology.told.ValueBounds;
import io.ontostream.core.reading.Quantity;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.semanticweb.owlapi.model.OWLClass;
import org.semanticweb.owlapi.model.OWLClassExpression;
import org.semanticweb.owlapi.model.OWLDataRange;
import org.semanticweb.owlapi.model.OWLObjectComplementOf;
import org.semanticweb.owlapi.model.OWLObjectOneOf;
import org.semanticweb.owlapi.model.OWLObjectSomeValuesFrom;
import org.semanticweb.owlapi.model.OWLObjectUnionOf;
import org.semanticweb.owlapi.model.OWLPropertyExpression;
import org.semanticweb.owlapi.model.OWLPropertyRange;
import org.semanticweb.owlapi.model.OWLRestriction;

/**
 * How likely the axioms make it that an intention is about a class, a property and a filler. An
 * author describes what they wrote, or what they nearly wrote, and respects domains and ranges.
 */
final class Evidence {
  /**
   * A restriction that was written somewhere; with no owner where it was put in a domain or range.
   */
  private record Written(@Nullable OWLClass owner, Restriction restriction, boolean defining) {}

  /** A written restriction, and whether it is on some property, or on that in either direction. */
  private record Kin(Written written, boolean sameProperty, boolean eitherWay) {}

  private static final double WRITTEN = 1.6;
  private static final double INHERITED = 1.25;
  private static final double REVERSED = 0.8;
  private static final double OTHER_FILLER = 0.65;
  private static final double OTHER_OWNER = 0.6;
  private static final double OTHER_PROPERTY = 0.95;
  private static final double FUNCTIONAL = 0.8;
  private static final double UNNAMED = -0.75;
  private static final double SAME_NUMBER = 0.5;
  private static final double ELABORATE = 0.2;
  private static final double FITS = 0.5;
  private static final double MISFITS = -0.6;
  private static final double UNPROMPTED_MISFIT = -0.8;
  private static final double UNUSUAL_FILLER = -0.5;

  private final ToldIndex outline;
  private final Collection<OWLPropertyExpression> properties;
  private final List<Written> written = new ArrayList<>();
  private final Set<OWLPropertyExpression> single = new HashSet<>();
  private final Set<Integer> numbers = new HashSet<>();
  private final Map<OWLPropertyExpression, Map<OWLPropertyRange, Double>> subjectFits =
      new HashMap<>();
  private final Map<OWLPropertyExpression, Map<OWLPropertyRange, Double>> fillerFits =
      new HashMap<>();
  private final Map<OWLPropertyExpression, List<Kin>> kin = new HashMap<>();
  private final Map<List<Object>, List<Kin>> sameFillers = new HashMap<>();
  private final Map<OWLPropertyExpression, List<PropertyEnd>> ranges = new HashMap<>();

  Evidence(ToldIndex outline, Prose prose, Collection<OWLPropertyExpression> properties) {
    this.outline = outline;
    this.properties = properties;
    outline.conditions().stream()
        .filter(condition -> properties.contains(outline.named(condition.restriction().property())))
        .forEach(c -> written.add(new Written(c.owner(), c.restriction(), c.isDefinition())));
    properties.stream()
        .flatMap(
            property ->
                Stream.concat(
                    outline.domains(property).stream(), outline.ranges(property).stream()))
        .distinct()
        .flatMap(end -> end.restrictions().stream())
        .forEach(restriction -> written.add(new Written(null, restriction, true)));
    for (OWLPropertyExpression property : properties) {
      if (!outline.functionality(property).isEmpty()) {
        single.add(property);
      }
    }
    for (Prose.Figure figure : prose.figures()) {
      Quantity quantity = figure.interval().quantity();
      if (!figure.vague()) {
        numbers.addAll(
            List.of(quantity.min(), quantity.max(), figure.interval().number().intValue()));
      }
    }
  }

  /** The unions, nested restrictions and the like that were written as fillers. */
  List<OWLClassExpression> complexFillers() {
    return written.stream()
        .map(one -> one.restriction.filler())
        .flatMap(
            filler ->
                filler instanceof OWLClassExpression type
                        && type.isAnonymous()
                        && !(type instanceof OWLObjectComplementOf)
                    ? Stream.of(type)
                    : Stream.empty())
        .distinct()
        .toList();
  }

  double score(OWLClass subject, OWLPropertyExpression property, OWLPropertyRange filler) {
    return scorer(subject, property).applyAsDouble(filler);
  }

  /**
   * Scores many fillers, against the few restrictions that bear on the subject or on the filler.
   */
  ToDoubleFunction<OWLPropertyRange> scorer(OWLClass subject, OWLPropertyExpression property) {
    List<Kin> all = kin.computeIfAbsent(property, this::kinTo);
    List<Kin> onSubject =
        all.stream()
            .filter(
                one ->
                    subject.equals(one.written.owner)
                        || (one.eitherWay
                            && outline.related(one.written.restriction.filler(), subject)))
            .toList();
    Map<OWLPropertyRange, Double> scores = new HashMap<>();
    return filler ->
        scores.computeIfAbsent(
            filler,
            key ->
                scoreAgainst(
                    Iterables.concat(onSubject, onFiller(all, property, key)),
                    subject,
                    property,
                    key));
  }

  private List<Kin> onFiller(
      List<Kin> all, OWLPropertyExpression property, OWLPropertyRange filler) {
    return sameFillers.computeIfAbsent(
        List.of(property, filler),
        key ->
            all.stream()
                .filter(
                    one ->
                        one.sameProperty
                            && isSameFiller(one.written.restriction.filler(), filler, property))
                .toList());
  }

  private List<Kin> kinTo(OWLPropertyExpression property) {
    List<Kin> all = new ArrayList<>();
    for (Written one : written) {
      OWLPropertyExpression restricted = one.restriction.property();
      boolean same = outline.same(restricted, property);
      all.add(new Kin(one, same, same || outline.same(outline.inverse(restricted), property)));
    }
    return all;
  }

  private double scoreAgainst(
      Iterable<Kin> near,
      OWLClass subject,
      OWLPropertyExpression property,
      OWLPropertyRange filler) {
    double fit =
        fit(subject, property, true)
            + (filler instanceof OWLDataRange ? FITS : fit(filler, property, false));
    double best =
        fit
            + (property.isAnonymous() ? UNNAMED : 0)
            + (fit < FITS / 2 ? UNPROMPTED_MISFIT : 0)
            + (subject.equals(filler) || filler instanceof OWLRestriction ? UNUSUAL_FILLER : 0);
    best += single.contains(property) && numbers.contains(1) && fit >= 2 * FITS ? FUNCTIONAL : 0;
    for (Kin each : near) {
      Written one = each.written;
      double kinship = kinship(each, subject, property, filler);
      if (kinship > 0) {
        Restriction restriction = one.restriction;
        boolean sameNumber =
            (restriction.isCardinality() && numbers.contains(restriction.count()))
                || (ValueBounds.of(restriction.filler()).isPresent() && !numbers.isEmpty());
        boolean elaborate = one.defining || restriction.isUniversal();
        // What was written need not fit its domain and range: that may be the very mistake.
        double fitted =
            kinship == WRITTEN
                    && one.owner != null
                    && (restriction.filler().isTopEntity()
                        || filler instanceof OWLDataRange
                        || filler
                            .signature()
                            .allMatch(restriction.filler()::containsEntityInSignature))
                ? Math.max(fit, hasFittingProperty(subject, filler) ? FITS / 2 : 2 * FITS - 0.2)
                : fit;
        best =
            Math.max(
                best,
                fitted
                    + kinship
                    + (sameNumber ? SAME_NUMBER * (restriction.count() > 1 ? 2.6 : 1) : 0)
                    + (elaborate ? ELABORATE : 0));
      }
    }
    return best;
  }

  /** Then a misfit may be the wrong property as well as a wrong domain or range. */
  private boolean hasFittingProperty(OWLClass subject, OWLPropertyRange filler) {
    return filler instanceof OWLClassExpression
        && properties.stream()
            .filter(OWLPropertyExpression::isOWLObjectProperty)
            .anyMatch(one -> suits(subject, one, filler));
  }

  /** Whether both the domain and the range admit the rule. */
  boolean suits(OWLClass subject, OWLPropertyExpression property, OWLPropertyRange filler) {
    return fit(subject, property, true) + fit(filler, property, false) >= 2 * FITS;
  }

  private double kinship(
      Kin one, OWLClass subject, OWLPropertyExpression property, OWLPropertyRange filler) {
    Restriction restriction = one.written.restriction;
    OWLClass owner = one.written.owner;
    boolean sameProperty = one.sameProperty;
    if (sameProperty && isSameFiller(restriction.filler(), filler, property)) {
      if (owner == null || owner.equals(subject)) {
        return WRITTEN;
      }
      return outline.isA(subject, owner)
          ? INHERITED
          : outline.isA(owner, subject) ? OTHER_OWNER - 0.2 : OTHER_OWNER;
    }
    if (owner == null) {
      return 0;
    }
    if (sameProperty
        && owner.equals(subject)
        && filler instanceof OWLObjectOneOf
        && restriction.filler() instanceof OWLObjectOneOf) {
      return INHERITED;
    }
    if (sameProperty && owner.equals(subject)) {
      return subject.equals(filler)
              || filler instanceof OWLRestriction
              || (filler instanceof OWLClassExpression && fit(filler, property, false) < 0)
          ? 0
          : OTHER_FILLER;
    }
    if (one.eitherWay
        && outline.related(owner, filler)
        && outline.related(restriction.filler(), subject)) {
      return owner.equals(filler) ? REVERSED : REVERSED - 0.2;
    }
    return owner.equals(subject)
            && filler instanceof OWLClass
            && restriction.filler().equals(filler)
        ? OTHER_PROPERTY
        : 0;
  }

  private boolean isSameFiller(
      OWLPropertyRange stated, OWLPropertyRange filler, OWLPropertyExpression property) {
    if (stated.equals(filler)
        || stated instanceof OWLDataRange
        || (stated instanceof OWLObjectComplementOf not && not.getOperand().equals(filler))) {
      return true;
    }
    if (stated.isTopEntity()) {
      return ranges.computeIfAbsent(property, outline::ranges).stream()
          .allMatch(end -> end.type().equals(filler) || !end.restrictions().isEmpty());
    }
    // A list in the text speaks of each of its members, and of them all however they were joined.
    return filler instanceof OWLObjectUnionOf list
        && stated.signature().allMatch(list::containsEntityInSignature);
  }

  private double fit(OWLPropertyRange type, OWLPropertyExpression property, boolean asSubject) {
    return (asSubject ? subjectFits : fillerFits)
        .computeIfAbsent(property, key -> new HashMap<>())
        .computeIfAbsent(
            type,
            key ->
                (asSubject ? outline.domains(property) : outline.ranges(property))
                    .stream()
                        .filter(end -> end.restrictions().isEmpty())
                        .mapToDouble(end -> fit(type, end.type()))
                        .max()
                        .orElse(FITS / 2));
  }

  private double fit(OWLPropertyRange type, OWLPropertyRange required) {
    if (type instanceof OWLObjectSomeValuesFrom nested) {
      return outline.domains(nested.getProperty()).stream()
              .allMatch(end -> outline.related(end.type(), required))
          ? FITS / 2
          : MISFITS;
    }
    if (outline.isA(type, required)) {
      return type.equals(required) ? FITS + 0.1 : FITS;
    }
    return outline.isA(required, type) ? 0 : MISFITS;
  }
}
