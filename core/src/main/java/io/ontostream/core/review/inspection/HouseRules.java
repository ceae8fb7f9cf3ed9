package io.ontostream.core.review.inspection;

import com.google.common.collect.SetMultimap;
import io.ontostream.core.ontology.project.IdRanges;
import io.ontostream.core.ontology.project.ReportProfile;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.semanticweb.owlapi.model.IRI;
import org.semanticweb.owlapi.model.OWLEntity;

/**
 * What a project asks of its terms, by its settings or by its habits. It is the same for all terms,
 * and seldom changes: when it does, all are checked again.
 *
 * @param named the checks to which the settings or a profile give a level
 * @param listed those of them that a profile lists
 * @param profiled whether a profile decides which of ROBOT's rules run
 * @param namespaces how the IRIs start that ROBOT's rules cover; none where they cover all
 * @param digits the length of a number, by the IRI before it, where numbers are padded to one
 * @param subProperties the annotation properties that are declared under each other one
 * @param importsComplete whether every import was found
 */
public record HouseRules(
    Set<String> named,
    Set<String> listed,
    boolean profiled,
    List<String> namespaces,
    Set<Habit> habits,
    Map<String, Integer> digits,
    @Nullable IdRanges idRanges,
    SetMultimap<IRI, IRI> subProperties,
    boolean importsComplete) {

  /** What an ontology does for enough of its terms that an exception is worth a word. */
  public enum Habit {
    OBO_CONVENTIONS,
    LABELS,
    DEFINITIONS,
    DECLARATIONS
  }

  public boolean has(Habit habit) {
    return habits.contains(habit);
  }

  /** Whether a rule means just what ROBOT's does. A severity alone does not change its meaning. */
  public boolean holdsToTheLetter(String check) {
    return has(Habit.OBO_CONVENTIONS) || listed.contains(check);
  }

  /** Whether a rule holds even where it is only a style that the ontology does not follow. */
  public boolean asksFor(String check) {
    return has(Habit.OBO_CONVENTIONS) || named.contains(check);
  }

  public boolean runs(String check) {
    return named.contains(check)
        || !(check.equals(ReportProfile.ON_REQUEST) || (profiled && ReportProfile.isRule(check)));
  }

  public boolean runs(String check, OWLEntity term) {
    return runs(check)
        && (namespaces.isEmpty()
            || !ReportProfile.isRule(check)
            || namespaces.stream().anyMatch(term.toStringID()::startsWith));
  }
}
