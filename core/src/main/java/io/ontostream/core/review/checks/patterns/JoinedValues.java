package io.ontostream.core.review.checks.patterns;

import static java.util.stream.Collectors.joining;

import io.ontostream.core.finding.Code;
import io.ontostream.core.finding.Defect;
import io.ontostream.core.ontology.told.Condition;
import io.ontostream.core.ontology.told.Expressions;
import io.ontostream.core.review.checks.words.Relatives;
import io.ontostream.core.review.inspection.Description;
import io.ontostream.core.review.inspection.Index;
import io.ontostream.core.review.inspection.Lookup;
import io.ontostream.core.review.inspection.OntologyCheck;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLClass;
import org.semanticweb.owlapi.model.OWLClassExpression;
import org.semanticweb.owlapi.model.OWLObjectSomeValuesFrom;

/** One value must be of several unrelated classes at once, where one of each was meant. */
public final class JoinedValues implements OntologyCheck {
  private static final double LIKELIHOOD = 0.55;

  @Override
  public String id() {
    return "joined_values";
  }

  @Override
  public List<Defect> defects(Description term, Lookup ontology) {
    List<Defect> defects = new ArrayList<>();
    for (OWLAxiom axiom : term.axioms()) {
      for (Condition condition : Condition.in(axiom)) {
        if (condition.conjunct() instanceof OWLObjectSomeValuesFrom some) {
          List<OWLClass> kinds =
              Expressions.conjuncts(some.getFiller()).stream()
                  .filter(OWLClassExpression::isOWLClass)
                  .map(OWLClassExpression::asOWLClass)
                  .toList();
          if (kinds.size() > 1 && !haveCommonKind(kinds.get(0), kinds.get(1), ontology)) {
            String names =
                kinds.stream()
                    .map(kind -> "“" + ontology.describe(kind).label() + "”")
                    .collect(joining(" and "));
            String message =
                "The axiom asks for one value that is %s at once. If one of each was meant, give each its own restriction."
                    .formatted(names);
            defects.add(
                Defect.warning(Code.WRONG_CONSTRAINT, LIKELIHOOD, axiom, message).asSuspicion());
          }
        }
      }
    }
    return defects;
  }

  /** Whether some class is known to be of both. */
  private static boolean haveCommonKind(OWLClass one, OWLClass other, Lookup ontology) {
    return Relatives.inOneLine(one, other, ontology)
        || !Collections.disjoint(
            ontology.find(Index.BY_PARENT, one), ontology.find(Index.BY_PARENT, other));
  }
}
