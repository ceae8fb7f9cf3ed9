package io.ontostream.core.reading.intention;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import io.ontostream.core.linking.HybridScore;
import io.ontostream.core.linking.Linker;
import io.ontostream.core.linking.Mention;
import io.ontostream.core.linking.Name;
import io.ontostream.core.ontology.Vocabulary;
import io.ontostream.core.text.Token;
import io.ontostream.core.text.Tokenizer;
import io.ontostream.core.text.Words;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.semanticweb.owlapi.model.OWLEntity;

/** An ontology's terms as a reader looks them up: through the linker, and by their words. */
final class Terms {
  /** Up to this many terms, each is a candidate, since a text may name one by another word. */
  private static final int FEW = 60;

  private static final int NEAREST = 5;

  private final Vocabulary vocabulary;
  private final Linker linker;
  private final List<OWLEntity> properties;

  Terms(Vocabulary vocabulary) {
    this.vocabulary = vocabulary;

    this.linker = new Linker(vocabulary);
    this.properties =
        vocabulary.entities().stream()
            .filter(entity -> Name.isProperty(entity) && !entity.isBuiltIn())
            .sorted()
            .toList();
  }

  String label(OWLEntity entity) {
    return vocabulary.label(entity);
  }

  List<Name> names(OWLEntity entity) {
    return Name.all(entity, vocabulary);
  }

  /** The longest name of a class, individual or data property that starts at a token. */
  @Nullable Span nameAt(String text, List<Token> tokens, int first) {
    return linker.longestAt(text, tokens, first).stream()
        .filter(mention -> !mention.entity().isOWLObjectProperty())
        .findFirst()
        .map(
            mention ->
                new Span(
                    text,
                    tokens,
                    first,
                    Iterables.indexOf(tokens, token -> token.end() == mention.end())))
        .orElse(null);
  }

  /** The entities of which the span is the whole name, the likeliest first. */
  List<OWLEntity> named(Span span) {
    return linker.longestAt(span.text(), span.all(), span.first()).stream()
        .filter(mention -> mention.end() == span.all().get(span.last()).end())
        .map(Mention::entity)
        .toList();
  }

  /** Where a text spells out the name of a class, individual or data property. */
  List<Span> namesIn(String text) {
    List<Token> tokens = Tokenizer.tokens(text);
    List<Span> found = new ArrayList<>();
    int at = 0;
    while (at < tokens.size()) {
      Span name = nameAt(text, tokens, at);
      Stream.ofNullable(name).forEach(found::add);
      at = (name == null ? at : name.last()) + 1;
    }
    return found;
  }

  /**
   * Where the longest name of a property that starts at a token ends, in any tense; or -1. An
   * "only" may stand in it.
   */
  int lastOfVerb(List<Token> tokens, int first) {
    List<Token> rest =
        tokens.stream().skip(first).filter(token -> !token.word().equals("only")).toList();
    List<String> said = stems(rest);
    return properties.stream()
        .flatMap(property -> names(property).stream())
        .map(name -> stems(name.tokens()))
        .map(name -> name.get(0).equals(Words.stem("is")) ? name.subList(1, name.size()) : name)
        // In "has seals", the noun is the filler, though there be a property "has seal".
        .filter(name -> !name.isEmpty() && !name.get(0).equals(Words.stem("has")))
        .filter(name -> Collections.indexOfSubList(said, name) == 0)
        .mapToInt(name -> tokens.indexOf(rest.get(name.size() - 1)))
        .max()
        .orElse(-1);
  }

  boolean endsProperty(List<Token> nouns) {
    List<String> said = Lists.transform(nouns, Token::lemma);
    return properties.stream()
        .flatMap(property -> names(property).stream())
        .map(name -> Lists.transform(name.tokens(), Token::lemma))
        .anyMatch(
            name -> name.subList(Math.max(0, name.size() - said.size()), name.size()).equals(said));
  }

  /** The terms that are like some words of a text; all of a small ontology. */
  Set<OWLEntity> like(Wording wording) {
    if (vocabulary.entities().size() <= FEW) {
      return new TreeSet<>(vocabulary.entities());
    }
    Set<OWLEntity> found = new TreeSet<>(linker.entitiesFor(wording.text()));
    Stream.concat(wording.subjects().stream(), wording.fillers().stream())
        .filter(span -> named(span).isEmpty())
        .flatMap(
            span -> linker.nearest(span.written(), HybridScore.LEXICAL).stream().limit(NEAREST))
        .forEach(mention -> found.add(mention.entity()));
    properties.stream()
        .filter(
            property ->
                names(property).stream()
                    .anyMatch(
                        name -> !Collections.disjoint(stems(name.tokens()), stems(wording.verb()))))
        .forEach(found::add);
    return found;
  }

  private static List<String> stems(List<Token> tokens) {
    return tokens.stream().map(token -> Words.stem(token.word())).toList();
  }
}
