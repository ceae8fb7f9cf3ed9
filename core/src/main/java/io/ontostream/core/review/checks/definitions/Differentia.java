package io.ontostream.core.review.checks.definitions;

import io.ontostream.core.ontology.Term;
import io.ontostream.core.ontology.told.ToldIndex;
import io.ontostream.core.reading.definition.Facts;
import io.ontostream.core.reading.definition.Relation;
import io.ontostream.core.review.checks.definitions.DefiningSentence.Named;
import io.ontostream.core.review.inspection.Inspection;
import io.ontostream.core.text.Token;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.semanticweb.owlapi.model.OWLClass;

/**
 * What sets a class apart from its genus: the "uses steam" of "a machine that uses steam".
 * Definitions say far more than anyone means to formalise, but this is the part that they are for.
 */
final class Differentia {
  /** A verb that starts at word {@code from}, and the name after it. */
  record Clause(int from, Named value) {}

  /** The most words between "that" and the class: "is produced with the". */
  private static final int LONGEST_VERB = 4;

  private static final Set<String> RELATIVES = Set.of("that", "which", "who");

  private final Inspection inspection;
  private final Term term;
  private final DefiningSentence sentence;

  Differentia(Inspection inspection, DefiningSentence sentence) {
    this.inspection = inspection;
    this.term = inspection.term();
    this.sentence = sentence;
  }

  /**
   * The clause that is the whole differentia, where the term is named after its class too, and yet
   * neither the term's axioms nor those that it inherits speak of that class. The verb may be any.
   */
  Optional<Clause> unformalised() {
    return firstClause()
        .filter(clause -> term.entity().isOWLClass() && clause.value.entity().isOWLClass())
        .filter(
            clause ->
                verb(clause).stream().allMatch(word -> Character.isLetter(word.word().charAt(0))))
        .filter(clause -> isNamedAfter(clause.value) && !isSpokenOf(clause.value));
  }

  /** The verb and the name that follow the genus and end the sentence. */
  private Optional<Clause> firstClause() {
    return sentence.names().stream()
        .filter(name -> !name.entity().equals(term.entity()) && sentence.isGenus(name))
        .findFirst()
        .filter(genus -> !sentence.isHedged())
        .map(genus -> genus.to() + (RELATIVES.contains(sentence.word(genus.to())) ? 1 : 0))
        .flatMap(
            from ->
                sentence.names().stream()
                    .filter(name -> name.from() > from && name.from() <= from + LONGEST_VERB)
                    .filter(name -> name.to() == sentence.tokens().size())
                    .findFirst()
                    .map(name -> new Clause(from, name)));
  }

  private List<Token> verb(Clause clause) {
    return sentence.tokens().subList(clause.from, clause.value.from());
  }

  /** Whether it has a word of the term's label that no name in the axioms accounts for. */
  private boolean isNamedAfter(Named value) {
    Set<String> own = new HashSet<>(sentence.lemmas(term.entity()));
    Facts.of(term).stream()
        .filter(fact -> fact.relation() == Relation.PARENT)
        .flatMap(fact -> Differences.names(fact).stream())
        .forEach(used -> sentence.lemmas(used).forEach(own::remove));
    return sentence.label(value.entity()).stream()
        .anyMatch(word -> word.isContent() && own.contains(word.lemma()));
  }

  private boolean isSpokenOf(Named value) {
    ToldIndex outline = inspection.outline();
    OWLClass type = value.entity().asOWLClass();
    Set<OWLClass> lineage = outline.lineage(term.entity().asOWLClass());
    return lineage.contains(type)
        || term.axioms().stream().anyMatch(axiom -> axiom.containsEntityInSignature(type))
        || outline.conditions().stream()
            .filter(condition -> lineage.contains(condition.owner()))
            .flatMap(condition -> condition.conjunct().classesInSignature())
            .anyMatch(filler -> outline.isA(filler, type));
  }
}
