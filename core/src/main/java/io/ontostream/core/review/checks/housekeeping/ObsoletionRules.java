package io.ontostream.core.review.checks.housekeeping;

import static io.ontostream.core.ontology.axioms.Axioms.FACTORY;
import static io.ontostream.core.review.checks.housekeeping.Rule.note;
import static io.ontostream.core.review.checks.housekeeping.Rule.slip;

import com.google.common.base.Ascii;
import io.ontostream.core.finding.Defect;
import io.ontostream.core.review.checks.words.OpaqueId;
import io.ontostream.core.review.inspection.Description;
import io.ontostream.core.review.inspection.Lookup;
import java.util.List;
import org.semanticweb.owlapi.model.IRI;
import org.semanticweb.owlapi.model.OWLLiteral;
import org.semanticweb.owlapi.vocab.OWLRDFVocabulary;

/** A retired term is marked in every way, and a live one in none. */
final class ObsoletionRules {
  static final List<Rule> ALL =
      List.of(
          new Rule("deprecated_boolean_datatype", ObsoletionRules::notBoolean),
          Rule.ofStyle("missing_obsolete_label", ObsoletionRules::unmarkedLabel),
          Rule.ofStyle("misused_obsolete_label", ObsoletionRules::markedLabel),
          new Rule("misused_replaced_by", ObsoletionRules::replacedWhileLive),
          new Rule("dangling_replacement", ObsoletionRules::danglingReplacement));

  static final IRI REPLACED_BY = IRI.create(Said.OBO + "IAO_0100001");
  static final IRI OBSOLETE_CLASS = IRI.create(Said.OBO_IN_OWL + "ObsoleteClass");

  /** Either of the ways to name a successor. */
  static final List<IRI> SUCCESSORS =
      List.of(REPLACED_BY, IRI.create("http://purl.org/dc/terms/isReplacedBy"));

  private static final String MARK = "obsolete";

  private ObsoletionRules() {}

  private static List<Defect> notBoolean(Description term, Lookup ontology) {
    return Said.faults(
        Said.by(term, OWLRDFVocabulary.OWL_DEPRECATED.getIRI()),
        flag -> {
          if (flag.axiom().getValue() instanceof OWLLiteral value && value.isBoolean()) {
            return null;
          }
          String word = Ascii.toLowerCase(flag.text().strip());
          return slip(
                  flag.axiom(),
                  "The value of owl:deprecated is %s, not an xsd:boolean, so most tools pass over it."
                      .formatted(flag.quoted()))
              .withRepair(
                  word.matches("true|false")
                      ? flag.replacing(FACTORY.getOWLLiteral(Boolean.parseBoolean(word)))
                      : null);
        });
  }

  private static List<Defect> unmarkedLabel(Description term, Lookup ontology) {
    return !Said.isDeprecated(term)
        ? List.of()
        : Said.faults(
            Said.by(term, Said.LABEL),
            label ->
                isMarked(label) || !label.isText()
                    ? null
                    : note(
                            label.axiom(),
                            "It is deprecated, but its label does not start with “obsolete”.")
                        .withRepair(
                            Ascii.toLowerCase(label.text()).contains(MARK)
                                ? null
                                : label.rewording(MARK + " " + label.text())));
  }

  private static List<Defect> markedLabel(Description term, Lookup ontology) {
    return Said.isDeprecated(term)
        ? List.of()
        : Said.faults(
            Said.by(term, Said.LABEL),
            label ->
                isMarked(label) && !term.entity().getIRI().equals(OBSOLETE_CLASS)
                    ? slip(
                        label.axiom(),
                        "Its label starts with “obsolete”, but it is not deprecated. Set owl:deprecated, or rename it.")
                    : null);
  }

  private static List<Defect> replacedWhileLive(Description term, Lookup ontology) {
    return Said.isDeprecated(term)
        ? List.of()
        : Said.faults(
            Said.by(term, REPLACED_BY),
            successor ->
                slip(
                    successor.axiom(),
                    "It is replaced by %s, but is not deprecated.".formatted(successor.quoted())));
  }

  /**
   * A successor in another ontology need not be imported, so only the term's own space is known.
   */
  private static List<Defect> danglingReplacement(Description term, Lookup ontology) {
    return !Said.isDeprecated(term)
        ? List.of()
        : Said.faults(
            Said.by(term, SUCCESSORS),
            successor -> {
              IRI target = successor.target();
              if (target.equals(term.entity().getIRI())) {
                return slip(successor.axiom(), "It is replaced by itself.");
              }
              boolean nearby =
                  OpaqueId.spaceOf(FACTORY.getOWLClass(target))
                      .equals(OpaqueId.spaceOf(term.entity()));
              return nearby
                      && ontology.rules().importsComplete()
                      && IdRules.described(target, ontology).findAny().isEmpty()
                      && !IdRules.isAlternative(target, ontology)
                  ? slip(
                      successor.axiom(),
                      "It is replaced by <%s>, which the ontology does not have.".formatted(target))
                  : null;
            });
  }

  private static boolean isMarked(Said label) {
    return label.text().regionMatches(true, 0, MARK, 0, MARK.length());
  }
}
