package io.ontostream.core.answering.scope;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import io.ontostream.core.answering.search.Entry;
import io.ontostream.core.answering.search.Manual;
import io.ontostream.core.answering.search.ManualIndex;
import io.ontostream.core.answering.text.Keys;
import io.ontostream.core.text.Identifiers;
import io.ontostream.core.text.Stems;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.semanticweb.owlapi.model.OWLEntity;

/** The manuals that may answer a query, and whose each of their statements is. */
public final class Scope {
  /** How a statement stands to the query's units. */
  public enum Standing {
    /** It is in their own manual or names them; or the query names no unit. */
    OWN,
    /** It is about no unit in particular. */
    GENERAL,
    /** It is about another unit or model. */
    FOREIGN
  }

  private final Holdings holdings;
  private final Subject subject;
  private final List<Unit> units = new ArrayList<>();
  private final Set<String> keys = new HashSet<>();
  private final Set<OWLEntity> classes = new HashSet<>();
  private final Set<Manual> own = new LinkedHashSet<>();
  private final Set<Manual> manuals = new LinkedHashSet<>();

  public Scope(Subject subject, Holdings holdings, ManualIndex index) {
    this.holdings = holdings;
    this.subject = subject;
    units.addAll(subject.units());
    units.addAll(subject.related());
    units.forEach(unit -> keys.addAll(unit.keys()));
    units.forEach(unit -> classes.addAll(unit.classes()));
    List<Unit> wholes =
        units.stream()
            .flatMap(unit -> unit.wholes().stream())
            .flatMap(iri -> holdings.site().find(iri).stream())
            .toList();
    for (Manual manual : holdings.current()) {
      Predicate<Unit> covered =
          unit -> holdings.isOwn(manual, unit) || holdings.isForKindOf(manual, unit);
      if (units.isEmpty() || units.stream().anyMatch(covered)) {
        own.add(manual);
      }
      if (own.contains(manual)
          || isGeneral(manual)
          || wholes.stream().anyMatch(covered)
          || !Collections.disjoint(index.vocabulary(manual), keys)) {
        manuals.add(manual);
      }
    }
  }

  public Subject subject() {
    return subject;
  }

  public Holdings holdings() {
    return holdings;
  }

  public Set<Manual> manuals() {
    return manuals;
  }

  /** Whether the query names units, none of which has a manual. */
  public boolean lacksManual() {
    return !units.isEmpty() && own.isEmpty();
  }

  /** Those of the query's units that a manual speaks for: its own, or all for a general one. */
  public List<Unit> unitsOf(Manual manual) {
    List<Unit> covered =
        units.stream()
            .filter(unit -> holdings.isOwn(manual, unit) || holdings.isForKindOf(manual, unit))
            .toList();
    return covered.isEmpty() ? subject.units() : covered;
  }

  /** The words for what a manual is about, which its passages need not repeat. */
  public Stems topic(Manual manual) {
    return holdings.words(manual);
  }

  /** The names of the classes of the query's units. */
  public Stems kinds() {
    return Stems.of(
        classes.stream()
            .flatMap(kind -> holdings.terms().names(kind).stream())
            .collect(joining(" ; ")));
  }

  /** The tags and models that a text names, which tell one statement's unit from another's. */
  public Set<String> products(String text, Manual manual) {
    Set<String> series = holdings.topic(manual).keys().stream().map(Keys::series).collect(toSet());
    keys.forEach(key -> series.add(Keys.series(key)));
    Set<String> found = new HashSet<>();
    for (String key : Keys.shapedIn(text)) {
      // One letter is too common a start to tell a series by: "M12" is a thread, whatever the
      // model.
      if (keys.contains(key)
          || !holdings.site().identified(key).isEmpty()
          || holdings.topic(manual).keys().contains(key)
          || (Keys.series(key).length() > 1 && series.contains(Keys.series(key)))) {
        found.add(key);
      }
    }
    return found;
  }

  /** Whether a text, such as a column's name, is about other units than the query's and no more. */
  public boolean isForeign(String text, Manual manual) {
    return !units.isEmpty()
        && !namesOurs(text)
        && products(text, manual).stream().anyMatch(key -> isRival(key, manual));
  }

  /**
   * Whose a statement is.
   *
   * @param texts a statement's words and then those around it, of which the nearest that names a
   *     unit decides
   */
  public Standing standing(List<String> texts, Entry entry) {
    Manual manual = entry.manual();
    if (units.isEmpty()) {
      return Standing.OWN;
    }
    boolean mixed = !own.contains(manual) || isShared(manual);
    List<String> outwards = new ArrayList<>(texts);
    outwards.addAll(Lists.reverse(entry.passage().getHeadings()));
    for (String text : outwards) {
      if (namesOurs(text)) {
        return Standing.OWN;
      } else if (isForeign(text, manual)) {
        return Standing.FOREIGN;
      }
    }
    if (!mixed) {
      return Standing.OWN;
    }
    boolean others = !own.contains(manual) && holdings.isParticular(manual);
    if (others
        && holdings.owners(manual).stream()
            .noneMatch(
                owner -> units.stream().anyMatch(unit -> unit.wholes().contains(owner.iri())))) {
      return Standing.FOREIGN;
    }
    // A heading outranks a mention: the deaerator's section may speak of the boiler's tubes.
    List<String> headings =
        Lists.reverse(entry.passage().getHeadings()).stream()
            .filter(heading -> others || !heading.equals(manual.title()))
            .toList();
    for (String text : Iterables.concat(others ? texts : headings, others ? headings : texts)) {
      List<OWLEntity> kinds =
          holdings.kindsIn(text).stream().flatMap(kind -> kind.classes().stream()).toList();
      if (!kinds.isEmpty()) {
        return Collections.disjoint(kinds, classes) ? Standing.FOREIGN : Standing.OWN;
      }
    }
    if (own.contains(manual) && !Collections.disjoint(holdings.topic(manual).kinds(), classes)) {
      return Standing.OWN;
    }
    return others || own.isEmpty() ? Standing.FOREIGN : Standing.GENERAL;
  }

  private boolean namesOurs(String text) {
    return !Collections.disjoint(Keys.shapedIn(text), keys) || keys.contains(Identifiers.key(text));
  }

  /** A pump's manual may name a valve's tag and still be about the pump. */
  private boolean isRival(String key, Manual manual) {
    // A unit that names its manual's file is of the model that the manual is about.
    if (holdings.topic(manual).keys().equals(Set.of(key))
        && units.stream()
            .anyMatch(unit -> unit.models().isEmpty() && holdings.isOwn(manual, unit))) {
      return false;
    }
    Set<Unit> named = holdings.site().identified(key);
    return named.isEmpty()
        || !own.contains(manual)
        || named.stream().anyMatch(other -> holdings.isOwn(manual, other) || isAlike(other));
  }

  private boolean isAlike(Unit other) {
    return other.keys().stream()
        .map(Keys::series)
        .anyMatch(
            series ->
                !series.isEmpty() && keys.stream().map(Keys::series).anyMatch(series::equals));
  }

  /** Whether the manual is also that of units of another kind. */
  private boolean isShared(Manual manual) {
    Set<OWLEntity> kinds = holdings.topic(manual).kinds();
    return (!classes.containsAll(kinds) && kinds.size() > 1)
        || holdings.owners(manual).stream()
            .anyMatch(
                other ->
                    !classes.isEmpty() && !classes.containsAll(other.classes()) && !isAlike(other));
  }

  private boolean isGeneral(Manual manual) {
    return !holdings.isParticular(manual) && holdings.topic(manual).kinds().isEmpty();
  }
}
