package io.ontostream.core.review.checks.housekeeping;

import static io.ontostream.core.ontology.axioms.Axioms.FACTORY;
import static io.ontostream.core.review.checks.housekeeping.Rule.named;
import static io.ontostream.core.review.checks.housekeeping.Rule.note;
import static io.ontostream.core.review.checks.housekeeping.Rule.slip;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import com.google.common.primitives.Longs;
import io.ontostream.core.finding.Defect;
import io.ontostream.core.ontology.axioms.Axioms;
import io.ontostream.core.ontology.document.Remark;
import io.ontostream.core.ontology.project.IdRanges;
import io.ontostream.core.review.checks.references.DanglingReference;
import io.ontostream.core.review.checks.words.OpaqueId;
import io.ontostream.core.review.inspection.Description;
import io.ontostream.core.review.inspection.HouseRules;
import io.ontostream.core.review.inspection.HouseRules.Habit;
import io.ontostream.core.review.inspection.Index;
import io.ontostream.core.review.inspection.Lookup;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.semanticweb.owlapi.model.EntityType;
import org.semanticweb.owlapi.model.IRI;
import org.semanticweb.owlapi.model.OWLAnnotationAssertionAxiom;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLEntity;

/** Each id is well formed, allotted, declared, and one term's alone. */
final class IdRules {
  private static final String UNDECLARED = "undeclared_entity";

  static final List<Rule> ALL =
      List.of(
          new Rule("invalid_entity_uri", IdRules::misspeltLibrary),
          new Rule("malformed_id", IdRules::malformed),
          new Rule("id_out_of_range", IdRules::outOfRange),
          new Rule(Remark.DUPLICATE_ID, IdRules::takenAlternatives),
          new Rule(UNDECLARED, IdRules::undeclared));

  private static final IRI ALTERNATIVE_ID = IRI.create(Said.OBO_IN_OWL + "hasAlternativeId");
  private static final Index<IRI> BY_ALTERNATIVE = IdRules::alternatives;
  private static final List<String> NEARLY_THE_LIBRARY =
      List.of(
          "https://purl.obolibrary.org/obo/", "http://purl.org/obo/", "http://www.obofoundry.org/");

  /** What OBO's reader makes of a relation's bare name, where no Typedef gives it an id. */
  private static final Pattern RELATION_OF_OBO =
      Pattern.compile(Pattern.quote(Said.OBO) + "[^/#]+#.+");

  private IdRules() {}

  /** The ids of the terms that were merged into this one. */
  static List<IRI> alternatives(Description term) {
    return Lists.transform(Said.by(term, ALTERNATIVE_ID), Said::target);
  }

  static boolean isAlternative(IRI iri, Lookup ontology) {
    return !ontology.find(BY_ALTERNATIVE, iri).isEmpty();
  }

  /** The entities with that IRI of which something is said. */
  static Stream<Description> described(IRI iri, Lookup ontology) {
    return EntityType.values().stream()
        .map(kind -> ontology.describe(FACTORY.getOWLEntity(kind, iri)))
        .filter(entity -> !isBare(entity));
  }

  static boolean isBare(Description entity) {
    return !entity.own() && entity.annotations().isEmpty() && entity.axioms().isEmpty();
  }

  private static List<Defect> misspeltLibrary(Description term, Lookup ontology) {
    String advice = " is not the OBO library's, whose IRIs start with " + Said.OBO + ".";
    List<Defect> defects = new ArrayList<>(0);
    if (isNearlyInLibrary(term.entity())) {
      defects.add(slip(null, "Its IRI" + advice));
    }
    for (OWLAxiom axiom : term.axioms()) {
      for (OWLEntity name : Axioms.entities(axiom)) {
        if (isNearlyInLibrary(name)
            && !name.equals(term.entity())
            && isBare(ontology.describe(name))) {
          defects.add(slip(axiom, "<" + name.getIRI() + ">" + advice));
        }
      }
    }
    return defects;
  }

  private static boolean isNearlyInLibrary(OWLEntity entity) {
    return Iterables.any(NEARLY_THE_LIBRARY, entity.getIRI().getNamespace()::startsWith);
  }

  private static List<Defect> malformed(Description term, Lookup ontology) {
    String iri = term.entity().toStringID();
    for (Map.Entry<String, Integer> rule : ontology.rules().digits().entrySet()) {
      String number = iri.startsWith(rule.getKey()) ? iri.substring(rule.getKey().length()) : "";
      if (!number.isEmpty()
          && Character.isDigit(number.charAt(0))
          && !term.isDeprecated()
          && (number.length() != rule.getValue() || Longs.tryParse(number) == null)) {
        return List.of(
            slip(
                null,
                "Its id ends in %s, where the project's ids have %d digits."
                    .formatted(number, rule.getValue())));
      }
    }
    return List.of();
  }

  private static List<Defect> outOfRange(Description term, Lookup ontology) {
    IdRanges ranges = ontology.rules().idRanges();
    if (ranges == null
        || term.isDeprecated()
        || !term.entity().toStringID().startsWith(ranges.prefix())) {
      return List.of();
    }
    Long number = Longs.tryParse(term.entity().toStringID().substring(ranges.prefix().length()));
    return number == null
            || ranges.allotted().contains(number)
            || !malformed(term, ontology).isEmpty()
        ? List.of()
        : List.of(
            slip(
                null,
                "Its number, %d, is in none of the ranges of %s. Take one from your own range."
                    .formatted(number, ranges.file())));
  }

  private static List<Defect> takenAlternatives(Description term, Lookup ontology) {
    return Said.faults(
        Said.by(term, ALTERNATIVE_ID),
        id ->
            Stream.concat(
                    described(id.target(), ontology).filter(other -> !other.isDeprecated()),
                    ontology.find(BY_ALTERNATIVE, id.target()).stream()
                        .filter(other -> !other.equals(term.entity()))
                        .map(ontology::describe))
                .findFirst()
                .map(
                    other ->
                        slip(
                            id.axiom(),
                            "Its alternative id %s also stands for %s."
                                .formatted(id.quoted(), named(other))))
                .orElse(null));
  }

  private static List<Defect> undeclared(Description term, Lookup ontology) {
    HouseRules rules = ontology.rules();
    boolean named = rules.named().contains(UNDECLARED);
    if (!(term.own() || named)
        || !rules.importsComplete()
        || !(rules.has(Habit.DECLARATIONS) || rules.asksFor(UNDECLARED))) {
      return List.of();
    }
    List<Defect> defects = new ArrayList<>(0);
    // An undeclared property is reported as it is read, since its kind has to be guessed.
    if (!term.declared() && term.entity().isOWLClass()) {
      defects.add(note(null, "No file declares it as a class, as OWL 2 DL asks."));
    }
    for (OWLAnnotationAssertionAxiom said : term.annotations()) {
      Description property =
          named && !said.getProperty().isBuiltIn() ? ontology.describe(said.getProperty()) : null;
      if (property != null && !property.declared()) {
        defects.add(naming(said, property, "property"));
      }
    }
    for (OWLAxiom axiom : term.axioms()) {
      for (OWLEntity name : Axioms.entities(axiom)) {
        Description used = name.isBuiltIn() ? term : ontology.describe(name);
        if (used.own() || !used.annotations().isEmpty()) {
          continue;
        }
        if (name.isOWLClass()) {
          unknown(term, axiom, used, ontology).ifPresent(defects::add);
        } else if ((name.isOWLObjectProperty() || name.isOWLDataProperty())
            && ((!used.declared() && named)
                || (isBare(used) && RELATION_OF_OBO.matcher(name.toStringID()).matches()))) {
          defects.add(naming(axiom, used, "property"));
        }
      }
    }
    return defects;
  }

  /** OBO's reader declares whatever is used, so there an id counts as declared by its stanza. */
  private static Optional<Defect> unknown(
      Description term, OWLAxiom axiom, Description used, Lookup ontology) {
    boolean ownSpace = OpaqueId.spaceOf(used.entity()).equals(OpaqueId.spaceOf(term.entity()));
    boolean lacksStanza = ownSpace && isBare(used) && OpaqueId.of(used.entity()).isPresent();
    // Another ontology's id may only be waiting for an import to be refreshed.
    boolean waiting = !ownSpace && OpaqueId.of(used.entity()).isPresent();
    // A closer check speaks in its place, unless the project has given this one a level.
    if ((used.declared() && !lacksStanza)
        || (!ontology.rules().named().contains(UNDECLARED)
            && (waiting
                || isNearlyInLibrary(used.entity())
                || Iterables.any(
                    new DanglingReference().defects(term, ontology),
                    told -> axiom.equals(told.axiom()))))) {
      return Optional.empty();
    }
    Defect defect = naming(axiom, used, "class");
    return Optional.of(ownSpace ? defect : defect.asNote());
  }

  private static Defect naming(OWLAxiom axiom, Description used, String kind) {
    return slip(
            axiom,
            "The axiom names <%s>, which no file declares. Mend the name, or add or import the %s."
                .formatted(used.entity().getIRI(), kind))
        .withVariant(used.entity().toStringID());
  }
}
