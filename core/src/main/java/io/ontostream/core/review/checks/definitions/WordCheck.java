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
import io.ontostream.core.reading.definition.Facts;
import io.ontostream.core.reading.definition.Relation;
import io.ontostream.core.reasoning.Entailment;
import io.ontostream.core.review.checks.definitions.Comparison.Unsaid;
import io.ontostream.core.review.inspection.Inspection;
import io.ontostream.core.text.Token;
import io.ontostream.core.verbalising.Verbaliser;
import io.ontostream.events.Severity;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLClass;
import org.semanticweb.owlapi.model.OWLDataRestriction;
import org.semanticweb.owlapi.model.OWLObjectAllValuesFrom;
import org.semanticweb.owlapi.model.OWLObjectInverseOf;
import org.semanticweb.owlapi.model.OWLObjectSomeValuesFrom;

/**
 * A second look, at the bare words of the defining sentence. The grammar needs the text to use the
 * ontology's names; these signs of a fault hold where it uses others.
 */
final class WordCheck {
  /** Below a mismatch that the grammar read, and above an axiom that is only unmentioned. */
  private static final double WRONG_NAME = 0.7;

  private static final double OMISSION = 0.3;

  private static final Pattern CLOSURE =
      Pattern.compile(
          "(?i)\\b(?:only|solely|exclusively|entirely|purely|all|every|any|must|nothing)\\b");

  private final Inspection inspection;
  private final Term term;
  private final DefiningSentence sentence;
  private final Definition definition;
  private final Verbaliser verbaliser;

  WordCheck(Inspection inspection, Definition definition, DefiningSentence sentence) {
    this.inspection = inspection;
    this.term = inspection.term();
    this.definition = definition;
    this.sentence = sentence;
    this.verbaliser = new Verbaliser(term.vocabulary());
  }

  List<Defect> wrongNames() {
    NameSlips names = new NameSlips(inspection, sentence);
    PlaceSlips places = new PlaceSlips(inspection, sentence);
    List<Defect> defects = new ArrayList<>();
    for (OWLAxiom axiom : term.axioms()) {
      for (Fact fact : Facts.of(term.entity(), axiom)) {
        places
            .in(fact)
            .or(() -> names.in(fact))
            .ifPresent(slip -> defects.add(wrongName(new Unsaid(fact, axiom), slip)));
      }
    }
    return defects;
  }

  private Defect wrongName(Unsaid stated, Slip slip) {
    String message =
        "The text says “%s”, but the axiom %s: %s."
            .formatted(
                slip.quote(),
                slip.right() instanceof OWLObjectInverseOf
                    ? "runs the other way"
                    : "names “" + verbaliser.name(slip.wrong()) + "” instead",
                verbaliser.clause(Objects.requireNonNull(stated.fact().axiom())));
    Edit repair =
        slip.right() == null ? null : FactEdits.rename(stated, slip.wrong(), slip.right());
    return warning(Code.WRONG_TERM, WRONG_NAME, stated.axiom(), message, slip.quote(), repair);
  }

  Optional<Defect> unformalisedDifferentia() {
    Differentia differentia = new Differentia(inspection, sentence);
    return differentia
        .unformalised()
        .map(
            clause -> {
              String quote = sentence.quote(clause.from(), clause.value().to());
              String message =
                  "The text sets the class apart by “%s”, but no axiom relates it to “%s”. Add a restriction that does."
                      .formatted(quote, verbaliser.name(clause.value().entity()));
              return warning(Code.MISSING_AXIOM, OMISSION, null, message, quote, null);
            });
  }

  /**
   * The text says that the class does something, and the axiom only limits what it could do. A
   * class that never says "some" follows a house style, and a disposition need never be realised.
   */
  Optional<Defect> loneUniversal() {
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
        || CLOSURE.matcher(definition.text()).find()
        || verbaliser.name(only.getProperty().getNamedProperty()).contains("reali")) {
      return Optional.empty();
    }
    int noun = nounOf(filler);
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
    return Optional.of(warning(Code.TRIVIAL_UNIVERSAL, OMISSION, axiom, message, quote, repair));
  }

  /** Meant as "its values are text", such a range says that they have text. */
  Optional<Defect> dataRestrictionAsRange(Unsaid stated) {
    if (stated.fact().relation() != Relation.RANGE
        || !(stated.fact().target() instanceof OWLDataRestriction range)) {
      return Optional.empty();
    }
    List<Token> label = sentence.label(range.getProperty().asOWLDataProperty());
    if (IntStream.range(0, sentence.tokens().size())
        .anyMatch(at -> sentence.isKeyWord(at, label))) {
      return Optional.empty();
    }
    String message =
        "The range is a restriction that the text does not speak of: %s. Name the class of the values instead."
            .formatted(verbaliser.clause(stated.axiom()));
    return Optional.of(
        warning(Code.RESTRICTION_IN_RANGE, OMISSION, stated.axiom(), message, null, null));
  }

  /**
   * Where the text has the last word of a filler's label, unless the term's own label has it too.
   */
  private int nounOf(OWLClass filler) {
    String noun = sentence.last(filler);
    return sentence.lemmas(term.entity()).contains(noun)
        ? -1
        : Iterables.indexOf(sentence.tokens(), word -> word.lemma().equals(noun));
  }

  private static Defect warning(
      Code code,
      double likelihood,
      @Nullable OWLAxiom axiom,
      String message,
      @Nullable String quote,
      @Nullable Edit repair) {
    return new Defect(List.of(code), Severity.WARNING, likelihood, axiom, message, quote, repair);
  }
}
