package io.ontostream.core.review.checks.labels;

import com.google.common.base.CharMatcher;
import io.ontostream.core.finding.Code;
import io.ontostream.core.finding.Defect;
import io.ontostream.core.review.checks.words.Relatives;
import io.ontostream.core.review.checks.words.TermWords;
import io.ontostream.core.review.inspection.Description;
import io.ontostream.core.review.inspection.Index;
import io.ontostream.core.review.inspection.Lookup;
import io.ontostream.core.review.inspection.OntologyCheck;
import io.ontostream.events.Severity;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.semanticweb.owlapi.model.OWLEntity;

/**
 * Two live terms have one definition. It is a warning on the term whose label the text fits worse.
 */
public final class DuplicateDefinition implements OntologyCheck {
  /** A text that more terms share is a placeholder, or a remark on them all. */
  private static final int MOST_COPIES = 3;

  /** With less of the other label in it, the text may be a pattern that both terms fill alike. */
  private static final double FITTING = 0.75;

  private static final Index<String> BY_TEXT = term -> key(term).stream().toList();

  @Override
  public String id() {
    return "duplicate_definition";
  }

  @Override
  public List<Defect> defects(Description term, Lookup ontology) {
    List<OWLEntity> holders = key(term).map(text -> ontology.find(BY_TEXT, text)).orElse(List.of());
    Optional<Description> twin =
        Relatives.others(term, holders, ontology).stream()
            .filter(other -> !other.entity().getIRI().equals(term.entity().getIRI()))
            .filter(other -> ontology.rules().holdsToTheLetter(id()) || !areEqual(term, other))
            .max(Comparator.comparingDouble(DuplicateDefinition::fit));
    if (twin.isEmpty()) {
      return List.of();
    }
    String message = "The definition is also that of “%s”.".formatted(twin.get().label());
    double lead = fit(term) - fit(twin.get());
    Defect defect =
        Defect.certain(
            Code.HOUSEKEEPING,
            Severity.WARNING,
            null,
            message + (lead < 0 ? " It fits that label better." : ""));
    return List.of(
        lead > 0 || areEqual(term, twin.get()) || holders.size() > MOST_COPIES
            ? defect.asNote()
            : defect.suspicionUnless(lead < 0 && fit(twin.get()) >= FITTING));
  }

  private static boolean areEqual(Description one, Description other) {
    return other.parents().contains(one.entity()) && one.parents().contains(other.entity());
  }

  private static Optional<String> key(Description term) {
    return Optional.ofNullable(term.definition())
        .filter(definition -> !term.isDeprecated())
        .map(
            definition ->
                CharMatcher.is('.').trimTrailingFrom(definition.text()).toLowerCase(Locale.ROOT));
  }

  /** The share of the label's words that the definition's first sentence has. */
  private static double fit(Description term) {
    TermWords words = TermWords.of(term);
    return words.labelWords().stream()
        .mapToInt(word -> words.inSentence().has(word) ? 1 : 0)
        .average()
        .orElse(0);
  }
}
