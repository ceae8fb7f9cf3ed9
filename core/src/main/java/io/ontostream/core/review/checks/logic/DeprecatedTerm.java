package io.ontostream.core.review.checks.logic;

import io.ontostream.core.finding.Code;
import io.ontostream.core.finding.Defect;
import io.ontostream.core.ontology.axioms.Axioms;
import io.ontostream.core.review.inspection.Description;
import io.ontostream.core.review.inspection.Index;
import io.ontostream.core.review.inspection.Lookup;
import io.ontostream.core.review.inspection.OntologyCheck;
import io.ontostream.core.review.repairs.Repairs;
import io.ontostream.events.Severity;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.semanticweb.owlapi.model.AxiomType;
import org.semanticweb.owlapi.model.IRI;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLClassExpression;
import org.semanticweb.owlapi.model.OWLEntity;

/** An axiom of a live term uses a retired one. */
public final class DeprecatedTerm implements OntologyCheck {
  private static final String OBO = "http://purl.obolibrary.org/obo/";
  private static final Set<String> REPLACED_BY =
      Set.of("http://purl.org/dc/terms/isReplacedBy", OBO + "IAO_0100001");

  private static final Index<IRI> BY_IRI = entity -> List.of(entity.entity().getIRI());

  @Override
  public String id() {
    return Code.DEPRECATED_TERM.checkId();
  }

  @Override
  public boolean repairsAreCertain() {
    return true;
  }

  @Override
  public List<Defect> defects(Description term, Lookup ontology) {
    List<Defect> defects = new ArrayList<>();
    for (OWLAxiom axiom : term.isDeprecated() ? List.<OWLAxiom>of() : term.axioms()) {
      List<Description> retired =
          Axioms.entities(axiom.getAxiomWithoutAnnotations()).stream()
              .map(ontology::describe)
              .filter(Description::isDeprecated)
              .sorted(Comparator.comparing(Description::entity, Description.ORDER))
              .toList();
      if (!retired.isEmpty() && !declaresSynonyms(axiom)) {
        defects.add(defect(axiom, retired, ontology));
      }
    }
    return defects;
  }

  private static Defect defect(OWLAxiom axiom, List<Description> retired, Lookup ontology) {
    Map<OWLEntity, IRI> replacements = new HashMap<>();
    List<String> sentences = new ArrayList<>();
    for (Description old : retired) {
      sentences.add("It uses %s, which is deprecated.".formatted(named(old)));
      replacement(old, ontology)
          .ifPresent(
              successor -> {
                replacements.put(old.entity(), successor.entity().getIRI());
                sentences.add("Use %s instead.".formatted(named(successor)));
              });
    }
    Defect defect =
        Defect.certain(Code.DEPRECATED_TERM, Severity.WARNING, axiom, String.join(" ", sentences));
    return replacements.size() < retired.size()
        ? defect
        : defect.withRepair(Repairs.renaming(axiom, replacements));
  }

  private static Optional<Description> replacement(Description old, Lookup ontology) {
    return old.annotations().stream()
        .filter(assertion -> REPLACED_BY.contains(assertion.getProperty().toStringID()))
        .map(
            assertion ->
                assertion
                    .literalValue()
                    .map(text -> expanded(text.getLiteral()))
                    .orElseGet(() -> assertion.getValue().toString()))
        .sorted()
        .flatMap(iri -> ontology.find(BY_IRI, IRI.create(iri)).stream())
        .filter(entity -> entity.isType(old.entity().getEntityType()))
        .map(ontology::describe)
        .filter(successor -> !successor.isDeprecated())
        .findFirst();
  }

  /** OBO files name a replacement as GO:0005623. */
  private static String expanded(String name) {
    return name.contains("/") ? name : OBO + name.replace(':', '_');
  }

  /** A retired term and its successor often share a label. */
  private static String named(Description term) {
    String label = term.label();
    String name = term.entity().getIRI().getShortForm();
    return label.equals(name) ? name : "'%s' (%s)".formatted(label, name);
  }

  /** Declaring the old name equal to the new is how a term is retired gently. */
  private static boolean declaresSynonyms(OWLAxiom axiom) {
    return axiom.isOfType(
            AxiomType.EQUIVALENT_CLASSES,
            AxiomType.EQUIVALENT_OBJECT_PROPERTIES,
            AxiomType.EQUIVALENT_DATA_PROPERTIES)
        && axiom.nestedClassExpressions().noneMatch(OWLClassExpression::isAnonymous);
  }
}
