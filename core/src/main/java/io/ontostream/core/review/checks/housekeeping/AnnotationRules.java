package io.ontostream.core.review.checks.housekeeping;

import static io.ontostream.core.review.checks.housekeeping.Rule.note;
import static io.ontostream.core.review.checks.housekeeping.Rule.slip;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import io.ontostream.core.finding.Defect;
import io.ontostream.core.review.inspection.Description;
import io.ontostream.core.review.inspection.Index;
import io.ontostream.core.review.inspection.Lookup;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.semanticweb.owlapi.model.IRI;
import org.semanticweb.owlapi.model.OWLAnnotation;
import org.semanticweb.owlapi.model.OWLAnnotationAssertionAxiom;
import org.semanticweb.owlapi.model.OWLAnnotationValue;
import org.semanticweb.owlapi.model.OWLAxiom;

/** Annotations are tidy, and name only subsets and types of synonym that exist. */
final class AnnotationRules {
  static final IRI SUBSETS = IRI.create(Said.OBO_IN_OWL + "SubsetProperty");

  static final List<Rule> ALL =
      List.of(
          new Rule("annotation_whitespace", AnnotationRules::whitespace),
          new Rule("invalid_xref", AnnotationRules::xrefs),
          declared(
              "missing_subset_declaration",
              "subset",
              IRI.create(Said.OBO_IN_OWL + "inSubset"),
              SUBSETS),
          declared(
              "missing_synonymtype_declaration",
              "type of synonym",
              SynonymRules.HAS_TYPE,
              IRI.create(Said.OBO_IN_OWL + "SynonymTypeProperty")));

  private static final IRI XREF = IRI.create(Said.OBO_IN_OWL + "hasDbXref");
  private static final Pattern PREFIXED_ID = Pattern.compile("[A-Za-z_][\\w.-]*\\w:\\S+");

  private AnnotationRules() {}

  static boolean isPadded(String text) {
    return !text.isEmpty()
        && (Character.isWhitespace(text.charAt(0))
            || Character.isWhitespace(text.charAt(text.length() - 1)));
  }

  /** Labels have a rule of their own. */
  private static List<Defect> whitespace(Description term, Lookup ontology) {
    return Said.faults(
        Lists.transform(term.annotations(), Said::new),
        said ->
            said.isText()
                    && isPadded(said.text())
                    && !(said.property().equals(Said.LABEL)
                        && ontology.rules().runs("label_whitespace"))
                ? note(
                        said.axiom(),
                        "The annotation %s starts or ends with white space."
                            .formatted(said.quoted()))
                    .withRepair(said.rewording(said.text().strip()))
                : null);
  }

  private static List<Defect> xrefs(Description term, Lookup ontology) {
    return Said.faults(
        Said.by(term, XREF),
        xref -> {
          if (!xref.isText() || PREFIXED_ID.matcher(xref.text()).matches()) {
            return null;
          }
          String closed = xref.text().strip().replaceFirst(" ?: ?", ":");
          return slip(
                  xref.axiom(),
                  "The cross-reference %s is not a prefix, a colon and an id without spaces."
                      .formatted(xref.quoted()))
              .withRepair(PREFIXED_ID.matcher(closed).matches() ? xref.rewording(closed) : null);
        });
  }

  /** One declaration mends every use, so only the first term that has one is told. */
  private static Rule declared(String id, String what, IRI property, IRI parent) {
    Index<OWLAnnotationValue> byValue =
        term -> term.own() ? uses(term, property).keySet() : Set.of();
    return new Rule(
        id,
        (term, ontology) -> {
          List<Defect> defects = new ArrayList<>(0);
          uses(term, property)
              .forEach(
                  (value, axiom) -> {
                    if (!(value instanceof IRI iri
                            && ontology.rules().subProperties().containsEntry(parent, iri))
                        && term.entity()
                            .equals(
                                Iterables.getFirst(ontology.find(byValue, value), term.entity()))) {
                      defects.add(
                          slip(
                              axiom,
                              "The %s %s is not declared as a sub-property of oboInOwl:%s."
                                  .formatted(
                                      what,
                                      value instanceof IRI ? "<" + value + ">" : value,
                                      parent.getShortForm())));
                    }
                  });
          return defects;
        });
  }

  /** A property's values on the term and on its annotations, each with its first axiom. */
  private static Map<OWLAnnotationValue, OWLAxiom> uses(Description term, IRI property) {
    Map<OWLAnnotationValue, OWLAxiom> uses = new LinkedHashMap<>();
    for (OWLAnnotationAssertionAxiom axiom : term.annotations()) {
      if (axiom.getProperty().getIRI().equals(property)) {
        uses.putIfAbsent(axiom.getValue(), axiom);
      }
      for (OWLAnnotation nested : axiom.annotationsAsList()) {
        if (nested.getProperty().getIRI().equals(property)) {
          uses.putIfAbsent(nested.getValue(), axiom);
        }
      }
    }
    return uses;
  }
}
