package io.ontostream.core.review.checks.words;

import io.ontostream.core.reasoning.Reach;
import io.ontostream.core.review.inspection.Description;
import io.ontostream.core.review.inspection.Index;
import io.ontostream.core.review.inspection.Lookup;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import org.semanticweb.owlapi.model.OWLEntity;

/** The classes above a class and beside it. */
public final class Relatives {
  /** A pattern shows in so many as well as in thousands, which would each have to be read. */
  private static final int SAMPLE = 30;

  private Relatives() {}

  /** The class and all above it, told or inferred, the nearest first. */
  public static Set<OWLEntity> lineage(OWLEntity type, Lookup ontology) {
    return Reach.from(List.of(type), each -> ontology.describe(each).parents());
  }

  /** Whether either is under the other. */
  public static boolean inOneLine(OWLEntity one, OWLEntity other, Lookup ontology) {
    return lineage(one, ontology).contains(other) || lineage(other, ontology).contains(one);
  }

  public static boolean areSiblings(Description one, Description other) {
    return !Collections.disjoint(one.toldParents(), other.toldParents());
  }

  /** Some of the other children of each of its told parents. */
  public static List<Description> siblings(Description term, Lookup ontology) {
    List<Description> siblings = new ArrayList<>();
    term.toldParents()
        .forEach(
            parent ->
                siblings.addAll(others(term, ontology.find(Index.BY_PARENT, parent), ontology)));
    return siblings;
  }

  /** Some of the live entities in a list, but for the term. */
  public static List<Description> others(
      Description term, List<OWLEntity> entities, Lookup ontology) {
    List<Description> others = new ArrayList<>();
    for (OWLEntity entity : entities.subList(0, Math.min(entities.size(), SAMPLE))) {
      Description other = ontology.describe(entity);
      if (!other.isDeprecated() && !entity.equals(term.entity())) {
        others.add(other);
      }
    }
    return others;
  }
}
