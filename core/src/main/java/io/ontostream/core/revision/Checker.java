package io.ontostream.core.revision;

import static com.google.common.base.Predicates.in;
import static com.google.common.base.Predicates.not;
import static java.util.Objects.requireNonNull;

import com.google.common.base.Suppliers;
import com.google.common.collect.Iterables;
import com.google.common.collect.Maps;
import io.ontostream.core.ontology.ProjectFiles;
import io.ontostream.core.ontology.Term;
import io.ontostream.core.questions.Questioner;
import io.ontostream.core.reasoning.Classifier;
import io.ontostream.core.reasoning.Theory;
import io.ontostream.core.review.Reviewer;
import io.ontostream.core.review.TermReview;
import io.ontostream.events.CompetencyQuestion;
import io.ontostream.events.Finding;
import io.ontostream.events.Manifest;
import io.ontostream.events.ManifestEntry;
import io.ontostream.events.Report;
import io.ontostream.events.ReviewedTerm;
import io.ontostream.events.Severity;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.semanticweb.owlapi.model.OWLEntity;

/** The whole pipeline in one process, with no broker. */
public final class Checker {
  private static final int CORES = Runtime.getRuntime().availableProcessors();

  /**
   * An extraction without its ontology, whose memory the review can use unless a model needs it.
   */
  private record Extracted(
      Manifest manifest, Map<String, Term> terms, @Nullable Neighbourhoods neighbourhoods) {
    static Extracted from(Extraction extraction, boolean forModels) {
      return new Extracted(
          extraction.manifest(),
          extraction.terms(),
          forModels ? extraction.neighbourhoods() : null);
    }
  }

  /** Which terms' competency questions the caller is going to show. */
  public enum Questions {
    ALL,
    /** A report for people shows a question only under a warning or an error. */
    UNDER_WARNINGS
  }

  /** Reviews again, with a language model, some of the terms that are new to a revision. */
  public interface SecondOpinions {
    /** Both the terms and the new reviews are by fingerprint. */
    Map<String, ReviewedTerm> on(Map<String, Term> fresh, Edits edits);
  }

  private Checker() {}

  /** Every term's verdict, or with {@code before} those that the change affects. */
  public static Report check(
      ProjectFiles files, @Nullable ProjectFiles before, Consumer<String> progress) {
    return check(files, before, entity -> true, Questions.ALL, null, progress);
  }

  /** The same for the wanted terms only, and with second opinions. */
  public static Report check(
      ProjectFiles files,
      @Nullable ProjectFiles before,
      Predicate<OWLEntity> wanted,
      Questions shown,
      @Nullable SecondOpinions secondOpinions,
      Consumer<String> progress) {
    return before == null
        ? whole(files, wanted, shown, secondOpinions, progress)
        : changes(files, before, wanted, secondOpinions, progress);
  }

  private static Report whole(
      ProjectFiles files,
      Predicate<OWLEntity> wanted,
      Questions shown,
      @Nullable SecondOpinions secondOpinions,
      Consumer<String> progress) {
    Map<String, ReviewedTerm> reviewed = new ConcurrentHashMap<>();
    BiConsumer<Term, String> early =
        (term, fingerprint) -> reviewed.computeIfAbsent(fingerprint, key -> review(term, key));
    // On one core it would only take the time that the classifier is allowed.
    Extracted now =
        Extracted.from(
            Extractor.extract(files, wanted, false, CORES > 1 ? early : null, progress),
            secondOpinions != null);
    progress.accept("Reviewing " + now.terms().size() + " terms");
    reviewRest(now.terms(), reviewed, sparing(now.manifest(), shown));
    if (secondOpinions != null && now.neighbourhoods() != null) {
      reviewed.putAll(secondOpinions.on(now.terms(), new Edits(null, now.neighbourhoods())));
    }
    return Reports.whole(now.manifest(), key -> requireNonNull(reviewed.get(key)));
  }

  /**
   * The earlier revision is extracted as an edit of the later, and only what differs is reviewed.
   */
  private static Report changes(
      ProjectFiles files,
      ProjectFiles before,
      Predicate<OWLEntity> wanted,
      @Nullable SecondOpinions secondOpinions,
      Consumer<String> progress) {
    Extraction now;
    Extraction then;
    try (Classifier classifier = new Classifier()) {
      Extractor extractor = new Extractor(wanted, true, classifier::next, null);
      now = extractor.next(files, progress);
      then = now.manifest().getUsable() ? extractor.next(before, progress) : now;
    }
    Map<String, Term> fresh = Maps.filterKeys(now.terms(), not(in(then.terms().keySet())));
    Map<String, Term> gone = Maps.filterKeys(then.terms(), not(in(now.terms().keySet())));
    Map<String, ReviewedTerm> reviewed = new ConcurrentHashMap<>();
    progress.accept("Reviewing the terms that the change reaches: " + fresh.size());
    reviewRest(fresh, reviewed, Checker::review);
    reviewRest(gone, reviewed, Checker::review);
    if (secondOpinions != null && now.neighbourhoods() != null) {
      reviewed.putAll(
          secondOpinions.on(fresh, new Edits(then.neighbourhoods(), now.neighbourhoods())));
    }
    return Reports.changes(
        then.manifest(),
        now.manifest(),
        fingerprint ->
            reviewed.computeIfAbsent(
                fingerprint, key -> review(requireNonNull(now.terms().get(key)), key)));
  }

  static ReviewedTerm review(Term term, String fingerprint) {
    return ReviewedTerms.worded(term, review(term, fingerprint, findings -> true));
  }

  /** A review without what only a comparison of two revisions, or another format, would show. */
  private static BiFunction<Term, String, ReviewedTerm> sparing(
      Manifest manifest, Questions shown) {
    // A ruling may make a warning of any note.
    boolean all = shown == Questions.ALL || !manifest.getRulings().isEmpty();
    Set<String> faulted =
        manifest.getEntries().stream()
            .filter(entry -> !entry.getFindings().isEmpty())
            .map(ManifestEntry::getFingerprint)
            .collect(Collectors.toSet());
    return (term, fingerprint) ->
        review(
            term,
            fingerprint,
            findings ->
                all
                    || faulted.contains(fingerprint)
                    || Iterables.any(findings, finding -> finding.getSeverity() != Severity.NOTE));
  }

  private static ReviewedTerm review(
      Term term, String fingerprint, Predicate<List<Finding>> needsQuestions) {
    Theory theory = Theory.of(term);
    TermReview review = new Reviewer().review(term, theory);
    List<CompetencyQuestion> questions =
        needsQuestions.test(review.findings())
            ? new Questioner()
                .questions(term, review.findings(), Suppliers.ofInstance(theory.afresh()))
            : List.of();
    return ReviewedTerms.unworded(
        term, fingerprint, review.findings(), questions, review.undecided());
  }

  /** Each thread takes the next term, since the hard ones lie together and would fall to one. */
  private static void reviewRest(
      Map<String, Term> terms,
      Map<String, ReviewedTerm> reviewed,
      BiFunction<Term, String, ReviewedTerm> review) {
    Queue<Map.Entry<String, Term>> waiting =
        new ConcurrentLinkedQueue<>(
            Maps.filterKeys(terms, key -> !reviewed.containsKey(key)).entrySet());

    IntStream.range(0, CORES)
        .parallel()
        .forEach(
            thread -> {
              for (var next = waiting.poll(); next != null; next = waiting.poll()) {
                reviewed.put(next.getKey(), review.apply(next.getValue(), next.getKey()));
              }
            });
  }
}
