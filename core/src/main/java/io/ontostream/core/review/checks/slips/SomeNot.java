package io.ontostream.core.review.checks.slips;

import static io.ontostream.core.reasoning.Entailment.NOT_ENTAILED;
import static java.util.stream.Collectors.joining;

import io.ontostream.core.finding.Code;
import io.ontostream.core.finding.Defect;
import io.ontostream.core.ontology.told.Condition;
import io.ontostream.core.ontology.told.Expressions;
import io.ontostream.core.ontology.told.Restriction;
import io.ontostream.core.review.inspection.Inspection;
import io.ontostream.core.review.inspection.TermCheck;
import io.ontostream.core.text.Token;
import io.ontostream.core.text.Tokenizer;
import io.ontostream.events.Severity;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.semanticweb.owlapi.model.OWLClassExpression;
import org.semanticweb.owlapi.model.OWLObjectComplementOf;

/** "some not" asks for one value of another kind, where "not some" would rule the kind out. */
public final class SomeNot implements TermCheck {
  /** Words by which a text shows that a value of another kind is what it means. */
  private static final Pattern MEANT =
      Pattern.compile("(?i)\\b(?:other than|(?:that|which) is not|non)\\b");

  private static final Pattern DENIAL =
      Pattern.compile("(?i)\\b(?:no|not|never|without|free|lacks?)\\b");

  @Override
  public String id() {
    return "some_not";
  }

  @Override
  public List<Defect> defects(Inspection inspection) {
    Slip slip = new Slip(inspection);
    List<Defect> defects = new ArrayList<>();
    for (Condition condition : slip.conditions().toList()) {
      Restriction restriction = condition.restriction();
      if (restriction.kind() == Restriction.Kind.SOME
          && restriction.filler() instanceof OWLObjectComplementOf not
          && !isMeant(inspection)) {
        OWLClassExpression some = restriction.with(not.getOperand()).expression();
        OWLClassExpression example = Expressions.allOf(List.of(condition.owner(), some));
        if (inspection.unsatisfiable(example) == NOT_ENTAILED) {
          String message =
              "%s only asks for one value that is not %s, so the reasoner accepts %s. To rule that out, write %s."
                  .formatted(
                      slip.quoted(condition.conjunct()),
                      slip.words().phrase(not.getOperand()),
                      slip.words().phrase(example),
                      slip.quoted(some.getObjectComplementOf()));
          defects.add(
              Slip.defect(
                  Code.WRONG_CONSTRAINT,
                  severity(inspection),
                  condition.axiom(),
                  message,
                  Slip.replacing(condition, some.getObjectComplementOf())));
        }
      }
    }
    return defects;
  }

  /** A text that denies nothing gives no sign that anything was to be ruled out. */
  private static Severity severity(Inspection inspection) {
    List<String> texts = inspection.term().texts();
    return texts.isEmpty() || texts.stream().anyMatch(DENIAL.asPredicate())
        ? Severity.WARNING
        : Severity.NOTE;
  }

  private static boolean isMeant(Inspection inspection) {
    String label =
        Tokenizer.tokens(inspection.term().label()).stream().map(Token::word).collect(joining(" "));
    return Stream.concat(Stream.of(label), inspection.term().texts().stream())
        .anyMatch(MEANT.asPredicate());
  }
}
