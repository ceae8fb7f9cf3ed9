package io.ontostream.core.review.checks.definitions;

import io.ontostream.core.reading.definition.Fact;
import io.ontostream.core.reading.definition.Facts;
import io.ontostream.core.reading.definition.Relation;
import io.ontostream.core.review.checks.definitions.DefiningSentence.Named;
import io.ontostream.core.review.inspection.Inspection;
import io.ontostream.core.text.Token;
import io.ontostream.core.text.Words;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.semanticweb.owlapi.model.OWLClass;
import org.semanticweb.owlapi.model.OWLEntity;
import org.semanticweb.owlapi.model.OWLObjectProperty;
import org.semanticweb.owlapi.model.OWLQuantifiedObjectRestriction;

/** Finds a name that stands in the wrong place of an axiom, going by the order of the words. */
final class PlaceSlips {
  private final Inspection inspection;
  private final OWLEntity term;
  private final DefiningSentence sentence;

  PlaceSlips(Inspection inspection, DefiningSentence sentence) {
    this.inspection = inspection;
    this.term = inspection.term().entity();
    this.sentence = sentence;
  }

  Optional<Slip> in(Fact fact) {
    if (fact.relation() == Relation.PARENT
        && fact.target() instanceof OWLQuantifiedObjectRestriction restriction) {
      return restriction.getFiller().equals(term) ? ownFiller(restriction) : reversed(restriction);
    }
    if (fact.target() instanceof OWLClass end && !end.isOWLThing()) {
      return (switch (fact.relation()) {
            case DOMAIN ->
                owner().filter(said -> !sentence.has(end) || isEnd(Relation.RANGE, said));
            case RANGE ->
                namesake().filter(said -> !sentence.has(end) || isEnd(Relation.DOMAIN, said));
            default -> Optional.<Named>empty();
          })
          .filter(said -> !inspection.outline().related(end, said.entity().asOWLClass()))
          .map(said -> new Slip(end, sentence.quote(said), said.entity()));
    }
    return Optional.empty();
  }

  /** The "pump" of "The serial number of a pump", which is what has the property. */
  private Optional<Named> owner() {
    List<Token> label = sentence.label(term);
    if (Words.isFunctionWord(sentence.last(term))) {
      return Optional.empty();
    }
    return classes()
        .filter(
            said -> {
              int of = sentence.before(said.from());
              return of == said.from() - 2
                  && sentence.word(of).equals("of")
                  && sentence.isKeyWord(of - 1, label)
                  && said.to() == sentence.tokens().size();
            })
        .findFirst();
  }

  /**
   * The class that both the text and the label "has gasket" name, which is the property's value.
   */
  private Optional<Named> namesake() {
    List<String> label = sentence.lemmas(term);
    return label.size() < 2 || !label.get(0).equals("has")
        ? Optional.empty()
        : classes()
            .filter(said -> sentence.lemmas(said.entity()).equals(label.subList(1, label.size())))
            .filter(said -> !sentence.word(said.from() - 1).equals("has"))
            .findFirst();
  }

  private boolean isEnd(Relation end, Named said) {
    return inspection.term().axioms().stream()
        .anyMatch(axiom -> Facts.of(term, axiom).contains(new Fact(term, end, said.entity())));
  }

  /** The class is its own filler, where the text has an unused class after the property. */
  private Optional<Slip> ownFiller(OWLQuantifiedObjectRestriction restriction) {
    OWLEntity property = restriction.getProperty().getNamedProperty();
    List<Token> label = sentence.label(property);
    int preposition = Words.isFunctionWord(sentence.last(property)) ? 1 : 0;
    return classes()
        .filter(said -> sentence.isKeyWord(sentence.before(said.from()) - preposition, label))
        .filter(
            said ->
                inspection.term().axioms().stream()
                    .noneMatch(axiom -> axiom.containsEntityInSignature(said.entity())))
        .filter(said -> !inspection.outline().isA(term.asOWLClass(), said.entity().asOWLClass()))
        .findFirst()
        .map(said -> new Slip(term, sentence.quote(said), said.entity()));
  }

  /** "That is driven by a motor" against {@code drives some Motor}, and the reverse. */
  private Optional<Slip> reversed(OWLQuantifiedObjectRestriction restriction) {
    int relative = sentence.relative();
    if (relative < 0 || !(restriction.getProperty() instanceof OWLObjectProperty property)) {
      return Optional.empty();
    }
    List<Token> label = sentence.label(property);
    int key = relative + 1;
    boolean copula = sentence.word(key).equals("is") || sentence.word(key).equals("are");
    key += copula || sentence.word(key).equals("has") ? 1 : 0;
    key += DefiningSentence.ARTICLES.contains(sentence.word(key)) ? 1 : 0;
    boolean saidBackwards = copula && isBackwards(sentence.word(key + 1));
    if (!sentence.isKeyWord(key, label) || (copula && !saidBackwards)) {
      return Optional.empty();
    }
    String last = sentence.last(property);
    int end = saidBackwards ? key + 1 : key;
    boolean opposed = saidBackwards ? !Words.isFunctionWord(last) : isBackwards(last);
    return sentence.names().stream()
        .filter(said -> opposed && said.entity().equals(restriction.getFiller()))
        .filter(said -> sentence.before(said.from()) == end)
        .findFirst()
        .map(
            said ->
                new Slip(
                    property,
                    sentence.quote(relative + 1, said.to()),
                    property.getInverseProperty()));
  }

  private static boolean isBackwards(String word) {
    return word.equals("by") || word.equals("of");
  }

  private Stream<Named> classes() {
    return sentence.names().stream().filter(said -> said.entity().isOWLClass());
  }
}
