package io.ontostream.core.linking;

import static java.util.Comparator.comparingInt;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import io.ontostream.core.ontology.Vocabulary;
import io.ontostream.core.text.Stems;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.semanticweb.owlapi.model.OWLEntity;

/** Finds the live terms whose labels are made of a text's words, in any order and form. */
public final class ContainedLabels {
  private record Entry(OWLEntity entity, List<String> stems) {}

  /** A label's longest word is the one that fewest others share. */
  private final ListMultimap<String, Entry> byLongestStem = ArrayListMultimap.create();

  public ContainedLabels(Vocabulary vocabulary) {
    for (OWLEntity entity : vocabulary.entities()) {
      if (!entity.isOWLAnnotationProperty() && !vocabulary.isDeprecated(entity)) {
        List<String> stems = Stems.of(vocabulary.label(entity)).stems();
        stems.stream()
            .max(comparingInt(String::length))
            .ifPresent(longest -> byLongestStem.put(longest, new Entry(entity, stems)));
      }
    }
  }

  /** The longest labels first. */
  public Stream<OWLEntity> in(String text) {
    List<String> stems = Stems.of(text).stems();
    Set<String> present = new HashSet<>(stems);
    return stems.stream()
        .distinct()
        .flatMap(stem -> byLongestStem.get(stem).stream())
        .filter(entry -> present.containsAll(entry.stems))
        .sorted(comparingInt(entry -> -entry.stems.size()))
        .map(Entry::entity);
  }
}
