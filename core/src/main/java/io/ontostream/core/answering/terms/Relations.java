package io.ontostream.core.answering.terms;

import static io.ontostream.core.ontology.axioms.Axioms.FACTORY;
import static java.util.stream.Collectors.joining;

import io.ontostream.core.answering.text.Lexicon;
import io.ontostream.core.answering.text.Question.Wanted;
import io.ontostream.core.text.Stems;
import io.ontostream.core.text.Token;
import io.ontostream.core.text.Tokenizer;
import io.ontostream.core.text.Words;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLEntity;
import org.semanticweb.owlapi.model.OWLObject;

/** Answers from restrictions: the parts of a thing, what it is part of, what it feeds. */
final class Relations {
  /** A link as seen from the term that is asked about. */
  private record Related(OWLObject other, Link link) {}

  private final TermIndex terms;
  private final TermQuestion asked;

  Relations(TermIndex terms, TermQuestion asked) {
    this.terms = terms;
    this.asked = asked;
  }

  Optional<Deduction> byParts() {
    if (!asked.has("part") && !asked.has("holding") && !asked.reads("in|into|with")) {
      return Optional.empty();
    }
    return answer(this::isParthood, asksForParts());
  }

  /** For a question whose one remaining word is that of a property: "what does a pump feed". */
  Optional<Deduction> byVerb() {
    List<Token> verbs =
        asked.rest().size() == 1
            ? asked.rest()
            : asked.rest().stream().filter(token -> !Lexicon.isA("light", token.word())).toList();
    if (verbs.size() != 1) {
      return Optional.empty();
    }
    Token verb = verbs.get(0);
    String stem = Words.stem(verb.word());
    // The stemmer leaves "driven" and "eaten" as they are.
    List<String> forms = List.of(stem, stem + "n", stem + "en");
    boolean subjectFirst = subject().start() < verb.start();
    return answer(
        property -> !Collections.disjoint(Stems.of(terms.label(property)).stems(), forms),
        subjectFirst != asked.reads(verb.word().replaceAll("\\W", ".") + " (?:by|of)"));
  }

  /** For "does X have a Y", where no axiom says so outright. */
  Optional<Deduction> unstated() {
    if (asked.question().wanted() != Wanted.YES_OR_NO
        || asked.subjects().size() != 2
        || !(asked.has("part") || asked.has("holding"))) {
      return Optional.empty();
    }
    OWLEntity whole = asked.subject(asksForParts() ? 0 : 1);
    OWLEntity part = asked.subject(asksForParts() ? 1 : 0);
    return terms
        .objectProperties()
        .filter(property -> part.isOWLClass() && isParthood(property) && !isPassive(property))
        .findFirst()
        .flatMap(
            property ->
                new Subsumptions(terms)
                    .decide(
                        whole,
                        FACTORY.getOWLObjectSomeValuesFrom(property, part.asOWLClass()),
                        List.of(whole, part)));
  }

  /** Whether the term that is asked about is the whole, as opposed to the part. */
  private boolean asksForParts() {
    return !asked.reads("X (?:\\w+ ){0,2}(?:(?:part|component)s? of|inside|belongs?)")
        && !(asked.subjects().size() == 1
            && asked.reads("(?:has|have|contains?|includes?) (?:\\w+ )?X"));
  }

  /** In "which valves does a boiler have", it is the second. */
  private Named subject() {
    boolean inverted =
        asked.subjects().size() == 2 && asked.question().wanted() != Wanted.YES_OR_NO;
    return asked.subjects().get(inverted ? 1 : 0);
  }

  private Optional<Deduction> answer(Predicate<OWLEntity> relation, boolean active) {
    Wanted wanted = asked.question().wanted();
    boolean yesOrNo = wanted == Wanted.YES_OR_NO && asked.subjects().size() == 2;
    if (asked.subjects().size() > 2
        || !(asked.isOpen() || wanted == Wanted.PLACE || yesOrNo)
        || terms.objectProperties().noneMatch(relation)) {
      return Optional.empty();
    }
    OWLEntity subject = subject().term();
    List<Related> found = related(subject, relation, active).filter(this::fitsOtherName).toList();
    if (found.isEmpty()) {
      return Optional.empty();
    }
    List<OWLAxiom> axioms = found.stream().map(one -> one.link().axiom()).distinct().toList();
    String answer =
        found.stream().map(one -> terms.name(one.other())).distinct().collect(joining(", "));
    Stream<OWLEntity> others =
        yesOrNo
            ? Stream.of(asked.subject(1))
            : found.stream().flatMap(one -> one.other().signature());
    return Optional.of(
        new Deduction(
            yesOrNo ? "yes" : answer,
            terms.english(axioms),
            Stream.concat(Stream.of(subject), others.filter(term -> !term.isBuiltIn()))
                .distinct()
                .toList(),
            axioms));
  }

  /** What the term's own and inherited axioms relate it to, or else what is related to it. */
  private Stream<Related> related(OWLEntity term, Predicate<OWLEntity> relation, boolean active) {
    List<Related> own =
        links(terms.taxonomy().lineage(term)).stream()
            .filter(link -> relation.test(link.property()) && isPassive(link.property()) != active)
            .map(link -> new Related(link.filler(), link))
            .toList();
    if (!own.isEmpty() || (asked.question().wanted() == Wanted.YES_OR_NO && active)) {
      return own.stream();
    }
    return links(terms.referringTo(term)).stream()
        .filter(link -> relation.test(link.property()) && isPassive(link.property()) == active)
        .filter(link -> link.filler().equals(term))
        .map(link -> new Related(link.subject(), link));
  }

  private boolean fitsOtherName(Related related) {
    return asked.subjects().stream()
        .filter(name -> !name.equals(subject()))
        .allMatch(
            name ->
                related.other() instanceof OWLEntity other
                    && terms.taxonomy().lineage(other).contains(name.term()));
  }

  private List<Link> links(Collection<OWLEntity> subjects) {
    return subjects.stream()
        .flatMap(
            subject ->
                terms.axioms(List.of(subject)).stream()
                    .flatMap(axiom -> Link.of(subject, axiom).stream()))
        .toList();
  }

  private boolean isParthood(OWLEntity property) {
    List<Token> words = Tokenizer.tokens(terms.label(property));
    return words.stream()
        .filter(word -> word.isContent() || words.size() == 1)
        .anyMatch(word -> Lexicon.isA("part", word.word()) || Lexicon.isA("holding", word.word()));
  }

  /** "Is fed by" and "part of" read backwards; "consists of" does not. */
  private boolean isPassive(OWLEntity property) {
    String words =
        Tokenizer.tokens(terms.label(property)).stream().map(Token::word).collect(joining(" "));
    return words.matches(".* (?:by|of)")
        && !words.matches(".*(?:consists|composed|comprised|made).* of");
  }
}
