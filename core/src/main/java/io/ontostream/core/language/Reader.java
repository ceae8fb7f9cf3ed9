package io.ontostream.core.language;

import static com.google.common.collect.ImmutableSet.toImmutableSet;

import io.ontostream.core.ontology.Definition;
import io.ontostream.core.ontology.Term;
import io.ontostream.core.ontology.Vocabulary;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLEntity;
import org.semanticweb.owlapi.model.OWLEquivalentClassesAxiom;

/** Reads English as claims about an ontology's entities. Thread-safe. */
public final class Reader {
  /** Claims below this are not worth a reasoner's time. */
  private static final double WORTH_KEEPING = 0.5;

  private final Set<OWLEntity> expected;
  private final Chunker chunker;
  private final List<OWLAxiom> axioms;
  private final Vocabulary vocabulary;

  /**
   * A reader for sentences that name their own subject.
   *
   * @param evidence a few axioms that the sentences are likely to be about, or none
   */
  public Reader(Vocabulary vocabulary, Collection<? extends OWLAxiom> evidence) {
    this(vocabulary, evidence.stream().flatMap(OWLAxiom::signature), List.copyOf(evidence));
  }

  private Reader(Vocabulary vocabulary, Stream<OWLEntity> expected, List<OWLAxiom> axioms) {
    this.axioms = axioms;
    this.vocabulary = vocabulary;
    this.expected = expected.collect(toImmutableSet());
    this.chunker =
        new Chunker(
            new Linker(
                vocabulary,
                vocabulary.entities().stream()
                    .flatMap(entity -> Wordings.of(entity, vocabulary).exact().stream())
                    .toList()),
            vocabulary,
            this.expected);
  }

  /** Whether the text is in English. What is not must be reported as unread, and not judged. */
  public static boolean canRead(Definition definition) {
    return Languages.isEnglish(definition);
  }

  /** What a text claims of the subjects that it names: "Every boiler is a vessel". */
  public List<Claim> read(String text) {
    Reading reading = parse(text, null, List.of());
    LiteralClaims literal = new LiteralClaims(reading);
    List<Claim> claims = new ArrayList<>();
    int equated = -1;
    for (Statement statement : reading.statements()) {
      // The rest of an equivalence's sentence is part of it.
      List<Claim> found = statement.sentence == equated ? List.of() : literal.of(statement);
      found.stream().filter(claim -> claim.confidence() >= WORTH_KEEPING).forEach(claims::add);
      equated =
          statement.relation == Relation.EQUIVALENT && !found.isEmpty()
              ? statement.sentence
              : equated;
    }
    return distinct(claims.stream());
  }

  /**
   * What a text claims of a term. The term's axioms guide the reading: each of their facts that the
   * text speaks of is claimed as the text words it, and the rest of the text is read literally.
   */
  public static List<Claim> read(Term term, String text) {
    Definition definition = term.definition();
    if (!canRead(
        definition != null && definition.text().equals(text)
            ? definition
            : new Definition(text, ""))) {
      return List.of();
    }
    List<Fact> facts =
        term.axioms().stream()
            .flatMap(axiom -> Facts.of(term.entity(), axiom).stream())
            .distinct()
            .toList();
    Stream<OWLEntity> expected =
        Stream.concat(
            Stream.of(term.entity()), facts.stream().flatMap(fact -> fact.target().signature()));
    Reading reading =
        new Reader(
                term.vocabulary(),
                expected,
                Stream.concat(term.axioms().stream(), term.context().stream()).toList())
            .parse(text, term.entity(), facts);
    Restater restater = new Restater(reading, facts, term.vocabulary());
    List<Claim> restated =
        term.axioms().stream()
            .flatMap(axiom -> restater.restate(term.entity(), axiom).stream())
            .toList();
    LiteralClaims literal = new LiteralClaims(reading);
    Stream<Claim> others =
        reading.statements().stream()
            .filter(statement -> !Paraphrases.isLoose(statement, facts))
            .flatMap(statement -> literal.of(statement).stream())
            .filter(claim -> claim.confidence() >= WORTH_KEEPING)
            .filter(
                claim ->
                    !facts.containsAll(Facts.of(term.entity(), claim.axiom()))
                        || isSaidOutright(claim))
            .filter(
                claim ->
                    restated.stream()
                        .noneMatch(
                            known ->
                                Paraphrases.repeats(term.entity(), claim.axiom(), known.axiom())));
    return distinct(Stream.concat(restated.stream(), others));
  }

  private Reading parse(String text, @Nullable OWLEntity term, List<Fact> facts) {
    List<Chunk> chunks = chunker.chunks(text);
    Reading reading =
        new Reading(text, chunks, StatementParser.parse(chunks, term, expected), axioms);
    Ellipses.fill(reading, vocabulary, facts);
    return reading;
  }

  /** The surest claim of each axiom. */
  private static List<Claim> distinct(Stream<Claim> claims) {
    Map<OWLAxiom, Claim> surest = new LinkedHashMap<>();
    claims.forEach(
        claim ->
            surest.merge(
                claim.axiom(),
                claim,
                (one, other) -> other.confidence() > one.confidence() ? other : one));
    return List.copyOf(surest.values());
  }

  private static boolean isSaidOutright(Claim claim) {
    return claim.axiom() instanceof OWLEquivalentClassesAxiom
        || claim.confidence() >= Support.STATED - 0.1;
  }
}
