package io.ontostream.core.reading.definition;

import static com.google.common.collect.ImmutableSet.toImmutableSet;

import com.google.common.collect.Streams;
import io.ontostream.core.linking.EntityNames;
import io.ontostream.core.linking.Linker;
import io.ontostream.core.ontology.Definition;
import io.ontostream.core.ontology.Term;
import io.ontostream.core.ontology.Vocabulary;
import io.ontostream.core.reading.Claim;
import io.ontostream.core.text.Languages;
import io.ontostream.core.text.Tokenizer;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLEntity;
import org.semanticweb.owlapi.model.OWLEquivalentClassesAxiom;

/** Reads English as claims about an ontology's entities. Thread-safe. */
public final class DefinitionReader {
  private static final double PLAIN = 0.8;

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
  public DefinitionReader(Vocabulary vocabulary, Collection<? extends OWLAxiom> evidence) {
    this(
        vocabulary,
        evidence.stream().flatMap(OWLAxiom::signature),
        List.copyOf(evidence),
        new Linker(vocabulary));
  }

  private DefinitionReader(
      Vocabulary vocabulary, Stream<OWLEntity> expected, List<OWLAxiom> axioms, Linker linker) {
    this.axioms = axioms;
    this.vocabulary = vocabulary;
    this.expected = expected.collect(toImmutableSet());
    this.chunker = new Chunker(linker, EntityNames.all(vocabulary), vocabulary, this.expected);
  }

  /** Whether the text is English, and not too long. What is not must be reported as unread. */
  public static boolean canRead(Definition definition) {
    return definition.text().length() <= Tokenizer.LONGEST_TEXT
        && Languages.isEnglish(definition.text(), definition.language());
  }

  /** What a text claims of the subjects that it names: "Every boiler is a vessel". */
  public List<Claim> read(String text) {
    if (text.length() > Tokenizer.LONGEST_TEXT) {
      return List.of();
    }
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
    if (text.isBlank()
        || !canRead(
            definition != null && definition.text().equals(text)
                ? definition
                : new Definition(text, ""))) {
      return List.of();
    }
    OWLEntity entity = term.entity();
    List<Fact> facts = List.copyOf(new LinkedHashSet<>(Facts.of(term)));
    Stream<OWLEntity> expected =
        Stream.concat(Stream.of(entity), facts.stream().flatMap(fact -> fact.target().signature()));
    List<OWLAxiom> axioms = term.allAxioms();
    Reading reading =
        new DefinitionReader(
                term.vocabulary(),
                expected,
                axioms,
                Linker.forText(term.vocabulary(), text, name -> true))
            .parse(text, entity, facts);
    Restater restater = new Restater(reading, facts, term.vocabulary());
    List<Claim> restated =
        term.axioms().stream().flatMap(axiom -> restater.restate(entity, axiom).stream()).toList();
    Stream<Claim> others =
        literalClaims(reading, entity, facts)
            .filter(
                claim ->
                    restated.stream()
                        .noneMatch(
                            known -> Paraphrases.repeats(entity, claim.axiom(), known.axiom())));
    return distinct(Streams.concat(restated.stream(), others, Variables.claims(reading, entity)));
  }

  /**
   * Only a plain reading may vouch for one of the term's own facts; the restater judges the rest.
   */
  private static Stream<Claim> literalClaims(Reading reading, OWLEntity term, List<Fact> facts) {
    LiteralClaims literal = new LiteralClaims(reading);
    Predicate<Claim> isOwn =
        claim ->
            !(claim.axiom() instanceof OWLEquivalentClassesAxiom)
                && facts.containsAll(Facts.of(term, claim.axiom()));
    return reading.statements().stream()
        .filter(statement -> !Paraphrases.isLoose(statement, facts))
        .flatMap(statement -> literal.of(statement).stream())
        .filter(claim -> claim.confidence() >= (isOwn.test(claim) ? PLAIN : WORTH_KEEPING));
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
}
