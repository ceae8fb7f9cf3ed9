package io.ontostream.core.verbalising;

import com.google.common.collect.Iterables;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.semanticweb.owlapi.model.OWLCardinalityRestriction;
import org.semanticweb.owlapi.model.OWLClass;
import org.semanticweb.owlapi.model.OWLClassExpression;
import org.semanticweb.owlapi.model.OWLDataAllValuesFrom;
import org.semanticweb.owlapi.model.OWLDataHasValue;
import org.semanticweb.owlapi.model.OWLDataOneOf;
import org.semanticweb.owlapi.model.OWLDataRange;
import org.semanticweb.owlapi.model.OWLNaryBooleanClassExpression;
import org.semanticweb.owlapi.model.OWLObjectAllValuesFrom;
import org.semanticweb.owlapi.model.OWLObjectComplementOf;
import org.semanticweb.owlapi.model.OWLObjectHasValue;
import org.semanticweb.owlapi.model.OWLObjectIntersectionOf;
import org.semanticweb.owlapi.model.OWLObjectOneOf;
import org.semanticweb.owlapi.model.OWLObjectSomeValuesFrom;
import org.semanticweb.owlapi.model.OWLObjectUnionOf;
import org.semanticweb.owlapi.model.OWLPropertyRange;
import org.semanticweb.owlapi.model.OWLQuantifiedRestriction;
import org.semanticweb.owlapi.model.OWLRestriction;

/** Class expressions as noun phrases ("a pump that leaks") and as predicates ("has a seal"). */
final class Phrases {
  private final SpokenNames names;
  private final Values values;

  public Phrases(SpokenNames names) {
    this.names = names;
    this.values = new Values(names);
  }

  /** "a, b and c". */
  static String list(Stream<String> items, String joint) {
    List<String> all = items.toList();
    if (all.size() < 2) {
      return String.join("", all);
    }
    String last = Iterables.getLast(all);
    return String.join(", ", all.subList(0, all.size() - 1)) + " " + joint + " " + last;
  }

  /** "a pump or a fan", "something that has a seal", "an integer". */
  String indefinite(OWLPropertyRange range) {
    if (range instanceof OWLDataRange data) {
      return values.indefinite(data);
    }
    OWLClassExpression type = (OWLClassExpression) range;
    if (type.isOWLNothing()) {
      return "nothing";
    }
    if (type instanceof OWLObjectOneOf oneOf) {
      return list(oneOf.individuals().map(names::of), "or");
    }
    if (type instanceof OWLObjectUnionOf union) {
      return list(union.operands().map(this::indefinite), "or");
    }
    String noun = noun(type, false);
    return noun.equals("thing") || noun.startsWith("thing that ")
        ? "some" + noun
        : withArticle(type, noun);
  }

  /** "pump that has a seal", to follow "every" or a number. */
  String noun(OWLPropertyRange range, boolean plural) {
    if (range instanceof OWLDataRange data) {
      return values.noun(data, plural);
    }
    OWLClassExpression type = (OWLClassExpression) range;
    if (type instanceof OWLClass named) {
      String name = named.isOWLNothing() ? "impossible thing" : names.of(named);
      return plural ? Nouns.plural(name) : name;
    }
    if (type instanceof OWLObjectUnionOf union) {
      return list(union.operands().map(operand -> noun(operand, plural)), "or");
    }
    Optional<OWLClassExpression> genus = genus(type);
    String head = genus.map(named -> noun(named, plural)).orElse(plural ? "things" : "thing");
    Form form = plural ? Form.PLURAL : Form.SINGULAR;
    List<OWLClassExpression> rest =
        conjuncts(type).filter(part -> !genus.equals(Optional.of(part))).toList();
    return rest.isEmpty() ? head : head + " that " + predicates(rest, form, "and");
  }

  /** "has at least one seal as a part", "is a pump". */
  String predicate(OWLClassExpression type, Form form) {
    if (type instanceof OWLRestriction restriction) {
      return restriction(restriction, form);
    }
    if (type instanceof OWLObjectComplementOf complement) {
      return negation(complement.getOperand(), form);
    }
    if (isListOfPredicates(type)) {
      List<OWLClassExpression> parts = ((OWLNaryBooleanClassExpression) type).getOperandsAsList();
      return type instanceof OWLObjectUnionOf
          ? "either " + predicates(parts, form, "or")
          : predicates(parts, form, "and");
    }
    return form.be() + (type instanceof OWLObjectUnionOf ? " either " : " ") + indefinite(type);
  }

  /** Whether the predicate has several verbs, and so cannot follow one "is" or "does". */
  static boolean isListOfPredicates(OWLClassExpression type) {
    return type instanceof OWLNaryBooleanClassExpression parts
        && parts.operands().allMatch(OWLClassExpression::isAnonymous);
  }

  private String predicates(List<OWLClassExpression> parts, Form form, String joint) {
    // With a comma, a reader does not attach the next part to a clause inside the one before.
    List<String> texts = parts.stream().map(part -> predicate(part, form)).toList();
    boolean nested =
        texts.stream().anyMatch(text -> text.contains(" that ") || text.contains(" or "));
    return nested ? String.join(", " + joint + " ", texts) : list(texts.stream(), joint);
  }

  /** The predicate as it reads after "no" or "not": "eats any animal". */
  String denied(OWLClassExpression type, Form form) {
    if (type instanceof OWLObjectSomeValuesFrom some) {
      Verb verb = names.verb(some.getProperty());
      return verb.with(form, counted("any", false, verb, some.getFiller()));
    }
    return predicate(type, form);
  }

  private String negation(OWLClassExpression type, Form form) {
    if (type instanceof OWLObjectUnionOf union) {
      return form.be() + " neither " + list(union.operands().map(this::indefinite), "nor");
    }
    return form.negate(
        type instanceof OWLRestriction ? denied(type, Form.BASE) : "be " + indefinite(type));
  }

  private String restriction(OWLRestriction restriction, Form form) {
    Verb verb = names.verb(restriction.getProperty());
    return verb.with(form, object(restriction, verb));
  }

  private NounPhrase object(OWLRestriction restriction, Verb verb) {
    if (restriction instanceof OWLObjectHasValue value) {
      return NounPhrase.one(names.of(value.getFiller()));
    }
    if (restriction instanceof OWLDataHasValue value) {
      return NounPhrase.one(Values.literal(value.getFiller()));
    }
    if (!(restriction instanceof OWLQuantifiedRestriction<?> quantified)) {
      return NounPhrase.one("itself");
    }
    OWLPropertyRange filler = quantified.getFiller();
    boolean listed = filler instanceof OWLObjectOneOf || filler instanceof OWLDataOneOf;
    if (restriction instanceof OWLCardinalityRestriction<?> bound) {
      return counted(quantity(bound), bound.getCardinality() != 1, verb, filler);
    }
    if (restriction instanceof OWLObjectAllValuesFrom
        || restriction instanceof OWLDataAllValuesFrom) {
      return NounPhrase.many("only " + (listed ? indefinite(filler) : noun(filler, true)));
    }
    return listed || filler instanceof OWLDataRange
        ? NounPhrase.one(indefinite(filler))
        : counted("at least one", false, verb, filler);
  }

  private NounPhrase counted(String quantity, boolean plural, Verb verb, OWLPropertyRange filler) {
    String role = plural ? Nouns.plural(verb.role()) : verb.role();
    String noun = filler.isTopEntity() && verb.namesItsObject() ? role : noun(filler, plural);
    return new NounPhrase(quantity + " " + noun, plural);
  }

  static String quantity(OWLCardinalityRestriction<?> restriction) {
    String bound =
        switch (restriction.getClassExpressionType()) {
          case OBJECT_MIN_CARDINALITY, DATA_MIN_CARDINALITY -> "at least";
          case OBJECT_MAX_CARDINALITY, DATA_MAX_CARDINALITY -> "at most";
          default -> "exactly";
        };
    return bound + " " + Values.number(restriction.getCardinality());
  }

  /** The article goes by the genus, not by the clause after it. */
  private String withArticle(OWLClassExpression type, String noun) {
    String head =
        type.isOWLClass() ? noun : genus(type).map(named -> noun(named, false)).orElse(noun);
    return Nouns.indefinite(head) + noun.substring(head.length());
  }

  private static Optional<OWLClassExpression> genus(OWLClassExpression type) {
    return conjuncts(type).filter(OWLClassExpression::isOWLClass).findFirst();
  }

  private static Stream<OWLClassExpression> conjuncts(OWLClassExpression type) {
    return type instanceof OWLObjectIntersectionOf both
        ? both.operands().flatMap(Phrases::conjuncts)
        : Stream.of(type);
  }
}
