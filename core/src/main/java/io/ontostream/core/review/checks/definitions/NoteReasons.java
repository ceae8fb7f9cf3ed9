package io.ontostream.core.review.checks.definitions;

import static io.ontostream.core.ontology.axioms.Axioms.FACTORY;

import com.google.common.collect.Sets;
import io.ontostream.core.ontology.Term;
import io.ontostream.core.ontology.told.ToldIndex;
import io.ontostream.core.reading.Claim;
import io.ontostream.core.reading.definition.Fact;
import io.ontostream.core.reading.definition.Relation;
import io.ontostream.core.review.checks.definitions.Comparison.Unstated;
import io.ontostream.core.review.checks.definitions.DefiningSentence.Named;
import io.ontostream.core.review.checks.words.OpaqueId;
import io.ontostream.core.review.inspection.Inspection;
import io.ontostream.core.text.Amount;
import io.ontostream.core.text.Dimension;
import io.ontostream.core.text.Numerals;
import io.ontostream.core.text.Token;
import io.ontostream.core.text.Words;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.semanticweb.owlapi.model.OWLCardinalityRestriction;
import org.semanticweb.owlapi.model.OWLClass;
import org.semanticweb.owlapi.model.OWLEntity;
import org.semanticweb.owlapi.model.OWLObjectRestriction;

/** Reasons why a confident claim that the axioms do not bear out is worth no more than a note. */
final class NoteReasons {
  private static final int GENERATIONS = 2;

  private final Term term;
  private final ToldIndex outline;
  private final DefiningSentence sentence;

  NoteReasons(Inspection inspection, DefiningSentence sentence) {
    this.term = inspection.term();
    this.outline = inspection.outline();
    this.sentence = sentence;
  }

  /** Whether the words around the claim may give it another meaning than the one that was read. */
  boolean mayBeMisread(Unstated claim) {
    Fact fact = claim.fact();
    QuoteInText quote = QuoteInText.of(term, claim.claim().quote());
    if (fact.relation().isCharacteristic()) {
      return quote.modifiesNextWord();
    } else if (quote.isOneSideOfAnOr() || isOfAnAmount(claim) || pointsElsewhere()) {
      return true;
    } else if (fact.relation() != Relation.PARENT) {
      return false;
    }
    return fact.target() instanceof OWLClass genus
        ? claim.claim().kind() == Claim.Kind.GENUS
            && (mayBeNoGenus(genus) || (!sentence.has(genus) && quote.hasAnotherSubject()))
        : fact.target().isAnonymous() && quote.mayDescribeAnotherNoun();
  }

  /**
   * Whether text and axiom may well both be right: the text is only more precise, uses another
   * verb, or gives a genus where the parent is another ontology's, whose ancestors may be unknown.
   */
  boolean mayAgree(Fact stated, Fact claimed) {
    Set<OWLEntity> inAxiom = Differences.names(stated);
    Set<OWLEntity> inText = Differences.names(claimed);
    if (!speaksOfItsProperty(stated)) {
      return true;
    }
    for (OWLEntity one : Sets.difference(inAxiom, inText)) {
      for (OWLEntity other : Sets.difference(inText, inAxiom)) {
        if (one.isOWLObjectProperty()
            || hasNoWords(one)
            || (one instanceof OWLClass written
                && other instanceof OWLClass said
                && (outline.isA(said, written)
                    || !areRivals(written, said)
                    || (stated.target().isNamed() && mayBothBeParents(written, said))))) {
          return true;
        }
      }
    }
    return false;
  }

  /**
   * Whether the genus may be an everyday word, as in "A report on ...". It is meant as a class
   * where it has several words, the sentence has the form of a definition, or it is a parent's
   * sibling. Several words are no proof where they open the text with no article, as a stuff does
   * ("Rolled steel of ..."), and name a class of quite another branch.
   */
  boolean mayBeEverydayWord(Unstated claim) {
    if (claim.claim().kind() != Claim.Kind.GENUS
        || !(claim.fact().target() instanceof OWLClass genus)) {
      return false;
    }
    Set<OWLClass> parents = outline.parents(term.entity().asOWLClass());
    Set<OWLClass> above = outline.parents(genus);
    return !parents.isEmpty()
        && parents.stream()
            .map(outline::parents)
            .noneMatch(others -> others.equals(above) || !Collections.disjoint(others, above))
        && sentence.names().stream()
            .filter(name -> name.entity().equals(genus))
            .limit(1)
            .anyMatch(
                name ->
                    (name.to() == name.from() + 1 || (name.from() == 0 && isOfAnotherBranch(genus)))
                        && sentence.before(name.from()) < 0
                        && name.to() < sentence.tokens().size()
                        && name.to() != sentence.relative());
  }

  /**
   * A slip puts one class in the place of a near relative. Two that lie far apart mostly answer
   * different questions, unless the term's label sides with the text.
   */
  private boolean areRivals(OWLClass written, OWLClass said) {
    return labelEndsIn(said) || !Collections.disjoint(elders(written), elders(said));
  }

  /** Whether the genus stands beside the parent, and the text has the form of a definition. */
  boolean isPutForItsSibling(OWLClass parent, OWLClass genus) {
    Set<OWLClass> above = outline.parents(genus);
    return (above.equals(outline.parents(parent))
            || !Collections.disjoint(above, outline.parents(parent)))
        && sentence.names().stream()
            .filter(name -> name.entity().equals(genus))
            .anyMatch(name -> name.to() == sentence.relative() || sentence.has(term.entity()));
  }

  /** A term that has its place could be filed in a second one too, which is no fault. */
  boolean isAFurtherParent(Fact claimed) {
    return claimed.relation() == Relation.PARENT
        && claimed.target() instanceof OWLClass
        && !outline.parents(term.entity().asOWLClass()).isEmpty();
  }

  /** A text that has no word of a property may name its class for another reason. */
  boolean speaksOfItsProperty(Fact fact) {
    if (!(fact.target() instanceof OWLObjectRestriction restriction)) {
      return true;
    }
    List<Token> label = sentence.label(restriction.getProperty().getNamedProperty());
    return label.stream().limit(1).anyMatch(word -> word.word().equals("has"))
        || IntStream.range(0, sentence.tokens().size())
            .anyMatch(at -> sentence.isKeyWord(at, label));
  }

  /** A class with its parents and theirs. */
  private Set<OWLClass> elders(OWLClass type) {
    Set<OWLClass> elders = new HashSet<>(Set.of(type));
    for (int generation = 0; generation < GENERATIONS; generation++) {
      for (OWLClass each : List.copyOf(elders)) {
        Set<OWLClass> parents = outline.parents(each);
        elders.addAll(parents.isEmpty() ? Set.of(FACTORY.getOWLThing()) : parents);
      }
    }
    return elders;
  }

  /**
   * A "left intake valve" is an "intake valve", whatever else its text calls it. And "copper alloy"
   * or "scan type" files the term by the very word that the text has.
   */
  private boolean mayBothBeParents(OWLClass parent, OWLClass genus) {
    List<String> name = sentence.lemmas(parent);
    return isBorrowed(parent, genus)
        || (name.size() > 1
            && (labelEndsIn(parent)
                || name.subList(0, name.size() - 1).contains(sentence.last(genus))));
  }

  private boolean labelEndsIn(OWLClass type) {
    List<String> name = sentence.lemmas(type);
    List<String> own = sentence.lemmas(term.entity());
    return own.size() > name.size()
        && own.subList(own.size() - name.size(), own.size()).equals(name);
  }

  /** "Over 30 minutes" counts no minutes, and "two equivalents of" equates nothing. */
  private boolean isOfAnAmount(Unstated claim) {
    String quote = claim.claim().quote();
    if (claim.fact().relation() == Relation.EQUIVALENT
        && claim.fact().target().isNamed()
        && quote.matches(".* \\d[\\d.,]* .*")) {
      return true;
    }
    return claim.fact().target() instanceof OWLCardinalityRestriction<?>
        ? Amount.in(quote).stream().anyMatch(amount -> amount.dimension() != Dimension.NUMBER)
        : IntStream.range(0, sentence.tokens().size() - 1)
            .filter(at -> Numerals.at(sentence.tokens(), at) != null)
            .anyMatch(
                at ->
                    claim.fact().relation() == Relation.EQUIVALENT
                        && quote.startsWith(sentence.word(at + 1)));
  }

  /** "See rooftop unit", or a name and no more, refers to a term and defines nothing by it. */
  private boolean pointsElsewhere() {
    return Words.isA("pointer", sentence.word(0))
        || sentence.names().stream()
            .anyMatch(name -> name.from() == 0 && name.to() == sentence.tokens().size());
  }

  private boolean isOfAnotherBranch(OWLClass genus) {
    return !outline.parents(genus).isEmpty()
        && Collections.disjoint(
            outline.lineage(genus), outline.lineage(term.entity().asOWLClass()));
  }

  /** The text may well name it, under a label that no file gives. */
  private boolean hasNoWords(OWLEntity entity) {
    return OpaqueId.of(entity).isPresent()
        && term.vocabulary().label(entity).equals(entity.getIRI().getShortForm());
  }

  /** Whether a class comes from another ontology than both the term and the text's genus. */
  boolean isBorrowed(OWLEntity type, OWLEntity genus) {
    String space = OpaqueId.spaceOf(type);
    return !space.equals(OpaqueId.spaceOf(term.entity())) && !space.equals(OpaqueId.spaceOf(genus));
  }

  /**
   * A function, a role or a plan need never be carried out, so its text says of nothing that it
   * exists.
   */
  boolean isPotential() {
    Stream<String> nouns =
        term.entity() instanceof OWLClass type
            ? outline.lineage(type).stream().map(sentence::last)
            : Stream.empty();
    return Stream.concat(nouns, Stream.of(sentence.word(sentence.relative() - 1)))
        .anyMatch(noun -> Words.isA("potential", noun));
  }

  private boolean mayBeNoGenus(OWLClass genus) {
    return isShortForAnAncestor(genus)
        || sentence.names().stream()
            .filter(name -> name.entity().equals(genus))
            .limit(1)
            .anyMatch(this::isNoFirstNoun);
  }

  /** Under "telephone number", "a number that" is no class of numbers. */
  private boolean isShortForAnAncestor(OWLClass genus) {
    return outline.lineage(term.entity().asOWLClass()).stream()
        .filter(above -> !above.equals(term.entity()) && !above.equals(genus))
        .anyMatch(
            above ->
                sentence.last(above).equals(sentence.last(genus))
                    && sentence.lemmas(above).containsAll(sentence.lemmas(genus)));
  }

  /** A genus is the first name, and a noun: not the "open" of "Open to view", nor one of a list. */
  private boolean isNoFirstNoun(Named name) {
    String next = sentence.word(name.to());
    boolean endsPhrase = next.isEmpty() || Words.looksLikeVerb(next) || Words.isA("relative", next);
    boolean adjective =
        name.to() == 1
            ? !Set.of("of", "in", "with", "for").contains(next)
            : !Words.isFunctionWord(next) && Words.isA("relative", sentence.word(name.to() + 1));
    boolean contentFollows =
        name.to() + 1 < sentence.tokens().size()
            && sentence.tokens().get(name.to() + 1).isContent();
    return next.equals(",")
        || (next.equals("of")
            && sentence.word(sentence.before(name.from())).matches("or|of")
            && sentence.word(name.from() - 1).matches("or|the"))
        || next.equals(":")
        || IntStream.range(0, name.from()).mapToObj(sentence::word).anyMatch("one"::equals)
        || Words.isA("likeness", next.equals("-") ? sentence.word(name.to() + 1) : next)
        || (contentFollows && (next.equals("and") || (name.from() == 0 && next.endsWith("ed"))))
        || sentence.word(name.from() - 1).equals("and")
        || sentence.names().stream().anyMatch(other -> other.from() == name.to() && !endsPhrase)
        || (adjective && !endsPhrase)
        || sentence.names().stream()
            .anyMatch(
                other ->
                    other.to() <= name.from()
                        && other.from() > 1
                        && !other.entity().equals(term.entity()));
  }
}
