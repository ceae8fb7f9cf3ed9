package io.ontostream.core.reading.intention;

import static java.util.stream.Collectors.joining;

import com.google.common.base.CharMatcher;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Lists;
import io.ontostream.core.linking.HybridScore;
import io.ontostream.core.linking.Name;
import io.ontostream.core.ontology.told.ToldIndex;
import io.ontostream.core.text.Spelling;
import io.ontostream.core.text.Token;
import io.ontostream.core.text.Tokenizer;
import io.ontostream.core.text.WordNet;
import io.ontostream.core.text.Words;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.ToDoubleBiFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.semanticweb.owlapi.model.OWLClass;
import org.semanticweb.owlapi.model.OWLEntity;

/** How surely some words of a text mean a term, from 0 to 1. */
final class Likeness {
  /**
   * @param unread the words of the span that narrow it and that nothing accounts for
   */
  record Match(double score, List<String> unread) {
    static final Match NONE = new Match(0, List.of());
  }

  /** From this score on, the words spell the name, and no synonym needs to be looked for. */
  static final double SPELT = 0.9;

  /** What a word of the name counts for when it stands elsewhere in the text than in the span. */
  private static final double ELSEWHERE = 0.85;

  private static final double MISSPELT = 0.95;

  /**
   * What a name keeps of its score when the span has a word more, and so may mean another thing.
   */
  private static final double NARROWED = 0.6;

  /** What a word counts for that the dictionary gives for the name's own. */
  static final double REWORDED = 0.85;

  /**
   * The cosines above which two words have to do with each other, and two phrases mean one thing.
   */
  private static final double RELATED = 0.4;

  private static final double ONE_THING = 0.75;

  private static final HybridScore MEANING = new HybridScore(0, 1, 0, 0);

  private static final ImmutableSet<String> ENDINGS = ImmutableSet.of("er", "r", "or", "n", "en");

  private final Terms terms;
  private final ToldIndex outline;
  private final List<Token> text;

  Likeness(Terms terms, ToldIndex outline, Wording wording) {
    this.outline = outline;
    this.terms = terms;
    this.text = content(wording.tokens());
  }

  /**
   * By spelling. Words of the term's ancestors and of its context do not narrow it.
   *
   * @param loosely whether a word may stand for another that the dictionary says it covers
   */
  Match spelt(Span span, OWLEntity entity, List<Token> context, boolean loosely) {
    if (terms.named(span).contains(entity)) {
      return new Match(1, List.of());
    }
    List<Token> known = new ArrayList<>(context);
    if (entity instanceof OWLClass type) {
      outline.lineage(type).forEach(kind -> known.addAll(words(kind)));
    }
    return terms.names(entity).stream()
        .map(
            name -> {
              List<Token> parts = content(name.tokens());
              // Beside the name itself, a word narrows it, though "crude oil" be a sense of "oil".
              boolean reworded =
                  loosely && parts.stream().anyMatch(part -> among(part, span.tokens()) == 0);
              return reworded && isReworded(span, name)
                  ? new Match(REWORDED, List.of())
                  : spelt(span, parts, known, reworded);
            })
        .max(Comparator.comparingDouble(Match::score))
        .orElse(Match.NONE);
  }

  private Match spelt(Span span, List<Token> name, List<Token> known, boolean loosely) {
    List<Token> said = content(span.tokens());
    ToDoubleBiFunction<Token, Token> fit =
        (word, part) ->
            Math.max(
                same(word, part),
                loosely && (covers(word.word(), part.word()) || isCompound(word, part, known))
                    ? REWORDED
                    : 0);
    ToDoubleFunction<Token> inSpan =
        part -> said.stream().mapToDouble(word -> fit.applyAsDouble(word, part)).max().orElse(0);
    if (name.stream().allMatch(part -> inSpan.applyAsDouble(part) == 0)) {
      return isInitials(span.written(), name) ? new Match(SPELT, List.of()) : Match.NONE;
    }
    double covered =
        name.stream()
            .mapToDouble(
                part -> Math.max(inSpan.applyAsDouble(part), ELSEWHERE * among(part, text)))
            .average()
            .orElse(0);
    List<Token> extra =
        said.stream()
            .filter(word -> name.stream().allMatch(part -> fit.applyAsDouble(word, part) == 0))
            .toList();
    List<String> unread =
        extra.stream()
            .filter(word -> among(word, known) == 0 && !Words.isA("vague noun", word.word()))
            .map(Token::word)
            .toList();
    // Of two names that the span holds, the one that leaves less of it to the context is meant.
    return new Match(
        covered * (extra.isEmpty() ? 1 : MISSPELT) * (unread.isEmpty() ? 1 : NARROWED), unread);
  }

  /**
   * "Smoke alarm" for "smoke detector". It is the first words that tell two kinds of a thing apart.
   */
  private static boolean isReworded(Span span, Name name) {
    List<Token> said = content(span.tokens());
    List<Token> parts = content(name.tokens());
    if (said.size() < 2 && parts.size() < 2) {
      return false;
    }
    String phrase = Wording.words(said);
    boolean sameStart =
        Math.min(said.size(), parts.size()) > 1
            && IntStream.range(0, Math.max(said.size(), parts.size()) - 1)
                .allMatch(
                    at ->
                        at < Math.min(said.size(), parts.size())
                            && same(said.get(at), parts.get(at)) > 0);
    return covers(CharMatcher.is('s').trimTrailingFrom(phrase), Wording.words(parts))
        || (sameStart && MEANING.of(phrase, Wording.words(parts)) >= ONE_THING);
  }

  /** Of a policy, the "policyholder" is the holder. */
  private static boolean isCompound(Token word, Token end, List<Token> known) {
    return known.stream().anyMatch(start -> word.lemma().equals(start.word() + end.lemma()));
  }

  /** Whether a class is named for something that "somebody" cannot be. */
  boolean isImpersonal(OWLClass type) {
    return outline.lineage(type).stream()
        .allMatch(
            kind ->
                Lists.reverse(Tokenizer.tokens(terms.label(kind))).stream()
                    .limit(1)
                    .anyMatch(head -> WordNet.isImpersonal(head.word())));
  }

  /** The dictionary knows senses that no one means, so the embeddings must agree. */
  private static boolean covers(String word, String other) {
    return (WordNet.covers(word, other) || other.endsWith(Words.lemma(word)))
        && MEANING.of(word, other) >= RELATED;
  }

  private static boolean isKin(Token one, Token other) {
    return WordNet.kin(one.word())
        .contains(Words.stem(WordNet.verb(other.word()).orElse(other.word())));
  }

  boolean isOpposite(OWLEntity term, List<Token> said) {
    return words(term).stream()
        .anyMatch(
            part ->
                said.stream()
                    .anyMatch(
                        word ->
                            WordNet.areOpposites(word.word(), part.word())
                                || areConverses(word, part)
                                || !Collections.disjoint(
                                    WordNet.opposites(word.word()), WordNet.kin(part.word()))));
  }

  /**
   * One names a deed from the giver's side and one from the taker's, and they lie close together.
   */
  private static boolean areConverses(Token one, Token other) {
    return (isA("giving verb", one) && isA("taking verb", other))
        || (isA("taking verb", one) && isA("giving verb", other));
  }

  private static boolean isA(String role, Token verb) {
    return WordNet.verbs(verb.word()).stream().anyMatch(plain -> Words.isA(role, plain));
  }

  /** Whether the dictionary relates a word of the term's name to one of these. */
  boolean isKin(OWLEntity term, List<Token> said) {
    return words(term).stream()
        .anyMatch(part -> said.stream().anyMatch(word -> isKin(word, part) || isKin(part, word)));
  }

  /** By meaning, which loads the embedding model. */
  double meant(List<Token> said, OWLEntity entity) {
    return terms.names(entity).stream()
        .map(
            name -> Wording.words(Name.isProperty(entity) ? content(name.tokens()) : name.tokens()))
        .filter(name -> !name.isEmpty())
        .distinct()
        .mapToDouble(name -> MEANING.of(Wording.words(said), name))
        .max()
        .orElse(0);
  }

  /** The share of a property's name that is among some words. */
  double share(OWLEntity property, List<Token> said) {
    return terms.names(property).stream()
        .mapToDouble(
            name ->
                content(name.tokens()).stream()
                    .mapToDouble(word -> among(word, said))
                    .average()
                    .orElse(0))
        .max()
        .orElse(0);
  }

  List<Token> words(OWLEntity entity) {
    return terms.names(entity).stream().flatMap(name -> content(name.tokens()).stream()).toList();
  }

  static List<Token> content(List<Token> tokens) {
    return tokens.stream().filter(Token::isContent).toList();
  }

  static double among(Token word, List<Token> others) {
    return others.stream().mapToDouble(other -> same(word, other)).max().orElse(0);
  }

  private static double same(Token one, Token other) {
    String stem = Words.stem(one.word());
    String otherStem = Words.stem(other.word());
    if (Words.lemma(one.lemma()).equals(Words.lemma(other.lemma())) || stem.equals(otherStem)) {
      return 1;
    }
    boolean slip =
        Spelling.near(one.lemma(), other.lemma())
            && !(WordNet.isWord(one.word()) && WordNet.isWord(other.word()));
    return slip
            || isRespelt(one, other)
            || isDerived(stem, otherStem)
            || isDerived(otherStem, stem)
            || isDoer(one, other)
            || isDoer(other, one)
        ? MISSPELT
        : 0;
  }

  /** "Licence" and "license" are both words, and the same one. */
  private static boolean isRespelt(Token one, Token other) {
    return Spelling.near(one.lemma(), other.lemma()) && WordNet.covers(one.word(), other.word());
  }

  /**
   * A supporter supports, a supervisor supervises, and what is driven has something to drive it.
   */
  private static boolean isDerived(String longer, String verb) {
    return verb.length() > 3
        && longer.startsWith(verb)
        && ENDINGS.contains(longer.substring(verb.length()));
  }

  /** What is taught has a teacher. */
  private static boolean isDoer(Token noun, Token verb) {
    return noun.lemma().endsWith("er")
        && WordNet.verb(verb.word()).filter(plain -> isDerived(noun.lemma(), plain)).isPresent();
  }

  private static boolean isInitials(String written, List<Token> name) {
    String initials = name.stream().map(word -> word.word().substring(0, 1)).collect(joining());
    return initials.length() > 1
        && CharMatcher.is('s').trimTrailingFrom(written).equals(initials.toUpperCase(Locale.ROOT));
  }
}
