package io.ontostream.core.answering.scope;

import static java.util.stream.Collectors.toSet;

import io.ontostream.core.answering.text.Keys;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.semanticweb.owlapi.model.OWLEntity;

/**
 * A piece of equipment: an individual that has a tag, a model or a manual.
 *
 * @param iri empty for a model that only a manual's title names
 * @param names its label, synonyms and tags
 * @param files the file names that the ontology gives for it
 * @param classes all the classes that it belongs to
 * @param linked the individuals that it is linked to, either way
 * @param wholes those that it is a part of
 */
public record Unit(
    String iri,
    String label,
    List<String> names,
    List<String> models,
    List<String> makers,
    List<String> files,
    Set<OWLEntity> classes,
    Set<String> linked,
    Set<String> wholes) {

  static Unit ofModel(String model) {
    return new Unit(
        "", model, List.of(), List.of(model), List.of(), List.of(), Set.of(), Set.of(), Set.of());
  }

  /** The keys of the identifiers in its names and models. */
  public Set<String> keys() {
    return Stream.concat(names.stream(), models.stream())
        .flatMap(name -> Keys.of(name).stream())
        .collect(toSet());
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Unit unit && iri.equals(unit.iri) && label.equals(unit.label);
  }

  @Override
  public int hashCode() {
    return iri.hashCode();
  }
}
