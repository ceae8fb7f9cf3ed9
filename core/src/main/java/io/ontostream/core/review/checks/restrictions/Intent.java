package io.ontostream.core.review.checks.restrictions;

import io.ontostream.core.ontology.told.Condition;
import io.ontostream.core.ontology.told.Restriction;
import io.ontostream.core.reading.Claim;
import io.ontostream.core.reading.intention.Interpretation;
import io.ontostream.core.reading.intention.Interpretation.Latitude;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLClass;
import org.semanticweb.owlapi.model.OWLObject;
import org.semanticweb.owlapi.model.OWLPropertyExpression;
import org.semanticweb.owlapi.model.OWLPropertyRange;

/**
 * What an author wants one property to be for one class.
 *
 * @param definition the equivalence, where the text gives sufficient conditions too
 */
record Intent(
    OWLClass subject,
    OWLPropertyExpression property,
    List<Restriction> restrictions,
    @Nullable OWLAxiom definition,
    Set<Latitude> latitude,
    String quote) {

  private static final Pattern ADDING =
      Pattern.compile("(?i)\\b(also|too|as well|likewise)\\b|(^|[,;] )(both|(just )?like) ");

  static List<Intent> of(Interpretation reading) {
    Map<List<OWLObject>, Intent> intents = new LinkedHashMap<>();
    for (Claim claim : reading.claims()) {
      for (Condition claimed : Condition.in(claim.axiom())) {
        Restriction restriction = claimed.restriction();
        intents.merge(
            List.of(claimed.owner(), restriction.property()),
            new Intent(
                claimed.owner(),
                restriction.property(),
                List.of(restriction),
                claimed.isDefinition() ? claim.axiom() : null,
                reading.latitude(),
                claim.quote()),
            Intent::and);
      }
    }
    return List.copyOf(intents.values());
  }

  /** What a member of the class must be allowed to have. */
  static Intent of(Interpretation.Permission permission) {
    Restriction allowed = permission.restriction();
    return new Intent(
        permission.subject(),
        allowed.property(),
        List.of(allowed),
        null,
        Set.of(),
        permission.quote());
  }

  private Intent and(Intent other) {
    return new Intent(
        subject,
        property,
        Stream.concat(restrictions.stream(), other.restrictions.stream()).distinct().toList(),
        definition == null ? other.definition : definition,
        latitude,
        quote);
  }

  /** The rule as its author put it, with another property. */
  Intent asWritten(Restriction written) {
    return new Intent(subject, written.property(), List.of(written), null, latitude, quote);
  }

  /** The restrictions as necessary conditions. */
  List<OWLAxiom> axioms() {
    return restrictions.stream().<OWLAxiom>map(wanted -> wanted.on(subject)).toList();
  }

  List<OWLPropertyRange> fillers() {
    return restrictions.stream().map(Restriction::filler).distinct().toList();
  }

  /** Whether it only says that there are no such values. */
  boolean isDenial() {
    return restrictions.stream().allMatch(wanted -> wanted.atMost() == 0);
  }

  /** Whether the text says that the rule holds beside others, so that none stands in its place. */
  boolean isAnAddition() {
    return ADDING.matcher(quote).find();
  }

  boolean allows(Latitude what) {
    return latitude.contains(what);
  }
}
