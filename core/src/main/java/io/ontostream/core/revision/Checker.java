package io.ontostream.core.revision;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Maps;
import io.ontostream.core.ontology.ProjectFiles;
import io.ontostream.core.ontology.Term;
import io.ontostream.core.questions.Questioner;
import io.ontostream.core.review.Reviewer;
import io.ontostream.core.review.TermReview;
import io.ontostream.events.CompetencyQuestion;
import io.ontostream.events.Manifest;
import io.ontostream.events.Report;
import io.ontostream.events.ReviewedTerm;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.semanticweb.owlapi.model.OWLEntity;

/** The whole pipeline in one process, with no broker. */
public final class Checker {
  /** An extraction without its ontology, whose memory the review can use. */
  private record Extracted(Manifest manifest, Map<String, Term> terms) {
    static Extracted from(
        ProjectFiles files, Predicate<OWLEntity> wanted, Consumer<String> progress) {
      Extraction extraction = Extractor.extract(files, wanted, progress);
      return new Extracted(extraction.manifest(), extraction.terms());
    }
  }

  private Checker() {}

  /** Every term's verdict, or with {@code before} those that the change affects. */
  public static Report check(
      ProjectFiles files, @Nullable ProjectFiles before, Consumer<String> progress) {
    return check(files, before, entity -> true, terms -> Map.of(), progress);
  }

  /**
   * The same for the wanted terms only, and with second opinions: given the new terms by
   * fingerprint, they review some again.
   */
  public static Report check(
      ProjectFiles files,
      @Nullable ProjectFiles before,
      Predicate<OWLEntity> wanted,
      Function<Map<String, Term>, Map<String, ReviewedTerm>> secondOpinions,
      Consumer<String> progress) {
    Extracted now = Extracted.from(files, wanted, progress);
    Map<String, Term> terms = new LinkedHashMap<>(now.terms());
    Map<String, Term> fresh = now.terms();
    Manifest earlier = null;
    if (before != null && now.manifest().getUsable()) {
      Extracted then = Extracted.from(before, wanted, progress);
      terms.putAll(then.terms());
      fresh = Maps.filterKeys(fresh, fingerprint -> !then.terms().containsKey(fingerprint));
      earlier = then.manifest();
    }
    progress.accept("Reviewing " + terms.size() + " terms");
    Map<String, ReviewedTerm> reviewed = reviewAll(terms);
    reviewed.putAll(secondOpinions.apply(fresh));
    Function<String, ReviewedTerm> byFingerprint = key -> requireNonNull(reviewed.get(key));
    return before == null
        ? Reports.whole(now.manifest(), byFingerprint)
        : Reports.since(earlier, now.manifest(), byFingerprint);
  }

  /** In the order of their IRIs, since neighbours share most of their context. */
  private static Map<String, ReviewedTerm> reviewAll(Map<String, Term> terms) {
    List<Map.Entry<String, Term>> all = List.copyOf(terms.entrySet());

    return all.parallelStream()
        .collect(
            Collectors.toConcurrentMap(
                Map.Entry::getKey, term -> review(term.getValue(), term.getKey())));
  }

  static ReviewedTerm review(Term term, String fingerprint) {
    TermReview review = new Reviewer().review(term);
    List<CompetencyQuestion> questions = new Questioner().questions(term, review.findings());
    return ReviewedTerms.of(term, fingerprint, review.findings(), questions, review.undecided());
  }
}
