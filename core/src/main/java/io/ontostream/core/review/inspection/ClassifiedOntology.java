package io.ontostream.core.review.inspection;

import io.ontostream.core.ontology.LoadedOntology;
import io.ontostream.core.reasoning.Classification;
import io.ontostream.core.reasoning.Unsupported;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLEntity;

/** A revision as a whole, with what the reasoners made of it. */
public interface ClassifiedOntology {
  LoadedOntology ontology();

  Classification classification();

  HouseRules rules();

  /** The logical axioms that the reasoners were given. */
  List<OWLAxiom> reasonedAxioms();

  /** The others, without annotations, each with what is wrong with it. */
  Map<OWLAxiom, Unsupported.Fault> unsupportedAxioms();

  /** Every entity but OWL's own, in {@link Description#ORDER}. */
  Collection<Description> entities();

  Description describe(OWLEntity entity);

  /** Axioms that entail the conclusion; none once the revision has had its share of these. */
  List<OWLAxiom> justification(OWLAxiom conclusion);
}
