package io.ontostream.evaluation.restrictions;

import static io.ontostream.core.ontology.axioms.Axioms.FACTORY;

import io.ontostream.core.finding.Code;
import io.ontostream.core.ontology.axioms.Axioms;
import io.ontostream.core.ontology.patch.Renderings;
import io.ontostream.core.ontology.told.Expressions;
import io.ontostream.core.ontology.told.Restriction;
import io.ontostream.core.ontology.told.Restriction.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLClass;
import org.semanticweb.owlapi.model.OWLClassExpression;
import org.semanticweb.owlapi.model.OWLDataProperty;
import org.semanticweb.owlapi.model.OWLObjectProperty;
import org.semanticweb.owlapi.model.OWLObjectPropertyExpression;

/** Makes labelled cases of marked rules: each written rightly, and with one mistake. */
final class RuleCases {
  private static final OWLClass SIBLING = MarkedRule.named("Miscellany");
  private static final OWLClass OTHER_VALUE = MarkedRule.named("Sundry");
  private static final OWLClass OUTSIDER = MarkedRule.named("Ledger");

  private record Fault(Code code, List<OWLAxiom> axioms) {}

  private final MarkedRule rule;
  private final String id;
  private final List<Restriction> wanted;

  private RuleCases(MarkedRule rule, int index) {
    this.rule = rule;
    this.id = "rule-" + (index + 1);
    this.wanted = rule.restrictions();
  }

  /** The mistakes that suit a rule take turns from one rule to the next. */
  static List<RestrictionCase> of(List<MarkedRule> rules) {
    List<RestrictionCase> cases = new ArrayList<>();
    for (int index = 0; index < rules.size(); index++) {
      RuleCases made = new RuleCases(rules.get(index), index);
      List<Fault> faults = made.faults();
      Fault fault = faults.get(index % faults.size());
      cases.add(made.labelled("right", made.right(), List.of()));
      cases.add(made.labelled("faulty", fault.axioms(), List.of(fault.code().name())));
    }
    return cases;
  }

  /** Each rule against axioms that say its opposite. */
  static List<RestrictionCase> contraries(List<MarkedRule> rules) {
    return IntStream.range(0, rules.size())
        .mapToObj(index -> new RuleCases(rules.get(index), index))
        .map(
            made ->
                made.labelled(
                    "contrary",
                    made.stating(List.of(made.rule.contrary()), false),
                    List.of(Code.WRONG_CONSTRAINT.name())))
        .toList();
  }

  private List<Fault> faults() {
    List<Fault> faults = new ArrayList<>();
    boolean defines = rule.has('D');
    Restriction first = wanted.get(0);
    Restriction last = wanted.get(wanted.size() - 1);
    if (rule.has('S')) {
      return List.of(
          new Fault(Code.WRONG_CLASS, plus(ends(rule.parent()), first.on(rule.parent()))));
    } else if (rule.has('V')) {
      return List.of(new Fault(Code.WRONG_CONSTRAINT, stating(rule.restrictions(-2), false)));
    } else if (rule.sense().equals("NONE")) {
      return List.of(new Fault(Code.WRONG_CONSTRAINT, stating(List.of(rule.some()), false)));
    } else if (wanted.size() > 1 && last.isUniversal()) {
      faults.add(
          new Fault(Code.MISSING_CLOSURE, stating(wanted.subList(0, wanted.size() - 1), defines)));
    }
    if (first.kind() == Kind.SOME) {
      faults.add(
          new Fault(
              Code.TRIVIAL_UNIVERSAL, stating(List.of(rule.some().with(Kind.ONLY, 0)), defines)));
    } else if (first.isUniversal()) {
      faults.add(new Fault(Code.WRONG_CONSTRAINT, stating(List.of(rule.some()), defines)));
    } else {
      faults.add(new Fault(Code.WRONG_CONSTRAINT, stating(rule.restrictions(1), defines)));
      if (wanted.size() == 1) {
        // "Exactly" meets an upper limit, unless the rule allows for none.
        boolean limit = first.kind() == Kind.MAX && !rule.has('Z');
        Kind other = first.kind() == Kind.EXACTLY || limit ? Kind.MIN : Kind.EXACTLY;
        faults.add(
            new Fault(
                Code.WRONG_CONSTRAINT,
                stating(List.of(first.with(other, first.count())), defines)));
      }
    }
    if (wanted.size() == 1 && !defines) {
      faults.addAll(misplacements(first));
    }
    return faults;
  }

  private List<Fault> misplacements(Restriction only) {
    OWLAxiom ranged = FACTORY.getOWLObjectPropertyRangeAxiom(link(), only.expression());
    return List.of(
        new Fault(Code.EQUIVALENCE_OVERRESTRICTS, stating(wanted, true)),
        new Fault(Code.DOMAIN_RANGE_MISMATCH, plus(ends(OUTSIDER), only.on(rule.subject()))),
        new Fault(Code.RESTRICTION_IN_RANGE, List.of(ranged)),
        new Fault(Code.WRONG_CLASS, List.of(only.with(rule.subject()).on(rule.fillers().get(0)))));
  }

  private List<OWLAxiom> right() {
    return stating(wanted, rule.has('D'));
  }

  private List<OWLAxiom> stating(List<Restriction> restrictions, boolean defining) {
    List<OWLAxiom> axioms = new ArrayList<>(ends(rule.parent()));
    if (defining) {
      List<OWLClassExpression> parts = new ArrayList<>(List.of(rule.parent()));
      restrictions.forEach(one -> parts.add(one.expression()));
      axioms.add(FACTORY.getOWLEquivalentClassesAxiom(rule.subject(), Expressions.allOf(parts)));
    } else {
      restrictions.forEach(one -> axioms.add(one.on(rule.subject())));
    }
    return axioms;
  }

  private List<OWLAxiom> ends(OWLClass domain) {
    return rule.property() instanceof OWLDataProperty data
        ? List.of(FACTORY.getOWLDataPropertyRangeAxiom(data, FACTORY.getIntegerOWLDatatype()))
        : List.of(
            FACTORY.getOWLObjectPropertyDomainAxiom(link(), domain),
            FACTORY.getOWLObjectPropertyRangeAxiom(link(), rule.kind()));
  }

  private OWLObjectPropertyExpression link() {
    return (OWLObjectPropertyExpression) rule.property();
  }

  private RestrictionCase labelled(String name, List<OWLAxiom> axioms, List<String> mistakes) {
    Restriction first = wanted.get(0);
    List<String> tooMuch =
        rule.has('D') || wanted.size() > 1 ? List.of() : List.of(Axioms.write(first.on(SIBLING)));
    return new RestrictionCase(
        id + "-" + name,
        first.isCardinality()
            ? "cardinality"
            : wanted.get(wanted.size() - 1).isUniversal() ? "universal" : "existential",
        rule.text(),
        turtle(axioms),
        mistakes.isEmpty(),
        mistakes,
        turtle(right()),
        wanted.stream().map(one -> Axioms.write(one.on(rule.subject()))).toList(),
        tooMuch);
  }

  /** With a sibling of the subject, another kind of value and another property, to choose from. */
  private String turtle(List<OWLAxiom> axioms) {
    List<OWLAxiom> all = new ArrayList<>(axioms);
    all.add(FACTORY.getOWLSubClassOfAxiom(rule.subject(), rule.parent()));
    all.add(FACTORY.getOWLSubClassOfAxiom(SIBLING, rule.parent()));
    OWLObjectProperty listedIn =
        FACTORY.getOWLObjectProperty(MarkedRule.named("listedIn").getIRI());
    all.add(Restriction.some(listedIn, OUTSIDER).on(rule.parent()));
    if (!rule.fillers().isEmpty()) {
      Stream.concat(rule.fillers().stream(), Stream.of(OTHER_VALUE))
          .forEach(value -> all.add(FACTORY.getOWLSubClassOfAxiom(value, rule.kind())));
    }
    return Renderings.turtle(all);
  }

  private static List<OWLAxiom> plus(List<OWLAxiom> axioms, OWLAxiom more) {
    return Stream.concat(axioms.stream(), Stream.of(more)).toList();
  }
}
