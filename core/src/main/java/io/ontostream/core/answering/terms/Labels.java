package io.ontostream.core.answering.terms;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import io.ontostream.core.ontology.Vocabulary;
import io.ontostream.core.text.Stems;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.semanticweb.owlapi.model.OWLEntity;

/** The labels of live classes as stems, so that their words can be found apart from each other. */
final class Labels {
  private record Label(OWLEntity term, List<String> stems) {}

  private final ListMultimap<String, Label> byLastStem = ArrayListMultimap.create();
  private final ListMultimap<String, Label> byFirstStem = ArrayListMultimap.create();

  Labels(Vocabulary vocabulary) {
    vocabulary
        .namings()
        .forEach(
            (entity, naming) -> {
              List<String> stems = Stems.of(naming.getLabel()).stems();
              if (entity.isOWLClass() && !naming.getDeprecated() && !stems.isEmpty()) {
                Label label = new Label(entity, stems);
                byLastStem.put(stems.get(stems.size() - 1), label);
                byFirstStem.put(stems.get(0), label);
              }
            });
  }

  /** The classes whose label's words are among these stems, in whatever order. */
  Stream<OWLEntity> scatteredIn(Set<String> stems) {
    return stems.stream()
        .flatMap(stem -> byLastStem.get(stem).stream())
        .filter(label -> isMostlyIn(label.stems(), stems))
        .map(Label::term)
        .sorted();
  }

  /** The classes whose label is a phrase of two words or more, with one word added. */
  Stream<OWLEntity> completing(List<String> stems) {
    return stems.size() < 2
        ? Stream.empty()
        : byFirstStem.get(stems.get(0)).stream()
            .filter(
                label ->
                    label.stems().size() == stems.size() + 1 && label.stems().containsAll(stems))
            .map(Label::term);
  }

  /** People drop the first word of a long name: "expansion tank" for "thermal expansion tank". */
  private static boolean isMostlyIn(List<String> label, Set<String> stems) {
    return stems.containsAll(label.size() > 2 ? label.subList(1, label.size()) : label);
  }
}
