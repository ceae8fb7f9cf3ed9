package io.ontostream.core.reasoning;

import static io.ontostream.core.ontology.axioms.Axioms.FACTORY;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Iterables;
import com.google.common.collect.Maps;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.semanticweb.owlapi.model.AxiomType;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLCardinalityRestriction;
import org.semanticweb.owlapi.model.OWLClassExpression;
import org.semanticweb.owlapi.model.OWLDataMaxCardinality;
import org.semanticweb.owlapi.model.OWLDataMinCardinality;
import org.semanticweb.owlapi.model.OWLDataPropertyExpression;
import org.semanticweb.owlapi.model.OWLDataPropertyRangeAxiom;
import org.semanticweb.owlapi.model.OWLDataRange;
import org.semanticweb.owlapi.model.OWLDatatype;
import org.semanticweb.owlapi.model.OWLEntity;
import org.semanticweb.owlapi.model.OWLIndividual;
import org.semanticweb.owlapi.model.OWLLiteral;
import org.semanticweb.owlapi.model.OWLNaryPropertyAxiom;
import org.semanticweb.owlapi.model.OWLObject;
import org.semanticweb.owlapi.model.OWLObjectHasValue;
import org.semanticweb.owlapi.model.OWLObjectMaxCardinality;
import org.semanticweb.owlapi.model.OWLObjectMinCardinality;
import org.semanticweb.owlapi.model.OWLObjectOneOf;
import org.semanticweb.owlapi.model.OWLObjectPropertyExpression;
import org.semanticweb.owlapi.model.OWLPropertyAssertionObject;
import org.semanticweb.owlapi.model.OWLPropertyExpression;
import org.semanticweb.owlapi.model.OWLPropertyRange;
import org.semanticweb.owlapi.model.OWLQuantifiedDataRestriction;
import org.semanticweb.owlapi.model.OWLRestriction;
import org.semanticweb.owlapi.model.OWLSubPropertyAxiom;
import org.semanticweb.owlapi.model.SWRLRule;
import org.semanticweb.owlapi.reasoner.OWLReasoner;
import org.semanticweb.owlapi.vocab.OWL2Datatype;

/**
 * Keeps large cardinalities from HermiT, which does not finish on them. Each "at least 500" becomes
 * a fresh class, and these classes are ordered as their numbers are. Whatever follows afterwards
 * followed before; the converse holds where {@link #isExact} says so.
 */
final class LargeNumbers extends Rewriter {
  static final String FRESH = "urn:ontostream:fresh:";
  private static final int LARGE = 7;
  private static final int FEW = 2;

  /** What a cardinality counts. */
  record Counted(OWLPropertyExpression property, OWLPropertyRange filler) {
    OWLClassExpression atLeast(int number) {
      return property instanceof OWLObjectPropertyExpression relation
          ? FACTORY.getOWLObjectMinCardinality(number, relation, (OWLClassExpression) filler)
          : FACTORY.getOWLDataMinCardinality(
              number, (OWLDataPropertyExpression) property, (OWLDataRange) filler);
    }

    /** Having no such value but these. */
    OWLClassExpression only(List<OWLPropertyAssertionObject> values) {
      if (filler instanceof OWLClassExpression type) {
        var listed = FACTORY.getOWLObjectOneOf(values.stream().map(OWLIndividual.class::cast));
        return FACTORY.getOWLObjectAllValuesFrom(
            (OWLObjectPropertyExpression) property,
            FACTORY.getOWLObjectUnionOf(listed, type.getObjectComplementOf()));
      }
      var listed = FACTORY.getOWLDataOneOf(values.stream().map(OWLLiteral.class::cast));
      return FACTORY.getOWLDataAllValuesFrom(
          (OWLDataPropertyExpression) property,
          FACTORY.getOWLDataUnionOf(listed, FACTORY.getOWLDataComplementOf((OWLDataRange) filler)));
    }

    boolean takes(OWLPropertyAssertionObject value, OWLReasoner hermit) {
      if (value instanceof OWLIndividual individual) {
        return hermit.isEntailed(
            FACTORY.getOWLClassAssertionAxiom((OWLClassExpression) filler, individual));
      }
      return Literals.isIn((OWLLiteral) value, (OWLDataRange) filler, hermit);
    }
  }

  private final Map<Counted, NavigableMap<Integer, OWLClassExpression>> thresholds =
      new LinkedHashMap<>();
  private final List<OWLAxiom> original;
  private final List<OWLAxiom> rewritten = new ArrayList<>();
  private final ToldValues told;
  private int freshClasses;

  /** Null where they hold no large number. */
  static @Nullable LargeNumbers in(List<OWLAxiom> axioms) {
    return axioms.stream().anyMatch(LargeNumbers::occurIn) ? new LargeNumbers(axioms) : null;
  }

  private LargeNumbers(List<OWLAxiom> axioms) {
    original = axioms;
    told = new ToldValues(axioms);
    for (OWLAxiom axiom : axioms) {
      boolean counts =
          axiom.nestedClassExpressions().anyMatch(OWLCardinalityRestriction.class::isInstance);
      rewritten.add(counts ? duplicateObject(axiom) : axiom);
    }
    thresholds.forEach(
        (counted, steps) -> {
          OWLClassExpression lower = counted.atLeast(1);
          for (OWLClassExpression step : steps.values()) {
            if (step.isOWLClass()) {
              // Enough to clash with a functional property.
              rewritten.add(FACTORY.getOWLSubClassOfAxiom(step, counted.atLeast(2)));
            }
            rewritten.add(FACTORY.getOWLSubClassOfAxiom(step, lower));
            lower = step;
          }
        });
  }

  static boolean occurIn(OWLObject object) {
    return object
        .nestedClassExpressions()
        .anyMatch(
            each ->
                each instanceof OWLCardinalityRestriction<?> count
                    && count.getCardinality() >= LARGE);
  }

  /** The rewritten axioms, and the numbers that individuals reach with values known to differ. */
  List<OWLAxiom> weakened(Deadline deadline) throws GaveUp {
    List<OWLAxiom> weakened = new ArrayList<>(rewritten);
    for (var each : large().entrySet()) {
      int smallest = requireNonNull(each.getValue().ceilingKey(LARGE));
      for (var values : counted(each.getKey(), smallest, deadline).entrySet()) {
        var reached = each.getValue().floorEntry(told.different(values.getValue()));
        if (reached != null && reached.getKey() >= smallest) {
          weakened.add(FACTORY.getOWLClassAssertionAxiom(reached.getValue(), values.getKey()));
        }
      }
    }
    return weakened;
  }

  private Map<Counted, NavigableMap<Integer, OWLClassExpression>> large() {
    return Maps.filterValues(thresholds, steps -> steps.lastKey() >= LARGE);
  }

  /** Each individual's values. Where it has enough to matter, only those proved to be counted. */
  private Map<OWLIndividual, List<OWLPropertyAssertionObject>> counted(
      Counted counted, int enough, Deadline deadline) throws GaveUp {
    Map<OWLIndividual, List<OWLPropertyAssertionObject>> all = told.of(counted.property());
    if (counted.filler().isTopEntity()
        || Iterables.all(all.values(), each -> each.size() < enough)) {
      return all;
    }
    return Hermit.ask(
        rewritten,
        deadline,
        hermit ->
            ImmutableMap.copyOf(
                Maps.transformValues(
                    all,
                    values ->
                        values.size() < enough || !hermit.isConsistent()
                            ? values
                            : values.stream()
                                .filter(value -> counted.takes(value, hermit))
                                .toList())));
  }

  /**
   * A model of the rewritten axioms grows into one of the real axioms by copying fillers, unless
   * something else counts the same values, or more values are demanded than the large numbers
   * allow.
   */
  boolean isExact() {
    return large().entrySet().stream()
        .allMatch(
            each -> standsAlone(each.getKey(), requireNonNull(each.getValue().ceilingKey(LARGE))));
  }

  /**
   * The axioms, in a world where individuals have just the values that they are told to, all
   * different, and nothing else has more than a few. Any model of these is one of the real axioms,
   * whether or not the rewriting is exact.
   */
  List<OWLAxiom> strengthened(Deadline deadline) throws GaveUp {
    List<OWLAxiom> closed = new ArrayList<>(rewritten);
    for (var each : large().entrySet()) {
      Counted counted = each.getKey();
      int smallest = requireNonNull(each.getValue().ceilingKey(LARGE));
      var listed =
          Maps.filterValues(counted(counted, smallest, deadline), values -> values.size() > FEW);
      OWLClassExpression many =
          listed.isEmpty() ? FACTORY.getOWLNothing() : FACTORY.getOWLObjectOneOf(listed.keySet());
      OWLClassExpression first = requireNonNull(each.getValue().get(smallest));
      closed.add(FACTORY.getOWLSubClassOfAxiom(first, many));
      listed.forEach(
          (individual, values) -> {
            closed.add(FACTORY.getOWLClassAssertionAxiom(counted.only(values), individual));
            if (values.size() >= smallest && values.get(0) instanceof OWLIndividual) {
              closed.add(
                  FACTORY.getOWLDifferentIndividualsAxiom(
                      values.stream().map(OWLIndividual.class::cast).toList()));
            }
            each.getValue()
                .tailMap(smallest)
                .forEach(
                    (number, step) ->
                        closed.add(
                            FACTORY.getOWLClassAssertionAxiom(
                                values.size() >= number ? step : step.getObjectComplementOf(),
                                individual)));
          });
      OWLClassExpression unlisted = FACTORY.getOWLClass(FRESH + "unlisted" + closed.size());
      closed.add(
          FACTORY.getOWLSubClassOfAxiom(
              FACTORY.getOWLThing(), FACTORY.getOWLObjectUnionOf(unlisted, many)));
      closed.add(
          FACTORY.getOWLSubClassOfAxiom(
              unlisted, counted.atLeast(FEW + 1).getObjectComplementOf()));
    }
    return closed;
  }

  private boolean standsAlone(Counted counted, int smallest) {
    Set<OWLEntity> family =
        Reach.<OWLEntity>from(counted.property().getSignature(), this::relatedProperties);
    int demanded = 2;
    for (OWLEntity property : family) {
      demanded += told.most((OWLPropertyExpression) property);
    }
    for (OWLAxiom axiom : original) {
      boolean touches = axiom.signature().anyMatch(family::contains);
      if (touches
          && axiom.isOfType(
              AxiomType.FUNCTIONAL_OBJECT_PROPERTY,
              AxiomType.INVERSE_FUNCTIONAL_OBJECT_PROPERTY,
              AxiomType.FUNCTIONAL_DATA_PROPERTY,
              AxiomType.HAS_KEY)) {
        return false;
      } else if (axiom instanceof SWRLRule
          || (touches
              && axiom instanceof OWLDataPropertyRangeAxiom range
              && !isEndless(range.getRange()))) {
        return false;
      }
      for (OWLClassExpression part : axiom.getNestedClassExpressions()) {
        if (part instanceof OWLObjectOneOf || part instanceof OWLObjectHasValue) {
          return false;
        } else if (part instanceof OWLRestriction restriction
            && restriction.getProperty().signature().anyMatch(family::contains)) {
          if (part instanceof OWLQuantifiedDataRestriction data && !isEndless(data.getFiller())) {
            return false;
          } else if (!(part instanceof OWLCardinalityRestriction<?> count)) {
            demanded++;
          } else if (!counted.equals(new Counted(count.getProperty(), count.getFiller()))) {
            return false;
          } else if (count.getCardinality() < LARGE) {
            demanded += count.getCardinality() + 1;
          }
        }
      }
    }
    return demanded < smallest;
  }

  private List<OWLEntity> relatedProperties(OWLEntity property) {
    return original.stream()
        .filter(
            axiom ->
                axiom instanceof OWLSubPropertyAxiom<?> || axiom instanceof OWLNaryPropertyAxiom<?>)
        .filter(axiom -> axiom.containsEntityInSignature(property))
        .flatMap(OWLAxiom::signature)
        .toList();
  }

  private static boolean isEndless(OWLDataRange range) {
    return range instanceof OWLDatatype type
        && (type.isTopDatatype()
            || type.isString()
            || type.isInteger()
            || type.getIRI().equals(OWL2Datatype.XSD_DECIMAL.getIRI()));
  }

  @Override
  @SuppressWarnings("unchecked")
  protected <O extends OWLObject> O t(O object) {
    if (!(object instanceof OWLCardinalityRestriction<?> count)) {
      return super.t(object);
    }
    Counted counted = new Counted(count.getProperty(), count.getFiller());
    int number = count.getCardinality();
    List<OWLClassExpression> bounds = new ArrayList<>();
    boolean large = number >= LARGE;
    if (!(count instanceof OWLObjectMaxCardinality || count instanceof OWLDataMaxCardinality)
        && number > 0) {
      bounds.add(step(counted, number, large));
    }
    if (!(count instanceof OWLObjectMinCardinality || count instanceof OWLDataMinCardinality)
        && number < Integer.MAX_VALUE) {
      bounds.add(step(counted, number + 1, large).getObjectComplementOf());
    }
    return (O)
        (bounds.isEmpty()
            ? FACTORY.getOWLThing()
            : bounds.size() == 1 ? bounds.get(0) : FACTORY.getOWLObjectIntersectionOf(bounds));
  }

  private OWLClassExpression step(Counted counted, int number, boolean large) {
    OWLPropertyRange filler =
        counted.filler() instanceof OWLClassExpression type ? t(type) : counted.filler();
    Counted inner = new Counted(counted.property(), filler);
    return thresholds
        .computeIfAbsent(inner, key -> new TreeMap<>())
        .computeIfAbsent(
            number,
            key ->
                large || number >= LARGE
                    ? FACTORY.getOWLClass(FRESH + freshClasses++)
                    : inner.atLeast(number));
  }
}
