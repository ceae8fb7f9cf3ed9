package io.ontostream.core.review.checks.references;

import io.ontostream.core.finding.Code;
import io.ontostream.core.finding.Defect;
import io.ontostream.core.linking.Name;
import io.ontostream.core.ontology.axioms.Axioms;
import io.ontostream.core.review.checks.words.OpaqueId;
import io.ontostream.core.review.checks.words.Relatives;
import io.ontostream.core.review.inspection.Description;
import io.ontostream.core.review.inspection.Lookup;
import io.ontostream.core.review.inspection.OntologyCheck;
import io.ontostream.core.review.repairs.Repairs;
import io.ontostream.core.text.Spelling;
import io.ontostream.events.Severity;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLEntity;

/** An axiom names a term of which nothing is said, and whose id looks like a slip of the keys. */
public final class DanglingReference implements OntologyCheck {
  /** From so many described ids, their shape is a convention. */
  private static final int CONVENTION = 3;

  /**
   * An ontology that describes this many ids of a space for each that it does not, means to
   * describe all.
   */
  private static final int DESCRIBED_FOR_EACH_BARE = 10;

  @Override
  public String id() {
    return "dangling_reference";
  }

  @Override
  public List<Defect> defects(Description term, Lookup ontology) {
    List<Defect> defects = new ArrayList<>();
    for (OWLAxiom axiom : term.isDeprecated() ? List.<OWLAxiom>of() : term.axioms()) {
      for (OWLEntity name : Axioms.entities(axiom.getAxiomWithoutAnnotations())) {
        boolean isTerm = name.isOWLClass() || Name.isProperty(name);
        if (isTerm
            && !name.equals(term.entity())
            && !KnownIds.isDescribed(ontology.describe(name))) {
          OpaqueId.of(name)
              .map(id -> ofId(term, axiom, name, id, ontology))
              .orElseGet(() -> ofReadableName(axiom, name, ontology))
              .ifPresent(defects::add);
        }
      }
    }
    return defects;
  }

  private static Optional<Defect> ofId(
      Description term, OWLAxiom axiom, OWLEntity name, OpaqueId id, Lookup ontology) {
    Optional<Description> meant = KnownIds.meant(id, name.getEntityType(), ontology);
    if (meant.isPresent()) {
      return Optional.of(misspelt(axiom, name, meant.get()));
    }
    List<OpaqueId> usual =
        Relatives.others(term, ontology.find(KnownIds.BY_ID, KnownIds.prefixKey(id)), ontology)
            .stream()
            .flatMap(other -> OpaqueId.of(other.entity()).stream())
            .toList();
    if (usual.size() >= CONVENTION && isMalformed(id, usual)) {
      OpaqueId model = usual.get(0);
      return Optional.of(
          warning(
              axiom,
              name,
              "Its id is not formed like the others, such as <%s%s>."
                  .formatted(model.space(), model.digits())));
    }
    int described = ontology.find(KnownIds.BY_SPACE, new KnownIds.Shelf(id.space(), true)).size();
    int bare = ontology.find(KnownIds.BY_SPACE, new KnownIds.Shelf(id.space(), false)).size();
    // Another ontology's term may only be waiting for the import to be refreshed.
    return described < DESCRIBED_FOR_EACH_BARE * bare
        ? Optional.empty()
        : Optional.of(
            warning(axiom, name, "Mend the id, or add the term.")
                .suspicionUnless(id.space().equals(OpaqueId.spaceOf(term.entity()))));
  }

  /** Some ontologies, such as ChEBI, do not pad their numbers to one length. */
  private static boolean isMalformed(OpaqueId id, List<OpaqueId> usual) {
    int length = usual.get(0).digits().length();
    boolean padded =
        usual.stream().anyMatch(other -> other.digits().startsWith("0"))
            && usual.stream().allMatch(other -> other.digits().length() == length);
    return usual.stream().noneMatch(other -> other.space().equals(id.space()))
        || (padded && id.digits().length() != length);
  }

  private static Optional<Defect> ofReadableName(OWLAxiom axiom, OWLEntity name, Lookup ontology) {
    String written = lowerName(name);
    return ontology
        .find(KnownIds.BY_SPACE, new KnownIds.Shelf(OpaqueId.spaceOf(name), true))
        .stream()
        .filter(other -> other.isType(name.getEntityType()))
        .filter(
            other -> lowerName(other).equals(written) || Spelling.near(lowerName(other), written))
        .findFirst()
        .map(meant -> misspelt(axiom, name, ontology.describe(meant)));
  }

  private static String lowerName(OWLEntity entity) {
    return entity.getIRI().getShortForm().toLowerCase(Locale.ROOT);
  }

  private static Defect misspelt(OWLAxiom axiom, OWLEntity name, Description meant) {
    return warning(
            axiom,
            name,
            "“%s” has nearly that id: <%s>.".formatted(meant.label(), meant.entity().toStringID()))
        .withRepair(Repairs.renaming(axiom, Map.of(name, meant.entity().getIRI())));
  }

  private static Defect warning(OWLAxiom axiom, OWLEntity name, String advice) {
    String message =
        "The axiom names <%s>, of which the ontology says nothing. %s"
            .formatted(name.toStringID(), advice);
    return Defect.certain(Code.HOUSEKEEPING, Severity.WARNING, axiom, message);
  }
}
