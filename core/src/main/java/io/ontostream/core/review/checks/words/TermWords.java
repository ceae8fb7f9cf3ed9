package io.ontostream.core.review.checks.words;

import com.google.common.base.Strings;
import com.google.common.base.Suppliers;
import com.google.common.cache.CacheBuilder;
import com.google.common.cache.CacheLoader;
import com.google.common.cache.LoadingCache;
import com.google.common.collect.Iterables;
import io.ontostream.core.linking.Name;
import io.ontostream.core.ontology.Definition;
import io.ontostream.core.ontology.Vocabulary;
import io.ontostream.core.reading.definition.DefinitionReader;
import io.ontostream.core.review.inspection.Description;
import io.ontostream.core.text.Sentences;
import io.ontostream.core.text.Token;
import io.ontostream.core.text.Tokenizer;
import io.ontostream.core.text.Words;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;

/** The words of an entity's names and of its definition. */
public final class TermWords {
  /** By identity, and for as long as the revision lives: siblings are asked for again and again. */
  private static final LoadingCache<Description, TermWords> KNOWN =
      CacheBuilder.newBuilder().weakKeys().build(CacheLoader.from(TermWords::new));

  /** Stems that start with this many of the same letters may be of one family. */
  private static final int SHORTEST_ROOT = 4;

  /**
   * How many letters after their root they may have: "mitosi" and "mitot", "neuron" and "neural".
   */
  private static final int LONGEST_ENDING = 2;

  private final List<Token> label;
  private final List<Name> names;
  private final Set<String> inNames = new HashSet<>();
  private final String definition;
  private final Supplier<Set<String>> inDefinition = Suppliers.memoize(this::definitionLemmas);

  private TermWords(Description entity) {
    label = Tokenizer.split(entity.label());
    names = Name.all(entity.entity(), new Vocabulary(Map.of(entity.entity(), entity.naming())));
    names.forEach(name -> inNames.addAll(content(name.tokens())));
    Definition text = entity.definition();
    definition = text != null && DefinitionReader.canRead(text) ? text.text() : "";
  }

  public static TermWords of(Description entity) {
    return KNOWN.getUnchecked(entity);
  }

  /** The lemmas of the words that name something. */
  public static List<String> content(List<Token> tokens) {
    return tokens.stream().filter(Token::isContent).map(Token::lemma).toList();
  }

  /**
   * Whether two lemmas are of one family, or on one side of a scale as "low" and "decreased" are.
   */
  public static boolean alike(String one, String other) {
    if (Opposites.agree(one, other)) {
      return true;
    } else if (one.length() < SHORTEST_ROOT - 1
        || !one.regionMatches(0, other, 0, SHORTEST_ROOT - 1)) {
      return false;
    }
    String first = Words.stem(one);
    String second = Words.stem(other);
    int root = Strings.commonPrefix(first, second).length();
    return first.equals(second)
        || (root
                >= Math.max(
                    SHORTEST_ROOT, Math.min(first.length(), second.length()) - LONGEST_ENDING)
            && !Character.isDigit(one.charAt(one.length() - 1))
            && !Opposites.oppose(one, other));
  }

  public static boolean has(Collection<String> lemmas, String lemma) {
    return lemmas.contains(lemma) || Iterables.any(lemmas, other -> alike(other, lemma));
  }

  public List<Token> label() {
    return label;
  }

  public List<String> labelWords() {
    return content(label);
  }

  /** The label first. */
  public List<Name> names() {
    return names;
  }

  public boolean isDefined() {
    return !definition.isEmpty();
  }

  /** The definition's first sentence; empty where there is none to read. */
  public String sentence() {
    return Sentences.of(definition).stream().findFirst().orElse("");
  }

  public boolean isNamedWith(String lemma) {
    return has(inNames, lemma);
  }

  /** Whether a name or the definition has the word. */
  public boolean mentions(String lemma) {
    return isNamedWith(lemma) || has(inDefinition.get(), lemma);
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

  private Set<String> definitionLemmas() {
    return new HashSet<>(content(Tokenizer.split(definition)));
  }
}
