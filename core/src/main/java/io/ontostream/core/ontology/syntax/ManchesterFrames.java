package io.ontostream.core.ontology.syntax;

import static io.ontostream.core.ontology.axioms.Axioms.FACTORY;

import io.ontostream.core.ontology.document.Document;
import io.ontostream.core.ontology.document.MatchingSourceMap;
import io.ontostream.core.ontology.document.Source;
import io.ontostream.core.ontology.input.Limits;
import io.ontostream.core.ontology.syntax.Lexer.Token;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.semanticweb.owlapi.model.EntityType;
import org.semanticweb.owlapi.model.IRI;
import org.semanticweb.owlapi.model.OWLEntity;
import org.semanticweb.owlapi.vocab.Namespaces;

/** The layout of a Manchester file: its header, its frames and the items of their sections. */
final class ManchesterFrames {
  private static final Map<String, EntityType<?>> KINDS =
      Map.of(
          "Class:", EntityType.CLASS,
          "ObjectProperty:", EntityType.OBJECT_PROPERTY,
          "DataProperty:", EntityType.DATA_PROPERTY,
          "AnnotationProperty:", EntityType.ANNOTATION_PROPERTY,
          "Individual:", EntityType.NAMED_INDIVIDUAL,
          "Datatype:", EntityType.DATATYPE);
  private static final Pattern GENERAL_FRAME =
      Pattern.compile(
          "(Equivalent|Disjoint)(Classes|Properties):|SameIndividual:|DifferentIndividuals:|Rule:");
  private static final Pattern KEYWORD =
      Pattern.compile(
          "some|only|value|min|max|exactly|Self|and|or|not|that|inverse|o|true|false|(Inverse)?Functional"
              + "|Transitive|Symmetric|Asymmetric|Reflexive|Irreflexive|(min|max)?[lL]ength|pattern|langRange"
              + "|integer|decimal|float|string");

  /** One entry of a section, without the annotations on it. */
  record Item(@Nullable OWLEntity frame, String section, List<Token> tokens) {}

  final Document.Header header = new Document.Header();
  final List<OWLEntity> declarations = new ArrayList<>();
  final List<Item> items = new ArrayList<>();
  final MatchingSourceMap outline = new MatchingSourceMap();

  private final Source source;
  private final List<Token> tokens = new ArrayList<>();

  private @Nullable OWLEntity frame;
  private int next;

  ManchesterFrames(Source source) {
    this.source = source;
    Stream.of(Namespaces.OWL, Namespaces.RDF, Namespaces.RDFS, Namespaces.XSD)
        .forEach(each -> header.prefixes().put(each.getPrefixName() + ":", each.getPrefixIRI()));
    var lexer = new Lexer(source);
    for (Token token = lexer.next(); token != null; token = lexer.next()) {
      tokens.add(token);
    }
    int frameLine = 1;
    while (next < tokens.size()) {
      Token keyword = tokens.get(next++);
      if (KINDS.containsKey(keyword.text()) || GENERAL_FRAME.matcher(keyword.text()).matches()) {
        frameLine = keyword.line();
        frame = null;
      }
      readSection(keyword);
      if (frame != null) {
        outline.addTerm(frame.getIRI(), source.at(frameLine, tokens.get(next - 1).endLine()));
      }
    }
  }

  /** The IRI that a token names; null for a keyword, a value or punctuation. */
  @Nullable IRI iri(Token token) {
    String text = token.text();
    if (token.isIri()) {
      return IRI.create(token.inner());
    }
    if (!(Character.isLetter(text.charAt(0)) || text.startsWith(":"))
        || KEYWORD.matcher(text).matches()) {
      return null;
    }
    int colon = text.indexOf(':');
    String namespace = header.prefixes().get(colon < 0 ? ":" : text.substring(0, colon + 1));
    return namespace == null ? null : IRI.create(namespace + text.substring(colon + 1));
  }

  private void readSection(Token keyword) {
    EntityType<?> kind = KINDS.get(keyword.text());
    if (keyword.is("Prefix:") && next + 1 < tokens.size()) {
      header.prefixes().put(tokens.get(next).text(), tokens.get(next + 1).inner());
      next += 2;
    } else if (keyword.is("Ontology:")) {
      readItem(false).forEach(token -> header.iris().add(token.inner()));
    } else if (keyword.is("Import:")) {
      readItem(false).stream()
          .map(this::iri)
          .filter(Objects::nonNull)
          .forEach(iri -> header.imports().put(iri.toString(), keyword.line()));
    } else if (kind != null) {
      List<Token> name = readItem(false);
      IRI iri = name.size() == 1 ? iri(name.get(0)) : null;
      if (iri != null) {
        frame = FACTORY.getOWLEntity(kind, iri);
        declarations.add(frame);
      }
    } else {
      readList(keyword, 1, true);
    }
  }

  private void readList(Token keyword, int depth, boolean statesAxioms) {
    Limits.checkNesting(source.name(), keyword.line(), depth);
    boolean annotations = keyword.is("Annotations:");
    boolean oneAxiom = frame == null || keyword.is("DisjointUnionOf:") || keyword.is("HasKey:");
    do {
      while (accept("Annotations:")) {
        readList(tokens.get(next - 1), depth + 1, false);
      }
      List<Token> item = annotations ? readAnnotation() : readItem(!oneAxiom);
      if (!item.isEmpty()) {
        items.add(new Item(frame, keyword.text(), item));
        if (statesAxioms) {
          addToOutline(keyword, item);
        }
      }
    } while (accept(","));
  }

  /** A property and a value; on an annotated axiom, the axiom follows with nothing between. */
  private List<Token> readAnnotation() {
    int start = next;
    next = Math.min(next + 2, tokens.size());
    if (accept("^")) {
      // The second caret and the datatype.
      next = Math.min(next + 2, tokens.size());
    } else if (next < tokens.size() && tokens.get(next).text().startsWith("@")) {
      next++;
    }
    return tokens.subList(start, next);
  }

  private List<Token> readItem(boolean endsAtComma) {
    int start = next;
    for (; next < tokens.size(); next++) {
      Token token = tokens.get(next);
      if (token.text().endsWith(":") || (endsAtComma && token.depth() == 0 && token.is(","))) {
        break;
      }
    }
    return tokens.subList(start, next);
  }

  private boolean accept(String text) {
    boolean found = next < tokens.size() && tokens.get(next).is(text);
    next += found ? 1 : 0;
    return found;
  }

  private void addToOutline(Token keyword, List<Token> item) {
    Set<Object> words = new HashSet<>(Set.of(MatchingSourceMap.operator(keyword.text())));
    for (Token token : item) {
      IRI iri = iri(token);
      if (iri != null) {
        words.add(iri.isReservedVocabulary() ? "" : iri);
      } else if (token.isString()) {
        words.add(token.inner());
      } else if (Character.isDigit(token.text().charAt(0))) {
        words.add(token.text());
      } else {
        words.add(MatchingSourceMap.operator(token.text()));
      }
    }
    outline.addStatement(
        frame == null ? null : frame.getIRI(),
        words,
        source.at(item.get(0).line(), item.get(item.size() - 1).endLine()));
  }
}
