package io.ontostream.core.review.checks.definitions;

import com.google.common.collect.Iterables;
import io.ontostream.core.linking.Linker;
import io.ontostream.core.linking.Mention;
import io.ontostream.core.linking.Name;
import io.ontostream.core.ontology.Vocabulary;
import io.ontostream.core.review.checks.words.Lemmas;
import io.ontostream.core.text.Label;
import io.ontostream.core.text.Negations;
import io.ontostream.core.text.Sentences;
import io.ontostream.core.text.Token;
import io.ontostream.core.text.Tokenizer;
import io.ontostream.core.text.Words;
import java.util.ArrayList;
import java.util.List;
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

  /** Whether a name opens the sentence or follows "is". */
  boolean isGenus(Named name) {
    int before = before(name.from);
    return before < 0 || tokens.get(before).lemma().equals("is");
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
        .filter(key -> Lemmas.areRelated(key.lemma(), Words.lemma(word(index))))
        .isPresent();
  }

  /** The longest names of classes and individuals, from left to right. */
  List<Named> names() {
    if (names == null) {
      names = new ArrayList<>();
      Linker linker =
          Linker.forText(
              vocabulary, text, name -> !name.isProperty() && name.score() > Name.SHORTENED);
      for (Mention mention : linker.link(text)) {
        int from = Iterables.indexOf(tokens, token -> token.start() == mention.start());
        int last = Iterables.indexOf(tokens, token -> token.end() == mention.end());
        if (from >= 0 && last >= from && !mention.entity().isOWLDatatype()) {
          names.add(new Named(mention.entity(), from, last + 1));
        }
      }
    }
    return names;
  }
}
