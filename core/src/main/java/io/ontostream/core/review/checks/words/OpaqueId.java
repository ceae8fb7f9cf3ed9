package io.ontostream.core.review.checks.words;

import io.ontostream.core.review.inspection.Description;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.semanticweb.owlapi.model.OWLEntity;

/**
 * An id that is a prefix and a number, such as GO:0008150, and tells a reader nothing.
 *
 * @param space the IRI up to the number
 */
public record OpaqueId(String space, String prefix, String digits) {
  private static final Pattern SHAPE = Pattern.compile("(.*[/#]([A-Za-z]{2,12})[_:]?)(\\d{3,12})");

  public static Optional<OpaqueId> of(OWLEntity entity) {
    String iri = entity.toStringID();
    Matcher id = Character.isDigit(iri.charAt(iri.length() - 1)) ? SHAPE.matcher(iri) : null;
    return id != null && id.matches()
        ? Optional.of(new OpaqueId(id.group(1), id.group(2), id.group(3)))
        : Optional.empty();
  }

  /** The ontology that an entity seems to come from. */
  public static String spaceOf(OWLEntity entity) {
    return of(entity).map(OpaqueId::space).orElseGet(() -> entity.getIRI().getNamespace());
  }

  /** Whether its label is only its id, so that no word can be held against it. */
  public static boolean isNameless(OWLEntity entity, String label) {
    return entity.toStringID().endsWith(label) && of(entity).isPresent();
  }

  public static boolean isNameless(Description entity) {
    return isNameless(entity.entity(), entity.label());
  }

  /** The same for every way to write one id, right or wrong. */
  public String key() {
    return prefix.toUpperCase(Locale.ROOT) + ":" + Long.parseLong(digits);
  }

  public String written() {
    return prefix + ":" + digits;
  }
}
