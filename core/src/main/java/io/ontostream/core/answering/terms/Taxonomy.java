package io.ontostream.core.answering.terms;

import static java.util.Comparator.comparing;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import io.ontostream.core.ontology.Vocabulary;
import io.ontostream.core.reasoning.Reach;
import io.ontostream.events.KnownTerm;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.semanticweb.owlapi.model.OWLEntity;

/** The classified hierarchy, in which one class stands for each group of equivalent ones. */
public final class Taxonomy {
  private static final Pattern ABBREVIATION =
      Pattern.compile("[\\p{Lu}\\d][\\p{Lu}\\d&/.-]{1,7}s?");

  private final Map<OWLEntity, KnownTerm> terms;
  private final Vocabulary vocabulary;
  private final ListMultimap<OWLEntity, OWLEntity> above = ArrayListMultimap.create();
  private final ListMultimap<OWLEntity, OWLEntity> below = ArrayListMultimap.create();

  /** The few terms that have an equivalent, so that the others need no search. */
  private final Set<OWLEntity> aliased = new HashSet<>();

  Taxonomy(Map<OWLEntity, KnownTerm> terms, Vocabulary vocabulary) {
    this.terms = terms;
    this.vocabulary = vocabulary;
    Map<String, OWLEntity> classes = new HashMap<>();
    terms.forEach(
        (entity, term) -> {
          if (entity.isOWLClass()) {
            classes.put(term.getNaming().getIri(), entity);
          }
        });
    terms.forEach(
        (entity, term) -> {
          for (String iri : term.getParents()) {
            OWLEntity parent = classes.get(iri);
            if (parent != null) {
              above.put(entity, parent);
              below.put(parent, entity);
            }
          }
        });
    above.forEach(
        (term, parent) -> {
          if (above.containsEntry(parent, term)) {
            aliased.add(term);
          }
        });
  }

  /** The term and those that are equivalent to it. */
  public Set<OWLEntity> equivalents(OWLEntity term) {
    if (!aliased.contains(term)) {
      return Set.of(term);
    }
    return Reach.from(
        List.of(term),
        one -> above.get(one).stream().filter(other -> above.containsEntry(other, one)).toList());
  }

  /** The term to cite for this one: an alias has a short name and little said about it. */
  public OWLEntity preferred(OWLEntity term) {
    return Collections.max(
        equivalents(term),
        comparing((OWLEntity one) -> !vocabulary.isDeprecated(one))
            .thenComparing(one -> !isAbbreviation(vocabulary.label(one)))
            .thenComparingInt(this::statements)
            .thenComparing(term::equals)
            .thenComparing(OWLEntity::toStringID));
  }

  public List<OWLEntity> parents(OWLEntity term) {
    List<OWLEntity> parents = next(term, above);
    return parents.stream()
        .filter(parent -> parents.stream().noneMatch(other -> isStrictlyBelow(other, parent)))
        .toList();
  }

  /** The direct subclasses that are not retired. */
  public List<OWLEntity> children(OWLEntity term) {
    return next(term, below).stream().filter(child -> !vocabulary.isDeprecated(child)).toList();
  }

  /** The term and all that are above it, nearest first. */
  public Set<OWLEntity> lineage(OWLEntity term) {
    return Reach.from(List.of(term), above::get);
  }

  static boolean isAbbreviation(String name) {
    return ABBREVIATION.matcher(name).matches();
  }

  private boolean isStrictlyBelow(OWLEntity lower, OWLEntity upper) {
    return lineage(lower).contains(upper) && !lineage(upper).contains(lower);
  }

  private List<OWLEntity> next(OWLEntity term, ListMultimap<OWLEntity, OWLEntity> edges) {
    Set<OWLEntity> same = equivalents(term);
    return same.stream()
        .flatMap(one -> edges.get(one).stream())
        .filter(other -> !same.contains(other))
        .map(this::preferred)
        .distinct()
        .sorted(comparing(vocabulary::label))
        .toList();
  }

  private int statements(OWLEntity term) {
    KnownTerm known = terms.get(term);
    return known == null
        ? 0
        : (int) known.getAxioms().stream().filter(axiom -> axiom.startsWith("SubClassOf")).count();
  }
}
