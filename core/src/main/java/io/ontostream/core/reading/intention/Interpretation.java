package io.ontostream.core.reading.intention;

import io.ontostream.core.ontology.told.Condition;
import io.ontostream.core.ontology.told.Expressions;
import io.ontostream.core.ontology.told.Restriction;
import io.ontostream.core.reading.Claim;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.semanticweb.owlapi.model.OWLClass;
import org.semanticweb.owlapi.model.OWLClassExpression;
import org.semanticweb.owlapi.model.OWLEntity;

/**
 * One way to write a text in logic: what it claims, what it permits, and what it goes out of its
 * way to leave open. There is at least one claim or permission.
 */
public record Interpretation(
    List<Claim> claims, List<Permission> permissions, Set<Latitude> latitude) {
  /** A member of the class that meets the restriction must be possible. */
  public record Permission(OWLClass subject, Restriction restriction, String quote) {
    public OWLClassExpression example() {
      return Expressions.allOf(List.of(subject, restriction.expression()));
    }
  }

  /** What a text says that the axioms must allow. */
  public enum Latitude {
    /** "... if it has any": there may be no value at all. */
    NO_VALUE,
    /** "at least one": there may be more values than the least. */
    SEVERAL_VALUES,
    /** "may have up to two": there may be fewer values than the most. */
    FEWER_VALUES,
    /** "one is enough": there may be just one value. */
    SINGLE_VALUE,
    /** "... among other things": there may be values of other kinds. */
    OTHER_VALUES,
    /** "... but other tours can be bigger": the subject's siblings are not bound. */
    OTHER_SUBJECTS
  }

  public Interpretation(List<Claim> claims) {
    this(claims, List.of(), Set.of());
  }

  /** All that several rules say. A latitude holds only where each of them gives it. */
  static Interpretation joined(List<Interpretation> parts) {
    Set<Latitude> latitude = EnumSet.allOf(Latitude.class);
    parts.forEach(part -> latitude.retainAll(part.latitude()));
    return new Interpretation(
        parts.stream().flatMap(part -> part.claims().stream()).distinct().toList(),
        parts.stream().flatMap(part -> part.permissions().stream()).distinct().toList(),
        latitude);
  }

  /** The classes that it speaks of. */
  public Stream<OWLClass> subjects() {
    return Stream.concat(
        claims.stream()
            .flatMap(claim -> Condition.in(claim.axiom()).stream())
            .map(Condition::owner),
        permissions.stream().map(Permission::subject));
  }

  Stream<OWLEntity> signature() {
    return Stream.concat(
        claims.stream().flatMap(claim -> claim.axiom().signature()),
        permissions.stream().flatMap(permission -> permission.example().signature()));
  }
}
