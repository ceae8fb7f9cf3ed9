package io.ontostream.core.review.checks.words;

import com.google.common.base.Suppliers;
import com.google.common.cache.CacheBuilder;
import com.google.common.cache.CacheLoader;
import com.google.common.cache.LoadingCache;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import io.ontostream.core.linking.Name;
import io.ontostream.core.ontology.Definition;
import io.ontostream.core.ontology.Vocabulary;
import io.ontostream.core.reading.definition.DefinitionReader;
import io.ontostream.core.review.inspection.Description;
import io.ontostream.core.text.Sentences;
import io.ontostream.core.text.Token;
import io.ontostream.core.text.Tokenizer;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The words of an entity's names and of its definition. */
public final class TermWords {
  /** By identity, and for as long as the revision lives: siblings are asked for again and again. */
  private static final LoadingCache<Description, TermWords> KNOWN =
      CacheBuilder.newBuilder().weakKeys().build(CacheLoader.from(TermWords::new));

  private final List<Token> label;
  private final List<String> labelWords;
  private final List<Name> names;
  private final Lemmas inNames;
  private final @Nullable Definition definition;
  private final Supplier<Defining> defining = Suppliers.memoize(this::read);

  /** The definition's words, and its first sentence with that one's. */
  private record Defining(Lemmas all, List<Token> sentence, Lemmas inSentence) {}

  private TermWords(Description entity) {
    names = Name.all(entity.entity(), new Vocabulary(Map.of(entity.entity(), entity.naming())));
    label = names.isEmpty() ? List.of() : names.get(0).tokens();
    labelWords = content(label);
    inNames = new Lemmas(Iterables.concat(Lists.transform(names, Name::tokens)));
    definition = entity.definition();
  }

  public static TermWords of(Description entity) {
    return KNOWN.getUnchecked(entity);
  }

  /** The lemmas of the words that name something. */
  public static List<String> content(List<Token> tokens) {
    return tokens.stream().filter(Token::isContent).map(Token::lemma).toList();
  }

  public List<Token> label() {
    return label;
  }

  public List<String> labelWords() {
    return labelWords;
  }

  /** The label first. */
  public List<Name> names() {
    return names;
  }

  public boolean isDefined() {
    return !sentence().isEmpty();
  }

  /** The definition's first sentence; empty where there is none to read. */
  public List<Token> sentence() {
    return defining.get().sentence;
  }

  public Lemmas inSentence() {
    return defining.get().inSentence;
  }

  public boolean isNamedWith(String lemma) {
    return inNames.has(lemma);
  }

  /** Whether a name or the definition has the word. */
  public boolean mentions(String lemma) {
    return isNamedWith(lemma) || defining.get().all.has(lemma);
  }

  /** The words of another entity's label that this one lacks; none where it has a whole synonym. */
  public List<String> lacks(TermWords other) {
    List<String> lacking = other.labelWords().stream().filter(word -> !mentions(word)).toList();
    boolean otherName =
        !lacking.isEmpty()
            && other.names.stream()
                .map(name -> content(name.tokens()))
                .anyMatch(words -> !words.isEmpty() && words.stream().allMatch(this::mentions));
    return otherName ? List.of() : lacking;
  }

  /** A word of the label as it is written, for a message. */
  public String written(String lemma) {
    return label.stream()
        .filter(token -> token.lemma().equals(lemma))
        .map(Token::word)
        .findFirst()
        .orElse(lemma);
  }

  private Defining read() {
    String text =
        definition != null && DefinitionReader.canRead(definition) ? definition.text() : "";
    List<Token> tokens = Tokenizer.tokens(text);
    int end =
        Sentences.stops(text).stream()
            .mapToInt(Sentences.Stop::mark)
            .findFirst()
            .orElse(text.length());
    List<Token> sentence = tokens.stream().takeWhile(token -> token.start() < end).toList();
    Lemmas all = new Lemmas(tokens);
    return new Defining(
        all, sentence, sentence.size() + 1 >= tokens.size() ? all : new Lemmas(sentence));
  }
}
