package io.ontostream.core.ontology.document;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import com.google.common.base.Suppliers;
import com.google.common.collect.Sets;
import io.ontostream.core.ontology.input.Position;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.semanticweb.owlapi.model.IRI;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLClassExpression;
import org.semanticweb.owlapi.model.OWLEntity;
import org.semanticweb.owlapi.model.OWLLiteral;
import org.semanticweb.owlapi.model.OWLObject;
import org.semanticweb.owlapi.model.SWRLVariable;

/**
 * The outline of a file whose parser forgets its lines. An axiom is placed at the statement that
 * names all its entities and differs least from it in other names, operators and values.
 */
public final class MatchingSourceMap implements SourceMap {
  // Manchester syntax, RDF and the OWL API name most operators with the same stem.
  private static final Pattern STEM =
      Pattern.compile(
          "inversefunctional|asymmetric|irreflexive|chain|sub|equivalent|disjoint|domain|(?<!ondata)range"
              + "|inverse|functional|transitive|symmetric|reflexive|key|some|all(?=values)|min|max"
              + "|value|union|intersection|complement");
  private static final Map<String, String> ALIASES =
      Map.of(
          "only",
          "all",
          "or",
          "union",
          "and",
          "intersection",
          "that",
          "intersection",
          "not",
          "complement");
  private static final LoadingCache<String, String> OPERATORS =
      Caffeine.newBuilder()
          .maximumSize(1000)
          .executor(Runnable::run)
          .build(MatchingSourceMap::stem);

  private final Map<IRI, Position> terms = new HashMap<>();
  private final List<Statement> statements = new ArrayList<>();

  /** Made at the first query, when all statements have been added. */
  private final Supplier<Map<IRI, List<Statement>>> byName = Suppliers.memoize(this::index);

  /** The word for an operator's name in any syntax; empty for a name that tells nothing apart. */
  public static String operator(String name) {
    return OPERATORS.get(name);
  }

  public void addTerm(IRI iri, Position position) {
    terms.merge(iri, position, SourceMap::longer);
  }

  /**
   * Adds a statement by its words: the IRIs that it names, its {@link #operator}s and its literals'
   * texts
   */
  public void addStatement(@Nullable IRI subject, Set<Object> words, Position position) {
    words.remove("");
    if (subject != null) {
      words.add(subject);
    }
    statements.add(new Statement(subject, Set.copyOf(words), position));
  }

  /** Takes in the outline of a piece of the file. */
  public void addAll(MatchingSourceMap piece, UnaryOperator<Position> placed) {
    piece.terms.forEach((iri, position) -> addTerm(iri, placed.apply(position)));
    piece.statements.forEach(
        each ->
            statements.add(
                new Statement(each.subject(), each.words(), placed.apply(each.position()))));
  }

  private Map<IRI, List<Statement>> index() {
    statements.sort(Comparator.comparingInt(statement -> statement.position().line()));
    Map<IRI, List<Statement>> index = new HashMap<>();
    for (Statement statement : statements) {
      for (Object word : statement.words()) {
        if (word instanceof IRI name) {
          index.computeIfAbsent(name, key -> new ArrayList<>(4)).add(statement);
        }
      }
    }
    return index;
  }

  @Override
  public @Nullable Position term(IRI iri) {
    return terms.get(iri);
  }

  @Override
  public @Nullable Position axiom(OWLAxiom annotated) {
    OWLAxiom axiom = annotated.getAxiomWithoutAnnotations();
    Set<Object> words = new HashSet<>();
    collect(axiom, words);
    words.remove("");
    List<IRI> names = words.stream().filter(IRI.class::isInstance).map(IRI.class::cast).toList();
    IRI subject = Subjects.first(axiom);
    return names.stream()
        .map(name -> byName.get().getOrDefault(name, List.of()))
        .min(Comparator.comparingInt(List::size))
        .orElse(List.of())
        .stream()
        .filter(statement -> statement.words().containsAll(names))
        .min(
            Comparator.comparingInt(
                statement ->
                    2 * Sets.symmetricDifference(words, statement.words()).size()
                        + (Objects.equals(subject, statement.subject()) ? 0 : 1)))
        .map(Statement::position)
        .orElse(null);
  }

  private static void collect(Object part, Set<Object> words) {
    if (part instanceof OWLEntity entity) {
      collect(entity.getIRI(), words);
    } else if (part instanceof IRI iri) {
      words.add(iri.isReservedVocabulary() ? "" : iri);
    } else if (part instanceof OWLLiteral literal) {
      words.add(literal.getLiteral());
    } else if (part instanceof Integer cardinality) {
      words.add(cardinality.toString());
    } else if (part instanceof Collection<?> parts) {
      parts.forEach(each -> collect(each, words));
    } else if (part instanceof Stream<?> parts) {
      parts.forEach(each -> collect(each, words));
    } else if (part instanceof OWLObject object && !(part instanceof SWRLVariable)) {
      if (object instanceof OWLAxiom axiom) {
        words.add(operator(axiom.getAxiomType().getName()));
      } else if (object instanceof OWLClassExpression expression) {
        words.add(operator(expression.getClassExpressionType().getName()));
      }
      object.componentsWithoutAnnotations().forEach(each -> collect(each, words));
    }
  }

  private static String stem(String name) {
    String lower = name.toLowerCase(Locale.ROOT);
    Matcher stem = STEM.matcher(lower);
    return stem.find() ? stem.group() : ALIASES.getOrDefault(lower, "");
  }

  private record Statement(@Nullable IRI subject, Set<Object> words, Position position) {}
}
