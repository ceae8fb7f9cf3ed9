package io.ontostream.evaluation.definitions;

import static java.util.stream.Collectors.toSet;

import io.ontostream.core.finding.Code;
import io.ontostream.core.generation.Assistant;
import io.ontostream.core.generation.tasks.QuestionsTask;
import io.ontostream.core.ontology.ProjectFiles;
import io.ontostream.core.ontology.Term;
import io.ontostream.core.ontology.axioms.Axioms;
import io.ontostream.core.revision.Extractor;
import io.ontostream.events.CompetencyQuestion;
import io.ontostream.events.Finding;
import io.ontostream.events.Report;
import io.ontostream.events.Verdict;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.semanticweb.owlapi.model.OWLEntity;

/**
 * What a review made of one case.
 *
 * @param right located, for a misaligned case, and quiet, for an aligned one; null with no review
 */
public record Outcome(
    DefinitionCase example, @Nullable Boolean right, @Nullable String firstQuestion) {
  private static final Set<String> TEXT_CODES =
      Stream.of(Code.MISSING_AXIOM, Code.UNDEFINED_AXIOM, Code.MISUSED_OPERATOR, Code.WRONG_TERM)
          .map(Code::name)
          .collect(toSet());

  /** Runs the case through {@code check}. */
  public static Outcome of(
      DefinitionCase example, CaseOntologies ontologies, Function<ProjectFiles, Report> check) {
    List<Verdict> verdicts =
        check.apply(ontologies.of(example)).getVerdicts().stream()
            .filter(verdict -> verdict.getTerm().equals(example.term()))
            .toList();
    List<Finding> findings =
        verdicts.stream().flatMap(verdict -> verdict.getFindings().stream()).toList();
    // A term with no verdict, or an undecided one, must not count as quiet.
    boolean right =
        example.isAligned()
            ? !verdicts.isEmpty()
                && verdicts.stream().allMatch(verdict -> verdict.getUndecided() == null)
                && findings.stream().allMatch(finding -> textCodes(finding).isEmpty())
            : !findings.isEmpty() && locates(findings.get(0), example);
    return new Outcome(
        example,
        right,
        verdicts.stream()
            .flatMap(verdict -> verdict.getQuestions().stream())
            .map(CompetencyQuestion::getText)
            .findFirst()
            .orElse(null));
  }

  /** The question of the paper's model, which gives no verdict. */
  public static Outcome published(DefinitionCase example) {
    return new Outcome(example, null, example.publishedQuestion());
  }

  /** A model's first question, whether or not the gate would pass it. */
  public static Outcome ungated(
      DefinitionCase example, CaseOntologies ontologies, Assistant assistant) {
    Stream<Term> terms =
        Extractor.extract(
            ontologies.of(example),
            entity -> entity.toStringID().equals(example.term()),
            step -> {})
            .terms()
            .values()
            .stream();
    return new Outcome(
        example,
        null,
        terms
            .limit(1)
            .flatMap(term -> new QuestionsTask(term).unchecked(assistant).stream())
            .findFirst()
            .orElse(null));
  }

  private static boolean locates(Finding finding, DefinitionCase example) {
    String target = example.target();
    return target != null
        && finding.getAxiom() != null
        && textCodes(finding).equals(List.of(example.type()))
        && entities(finding.getAxiom()).equals(entities(target));
  }

  private static List<String> textCodes(Finding finding) {
    return finding.getCodes().stream().filter(TEXT_CODES::contains).toList();
  }

  private static Set<OWLEntity> entities(String axiom) {
    return Axioms.read(axiom).getAxiomWithoutAnnotations().signature().collect(toSet());
  }
}
