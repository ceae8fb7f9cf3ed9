package io.ontostream.core.reading.intention;

import static io.ontostream.core.ontology.axioms.Axioms.FACTORY;

import io.ontostream.core.ontology.told.Expressions;
import io.ontostream.core.ontology.told.ToldIndex;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.semanticweb.owlapi.model.OWLClass;
import org.semanticweb.owlapi.model.OWLClassExpression;
import org.semanticweb.owlapi.model.OWLDataOneOf;
import org.semanticweb.owlapi.model.OWLDataRange;
import org.semanticweb.owlapi.model.OWLEntity;
import org.semanticweb.owlapi.model.OWLObjectOneOf;
import org.semanticweb.owlapi.model.OWLPropertyExpression;
import org.semanticweb.owlapi.model.OWLPropertyRange;

/**
 * The terms that a rule is about.
 *
 * @param fillers at least one
 */
public record Frame(
    List<OWLClass> subjects, OWLPropertyExpression property, List<OWLPropertyRange> fillers) {
  /** Of terms that another reader found; empty where the property cannot have such values. */
  public static Optional<Frame> of(
      OWLClass subject,
      OWLPropertyExpression property,
      List<OWLEntity> fillers,
      ToldIndex outline) {
    List<OWLPropertyRange> values =
        fillers.isEmpty()
            ? List.of(Values.implied(subject, property, outline))
            : Values.of(fillers, property);
    return Optional.of(new Frame(List.of(subject), property, values))
        .filter(frame -> !values.isEmpty());
  }

  /** Whatever is one of the fillers. */
  OWLPropertyRange anyFiller() {
    if (fillers.size() == 1) {
      return fillers.get(0);
    } else if (all(OWLDataOneOf.class).count() == fillers.size()) {
      return FACTORY.getOWLDataOneOf(all(OWLDataOneOf.class).flatMap(OWLDataOneOf::values));
    } else if (all(OWLObjectOneOf.class).count() == fillers.size()) {
      return FACTORY.getOWLObjectOneOf(
          all(OWLObjectOneOf.class).flatMap(OWLObjectOneOf::individuals));
    }
    return property.isDataPropertyExpression()
        ? FACTORY.getOWLDataUnionOf(all(OWLDataRange.class))
        : Expressions.anyOf(all(OWLClassExpression.class).toList());
  }

  private <T> Stream<T> all(Class<T> kind) {
    return fillers.stream().filter(kind::isInstance).map(kind::cast);
  }
}
