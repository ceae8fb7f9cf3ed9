package io.ontostream.core.ontology;

import static java.util.stream.Collectors.toSet;

import io.ontostream.core.ontology.project.Roots;
import io.ontostream.core.ontology.project.Roots.Theory;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLEntity;

/**
 * Ontologies that do not import each other are reviewed side by side only where none has an axiom
 * of its own about the terms of another. Such an axiom could make a sound ontology look broken.
 */
final class Independence {
  private final List<ReadFile> files;
  private final Map<String, Set<OWLEntity>> signatures = new HashMap<>();

  private Independence(List<ReadFile> files) {
    this.files = files;
  }

  static void check(List<Theory> theories, List<ReadFile> files) {
    var independence = new Independence(files);
    theories.forEach(theory -> independence.checkUntouched(theory, theories));
  }

  private void checkUntouched(Theory theory, List<Theory> all) {
    List<ReadFile> inside =
        files.stream().filter(file -> theory.files().contains(file.path())).toList();
    Set<OWLEntity> known =
        inside.stream().flatMap(file -> signature(file).stream()).collect(toSet());
    for (ReadFile file : files) {
      if (theory.files().contains(file.path())
          || signature(file).stream().noneMatch(known::contains)) {
        continue;
      }
      for (OWLAxiom axiom : file.axioms().get()) {
        List<OWLEntity> owners = axiom.isLogicalAxiom() ? Owners.of(axiom) : List.of();
        if (!owners.isEmpty()
            && known.containsAll(owners)
            && inside.stream().noneMatch(each -> each.axioms().get().contains(axiom))) {
          throw Roots.unclear(
              all,
              "They cannot be read together, as %s has an axiom about %s that %s lacks."
                  .formatted(
                      file.path(), NameChooser.localName(owners.get(0).getIRI()), theory.top()));
        }
      }
    }
  }

  private Set<OWLEntity> signature(ReadFile file) {
    return signatures.computeIfAbsent(
        file.path(),
        path -> file.axioms().get().stream().flatMap(OWLAxiom::signature).collect(toSet()));
  }
}
