package io.ontostream.core.revision;

import static io.ontostream.core.ontology.axioms.Axioms.FACTORY;
import static java.util.stream.Collectors.toSet;

import com.google.common.collect.Iterables;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Multimaps;
import io.ontostream.core.finding.Code;
import io.ontostream.core.finding.Problems;
import io.ontostream.core.ontology.LoadedOntology;
import io.ontostream.core.ontology.project.Settings;
import io.ontostream.core.review.checks.housekeeping.DeletedTerm;
import io.ontostream.core.review.inspection.Opinions;
import io.ontostream.events.Manifest;
import io.ontostream.events.ManifestEntry;
import io.ontostream.events.Problem;
import io.ontostream.events.ReviewedTerm;
import io.ontostream.events.Ruling;
import io.ontostream.events.Severity;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import org.semanticweb.owlapi.model.IRI;
import org.semanticweb.owlapi.model.OWLEntity;

/** A team's exceptions. One that excepts nothing is reported, lest it hide a later fault. */
final class Suppressions {
  private final List<Ruling> rulings = new ArrayList<>();
  private final List<Problem> problems = new ArrayList<>();

  /**
   * @param found the problems of the revision, some of which are about an individual
   * @param wanted which entities were looked at
   */
  Suppressions(LoadedOntology ontology, List<Problem> found, Predicate<OWLEntity> wanted) {
    List<Settings.Suppression> all = ontology.settings().suppressions();
    Set<String> terms =
        all.isEmpty()
            ? Set.of()
            : ontology.ownTerms().stream().map(OWLEntity::toStringID).collect(toSet());
    for (Settings.Suppression each : all) {
      // Each file has prefixes of its own.
      List<String> readings =
          ontology.judgedFiles().stream().map(file -> each.iri(ontology.prefixes(file))).toList();
      String iri =
          Iterables.find(
              readings,
              terms::contains,
              Iterables.find(readings, name -> name.contains("/"), readings.get(0)));
      // A deleted term is gone by its nature, and a review need not ask a model.
      boolean tellable = !each.code().equals(DeletedTerm.ID) && !each.code().equals(Opinions.CHECK);
      var ruling = new Ruling(null, each.code(), iri, null, null);
      boolean excepts = Iterables.any(found, problem -> Rulings.rulesOn(ruling, problem));
      OWLEntity other = FACTORY.getOWLNamedIndividual(IRI.create(iri));
      if (!excepts
          && !terms.contains(iri)
          && !each.code().equals(DeletedTerm.ID)
          && wanted.test(other)) {
        boolean exists = ontology.position(other) != null;
        problems.add(
            exists
                ? unused(
                    each,
                    Severity.NOTE,
                    "no such problem has it as its subject. Mend or remove it, or give the check a severity.")
                : unused(
                    each,
                    Severity.WARNING,
                    "that is none of the ontology's own terms. Mend the name, or give a problem of the whole ontology a severity."));
      }
      Problem stale =
          tellable && !excepts
              ? unused(
                  each,
                  Severity.NOTE,
                  "the term has no finding of that check, or with that as its first code. Mend or remove it.")
              : null;
      ruling.setWhenUnused(stale);
      rulings.add(ruling);
    }
  }

  List<Ruling> rulings() {
    return rulings;
  }

  /** Those that name no term. */
  List<Problem> problems() {
    return problems;
  }

  /** Those whose term was reviewed to the end, and drew no such finding. */
  static List<Problem> stale(Manifest manifest, Function<String, ReviewedTerm> byFingerprint) {
    List<Ruling> suppressions =
        manifest.getRulings().stream().filter(ruling -> ruling.getWhenUnused() != null).toList();
    Set<String> terms = suppressions.stream().map(Ruling::getTerm).collect(toSet());
    ListMultimap<String, ManifestEntry> entries =
        Multimaps.index(
            Iterables.filter(
                terms.isEmpty() ? List.<ManifestEntry>of() : manifest.getEntries(),
                entry -> entry.getFingerprint() != null && terms.contains(entry.getTerm())),
            ManifestEntry::getTerm);
    return suppressions.stream()
        .filter(ruling -> entries.containsKey(ruling.getTerm()))
        .filter(
            ruling ->
                entries.get(ruling.getTerm()).stream()
                    .noneMatch(
                        entry ->
                            mayApply(ruling, entry, byFingerprint.apply(entry.getFingerprint()))))
        .map(Ruling::getWhenUnused)
        .toList();
  }

  private static boolean mayApply(Ruling ruling, ManifestEntry entry, ReviewedTerm term) {
    return entry.getUndecided() != null
        || term.getUndecided() != null
        || Iterables.any(
            Iterables.concat(entry.getFindings(), term.getFindings()),
            finding -> Rulings.rulesOn(List.of(ruling), entry.getTerm(), finding));
  }

  private static Problem unused(Settings.Suppression suppression, Severity severity, String why) {
    String message =
        "The suppression of %s on %s matches nothing: %s"
            .formatted(suppression.code(), suppression.term(), why);
    return Problems.of(
        Code.INVALID_SETTINGS, severity, message, suppression.file(), suppression.line());
  }
}
