package io.ontostream.core.revision;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import io.ontostream.core.finding.Code;
import io.ontostream.core.finding.Defect;
import io.ontostream.core.ontology.LoadedOntology;
import io.ontostream.core.ontology.input.Position;
import io.ontostream.core.reasoning.Classification;
import io.ontostream.core.reasoning.Unsupported;
import io.ontostream.core.review.Checks;
import io.ontostream.core.review.inspection.ClassifiedOntology;
import io.ontostream.core.review.inspection.Description;
import io.ontostream.core.review.inspection.Found;
import io.ontostream.core.review.inspection.RevisionCheck;
import io.ontostream.events.Problem;
import io.ontostream.events.Severity;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLEntity;

/** Runs the checks of a revision as a whole, and sorts what they find by term. */
final class RevisionFindings implements ClassifiedOntology {
  /** Each costs dozens of reasoner runs, and mending the first few usually mends the rest. */
  private static final int MAX_JUSTIFICATIONS = 30;

  private final Analysis analysis;
  private final ListMultimap<OWLEntity, Found> defects = ArrayListMultimap.create();
  private final List<Problem> problems = new ArrayList<>();
  private int justifications;

  RevisionFindings(Analysis analysis) {
    this.analysis = analysis;
    Checks.ofRevisions().forEach(check -> check.inspect(this, new Sorter(check.id())));
  }

  List<Found> of(OWLEntity term) {
    return defects.get(term);
  }

  List<Problem> problems() {
    return problems;
  }

  @Override
  public LoadedOntology ontology() {
    return analysis.ontology;
  }

  @Override
  public Classification classification() {
    return analysis.classification;
  }

  @Override
  public List<OWLAxiom> reasonedAxioms() {
    return analysis.axioms;
  }

  @Override
  public Map<OWLAxiom, Unsupported.Fault> unsupportedAxioms() {
    return analysis.unsupported;
  }

  @Override
  public Collection<Description> entities() {
    return analysis.catalogue.all();
  }

  @Override
  public Description describe(OWLEntity entity) {
    return analysis.catalogue.describe(entity);
  }

  @Override
  public List<OWLAxiom> justification(OWLAxiom conclusion) {
    return ++justifications > MAX_JUSTIFICATIONS
        ? List.of()
        : analysis.modules.about(conclusion).justification(conclusion);
  }

  private final class Sorter implements RevisionCheck.Reporter {
    private final String check;

    Sorter(String check) {
      this.check = check;
    }

    @Override
    public void defect(OWLEntity term, Defect defect) {
      if (analysis.ontology.isOwn(term)) {
        defects.put(term, new Found(check, defect));
      } else {
        problem(defect.codes().get(0), defect.severity(), defect.message(), null);
      }
    }

    @Override
    public void problem(Code code, Severity severity, String message, @Nullable Position at) {
      problems.add(
          new Problem(
              code.name(),
              severity,
              message,
              at == null ? null : at.file(),
              at == null ? null : at.line(),
              check));
    }
  }
}
