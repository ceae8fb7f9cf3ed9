package io.ontostream.core.reasoning;

import com.google.common.base.Suppliers;
import com.google.common.collect.Iterables;
import io.ontostream.core.ontology.Vocabulary;
import io.ontostream.core.ontology.axioms.Axioms;
import java.util.Collection;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.semanticweb.owlapi.model.AxiomType;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLDataPropertyAssertionAxiom;
import org.semanticweb.owlapi.model.OWLDatatype;
import org.semanticweb.owlapi.model.OWLDatatypeRestriction;
import org.semanticweb.owlapi.model.OWLFacetRestriction;
import org.semanticweb.owlapi.model.OWLLiteral;
import org.semanticweb.owlapi.model.OWLObjectCardinalityRestriction;
import org.semanticweb.owlapi.model.OWLObjectHasSelf;
import org.semanticweb.owlapi.model.OWLObjectPropertyAxiom;
import org.semanticweb.owlapi.model.OWLObjectPropertyExpression;
import org.semanticweb.owlapi.model.OWLObjectRestriction;
import org.semanticweb.owlapi.model.SWRLAtom;
import org.semanticweb.owlapi.model.SWRLBuiltInAtom;
import org.semanticweb.owlapi.model.SWRLRule;
import org.semanticweb.owlapi.util.OWLObjectPropertyManager;
import org.semanticweb.owlapi.vocab.OWLFacet;

/** Axioms that would make a reasoner refuse the whole ontology. */
public final class Unsupported {
  private static final Set<OWLFacet> LENGTHS =
      Set.of(OWLFacet.LENGTH, OWLFacet.MIN_LENGTH, OWLFacet.MAX_LENGTH);

  /** Why an axiom is left out, in a sentence or more. */
  public record Fault(Kind kind, String message) {}

  public enum Kind {
    /** OWL 2 DL forbids it. */
    FORBIDDEN,
    /** It holds a value that its own datatype lacks. */
    ILL_TYPED,
    /** It is sound, but beyond the reasoners. */
    BEYOND
  }

  private Unsupported() {}

  /** Whether the reasoners can compare values of the datatype. */
  public static boolean isUnderstood(OWLDatatype type) {
    return Literals.isUnderstood(type);
  }

  /** Each such axiom, without its annotations, and what is wrong with it. */
  public static Map<OWLAxiom, Fault> in(Collection<OWLAxiom> axioms, Vocabulary vocabulary) {
    OWLObjectPropertyManager properties = properties(axioms);
    Map<OWLAxiom, Fault> found = new TreeMap<>();
    var times = new FineTimes(axioms);
    Supplier<Boolean> measured =
        Suppliers.memoize(() -> axioms.stream().anyMatch(Unsupported::measuresText));
    for (OWLAxiom axiom : axioms) {
      if (Inclusions.rulesNothingOut(axiom)) {
        continue;
      }
      OWLAxiom bare = axiom.getAxiomWithoutAnnotations();
      mustBeSimple(bare)
          .filter(properties::isNonSimple)
          .forEach(
              property ->
                  found.put(
                      bare,
                      new Fault(
                          Kind.FORBIDDEN,
                          "'%s' is transitive, or built on a transitive property or a chain. OWL does not allow counting over such a property, nor making it functional, irreflexive, asymmetric or disjoint. Use a sub-property that is not transitive."
                              .formatted(vocabulary.label(property.getNamedProperty())))));
      if (bare.datatypesInSignature().findAny().isPresent()) {
        forbiddenLimits(bare).forEach(fault -> found.put(bare, fault));
        malformed(bare).forEach(fault -> found.put(bare, fault));
        if (hasWideText(bare) && measured.get()) {
          found.put(
              bare,
              new Fault(
                  Kind.BEYOND,
                  "The reasoner cannot hold an emoji or a rare ideograph to a length or a pattern."));
        } else if (times.spoils(bare)) {
          found.put(
              bare, new Fault(Kind.BEYOND, "The reasoner reads times only to the millisecond."));
        }
      }
      if (bare instanceof SWRLRule rule) {
        beyondHermit(rule).ifPresent(message -> found.put(bare, new Fault(Kind.BEYOND, message)));
      }
    }
    return found;
  }

  /** Whether the axiom counts, or the like, over a property for which the others forbid it. */
  public static boolean needsSimpleProperty(OWLAxiom axiom, Collection<OWLAxiom> others) {
    return mustBeSimple(axiom).anyMatch(property -> properties(others).isNonSimple(property));
  }

  private static Optional<String> beyondHermit(SWRLRule rule) {
    for (SWRLAtom atom : Iterables.concat(rule.bodyList(), rule.headList())) {
      if (atom instanceof SWRLBuiltInAtom call) {
        return Optional.of(
            "The reasoner cannot run the built-in '%s' of this rule."
                .formatted(call.getPredicate().getShortForm()));
      }
    }
    return Optional.of("The reasoner cannot run a rule with no head. Put owl:Nothing there.")
        .filter(unused -> rule.headList().isEmpty());
  }

  /** HermiT counts a character beyond the first 65,536 as two, and no pattern matches it. */
  private static boolean hasWideText(OWLAxiom axiom) {
    return Axioms.parts(axiom, OWLLiteral.class)
        .anyMatch(
            text -> text.getLiteral().codePoints().anyMatch(Character::isSupplementaryCodePoint));
  }

  private static boolean measuresText(OWLAxiom axiom) {
    return !(axiom instanceof OWLDataPropertyAssertionAxiom)
        && axiom.datatypesInSignature().findAny().isPresent()
        && Axioms.parts(axiom, OWLFacetRestriction.class)
            .anyMatch(
                limit ->
                    limit.getFacet() == OWLFacet.PATTERN || LENGTHS.contains(limit.getFacet()));
  }

  private static OWLObjectPropertyManager properties(Collection<OWLAxiom> axioms) {
    return new OWLObjectPropertyManager(
        Axioms.ontology(axioms.stream().filter(OWLObjectPropertyAxiom.class::isInstance).toList()));
  }

  private static Stream<OWLObjectPropertyExpression> mustBeSimple(OWLAxiom axiom) {
    if (axiom.isOfType(
        AxiomType.FUNCTIONAL_OBJECT_PROPERTY,
        AxiomType.INVERSE_FUNCTIONAL_OBJECT_PROPERTY,
        AxiomType.IRREFLEXIVE_OBJECT_PROPERTY,
        AxiomType.ASYMMETRIC_OBJECT_PROPERTY,
        AxiomType.DISJOINT_OBJECT_PROPERTIES)) {
      return axiom.objectPropertiesInSignature().map(OWLObjectPropertyExpression.class::cast);
    }
    return axiom
        .nestedClassExpressions()
        .filter(
            part ->
                part instanceof OWLObjectCardinalityRestriction || part instanceof OWLObjectHasSelf)
        .map(part -> ((OWLObjectRestriction) part).getProperty());
  }

  private static Stream<Fault> forbiddenLimits(OWLAxiom axiom) {
    return Axioms.parts(axiom, OWLDatatypeRestriction.class)
        .flatMap(
            range ->
                range
                    .facetRestrictions()
                    .filter(limit -> !Literals.allows(range.getDatatype(), limit))
                    .map(limit -> forbidden(range.getDatatype(), limit)));
  }

  private static Fault forbidden(OWLDatatype type, OWLFacetRestriction limit) {
    return new Fault(
        Kind.FORBIDDEN,
        "OWL 2 does not allow the limit %s \"%s\" (%s) on %s. A bound needs a value of the datatype that it limits, and lengths and patterns are for texts."
            .formatted(
                limit.getFacet().getShortForm(),
                limit.getFacetValue().getLiteral(),
                limit.getFacetValue().getDatatype().getIRI().getShortForm(),
                type.getIRI().getShortForm()));
  }

  private static Fault refused(OWLLiteral literal) {
    String type = literal.getDatatype().getIRI().getShortForm();
    return Literals.isReadTooStrictly(literal.getDatatype())
        ? new Fault(
            Kind.BEYOND,
            "The reasoner cannot read \"%s\" as %s.".formatted(literal.getLiteral(), type))
        : new Fault(
            Kind.ILL_TYPED, "\"%s\" is not a valid %s.".formatted(literal.getLiteral(), type));
  }

  private static Stream<Fault> malformed(OWLAxiom axiom) {
    return Stream.concat(
        Axioms.parts(axiom, OWLLiteral.class).filter(Literals::isRefused).map(Unsupported::refused),
        Axioms.parts(axiom, OWLFacetRestriction.class)
            .filter(facet -> LENGTHS.contains(facet.getFacet()))
            .map(OWLFacetRestriction::getFacetValue)
            .filter(
                limit -> !limit.getLiteral().matches("\\+?\\d+") || limit.getDatatype().isString())
            .map(
                limit ->
                    new Fault(
                        Kind.ILL_TYPED,
                        "The length limit \"%s\" is not a number. Write it as a whole number."
                            .formatted(limit.getLiteral()))));
  }
}
