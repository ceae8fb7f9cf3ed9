package io.ontostream.core.review.checks.housekeeping;

import static io.ontostream.core.review.checks.housekeeping.Rule.slip;

import com.google.common.base.CharMatcher;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import io.ontostream.core.finding.Defect;
import io.ontostream.core.review.checks.words.OpaqueId;
import io.ontostream.core.review.inspection.Description;
import io.ontostream.core.review.inspection.HouseRules;
import io.ontostream.core.review.inspection.HouseRules.Habit;
import io.ontostream.core.review.inspection.Index;
import io.ontostream.core.review.inspection.Lookup;
import java.util.Comparator;
import java.util.List;
import org.semanticweb.owlapi.model.OWLEntity;

/** Each term has one label, which is tidy and its own. */
final class LabelRules {
  static final List<Rule> ALL =
      List.of(
          new Rule("missing_label", LabelRules::missing),
          new Rule("multiple_labels", LabelRules::multiple),
          new Rule("duplicate_label", LabelRules::duplicate),
          new Rule("label_whitespace", LabelRules::whitespace),
          new Rule("label_formatting", LabelRules::formatting));

  private static final Index<String> BY_LABEL =
      term -> Lists.transform(Said.by(term, Said.LABEL), Said::key);

  private static final Index<String> OWN_LABELLED_BY_SPACE =
      term ->
          term.own() && !Said.by(term, Said.LABEL).isEmpty()
              ? List.of(OpaqueId.spaceOf(term.entity()))
              : List.of();

  private static final CharMatcher BREAKS = CharMatcher.anyOf("\n\t");

  /** Of a label that thousands share, so many holders tell enough. */
  private static final int MOST_TWINS = 10;

  private LabelRules() {}

  private static List<Defect> missing(Description term, Lookup ontology) {
    HouseRules rules = ontology.rules();
    if (Iterables.any(Said.by(term, Said.LABEL), label -> !label.text().isEmpty())
        || !DefinitionRules.needsDescribing(term, rules)) {
      return List.of();
    }
    boolean namedOtherwise = !term.entity().toStringID().endsWith(term.label());
    if (namedOtherwise
        ? !rules.holdsToTheLetter("missing_label")
        : !(rules.asksFor("missing_label") || rules.has(Habit.LABELS))) {
      return List.of();
    }
    // A readable name will do, and another ontology's term has its label there.
    boolean nameless =
        OpaqueId.isNameless(term)
            && rules.importsComplete()
            && !ontology.find(OWN_LABELLED_BY_SPACE, OpaqueId.spaceOf(term.entity())).isEmpty();
    Defect defect = slip(null, "It has no rdfs:label. Give it one.");
    return List.of(nameless ? defect : defect.asNote());
  }

  private static List<Defect> multiple(Description term, Lookup ontology) {
    return Said.isDeprecated(term)
        ? List.of()
        : Said.several(
            Said.by(term, Said.LABEL),
            "labels",
            ontology.rules().holdsToTheLetter("multiple_labels"));
  }

  private static List<Defect> duplicate(Description term, Lookup ontology) {
    return Said.faults(
        Said.by(term, Said.LABEL),
        label -> {
          List<OWLEntity> holders = ontology.find(BY_LABEL, label.key());
          if (holders.size() < 2) {
            return null;
          }
          Description twin =
              holders.stream()
                  .filter(other -> !other.getIRI().equals(term.entity().getIRI()))
                  .map(ontology::describe)
                  .filter(other -> !(Said.isDeprecated(other) && Said.isDeprecated(term)))
                  .limit(MOST_TWINS)
                  .max(Comparator.comparing(other -> areRivals(term, other)))
                  .orElse(null);
          if (twin == null) {
            return null;
          }
          Defect defect =
              slip(
                  label.axiom(),
                  "%s is also the label of <%s>. Rename one of them, or merge them."
                      .formatted(label.quoted(), twin.entity().getIRI()));
          // A translation often has one word for two things.
          if (areRivals(term, twin) && label.text().strip().equals(term.label())) {
            return defect;
          }
          return ontology.rules().asksFor("duplicate_label") || ontology.rules().has(Habit.LABELS)
              ? defect.asNote()
              : null;
        });
  }

  /** Whether a reader could take one for the other, and the project can mend that. */
  private static boolean areRivals(Description term, Description other) {
    return term.own()
        && other.own()
        && !Said.isDeprecated(term)
        && !Said.isDeprecated(other)
        && other.entity().isType(term.entity().getEntityType())
        && !(term.parents().contains(other.entity()) && other.parents().contains(term.entity()));
  }

  private static List<Defect> whitespace(Description term, Lookup ontology) {
    return Said.faults(
        Said.by(term, Said.LABEL),
        label ->
            AnnotationRules.isPadded(label.text())
                ? slip(
                        label.axiom(),
                        "The label %s starts or ends with white space.".formatted(label.quoted()))
                    .withRepair(label.rewording(tidy(label)))
                : null);
  }

  private static List<Defect> formatting(Description term, Lookup ontology) {
    return Said.faults(
        Said.by(term, Said.LABEL),
        label ->
            BREAKS.matchesAnyOf(label.text())
                ? slip(
                        label.axiom(),
                        "The label %s holds a line break or a tab.".formatted(label.quoted()))
                    .withRepair(label.rewording(tidy(label)))
                : null);
  }

  private static String tidy(Said label) {
    return CharMatcher.whitespace().trimAndCollapseFrom(label.text(), ' ');
  }
}
