package io.ontostream.core.reading.intention;

import io.ontostream.core.ontology.told.ToldIndex;
import java.util.BitSet;
import java.util.Collections;
import org.semanticweb.owlapi.model.OWLClass;

/** Finds the clauses of a scene that speak of some other subject than its own. */
record Digressions(Scene scene, ToldIndex outline) {
  BitSet clauses() {
    Prose prose = scene.prose();
    BitSet clauses = new BitSet();
    for (int i = 0; i < prose.size(); i++) {
      if (!scene.isInRule(i) && startsAt(i)) {
        for (int j = i;
            j < prose.size() && prose.sentence(j) == prose.sentence(i) && !scene.isInRule(j);
            j++) {
          clauses.set(prose.clause(j));
        }
      }
    }
    return clauses;
  }

  private boolean startsAt(int index) {
    Prose prose = scene.prose();
    boolean sibling =
        scene.named().stream()
            .anyMatch(
                spot ->
                    spot.first() == index
                        && spot.score() >= Spot.NAMED
                        && isRivalSubject(spot.entity().asOWLClass()));
    boolean others =
        prose.word(index).matches("other|normal|regular|ordinary|standard")
            && scene.named().stream()
                .anyMatch(
                    spot ->
                        spot.first() == index + 1
                            && outline.isA(scene.frame().subject(), spot.entity().asOWLClass()));
    return prose.role(index) == Prose.Role.CONTRAST || sibling || others || isConverse(index);
  }

  /** "A keeper may well have no hive" is about the other end of the property. */
  private boolean isConverse(int index) {
    Prose prose = scene.prose();
    int verb = index + (prose.word(index + 1).matches("itself|himself|herself|themselves") ? 2 : 1);
    return scene.isFiller(index)
        && !scene.isFiller(index + 1 < prose.size() ? index + 1 : 0)
        && prose.figureAt(Math.max(0, index - 1)) == null
        && prose.word(verb).matches("can|may|might|could|who|do|does")
        && !prose.word(verb + 2).matches("missing|omitted|absent|empty|optional")
        && scene.frame().property().isObjectPropertyExpression();
  }

  private boolean isRivalSubject(OWLClass type) {
    Frame frame = scene.frame();
    return !outline.related(type, frame.subject())
        && !Collections.disjoint(outline.parents(type), outline.parents(frame.subject()))
        && !scene.isOtherValue(type)
        && !outline.related(type, frame.filler().type());
  }
}
