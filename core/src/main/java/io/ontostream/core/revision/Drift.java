package io.ontostream.core.revision;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import com.google.common.collect.Multisets;
import com.google.common.collect.Sets;
import io.ontostream.core.ontology.axioms.Axioms;
import io.ontostream.core.review.checks.definitions.UnmentionedAxiom;
import io.ontostream.core.review.checks.words.Lemmas;
import io.ontostream.core.review.checks.words.TermWords;
import io.ontostream.core.text.Tokenizer;
import io.ontostream.events.Finding;
import io.ontostream.events.ManifestEntry;
import io.ontostream.events.ReviewedTerm;
import io.ontostream.events.Severity;
import io.ontostream.events.Verdict;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLClass;

/**
 * Finds an edit that takes the term's own words out of an axiom, and puts in words that the term
 * does not have. An unmentioned axiom is no news, unless it took the place of a mentioned one.
 *
 * @param earlier the verdict on {@code before}
 */
record Drift(ReviewedTerm before, Verdict earlier, ReviewedTerm after, Inferences inferences) {
  /** What to say in the place of a finding's message, if its axiom has drifted. */
  Optional<String> of(Finding finding) {
    int now = Entries.indexOf(finding.getAxiom(), after.getAxioms());
    if (!finding.getCheck().equals(UnmentionedAxiom.ID)
        || now < 0
        || before.getAxioms().contains(after.getAxioms().get(now))) {
      return Optional.empty();
    }
    return IntStream.range(0, before.getManchester().size())
        .filter(old -> !after.getAxioms().contains(before.getAxioms().get(old)))
        .filter(old -> !wasFaulted(old) && losesOwnWords(old, now) && !narrows(old, now))
        .mapToObj(
            old ->
                "The axiom no longer says what the label or the definition does. It was “%s”, and is now “%s”."
                    .formatted(before.getManchester().get(old), after.getManchester().get(now)))
        .findFirst();
  }

  /** Whether the edit only names other classes that the term lies under, then as now. */
  boolean onlyRestatesItsPlace(ManifestEntry entry) {
    Set<String> swapped = Sets.symmetricDifference(classes(before), classes(after));
    return !swapped.isEmpty()
        && Objects.equals(before.getDefinition(), after.getDefinition())
        && before.getLabel().equals(after.getLabel())
        && inferences.gained(entry).isEmpty()
        && swapped.stream().allMatch(type -> inferences.isNowUnder(entry.getTerm(), type));
  }

  private static Set<String> classes(ReviewedTerm term) {
    return Axioms.read(term.getAxioms()).stream()
        .flatMap(OWLAxiom::classesInSignature)
        .map(OWLClass::toStringID)
        .collect(Collectors.toSet());
  }

  /** Then the edit may well be what mends it. */
  private boolean wasFaulted(int old) {
    return earlier.getFindings().stream()
        .filter(finding -> finding.getSuspicion() || finding.getSeverity() != Severity.NOTE)
        .anyMatch(finding -> Entries.indexOf(finding.getAxiom(), before.getAxioms()) == old);
  }

  private boolean losesOwnWords(int old, int now) {
    Multiset<String> was = words(before.getManchester().get(old));
    Multiset<String> is = words(after.getManchester().get(now));
    Multiset<String> gone = Multisets.difference(was, is);
    Multiset<String> come = Multisets.difference(is, was);
    Lemmas own = new Lemmas(Tokenizer.split(after.getLabel() + ". " + after.getDefinition()));
    return !gone.isEmpty()
        && !come.isEmpty()
        && come.stream().noneMatch(own::has)
        && 2 * gone.stream().filter(own::has).count() >= gone.size();
  }

  /** A kind of what the text names keeps the text true. */
  private boolean narrows(int old, int now) {
    Set<OWLClass> was = Axioms.read(before.getAxioms().get(old)).getClassesInSignature();
    Set<OWLClass> is = Axioms.read(after.getAxioms().get(now)).getClassesInSignature();
    return Sets.cartesianProduct(Sets.difference(is, was), Sets.difference(was, is)).stream()
        .anyMatch(
            pair -> inferences.isNowUnder(pair.get(0).toStringID(), pair.get(1).toStringID()));
  }

  private static Multiset<String> words(String text) {
    return HashMultiset.create(TermWords.content(Tokenizer.split(text)));
  }
}
