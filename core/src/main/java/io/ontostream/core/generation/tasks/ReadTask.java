package io.ontostream.core.generation.tasks;

import static io.ontostream.core.ontology.axioms.Axioms.FACTORY;

import com.google.common.collect.ImmutableMap;
import io.ontostream.core.generation.Accepted;
import io.ontostream.core.generation.Assistant;
import io.ontostream.core.generation.Fields;
import io.ontostream.core.generation.Grounding;
import io.ontostream.core.generation.Outcome;
import io.ontostream.core.generation.Prompts;
import io.ontostream.core.generation.Rejection;
import io.ontostream.core.generation.Shape;
import io.ontostream.core.reading.Claim;
import io.ontostream.core.reasoning.Entailment;
import io.ontostream.core.reasoning.Theory;
import io.ontostream.core.text.Numbers;
import io.ontostream.events.ModelTask;
import io.ontostream.events.Prompt;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLCardinalityRestriction;
import org.semanticweb.owlapi.model.OWLClassExpression;
import org.semanticweb.owlapi.model.OWLEntity;
import org.semanticweb.owlapi.model.OWLSubClassOfAxiom;

/** Reads a text into claims. The model does not see the axioms, so it cannot just echo them. */
final class ReadTask {
  private static final int MAX_CLAIMS = 6;
  private static final int MAX_QUOTE_LENGTH = 200;
  private static final int MAX_TOKENS = 700;

  private final String text;
  private final Glossary glossary;
  private final Statements statements;
  private final Theory background;

  /**
   * @param background the axioms that are not under review, which no claim may contradict
   */
  ReadTask(String text, Glossary glossary, Predicate<OWLEntity> subjects, Theory background) {
    this.text = text;
    this.glossary = glossary;
    this.statements = new Statements(glossary, subjects);
    this.background = background;
  }

  Optional<Accepted<List<Claim>>> ask(Assistant assistant) {
    Shape claim = statements.shape(Shape.object().with("quote", Shape.text(MAX_QUOTE_LENGTH)));
    Prompt prompt =
        Prompts.of(
            ModelTask.READ,
            ImmutableMap.of(
                "classes", glossary.types(), "properties", glossary.properties(), "text", text),
            Shape.object().with("claims", claim.list(MAX_CLAIMS)).with("sufficient", Shape.flag()),
            MAX_TOKENS);
    return assistant.ask(
        prompt,
        reply -> {
          boolean sufficient = reply.flag("sufficient");
          List<Fields> offered = reply.objects("claims");
          List<Claim> claims = assistant.sift(ModelTask.READ, offered, this::claim);
          // What is left of a sufficient condition need not suffice.
          return sufficient && claims.size() == offered.size() ? asDefinition(claims) : claims;
        });
  }

  private Claim claim(Fields statement) {
    String quote = Grounding.quoted(statement.text("quote"), text);
    OWLAxiom axiom = statements.axiom(statement);
    Rejection.unless(
        glossary.supports(quote, axiom), Outcome.INVENTED, "The quote does not name that.");
    Rejection.unless(
        axiom
            .nestedClassExpressions()
            .allMatch(
                part ->
                    !(part instanceof OWLCardinalityRestriction<?> bound)
                        || counts(quote, bound.getCardinality())),
        Outcome.INVENTED,
        "The quote does not give that number.");
    Rejection.unless(
        Theory.of(List.of()).entails(axiom) == Entailment.NOT_ENTAILED,
        Outcome.UNSUPPORTED,
        "That says nothing.");
    Theory claimed = background.edited(List.of(), List.of(axiom));
    Rejection.unless(
        axiom
            .classesInSignature()
            .allMatch(type -> claimed.unsatisfiable(type) == Entailment.NOT_ENTAILED),
        Outcome.UNSUPPORTED,
        "That leaves a class with no possible member.");
    return new Claim(axiom, quote, Claim.CONFIDENT);
  }

  /** "More than two" is at least three, and none and one need no numeral. */
  private static boolean counts(String quote, int number) {
    int slack = quote.contains(" than ") ? 1 : 0;
    List<BigDecimal> given = Numbers.in(quote);
    return given.isEmpty()
        ? number <= 1
        : given.stream().anyMatch(value -> Math.abs(value.doubleValue() - number) <= slack);
  }

  /** Conditions on one class, as its equivalent. */
  private List<Claim> asDefinition(List<Claim> claims) {
    List<OWLSubClassOfAxiom> conditions =
        claims.stream()
            .map(Claim::axiom)
            .filter(OWLSubClassOfAxiom.class::isInstance)
            .map(OWLSubClassOfAxiom.class::cast)
            .toList();
    if (conditions.size() < claims.size()
        || conditions.stream().map(OWLSubClassOfAxiom::getSubClass).distinct().count() != 1) {
      return claims;
    }
    List<OWLClassExpression> parts =
        conditions.stream().map(OWLSubClassOfAxiom::getSuperClass).distinct().toList();
    OWLClassExpression all =
        parts.size() == 1 ? parts.get(0) : FACTORY.getOWLObjectIntersectionOf(parts);
    return List.of(
        new Claim(
            FACTORY.getOWLEquivalentClassesAxiom(conditions.get(0).getSubClass(), all),
            text,
            Claim.CONFIDENT));
  }
}
