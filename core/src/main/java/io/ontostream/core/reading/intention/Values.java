package io.ontostream.core.reading.intention;

import static io.ontostream.core.ontology.axioms.Axioms.FACTORY;
import static java.util.stream.Collectors.toSet;

import io.ontostream.core.linking.Name;
import io.ontostream.core.ontology.told.Condition;
import io.ontostream.core.ontology.told.Expressions;
import io.ontostream.core.ontology.told.PropertyEnd;
import io.ontostream.core.ontology.told.Restriction;
import io.ontostream.core.ontology.told.ToldIndex;
import io.ontostream.core.text.Negations;
import io.ontostream.core.text.Token;
import io.ontostream.core.text.Tokenizer;
import io.ontostream.core.text.Words;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.semanticweb.owlapi.model.OWLClass;
import org.semanticweb.owlapi.model.OWLClassExpression;
import org.semanticweb.owlapi.model.OWLDataOneOf;
import org.semanticweb.owlapi.model.OWLDatatype;
import org.semanticweb.owlapi.model.OWLDatatypeRestriction;
import org.semanticweb.owlapi.model.OWLEntity;
import org.semanticweb.owlapi.model.OWLPropertyExpression;
import org.semanticweb.owlapi.model.OWLPropertyRange;
import org.semanticweb.owlapi.model.OWLRestriction;

/** The fillers that a text gives by other means than a class's name. */
record Values(ToldIndex outline, Wording wording, Likeness likeness) {
  /** A filler that accounts for a whole phrase outweighs the class that only heads the phrase. */
  private static final double WHOLE_PHRASE = 3;

  /** Classes and individuals as values; none where the property cannot have them. */
  static List<OWLPropertyRange> of(List<OWLEntity> named, OWLPropertyExpression property) {
    if (property.isDataPropertyExpression()
        || !named.stream().allMatch(term -> term.isOWLClass() || term.isOWLNamedIndividual())) {
      return List.of();
    }
    return named.stream()
        .<OWLPropertyRange>map(
            term ->
                term.isOWLClass()
                    ? term.asOWLClass()
                    : FACTORY.getOWLObjectOneOf(term.asOWLNamedIndividual()))
        .toList();
  }

  /** Where the text names only the property: the type of the values that the axioms speak of. */
  static OWLPropertyRange implied(
      OWLClass subject, OWLPropertyExpression property, ToldIndex outline) {
    Optional<OWLPropertyRange> widest =
        outline.conditions(subject, property).stream()
            .map(own -> own.restriction().filler())
            .filter(one -> one instanceof OWLClass && !one.isTopEntity() && !one.equals(subject))
            .reduce((one, other) -> outline.isA(one, other) ? other : one);
    return Stream.concat(
            Stream.concat(widest.stream(), written(subject, property, outline)),
            outline.ranges(property).stream().map(PropertyEnd::type))
        .map(Values::plain)
        .filter(one -> one instanceof OWLEntity && !one.isTopEntity())
        .findFirst()
        .orElse(Restriction.anything(property));
  }

  OWLPropertyRange implied(OWLClass subject, OWLPropertyExpression property) {
    OWLPropertyRange type = implied(subject, property, outline);
    // "Is vaccinated" sets a flag, where "has a vaccination flag" only asks for one.
    return type instanceof OWLDatatype flag
            && flag.isBoolean()
            && wording.fillers().stream()
                .flatMap(span -> span.before(1).stream())
                .noneMatch(word -> Words.isA("determiner", word.word()))
        ? FACTORY.getOWLDataOneOf(FACTORY.getOWLLiteral(true))
        : type;
  }

  /** Written fillers of which the text has every word: "a guide who speaks French", "red". */
  Stream<Likely<OWLPropertyRange>> described(OWLClass subject, OWLPropertyExpression property) {
    if (wording.fillers().isEmpty()) {
      return Stream.empty();
    }
    List<Token> rest =
        wording.tokens().subList(wording.fillers().get(0).first(), wording.tokens().size());
    return written(subject, property, outline)
        .distinct()
        .filter(filler -> isSpelt(filler, rest))
        .map(filler -> new Likely<>(filler, WHOLE_PHRASE));
  }

  private boolean isSpelt(OWLPropertyRange filler, List<Token> rest) {
    if (filler instanceof OWLDataOneOf listed) {
      List<String> said = wording.fillers().stream().map(span -> Name.key(span.tokens())).toList();
      return listed
          .values()
          .map(value -> Name.key(Tokenizer.tokens(value.getLiteral())))
          .collect(toSet())
          .equals(Set.copyOf(said));
    }
    return filler instanceof OWLClassExpression nested
        && nested.nestedClassExpressions().anyMatch(OWLRestriction.class::isInstance)
        && nested.nestedClassExpressions().allMatch(Values::isPlain)
        && !Negations.anyIn(rest.stream().takeWhile(token -> !token.isMark()).toList())
        && nested
            .signature()
            .filter(
                term ->
                    !term.isBuiltIn()
                        && !Name.isProperty(term)
                        && !Expressions.conjuncts(nested).contains(term))
            .allMatch(term -> likeness.share(term, rest) >= Likeness.SPELT);
  }

  /** Only such parts can be read from the names alone, with no word for a quantity. */
  private static boolean isPlain(OWLClassExpression part) {
    return switch (part.getClassExpressionType()) {
      case OWL_CLASS, OBJECT_INTERSECTION_OF, OBJECT_SOME_VALUES_FROM, OBJECT_HAS_VALUE -> true;
      default -> false;
    };
  }

  /** The subject's own come first, then those that were put on other classes or into the range. */
  private static Stream<OWLPropertyRange> written(
      OWLClass subject, OWLPropertyExpression property, ToldIndex outline) {
    return Stream.concat(
            Stream.concat(
                    outline.conditions(subject, property).stream(), outline.conditions().stream())
                .map(Condition::restriction),
            outline.ranges(property).stream().flatMap(end -> end.restrictions().stream()))
        .filter(
            found -> outline.same(found.property(), property) && !found.filler().equals(subject))
        .map(Restriction::filler);
  }

  private static OWLPropertyRange plain(OWLPropertyRange type) {
    return type instanceof OWLDatatypeRestriction bounded ? bounded.getDatatype() : type;
  }
}
