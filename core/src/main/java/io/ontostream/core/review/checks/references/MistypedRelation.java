package io.ontostream.core.review.checks.references;

import static java.util.stream.Collectors.joining;

import io.ontostream.core.finding.Code;
import io.ontostream.core.finding.Defect;
import io.ontostream.core.ontology.axioms.Axioms;
import io.ontostream.core.review.checks.words.OpaqueId;
import io.ontostream.core.review.checks.words.TermWords;
import io.ontostream.core.review.inspection.Description;
import io.ontostream.core.review.inspection.Index;
import io.ontostream.core.review.inspection.Lookup;
import io.ontostream.core.review.inspection.OntologyCheck;
import io.ontostream.core.review.repairs.Repairs;
import io.ontostream.core.text.Spelling;
import io.ontostream.core.text.Token;
import io.ontostream.core.text.Words;
import io.ontostream.events.Severity;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLEntity;

/**
 * An axiom uses a bare property that hardly anything else does, where a common one has nearly its
 * name.
 */
public final class MistypedRelation implements OntologyCheck {
  /** A slip may have been copied once. */
  private static final int MOST_USERS = 2;

  private static final Index<OWLEntity> USERS =
      term ->
          term.axioms().stream()
              .<OWLEntity>flatMap(axiom -> properties(axiom).stream())
              .filter(used -> !used.equals(term.entity()))
              .toList();
  private static final Index<Boolean> PROPERTIES =
      entity -> entity.entity().isOWLObjectProperty() ? List.of(true) : List.of();

  @Override
  public String id() {
    return "mistyped_relation";
  }

  @Override
  public List<Defect> defects(Description term, Lookup ontology) {
    List<Defect> defects = new ArrayList<>();
    for (OWLAxiom axiom : term.entity().isOWLClass() ? term.axioms() : List.<OWLAxiom>of()) {
      for (OWLEntity used : properties(axiom)) {
        Description property = ontology.describe(used);
        if (property.definition() == null
            && property.axioms().isEmpty()
            && KnownIds.isDescribed(property)) {
          meant(property, ontology)
              .ifPresent(
                  meant ->
                      defects.add(
                          defect(axiom, property, meant)
                              // Each module may have a property of one name.
                              .suspicionUnless(
                                  !property.own()
                                      || !property.label().equals(meant.label())
                                      || !OpaqueId.spaceOf(used)
                                          .equals(OpaqueId.spaceOf(term.entity())))));
        }
      }
    }
    return defects;
  }

  private static Optional<Description> meant(Description property, Lookup ontology) {
    int users = ontology.find(USERS, property.entity()).size();
    return users > MOST_USERS
        ? Optional.empty()
        : ontology.find(PROPERTIES, true).stream()
            .filter(other -> !other.equals(property.entity()))
            .map(ontology::describe)
            .filter(other -> !other.isDeprecated() && isNear(property, other))
            .filter(
                other ->
                    other.definition() != null
                        || ontology.find(USERS, other.entity()).size() > users)
            .findFirst();
  }

  /** "Contains" and "contained" are a letter or two apart, and both are meant. */
  private static boolean isNear(Description one, Description other) {
    for (String first : spellings(one)) {
      for (String second : spellings(other)) {
        if (first.equals(second)
            || (Spelling.near(first, second) && !Words.stem(first).equals(Words.stem(second)))) {
          return true;
        }
      }
    }
    return false;
  }

  private static List<String> spellings(Description property) {
    return TermWords.of(property).names().stream()
        .map(name -> name.tokens().stream().map(Token::word).collect(joining()))
        .toList();
  }

  private static Defect defect(OWLAxiom axiom, Description property, Description meant) {
    String message =
        "The axiom uses <%s>, which has no definition and is hardly used. The ontology's own property is “%s”, <%s>."
            .formatted(property.entity().toStringID(), meant.label(), meant.entity().toStringID());
    return Defect.certain(Code.HOUSEKEEPING, Severity.WARNING, axiom, message)
        .withRepair(Repairs.renaming(axiom, Map.of(property.entity(), meant.entity().getIRI())));
  }

  private static List<OWLEntity> properties(OWLAxiom axiom) {
    return Axioms.entities(axiom).stream()
        .filter(entity -> entity.isOWLObjectProperty() && !entity.isBuiltIn())
        .toList();
  }
}
