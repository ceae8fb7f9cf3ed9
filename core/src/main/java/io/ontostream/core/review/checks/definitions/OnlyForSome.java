package io.ontostream.core.review.checks.definitions;

import static io.ontostream.core.ontology.axioms.Axioms.FACTORY;

import com.google.common.collect.Iterables;
import io.ontostream.core.finding.Code;
import io.ontostream.core.finding.Defect;
import io.ontostream.core.finding.Edit;
import io.ontostream.core.ontology.Definition;
import io.ontostream.core.ontology.Term;
import io.ontostream.core.ontology.told.Condition;
import io.ontostream.core.reading.definition.Fact;
import io.ontostream.core.reading.definition.Relation;
import io.ontostream.core.reasoning.Entailment;
import io.ontostream.core.review.checks.definitions.Comparison.Unsaid;
import io.ontostream.core.review.inspection.Inspection;
import io.ontostream.core.verbalising.Verbaliser;
import io.ontostream.events.Severity;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLClass;
import org.semanticweb.owlapi.model.OWLObjectAllValuesFrom;
import org.semanticweb.owlapi.model.OWLObjectSomeValuesFrom;

/**
 * The text says that the class does something, and the axiom only limits what it could do. A class
 * that never says "some" follows a house style, and a disposition need never be realised.
 */
public final class OnlyForSome extends DefinitionCheck {
  private static final Pattern CLOSURE =
      Pattern.compile(
          "(?i)\\b(?:only|solely|exclusively|entirely|purely|all|every|any|must|nothing)\\b");

  @Override
  public String id() {
    return "only_for_some";
  }

  @Override
  List<Defect> defects(Inspection inspection, Pairing pairing) {
    return unlessKnown(inspection, Severity.WARNING, defect(inspection, pairing).stream());
  }

  private static Optional<Defect> defect(Inspection inspection, Pairing pairing) {
    Term term = inspection.term();
    Definition definition = term.definition();
    DefiningSentence sentence = pairing.sentence();
    Verbaliser verbaliser = pairing.mismatches().words();
    List<Condition> own =
        term.axioms().stream()
            .flatMap(axiom -> Condition.in(axiom).stream())
            .filter(condition -> condition.owner().equals(term.entity()))
            .toList();
    List<Condition> universals =
        own.stream().filter(one -> one.restriction().isUniversal()).toList();
    if (universals.size() != 1
        || own.stream().noneMatch(one -> one.conjunct() instanceof OWLObjectSomeValuesFrom)
        || !(universals.get(0).conjunct() instanceof OWLObjectAllValuesFrom only)
        || !(only.getFiller() instanceof OWLClass filler)
        || sentence.isHedged()
        || definition == null
        || CLOSURE.matcher(definition.text()).find()
        || pairing.reasons().isPotential()) {
      return Optional.empty();
    }
    int noun = nounOf(filler, term, sentence);
    Fact some =
        new Fact(
            term.entity(),
            Relation.PARENT,
            FACTORY.getOWLObjectSomeValuesFrom(only.getProperty(), filler));
    OWLAxiom required = Objects.requireNonNull(some.axiom());
    if (noun < 0 || inspection.entails(required) != Entailment.NOT_ENTAILED) {
      return Optional.empty();
    }
    String quote = sentence.quote(noun, noun + 1);
    String message =
        "The text speaks of “%s” and has no “only”. “%s” also holds with no value at all, so the axioms do not imply that %s."
            .formatted(quote, verbaliser.manchester(only), verbaliser.clause(required));
    OWLAxiom axiom = universals.get(0).axiom();
    Edit repair = FactEdits.replace(new Unsaid(some.withTarget(only), axiom), some);
    return Optional.of(
        Mismatches.omission(Code.TRIVIAL_UNIVERSAL, axiom, message, quote).withRepair(repair));
  }

  /**
   * Where the text has the last word of a filler's label, unless the term's own label has it too.
   */
  private static int nounOf(OWLClass filler, Term term, DefiningSentence sentence) {
    String noun = sentence.last(filler);
    return sentence.lemmas(term.entity()).contains(noun)
        ? -1
        : Iterables.indexOf(sentence.tokens(), word -> word.lemma().equals(noun));
  }
}
