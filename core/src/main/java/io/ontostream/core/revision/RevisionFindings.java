package io.ontostream.core.revision;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.HashMultiset;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Multiset;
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
import io.ontostream.core.review.inspection.HouseRules;
import io.ontostream.core.review.inspection.RevisionCheck;
import io.ontostream.events.Problem;
import io.ontostream.events.Severity;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLEntity;

/** Runs the checks of a revision as a whole, and sorts what they find by term. */
final class RevisionFindings implements ClassifiedOntology {
  /** Each costs dozens of reasoner runs, and mending the first few usually mends the rest. */
  private static final int MAX_JUSTIFICATIONS = 30;

  /** A review lists far fewer, but only those that are kept can be told apart as new or old. */
  private static final int MAX_PROBLEMS_OF_A_CHECK = 50_000;

  private final Analysis analysis;
  private final Multiset<List<?>> told = HashMultiset.create();
  private final Map<List<?>, Problem> leftOut = new LinkedHashMap<>();
  private final ListMultimap<OWLEntity, Found> defects = ArrayListMultimap.create();
  private final List<Problem> problems = new ArrayList<>();
  private int justifications;

  RevisionFindings(Analysis analysis) {
    this.analysis = analysis;
    Checks.ofRevisions().stream()
        .filter(check -> rules().runs(check.id()))
        .forEach(check -> check.inspect(this, new Sorter(check.id())));
    analysis.findings.ofOthers().forEach((entity, found) -> addProblem(entity, found));
    problems.addAll(leftOut.values());
  }

  /** What has no verdict has no findings, so its defects become problems that name it. */
  private void addProblem(OWLEntity entity, Found found) {
    Defect defect = found.defect();
    OWLAxiom axiom = defect.axiom();
    Position at = axiom == null ? ontology().position(entity) : ontology().position(entity, axiom);
    String message = "<%s>: %s".formatted(entity.getIRI(), defect.message());
    new Sorter(found.check())
        .problem(defect.codes().get(0), defect.severity(), message, at, entity.toStringID());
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
  public HouseRules rules() {
    return analysis.findings.rules();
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
        problem(
            defect.codes().get(0), defect.severity(), defect.message(), null, term.toStringID());
      }
    }

    @Override
    public void problem(
        Code code,
        Severity severity,
        String message,
        @Nullable Position at,
        @Nullable String subject) {
      var kind = List.of(check, code, severity);
      if (told.add(kind, 1) < MAX_PROBLEMS_OF_A_CHECK) {
        problems.add(
            new Problem(
                code.name(),
                severity,
                message,
                at == null ? null : at.file(),
                at == null ? null : at.line(),
                check,
                subject,
                1));
        return;
      }
      String rest = "Further problems of " + check + " are left out.";
      Problem further =
          leftOut.computeIfAbsent(
              kind, key -> new Problem(code.name(), severity, rest, null, null, check, null, 0));
      further.setCount(further.getCount() + 1);
    }
  }
}
