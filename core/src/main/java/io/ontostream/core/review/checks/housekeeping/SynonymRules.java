package io.ontostream.core.review.checks.housekeeping;

import static io.ontostream.core.review.checks.housekeeping.Rule.named;
import static io.ontostream.core.review.checks.housekeeping.Rule.note;

import com.google.common.collect.Lists;
import io.ontostream.core.finding.Defect;
import io.ontostream.core.review.inspection.Description;
import io.ontostream.core.review.inspection.Index;
import io.ontostream.core.review.inspection.Lookup;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.semanticweb.owlapi.model.IRI;

/** An exact synonym names one term, and a synonym has one scope. */
final class SynonymRules {
  static final List<Rule> ALL =
      List.of(
          new Rule("duplicate_exact_synonym", SynonymRules::shared),
          new Rule("duplicate_label_synonym", SynonymRules::ofLabel),
          new Rule("duplicate_scoped_synonym", SynonymRules::scoped));

  static final IRI HAS_TYPE = IRI.create(Said.OBO_IN_OWL + "hasSynonymType");

  private static final List<IRI> EXACT =
      List.of(IRI.create(Said.OBO + "IAO_0000118"), scope("Exact"));
  private static final List<IRI> ANY_SCOPE =
      List.of(EXACT.get(0), EXACT.get(1), scope("Broad"), scope("Narrow"), scope("Related"));

  /** Abbreviations and acronyms, which many terms may rightly share. */
  private static final Set<IRI> SHORT_FORMS =
      Set.of(IRI.create(Said.OBO + "OMO_0003000"), IRI.create(Said.OBO + "OMO_0003012"));

  /** Each live term under its exact synonyms, in any case. */
  private static final Index<String> BY_SYNONYM =
      term -> Lists.transform(exact(term), SynonymRules::folded);

  /** Of a synonym that thousands share, so many holders tell enough. */
  private static final int MOST_HOLDERS = 100;

  private record Holder(Description term, Said synonym) {}

  private SynonymRules() {}

  private static List<Defect> shared(Description term, Lookup ontology) {
    return Said.faults(
        exact(term),
        synonym -> {
          if (ontology.find(BY_SYNONYM, folded(synonym)).size() < 2) {
            return null;
          }
          List<Description> holders =
              holders(synonym, ontology)
                  .filter(
                      holder ->
                          holder.synonym.property().equals(synonym.property())
                              && !isShortForm(holder.synonym))
                  .map(Holder::term)
                  .toList();
          if (holders.stream().map(holder -> holder.entity().getIRI()).distinct().count() < 2) {
            return null;
          }
          Description other =
              holders.stream()
                  .filter(holder -> !holder.entity().getIRI().equals(term.entity().getIRI()))
                  .findFirst()
                  .orElseThrow();
          return note(
              synonym.axiom(),
              "%s is also an exact synonym of %s.".formatted(synonym.quoted(), named(other)));
        });
  }

  private static List<Defect> ofLabel(Description term, Lookup ontology) {
    return Said.isDeprecated(term)
        ? List.of()
        : Said.faults(
            Said.by(term, Said.LABEL),
            label ->
                ontology.find(BY_SYNONYM, folded(label)).isEmpty()
                    ? null
                    : holders(label, ontology)
                        .filter(holder -> holder.synonym.key().equals(label.key()))
                        .findFirst()
                        .map(holder -> repeated(term, label, holder))
                        .orElse(null));
  }

  private static Defect repeated(Description term, Said label, Holder holder) {
    if (!holder.term.entity().getIRI().equals(term.entity().getIRI())) {
      return note(
          label.axiom(), "Its label is an exact synonym of %s.".formatted(named(holder.term)));
    }
    Defect defect =
        note(
            holder.synonym.axiom(),
            "The exact synonym %s repeats the label.".formatted(label.quoted()));
    // Its annotations may be why it is there: they say who else uses the name.
    return holder.synonym.axiom().isAnnotated()
        ? defect
        : defect.withRepair(holder.synonym.removal());
  }

  private static List<Defect> scoped(Description term, Lookup ontology) {
    Map<String, Said> seen = new HashMap<>();
    return Said.faults(
        Said.by(term, ANY_SCOPE),
        synonym -> {
          Said first = seen.putIfAbsent(synonym.key(), synonym);
          return first == null || first.property().equals(synonym.property())
              ? null
              : note(
                  synonym.axiom(),
                  "The synonym %s has two scopes, %s and %s. Keep one."
                      .formatted(
                          synonym.quoted(),
                          first.property().getShortForm(),
                          synonym.property().getShortForm()));
        });
  }

  private static Stream<Holder> holders(Said name, Lookup ontology) {
    String folded = folded(name);
    return ontology.find(BY_SYNONYM, folded).stream()
        .limit(MOST_HOLDERS)
        .map(ontology::describe)
        .flatMap(
            term ->
                exact(term).stream()
                    .filter(synonym -> folded(synonym).equals(folded))
                    .map(synonym -> new Holder(term, synonym)));
  }

  private static List<Said> exact(Description term) {
    return Said.isDeprecated(term) ? List.of() : Said.by(term, EXACT);
  }

  private static boolean isShortForm(Said synonym) {
    return synonym
        .axiom()
        .annotations()
        .anyMatch(
            type ->
                type.getProperty().getIRI().equals(HAS_TYPE)
                    && type.getValue() instanceof IRI iri
                    && SHORT_FORMS.contains(iri));
  }

  private static String folded(Said name) {
    return name.key().toLowerCase(Locale.ROOT);
  }

  private static IRI scope(String name) {
    return IRI.create(Said.OBO_IN_OWL + "has" + name + "Synonym");
  }
}
