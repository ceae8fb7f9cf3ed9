package io.ontostream.core.generation.tasks;

import com.google.common.collect.ImmutableMap;
import io.ontostream.core.finding.Code;
import io.ontostream.core.generation.Accepted;
import io.ontostream.core.generation.Assistant;
import io.ontostream.core.generation.Outcome;
import io.ontostream.core.generation.Prompts;
import io.ontostream.core.generation.Rejection;
import io.ontostream.core.generation.Shape;
import io.ontostream.events.ModelTask;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLClassExpression;
import org.semanticweb.owlapi.model.OWLDataAllValuesFrom;
import org.semanticweb.owlapi.model.OWLEquivalentClassesAxiom;
import org.semanticweb.owlapi.model.OWLObjectAllValuesFrom;
import org.semanticweb.owlapi.model.OWLPropertyDomainAxiom;
import org.semanticweb.owlapi.model.OWLPropertyRangeAxiom;
import org.semanticweb.owlapi.model.OWLRestriction;

/**
 * Detects and classifies restriction mistakes, with every kind in one prompt. The question is put
 * twice, and the model plans before it decides.
 */
final class ClassifyTask {
  private static final int MAX_PLAN_LENGTH = 300;
  private static final int MAX_EXECUTION_LENGTH = 600;
  private static final int MAX_MISTAKES = 3;
  private static final int MAX_TOKENS = 400;
  private static final List<String> CODES =
      Code.of(Code.Group.RESTRICTIONS).stream().map(Code::name).toList();

  private ClassifyTask() {}

  /** The codes of the mistakes; none where the model holds the axioms to be right. */
  static Optional<Accepted<List<String>>> ask(Assistant assistant, IntentionCase given) {
    Map<String, Object> question =
        ImmutableMap.of("intention", given.intention(), "axioms", given.manchester());
    return assistant.ask(
        Prompts.of(
            ModelTask.CLASSIFY,
            ImmutableMap.of("question", question, "the question again", question),
            Shape.object()
                .with("plan", Shape.text(MAX_PLAN_LENGTH))
                .with("execution", Shape.text(MAX_EXECUTION_LENGTH))
                .with("mistakes", Shape.oneOf(CODES).list(MAX_MISTAKES)),
            MAX_TOKENS),
        reply ->
            assistant.sift(
                ModelTask.CLASSIFY,
                reply.texts("mistakes").stream().distinct().toList(),
                code -> possible(code, given.axioms())));
  }

  private static String possible(String code, List<OWLAxiom> axioms) {
    Rejection.unless(CODES.contains(code), Outcome.INVENTED, "There is no such mistake.");
    Code mistake = Code.valueOf(code);
    Rejection.unless(
        mistake == Code.OTHER || axioms.stream().anyMatch(axiom -> canHave(mistake, axiom)),
        Outcome.UNSUPPORTED,
        "No axiom has the form that this mistake needs.");
    return code;
  }

  private static boolean canHave(Code mistake, OWLAxiom axiom) {
    Stream<OWLClassExpression> parts = axiom.nestedClassExpressions();
    return switch (mistake) {
      case DOMAIN_RANGE_MISMATCH ->
          axiom instanceof OWLPropertyDomainAxiom || axiom instanceof OWLPropertyRangeAxiom;
      case RESTRICTION_IN_RANGE ->
          axiom instanceof OWLPropertyRangeAxiom
              && parts.anyMatch(OWLRestriction.class::isInstance);
      case EQUIVALENCE_OVERRESTRICTS -> axiom instanceof OWLEquivalentClassesAxiom;
      case TRIVIAL_UNIVERSAL ->
          parts.anyMatch(
              part ->
                  part instanceof OWLObjectAllValuesFrom || part instanceof OWLDataAllValuesFrom);
      default -> parts.anyMatch(OWLRestriction.class::isInstance);
    };
  }
}
