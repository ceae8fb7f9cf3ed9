package io.ontostream.core.generation.tasks;

import static java.util.stream.Collectors.toSet;

import com.google.common.collect.BiMap;
import com.google.common.collect.HashBiMap;
import com.google.common.collect.Maps;
import com.google.common.collect.Sets;
import io.ontostream.core.generation.Grounding;
import io.ontostream.core.generation.Outcome;
import io.ontostream.core.generation.Rejection;
import io.ontostream.core.linking.Linker;
import io.ontostream.core.ontology.TermCodec;
import io.ontostream.core.ontology.Vocabulary;
import io.ontostream.events.Naming;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLEntity;
import org.semanticweb.owlapi.model.OWLProperty;

/** The only names that a model may use: those that the text or the axioms at hand mention. */
final class Glossary {
  private final BiMap<String, OWLEntity> entities = HashBiMap.create();
  private final Set<OWLEntity> inAxioms;
  private final Linker linker;

  Glossary(Vocabulary vocabulary, String text, List<OWLAxiom> axioms, Set<OWLEntity> subjects) {
    this.linker = new Linker(vocabulary);
    this.inAxioms =
        Stream.concat(
                subjects.stream(),
                axioms.stream().flatMap(axiom -> axiom.getAxiomWithoutAnnotations().signature()))
            .collect(toSet());
    Sets.union(inAxioms, linker.entitiesFor(text)).stream()
        .filter(entity -> !entity.isOWLAnnotationProperty())
        .sorted()
        .forEach(entity -> add(Grounding.folded(vocabulary.label(entity)), entity));
  }

  private void add(String label, OWLEntity entity) {
    String name = label;
    for (int count = 2; entities.containsKey(name); count++) {
      name = label + " (" + count + ")";
    }
    entities.put(name, entity);
  }

  List<String> names(Predicate<OWLEntity> kind) {
    return List.copyOf(Maps.filterValues(entities, kind::test).keySet());
  }

  List<String> properties() {
    return names(OWLProperty.class::isInstance);
  }

  /** Classes, individuals and datatypes. */
  List<String> types() {
    return names(entity -> !(entity instanceof OWLProperty));
  }

  /** The entities under the names that a model is given, no two of which are the same. */
  Vocabulary vocabulary() {
    Map<OWLEntity, Naming> namings = new LinkedHashMap<>();
    entities.forEach(
        (name, entity) ->
            namings.put(
                entity,
                new Naming(entity.toStringID(), TermCodec.kind(entity), name, List.of(), false)));
    return new Vocabulary(namings);
  }

  /** An axiom in Manchester syntax, if it is one and has only these names. */
  Optional<OWLAxiom> axiom(String manchester) {
    return new ManchesterAxioms(entities).parsed(manchester);
  }

  OWLEntity entity(String name) {
    OWLEntity entity = entities.get(name);
    if (entity == null) {
      throw new Rejection(Outcome.INVENTED, "\"" + name + "\" is not one of the listed names.");
    }
    return entity;
  }

  /** Whether the words name each entity of an axiom that the axioms at hand do not. */
  boolean supports(String words, OWLAxiom axiom) {
    Set<OWLEntity> named = linker.entitiesFor(words);
    return axiom
        .signature()
        .allMatch(
            entity -> entity.isBuiltIn() || inAxioms.contains(entity) || named.contains(entity));
  }
}
