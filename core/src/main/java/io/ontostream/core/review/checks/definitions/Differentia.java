package io.ontostream.core.review.checks.definitions;

import io.ontostream.core.ontology.Term;
import io.ontostream.core.ontology.told.ToldIndex;
import io.ontostream.core.reading.definition.Fact;
import io.ontostream.core.reading.definition.Facts;
import io.ontostream.core.reading.definition.Relation;
import io.ontostream.core.review.checks.definitions.DefiningSentence.Named;
import io.ontostream.core.review.inspection.Inspection;
import io.ontostream.core.text.Token;
import io.ontostream.core.text.Words;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.semanticweb.owlapi.model.OWLClass;
import org.semanticweb.owlapi.model.OWLObjectSomeValuesFrom;

/**
 * What sets a class apart from its genus: the "uses steam" of "a machine that uses steam".
 * Definitions say far more than anyone means to formalise, but this is the part that they are for.
 */
final class Differentia {
  /** A verb that starts at word {@code from}, and the name after it. */
  record Clause(int from, Named value) {}

  /** The most words between "that" and the class: "is produced with the". */
  private static final int LONGEST_VERB = 4;

  private static final Set<String> GLUE = Set.of("is", "are", "has", "have");

  private static final Set<String> RELATIVES = Set.of("that", "which", "who");

  private final Inspection inspection;
  private final Term term;
  private final DefiningSentence sentence;

  Differentia(Inspection inspection, DefiningSentence sentence) {
    this.inspection = inspection;
    this.term = inspection.term();
    this.sentence = sentence;
  }

  /** Whether one of its clauses is a restriction's property and filler, and no other word. */
  boolean has(Fact claimed) {
    return claimed.target() instanceof OWLObjectSomeValuesFrom some
        && clauses().stream()
            .anyMatch(
                clause ->
                    clause.value.entity().equals(some.getFiller())
                        && bare(verb(clause))
                            .equals(bare(sentence.label(some.getProperty().getNamedProperty()))));
  }

  /**
   * The clause that is the whole differentia, where the term is named after its class too, and yet
   * neither the term's axioms nor those that it inherits speak of that class. The verb may be any.
   */
  Optional<Clause> unformalised() {
    return clauses().stream()
        .limit(1)
        .filter(clause -> clause.value.to() == sentence.tokens().size())
        .filter(clause -> term.entity().isOWLClass() && clause.value.entity().isOWLClass())
        .filter(
            clause ->
                verb(clause).stream().allMatch(word -> Character.isLetter(word.word().charAt(0))))
        .filter(clause -> isNamedAfter(clause.value) && !isSpokenOf(clause.value))
        .findFirst();
  }

  /** The clauses that follow the genus, up to the first that is more than a verb and a name. */
  private List<Clause> clauses() {
    List<Clause> clauses = new ArrayList<>();
    int next =
        sentence.names().stream().filter(this::isGenus).mapToInt(Named::to).findFirst().orElse(-1);
    while (next >= 0) {
      int from = next + (RELATIVES.contains(sentence.word(next)) ? 1 : 0);
      Optional<Named> value =
          sentence.names().stream()
              .filter(name -> name.from() > from && name.from() <= from + LONGEST_VERB)
              .filter(name -> name.to() == sentence.tokens().size() || startsClause(name.to()))
              .findFirst();
      value.ifPresent(name -> clauses.add(new Clause(from, name)));
      next = value.map(name -> name.to() + 1).orElse(-1);
    }
    return clauses.isEmpty() || sentence.isHedged() ? List.of() : clauses;
  }

  private List<Token> verb(Clause clause) {
    return sentence.tokens().subList(clause.from, clause.value.from());
  }

  private boolean isGenus(Named name) {
    int before = sentence.before(name.from());
    return !name.entity().equals(term.entity())
        && (before < 0
            || sentence.word(before).equals("is")
            || sentence.word(before).equals("are"));
  }

  private boolean startsClause(int index) {
    String next = sentence.word(index + 1);
    return sentence.word(index).equals("and") && (GLUE.contains(next) || RELATIVES.contains(next));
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

  private static List<String> bare(List<Token> words) {
    return words.stream()
        .map(Token::word)
        .filter(word -> !GLUE.contains(word) && !DefiningSentence.ARTICLES.contains(word))
        .map(Words::stem)
        .toList();
  }
}
