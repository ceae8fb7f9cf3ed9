package io.ontostream.core.reading.intention;

import static io.ontostream.core.ontology.axioms.Axioms.FACTORY;

import io.ontostream.core.ontology.told.Restriction;
import io.ontostream.core.ontology.told.ValueBounds;
import io.ontostream.core.reading.Interval;
import java.util.List;
import org.semanticweb.owlapi.model.OWLDatatype;
import org.semanticweb.owlapi.model.OWLLiteral;

/** Whether a bound on a value demands a value within it, or only limits those that there are. */
final class BoundSenses {
  private BoundSenses() {}

  static List<List<Restriction>> of(Scene scene, Interval interval, boolean byDenial) {
    Frame frame = scene.frame();
    Restriction some = Restriction.some(frame.property(), frame.filler().type());
    OWLDatatype type =
        frame.filler().type() instanceof OWLDatatype known && ValueBounds.isNumeric(known)
            ? known
            : FACTORY.getIntegerOWLDatatype();
    OWLLiteral value = FACTORY.getOWLLiteral(interval.number().toPlainString(), type);
    Restriction exists =
        some.with(
            interval.isPoint() && interval.number().scale() <= 0
                ? FACTORY.getOWLDataOneOf(value)
                : interval.dataRange(type));
    Restriction all = Restriction.only(frame.property(), exists.filler());
    if (scene.isOptional()) {
      return List.of(List.of(all));
    }
    if (scene.says(TurnsOfPhrase.EXISTS)) {
      return List.of(List.of(exists));
    }
    boolean limits =
        scene.ruleSays(TurnsOfPhrase.PERMITS)
            || (byDenial
                && (scene.ruleSays(TurnsOfPhrase.MODAL)
                    || scene.ruleSays(TurnsOfPhrase.CONDITION)));
    return limits ? List.of(List.of(all), List.of(exists)) : List.of(List.of(exists), List.of(all));
  }
}
