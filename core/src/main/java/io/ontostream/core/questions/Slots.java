package io.ontostream.core.questions;

import io.ontostream.core.query.axioms.Characteristic;
import io.ontostream.core.verbalising.Form;
import io.ontostream.core.verbalising.Nouns;
import io.ontostream.core.verbalising.Verbaliser;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLCardinalityRestriction;
import org.semanticweb.owlapi.model.OWLClassExpression;
import org.semanticweb.owlapi.model.OWLEntity;
import org.semanticweb.owlapi.model.OWLNaryAxiom;
import org.semanticweb.owlapi.model.OWLObject;
import org.semanticweb.owlapi.model.OWLPropertyExpression;
import org.semanticweb.owlapi.model.OWLPropertyRange;
import org.semanticweb.owlapi.model.OWLQuantifiedRestriction;
import org.semanticweb.owlapi.model.OWLRestriction;
import org.semanticweb.owlapi.model.OWLSubClassOfAxiom;
import org.semanticweb.owlapi.model.OWLSubPropertyChainOfAxiom;

/**
 * The words that go into a template. An axiom has a left side (the subclass, the property) and a
 * right side (the parent, the range, the other property); where its sides may change places, the
 * term that is being asked about comes first.
 */
final class Slots {
  private static final Pattern IDENTIFIER = Pattern.compile("\\S+[A-Z_]\\S*");

  private final OWLAxiom axiom;
  private final Verbaliser words;
  private final List<? extends OWLObject> left;
  private final List<? extends OWLObject> right;

  Slots(OWLAxiom axiom, OWLEntity term, Verbaliser words) {
    this.axiom = axiom;
    this.words = words;
    List<? extends OWLObject> parts = parts(axiom, term);
    int split =
        axiom instanceof OWLSubPropertyChainOfAxiom ? parts.size() - 1 : Math.min(1, parts.size());
    this.left = parts.subList(0, split);
    this.right = parts.subList(split, parts.size());
  }

  String get(String slot) {
    return switch (slot) {
      case "clause" -> words.clause(axiom);
      case "class" -> words.noun(subject());
      case "a class" -> words.phrase(subject());
      case "classes" -> words.plural(subject());
      case "target" -> targets(words::noun);
      case "a target" -> targets(words::phrase);
      case "targets" -> targets(words::plural);
      case "count" -> count((OWLCardinalityRestriction<?>) parent());
      case "predicate" -> words.predicate(parent(), Form.BASE);
      case "holds" -> words.predicate(parent(), Form.SINGULAR);
      case "does every class" -> words.question("every " + words.noun(subject()), parent());
      case "property" ->
          restriction().map(r -> property(r.getProperty())).orElseGet(() -> properties(left));
      case "other property" -> properties(right);
      case "characteristic" -> Characteristic.of(axiom).orElseThrow().word();
      case "a characteristic" -> Nouns.indefinite(get("characteristic"));
      default -> throw new IllegalArgumentException("No template slot is named " + slot);
    };
  }

  /** Whether the axiom restricts a property that is labelled in code, not in words. */
  boolean propertyIsIdentifier() {
    return restriction()
        .map(OWLRestriction::getProperty)
        .filter(
            property ->
                property.isDataPropertyExpression()
                    || IDENTIFIER.matcher(words.manchester(property)).matches())
        .isPresent();
  }

  /** "exactly two seals". */
  private String count(OWLCardinalityRestriction<?> bound) {
    boolean one = bound.getCardinality() == 1;
    String counted =
        bound.isQualified() ? targets(one ? words::noun : words::plural) : one ? "value" : "values";
    return Verbaliser.quantity(bound) + " " + counted;
  }

  private OWLClassExpression subject() {
    return (OWLClassExpression) left.get(0);
  }

  private OWLClassExpression parent() {
    return (OWLClassExpression) right.get(0);
  }

  private Optional<OWLQuantifiedRestriction<?>> restriction() {
    return axiom instanceof OWLSubClassOfAxiom
            && parent() instanceof OWLQuantifiedRestriction<?> found
        ? Optional.of(found)
        : Optional.empty();
  }

  /** The filler of a restriction, or else the right side. */
  private String targets(Function<OWLPropertyRange, String> wording) {

    return restriction()
        .map(found -> wording.apply(found.getFiller()))
        .orElseGet(
            () -> Verbaliser.all(right.stream().map(OWLPropertyRange.class::cast).map(wording)));
  }

  private String properties(List<? extends OWLObject> side) {
    return Verbaliser.all(side.stream().map(part -> property((OWLPropertyExpression) part)));
  }

  /** A question about a property itself calls it by its label, as the ontology's editors do. */
  private String property(OWLPropertyExpression property) {
    String name = words.manchester(property);
    return name.contains("'") ? name : "'" + name + "'";
  }

  private static List<? extends OWLObject> parts(OWLAxiom axiom, OWLEntity term) {
    if (axiom instanceof OWLNaryAxiom<?> nary) {
      List<OWLObject> operands = new ArrayList<>(nary.getOperandsAsList());
      operands.sort(Comparator.comparing(operand -> !operand.equals(term)));
      return operands;
    }
    return axiom
        .componentsWithoutAnnotations()
        .flatMap(part -> part instanceof Collection<?> many ? many.stream() : Stream.of(part))
        .filter(OWLObject.class::isInstance)
        .map(OWLObject.class::cast)
        .toList();
  }
}
