package io.ontostream.core.review.checks.housekeeping;

import static io.ontostream.core.ontology.axioms.Axioms.FACTORY;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.collect.ImmutableMap;
import io.ontostream.core.finding.Defect;
import io.ontostream.core.finding.Edit;
import io.ontostream.core.review.inspection.Description;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.semanticweb.owlapi.model.IRI;
import org.semanticweb.owlapi.model.OWLAnnotationAssertionAxiom;
import org.semanticweb.owlapi.model.OWLAnnotationValue;
import org.semanticweb.owlapi.model.OWLLiteral;
import org.semanticweb.owlapi.vocab.OWLRDFVocabulary;

/** One annotation of a term. */
record Said(OWLAnnotationAssertionAxiom axiom) {
  static final String OBO = "http://purl.obolibrary.org/obo/";
  static final String OBO_IN_OWL = "http://www.geneontology.org/formats/oboInOwl#";
  static final IRI LABEL = OWLRDFVocabulary.RDFS_LABEL.getIRI();
  static final IRI DEFINITION = IRI.create(OBO + "IAO_0000115");

  private static final int MOST_QUOTED = 60;

  /** One that is stated twice comes once. */
  static List<Said> by(Description term, IRI property) {
    List<Said> found = List.of();
    for (OWLAnnotationAssertionAxiom axiom : term.annotations()) {
      if (axiom.getProperty().getIRI().equals(property)) {
        found = found.isEmpty() ? new ArrayList<>(2) : found;
        found.add(new Said(axiom));
      }
    }
    return found.size() < 2
        ? found
        : List.copyOf(
            found.stream()
                .collect(
                    ImmutableMap.toImmutableMap(
                        said -> said.axiom.getValue(),
                        said -> said,
                        (one, other) -> one.axiom.isAnnotated() ? one : other))
                .values());
  }

  static List<Said> by(Description term, List<IRI> properties) {
    List<Said> found = new ArrayList<>(0);
    properties.forEach(property -> found.addAll(by(term, property)));
    return found;
  }

  /** The defects of those annotations for which the test gives one. */
  static List<Defect> faults(List<Said> annotations, Function<Said, @Nullable Defect> test) {
    List<Defect> defects = new ArrayList<>(0);
    for (Said said : annotations) {
      Defect defect = test.apply(said);
      if (defect != null) {
        defects.add(defect);
      }
    }
    return defects;
  }

  IRI property() {
    return axiom.getProperty().getIRI();
  }

  boolean isText() {
    return axiom.getValue() instanceof OWLLiteral;
  }

  String text() {
    return axiom.getValue() instanceof OWLLiteral value
        ? value.getLiteral()
        : axiom.getValue().toString();
  }

  /** Text with no tag is taken for English. */
  String language() {
    return axiom.getValue() instanceof OWLLiteral value && value.hasLang() ? value.getLang() : "en";
  }

  /** Equal for one text in one language. */
  String key() {
    return language().equals("en") ? text() : text() + "@" + language();
  }

  String quoted() {
    return "“"
        + Ascii.truncate(CharMatcher.whitespace().collapseFrom(text(), ' '), MOST_QUOTED, "…")
        + "”";
  }

  /** The term that it names, by an IRI or by an id such as GO:0005623. */
  IRI target() {
    String name = text().strip();
    return IRI.create(name.contains("/") ? name : OBO + name.replace(':', '_'));
  }

  Edit removal() {
    return new Edit(List.of(axiom), List.of());
  }

  /** The same annotation with other words. None where no words would be left. */
  Edit rewording(String text) {
    OWLLiteral old = (OWLLiteral) axiom.getValue();
    return text.isEmpty()
        ? removal()
        : replacing(
            old.hasLang()
                ? FACTORY.getOWLLiteral(text, old.getLang())
                : FACTORY.getOWLLiteral(text, old.getDatatype()));
  }

  Edit replacing(OWLAnnotationValue value) {
    return new Edit(
        List.of(axiom),
        List.of(
            FACTORY.getOWLAnnotationAssertionAxiom(
                axiom.getProperty(), axiom.getSubject(), value, axiom.annotationsAsList())));
  }

  /**
   * One defect for several values where one belongs. Translations are at most a matter of style.
   */
  static List<Defect> several(List<Said> values, String what, boolean toTheLetter) {
    if (values.size() < 2) {
      return List.of();
    }
    Map<String, Said> byLanguage = new HashMap<>();
    for (Said said : values) {
      Said first = byLanguage.putIfAbsent(said.language(), said);
      if (first != null && !first.text().equals(said.text())) {
        return List.of(
            Rule.slip(
                said.axiom,
                "It has two %s: %s and %s. Keep one."
                    .formatted(what, first.quoted(), said.quoted())));
      }
    }
    String message =
        "It has %d %s, with different language tags. OBO's tools expect one."
            .formatted(values.size(), what);
    return toTheLetter
        ? List.of(Rule.note(values.get(values.size() - 1).axiom, message))
        : List.of();
  }

  /** As ROBOT's rules take it: by a boolean alone. A "true" that is text has a rule of its own. */
  static boolean isDeprecated(Description term) {
    return term.isDeprecated()
        && term.annotations().stream()
            .anyMatch(OWLAnnotationAssertionAxiom::isDeprecatedIRIAssertion);
  }
}
