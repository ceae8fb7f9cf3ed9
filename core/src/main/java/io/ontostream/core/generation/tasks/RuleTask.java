package io.ontostream.core.generation.tasks;

import static java.util.stream.Collectors.toSet;

import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import io.ontostream.core.generation.Accepted;
import io.ontostream.core.generation.Assistant;
import io.ontostream.core.generation.Fields;
import io.ontostream.core.generation.Grounding;
import io.ontostream.core.generation.Outcome;
import io.ontostream.core.generation.Prompts;
import io.ontostream.core.generation.Rejection;
import io.ontostream.core.generation.Shape;
import io.ontostream.core.linking.Name;
import io.ontostream.core.ontology.told.ToldIndex;
import io.ontostream.core.reading.Interval;
import io.ontostream.core.reading.intention.Frame;
import io.ontostream.core.reading.intention.Reading;
import io.ontostream.core.reading.intention.Remark;
import io.ontostream.core.reading.intention.Rule;
import io.ontostream.core.reading.intention.Sense;
import io.ontostream.core.reading.intention.Statement;
import io.ontostream.core.reading.intention.Understanding;
import io.ontostream.events.ModelTask;
import java.math.BigDecimal;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLEntity;
import org.semanticweb.owlapi.model.OWLPropertyExpression;

/**
 * Reads an intention into rules. The model does not see the axioms, so it cannot just echo them.
 */
final class RuleTask {
  private static final int MAX_RULES = 4;
  private static final int MAX_NAMES = 6;
  private static final int MAX_WORDS_LENGTH = 80;
  private static final int MAX_NUMBER_LENGTH = 20;
  private static final int MAX_TOKENS = 600;
  private static final Pattern NUMBER = Pattern.compile("([<>]?)(-?\\d{1,15}(?:\\.\\d{1,9})?)");

  private static final ImmutableMap<String, Sense> SENSES =
      ImmutableMap.of(
          "some", Sense.SOME,
          "only", Sense.ONLY,
          "some_and_only", Sense.BOTH,
          "number", Sense.RANGE,
          "none", Sense.NONE,
          "not_required", Sense.FREE,
          "allowed", Sense.MAY,
          "others_allowed", Sense.OPEN);
  private static final ImmutableMap<String, Remark> REMARKS =
      Maps.uniqueIndex(List.of(Remark.values()), remark -> Ascii.toLowerCase(remark.name()));

  private final IntentionCase given;
  private final Glossary glossary;
  private final ToldIndex outline;

  RuleTask(IntentionCase given) {
    this.given = given;
    this.glossary =
        new Glossary(given.vocabulary(), given.intention(), given.axioms(), given.terms());
    this.outline =
        given
            .verifier()
            .outline(given.axioms().stream().flatMap(OWLAxiom::signature).collect(toSet()));
  }

  /** It has no reading where the model finds no rule, or a term that the ontology lacks. */
  Optional<Accepted<Understanding>> ask(Assistant assistant) {
    List<String> values = glossary.names(term -> term.isOWLClass() || term.isOWLNamedIndividual());
    Shape rule =
        Shape.object()
            .with("subject", Shape.oneOf(glossary.names(OWLEntity::isOWLClass)))
            .with("property", Shape.oneOf(glossary.properties()))
            .with("inverse", Shape.flag())
            .with("fillers", Shape.oneOf(values).list(MAX_NAMES))
            .with("sense", Shape.oneOf(SENSES.keySet().asList()))
            .with("least", Shape.text(MAX_NUMBER_LENGTH))
            .with("most", Shape.text(MAX_NUMBER_LENGTH))
            .with("remarks", Shape.oneOf(REMARKS.keySet().asList()).list(REMARKS.size()));
    return assistant.ask(
        Prompts.of(
            ModelTask.READ,
            "intention",
            ImmutableMap.of(
                "classes", values, "properties", glossary.properties(), "text", given.intention()),
            Shape.object()
                .with("lacking", Shape.text(MAX_WORDS_LENGTH))
                .with("rules", rule.list(MAX_RULES)),
            MAX_TOKENS),
        this::understood);
  }

  /** One bad rule spoils the reply, since the rest would not be the whole intention. */
  private Understanding understood(Fields reply) {
    String lacking = reply.text("lacking");
    if (!lacking.isEmpty()) {
      return Understanding.lacking(Grounding.quoted(lacking, given.intention()));
    }
    List<Rule> rules = reply.objects("rules").stream().map(this::rule).toList();
    return rules.isEmpty()
        ? new Understanding(List.of(), null)
        : Understanding.certain(Reading.of(rules, outline, given.intention()));
  }

  private Rule rule(Fields said) {
    OWLEntity subject = glossary.entity(said.text("subject"));
    OWLEntity named = glossary.entity(said.text("property"));
    Rejection.unless(
        subject.isOWLClass() && Name.isProperty(named),
        Outcome.MALFORMED,
        "A rule needs a class and a property.");
    OWLPropertyExpression forwards = (OWLPropertyExpression) named;
    OWLPropertyExpression property = said.flag("inverse") ? outline.inverse(forwards) : forwards;
    List<OWLEntity> fillers =
        said.texts("fillers").stream().distinct().map(glossary::entity).toList();
    Frame frame =
        Frame.of(subject.asOWLClass(), property, fillers, outline)
            .orElseThrow(
                () -> new Rejection(Outcome.MALFORMED, "That property has no such values."));
    Rule rule = new Rule(statement(said), frame, null, Set.of(Rule.Form.MAY_LACK_VALUE));
    Rejection.unless(rule.isSound(), Outcome.MALFORMED, "Those numbers do not go with that rule.");
    return rule;
  }

  private static Statement statement(Fields said) {
    Sense sense = said.choice("sense", SENSES);
    Set<Remark> remarks = EnumSet.noneOf(Remark.class);
    for (String name : said.texts("remarks")) {
      Rejection.unless(REMARKS.containsKey(name), Outcome.INVENTED, "There is no such remark.");
      remarks.add(REMARKS.get(name));
    }
    Interval.End least = end(said.text("least"));
    Interval.End most = end(said.text("most"));
    if ((least == null && most == null) || (sense != Sense.RANGE && sense != Sense.MAY)) {
      return new Statement(sense, null, remarks);
    }
    Rejection.unless(
        least == null || most == null || least.value().compareTo(most.value()) <= 0,
        Outcome.MALFORMED,
        "The least is above the most.");
    return new Statement(
        sense == Sense.RANGE && most == null ? Sense.MIN : sense,
        new Interval(least, most),
        remarks);
  }

  private static Interval.@Nullable End end(String written) {
    if (written.isEmpty()) {
      return null;
    }
    Matcher number = NUMBER.matcher(written);
    Rejection.unless(number.matches(), Outcome.MALFORMED, "That is no number.");
    return new Interval.End(new BigDecimal(number.group(2)), !number.group(1).isEmpty());
  }
}
