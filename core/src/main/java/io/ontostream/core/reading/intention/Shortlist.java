package io.ontostream.core.reading.intention;

import io.ontostream.core.linking.Name;
import io.ontostream.core.ontology.Vocabulary;
import io.ontostream.core.ontology.told.Condition;
import io.ontostream.core.ontology.told.ToldIndex;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.semanticweb.owlapi.model.OWLClass;
import org.semanticweb.owlapi.model.OWLEntity;
import org.semanticweb.owlapi.model.OWLObject;
import org.semanticweb.owlapi.model.OWLPropertyExpression;

/**
 * The few classes and properties that an intention can be about: those it names, and those that
 * axioms tie to them. In a small ontology that is all of them.
 *
 * @param properties with each object property in both directions
 */
record Shortlist(
    List<OWLClass> classes, List<OWLPropertyExpression> properties, List<OWLEntity> individuals) {
  private static final int CLASSES = 20;
  private static final int PROPERTIES = 8;
  private static final double TIED = 0.3;

  static Shortlist of(Vocabulary vocabulary, ToldIndex outline, Spotter spotter) {
    Map<OWLEntity, Double> relevance = new LinkedHashMap<>();
    vocabulary.entities().stream()
        .filter(
            entity ->
                entity.isOWLClass() || entity.isOWLNamedIndividual() || Name.isProperty(entity))
        .filter(entity -> !entity.isBuiltIn() && !vocabulary.isDeprecated(entity))
        .forEach(entity -> relevance.put(entity, spotter.best(entity)));
    Map<OWLEntity, Double> named = Map.copyOf(relevance);
    for (Condition condition : outline.conditions()) {
      List<OWLEntity> tied =
          Stream.concat(Stream.of(condition.owner()), condition.conjunct().signature()).toList();
      double strength =
          TIED * tied.stream().mapToDouble(entity -> named.getOrDefault(entity, 0.0)).sum();
      tied.forEach(
          entity -> relevance.computeIfPresent(entity, (key, own) -> Math.max(own, strength)));
    }
    List<OWLEntity> ranked =
        relevance.entrySet().stream()
            .sorted(Map.Entry.<OWLEntity, Double>comparingByValue().reversed())
            .map(Map.Entry::getKey)
            .toList();
    return new Shortlist(
        ranked.stream()
            .filter(OWLEntity::isOWLClass)
            .limit(CLASSES)
            .map(OWLEntity::asOWLClass)
            .toList(),
        ranked.stream()
            .filter(Name::isProperty)
            .limit(PROPERTIES)
            .map(OWLPropertyExpression.class::cast)
            .flatMap(property -> Stream.of(property, outline.inverse(property)))
            .distinct()
            .toList(),
        ranked.stream().filter(OWLEntity::isOWLNamedIndividual).limit(PROPERTIES).toList());
  }

  List<OWLEntity> entities() {
    return Stream.concat(classes.stream(), properties.stream().flatMap(OWLObject::signature))
        .<OWLEntity>map(e -> e)
        .distinct()
        .toList();
  }
}
