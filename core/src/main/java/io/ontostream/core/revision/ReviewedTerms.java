package io.ontostream.core.revision;

import com.google.common.collect.Iterables;
import io.ontostream.core.finding.Edit;
import io.ontostream.core.ontology.Definition;
import io.ontostream.core.ontology.Term;
import io.ontostream.core.ontology.axioms.Axioms;
import io.ontostream.core.review.inspection.Findings;
import io.ontostream.core.review.inspection.Opinions;
import io.ontostream.core.verbalising.Verbaliser;
import io.ontostream.events.CompetencyQuestion;
import io.ontostream.events.Finding;
import io.ontostream.events.ReviewedTerm;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.semanticweb.owlapi.model.OWLEntity;

/** Puts together all that is known of a term once it is reviewed. */
public final class ReviewedTerms {
  private ReviewedTerms() {}

  /** The project and the serial are left empty, for the stream to fill in. */
  public static ReviewedTerm of(
      Term term,
      String fingerprint,
      List<Finding> findings,
      List<CompetencyQuestion> questions,
      @Nullable String undecided) {
    return worded(term, unworded(term, fingerprint, findings, questions, undecided));
  }

  /** Gives a term what a model said of it in an earlier context, so that it is not asked again. */
  public static void carryOpinions(ReviewedTerm earlier, ReviewedTerm now) {
    List<Finding> findings = Opinions.carriedOver(earlier.getFindings(), now.getFindings());
    if (!findings.equals(now.getFindings())) {
      now.setFindings(findings);
      now.setModels(
          Stream.concat(earlier.getModels().stream(), now.getModels().stream())
              .distinct()
              .sorted()
              .toList());
    }
  }

  /** Adds the term's axioms in English and in Manchester syntax. */
  static ReviewedTerm worded(Term term, ReviewedTerm reviewed) {
    Verbaliser verbaliser = new Verbaliser(term.vocabulary());
    reviewed.setEnglish(term.axioms().stream().map(verbaliser::english).toList());
    reviewed.setManchester(term.axioms().stream().map(verbaliser::manchester).toList());
    return reviewed;
  }

  /** All that a verdict is made from. */
  static ReviewedTerm unworded(
      Term term,
      String fingerprint,
      List<Finding> findings,
      List<CompetencyQuestion> questions,
      @Nullable String undecided) {
    Definition definition = term.definition();
    ReviewedTerm reviewed = new ReviewedTerm();
    reviewed.setProject("");
    reviewed.setFingerprint(fingerprint);
    reviewed.setTerm(term.entity().getIRI().toString());
    reviewed.setLabel(term.label());
    reviewed.setSynonyms(term.vocabulary().synonyms(term.entity()));
    reviewed.setDeprecated(term.vocabulary().isDeprecated(term.entity()));
    reviewed.setDefinition(definition == null ? null : definition.text());
    reviewed.setAxioms(term.axioms().stream().map(Axioms::write).toList());
    reviewed.setDetails(term.details());
    reviewed.setEnglish(List.of());
    reviewed.setManchester(List.of());
    reviewed.setFindings(findings);
    reviewed.setQuestions(questions);
    reviewed.setUndecided(undecided);
    reviewed.setModels(List.of());
    Map<String, String> labels = new TreeMap<>();
    inRepairs(findings)
        .forEach(entity -> labels.put(entity.getIRI().toString(), term.vocabulary().label(entity)));
    reviewed.setLabels(labels);
    return reviewed;
  }

  static Stream<OWLEntity> inRepairs(List<Finding> findings) {
    Set<OWLEntity> entities = new LinkedHashSet<>();
    for (Finding finding : findings) {
      if (finding.getRepair() != null) {
        Edit edit = Findings.edit(finding.getRepair());
        Iterables.concat(edit.remove(), edit.add())
            .forEach(axiom -> entities.addAll(Axioms.entities(axiom)));
      }
    }
    return entities.stream().filter(entity -> !entity.isBuiltIn());
  }
}
