package io.ontostream.core.review.checks.definitions;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import io.ontostream.core.ontology.Vocabulary;
import io.ontostream.core.text.Label;
import io.ontostream.core.text.Negations;
import io.ontostream.core.text.Sentences;
import io.ontostream.core.text.Token;
import io.ontostream.core.text.Tokenizer;
import io.ontostream.core.text.Words;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.semanticweb.owlapi.model.OWLEntity;
import org.semanticweb.owlapi.model.OWLObject;

/** The words of a definition's first sentence, less its asides, and the labels among them. */
final class DefiningSentence {
  /** Words {@code from} up to {@code to} are an entity's label. */
  record Named(OWLEntity entity, int from, int to) {}

  static final Set<String> ARTICLES = Set.of("a", "an", "the", "some");

  private static final Pattern PAUSE = Pattern.compile(";|\\n\\s*\\n");
  private static final Pattern HEDGE =
      Pattern.compile(
          "(?i)\\b(?:non|may|can|might|could|typically|usually|often|such as|e\\.g|if|unless)\\b");

  private final Vocabulary vocabulary;
  private final String text;
  private final List<Token> tokens = new ArrayList<>();
  private @Nullable List<Named> names;

  DefiningSentence(Vocabulary vocabulary, String definition) {
    this.vocabulary = vocabulary;
    int end =
        Sentences.stops(definition).stream()
            .map(Sentences.Stop::mark)
            .findFirst()
            .orElse(definition.length());
    this.text = PAUSE.split(definition.substring(0, end), 2)[0];
    int depth = 0;
    for (Token token : Tokenizer.tokens(text)) {
      depth += token.word().equals("(") ? 1 : 0;
      if (depth <= 0 && !token.word().equals(".")) {
        tokens.add(token);
      }
      depth -= token.word().equals(")") ? 1 : 0;
    }
  }

  List<Token> tokens() {
    return tokens;
  }

  /** Empty before the first word and after the last. */
  String word(int index) {
    return index >= 0 && index < tokens.size() ? tokens.get(index).word() : "";
  }

  String quote(int from, int to) {
    return text.substring(tokens.get(from).start(), tokens.get(to - 1).end());
  }

  String quote(Named name) {
    return quote(name.from, name.to);
  }

  boolean has(OWLObject entity) {
    return names().stream().anyMatch(name -> name.entity.equals(entity));
  }

  /** Whether a word such as "not" or "may" keeps some of it from being asserted. */
  boolean isHedged() {
    return Negations.anyIn(Tokenizer.tokens(text)) || HEDGE.matcher(text).find();
  }

  /** Where the first "that" or "which" stands, or -1. Later ones may describe something else. */
  int relative() {
    return Iterables.indexOf(
        tokens, token -> token.word().equals("that") || token.word().equals("which"));
  }

  /** The word before an index, passing over articles. */
  int before(int index) {
    int at = index - 1;
    while (ARTICLES.contains(word(at))) {
      at--;
    }
    return at;
  }

  List<Token> label(OWLEntity entity) {
    return Label.of(vocabulary.label(entity)).tokens();
  }

  List<String> lemmas(OWLEntity entity) {
    return Label.of(vocabulary.label(entity)).lemmas();
  }

  /** The last lemma of a label: a class's noun, or a property's preposition. */
  String last(OWLEntity entity) {
    List<String> lemmas = lemmas(entity);
    return lemmas.isEmpty() ? "" : lemmas.get(lemmas.size() - 1);
  }

  /** Whether a word of the text is a form of the last content word of a label. */
  boolean isKeyWord(int index, List<Token> label) {
    return label.stream()
        .filter(Token::isContent)
        .reduce((first, second) -> second)
        .filter(key -> root(key.word()).equals(root(word(index))))
        .isPresent();
  }

  /** The labels of classes and individuals that are no part of a longer one, from left to right. */
  List<Named> names() {
    if (names == null) {
      List<Named> all = allNames();
      names =
          all.stream()
              .filter(one -> all.stream().noneMatch(other -> isInside(one, other)))
              .sorted(Comparator.comparingInt(Named::from))
              .toList();
    }
    return names;
  }

  private List<Named> allNames() {
    List<String> words = Lists.transform(tokens, Token::lemma);
    Set<String> present = new HashSet<>(words);
    List<Named> all = new ArrayList<>();
    vocabulary
        .namings()
        .forEach(
            (entity, naming) -> {
              List<String> name = Label.of(naming.getLabel()).lemmas();
              if (!name.isEmpty()
                  && present.containsAll(name)
                  && (entity.isOWLClass() || entity.isOWLNamedIndividual())
                  && hasTheStartOf(naming.getLabel())) {
                for (int to = name.size(); to <= words.size(); to++) {
                  if (words.subList(to - name.size(), to).equals(name)) {
                    all.add(new Named(entity, to - name.size(), to));
                  }
                }
              }
            });
    return all;
  }

  /** Lemmas alone would also find a label that is written in another form: "men" for "man". */
  private boolean hasTheStartOf(String label) {
    return text.toLowerCase(Locale.ROOT)
        .contains(label.substring(0, Math.min(3, label.length())).toLowerCase(Locale.ROOT));
  }

  /** The stemmer leaves the ending on "driven" and "taken". */
  private static String root(String word) {
    return Words.stem(word.endsWith("en") ? word.substring(0, word.length() - 1) : word);
  }

  private static boolean isInside(Named one, Named other) {
    return other.from <= one.from
        && one.to <= other.to
        && other.to - other.from > one.to - one.from;
  }
}
