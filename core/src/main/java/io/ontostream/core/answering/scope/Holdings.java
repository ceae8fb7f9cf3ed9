package io.ontostream.core.answering.scope;

import static java.util.Comparator.comparingInt;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toCollection;
import static java.util.stream.Collectors.toSet;

import com.google.common.collect.LinkedHashMultimap;
import com.google.common.collect.Maps;
import com.google.common.collect.SetMultimap;
import com.google.common.io.Files;
import io.ontostream.core.answering.search.Manual;
import io.ontostream.core.answering.search.ManualIndex;
import io.ontostream.core.answering.terms.Named;
import io.ontostream.core.answering.terms.TermIndex;
import io.ontostream.core.answering.text.Keys;
import io.ontostream.core.answering.text.Lexicon;
import io.ontostream.core.text.Amount;
import io.ontostream.core.text.Dimension;
import io.ontostream.core.text.Identifiers.Identifier;
import io.ontostream.core.text.Negations;
import io.ontostream.core.text.Sentences;
import io.ontostream.core.text.Stems;
import io.ontostream.core.text.Token;
import io.ontostream.core.text.Tokenizer;
import io.ontostream.core.text.WordNet;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.semanticweb.owlapi.model.OWLEntity;

/** Which manual is about which units, for one ontology and one set of manuals. Immutable. */
public final class Holdings {
  /**
   * What a manual is about.
   *
   * @param owners the units that name its file, or whose tag or model its title or opening names
   * @param keys the identifiers of the products that its title, or else its opening, names
   * @param kinds the classes of units that its title names
   */
  record Topic(Set<Unit> owners, Set<String> keys, Set<OWLEntity> kinds) {}

  /** Characters {@code start} up to {@code end} of a text name these classes of units. */
  record Kind(Set<OWLEntity> classes, int start, int end) {}

  /** "Boiler" for "steam boiler", as people shorten it. */
  private final SetMultimap<String, OWLEntity> byHead = LinkedHashMultimap.create();

  private final TermIndex terms;
  private final ManualIndex index;
  private final Site site;
  private final Map<Manual, Manual> successors;
  private final Map<Manual, Topic> topics = new LinkedHashMap<>();
  private final Map<Manual, Stems> words = new HashMap<>();

  public Holdings(TermIndex terms, ManualIndex index) {
    this.index = index;
    this.terms = terms;
    site = new Site(index.manuals().isEmpty() ? List.of() : Units.of(terms));
    for (OWLEntity kind : site.classes()) {
      terms.names(kind).stream()
          .map(Tokenizer::tokens)
          .filter(name -> name.size() > 1)
          .map(name -> name.get(name.size() - 1))
          .filter(head -> !Lexicon.isA("light", head.word()) && WordNet.isConcrete(head.word()))
          .forEach(head -> byHead.put(head.lemma(), kind));
    }
    successors = Revisions.successors(index, site);
    index.manuals().stream()
        .filter(manual -> !successors.containsKey(manual))
        .forEach(manual -> topics.put(manual, read(manual)));
    successors.forEach(
        (earlier, latest) -> topic(latest).owners().addAll(site.naming(earlier.path())));
    topics.forEach((manual, topic) -> words.put(manual, wordsFor(manual, topic)));
  }

  public boolean hasUnits() {
    return !site.isEmpty();
  }

  /** The units whose own manual this is. */
  public Set<Unit> owners(Manual manual) {
    return Collections.unmodifiableSet(topic(manual).owners());
  }

  /** Whether it is about some product or unit, and not a general document. */
  public boolean isParticular(Manual manual) {
    return !topic(manual).owners().isEmpty() || !topic(manual).keys().isEmpty();
  }

  /** What to tell a reader where the manual has replaced others, or nothing. */
  public String revisionNote(Manual manual) {
    List<String> earlier =
        Maps.filterValues(successors, manual::equals).keySet().stream()
            .map(old -> old.edition() + " (" + old.path() + ")")
            .toList();
    return earlier.isEmpty()
        ? ""
        : "This is from "
            + manual.edition()
            + ", which replaces "
            + String.join(" and ", earlier)
            + ".";
  }

  /** The manuals that no later revision has replaced. */
  Set<Manual> current() {
    return topics.keySet();
  }

  Topic topic(Manual manual) {
    return topics.getOrDefault(manual, new Topic(new HashSet<>(), Set.of(), Set.of()));
  }

  Stems words(Manual manual) {
    return requireNonNull(words.get(manual));
  }

  ManualIndex index() {
    return index;
  }

  Site site() {
    return site;
  }

  public TermIndex terms() {
    return terms;
  }

  /** By its file, its tag or its model. */
  boolean isOwn(Manual manual, Unit unit) {
    Topic topic = topic(manual);
    return unit.iri().isEmpty()
        ? !Collections.disjoint(topic.keys(), unit.keys())
        : topic.owners().contains(unit);
  }

  /** By its class. The manual of some other model of pump is not this pump's. */
  boolean isForKindOf(Manual manual, Unit unit) {
    Topic topic = topic(manual);
    return topic.owners().isEmpty()
        && !Collections.disjoint(topic.kinds(), unit.classes())
        && (topic.keys().isEmpty()
            || (unit.models().isEmpty()
                && current().stream().noneMatch(other -> isOwn(other, unit))));
  }

  boolean hasManual(Unit unit) {
    return current().stream().anyMatch(manual -> isOwn(manual, unit) || isForKindOf(manual, unit));
  }

  /** The classes of units that a text names. In "chiller pump" that is only the pump. */
  List<Kind> kindsIn(String text) {
    List<Named> linked = terms.link(text);
    List<Kind> named = new ArrayList<>();
    linked.stream()
        .filter(name -> !site.members(name.term()).isEmpty())
        .forEach(name -> named.add(new Kind(Set.of(name.term()), name.start(), name.end())));
    for (Token token : Tokenizer.tokens(text)) {
      if (byHead.containsKey(token.lemma())
          && linked.stream().noneMatch(name -> name.covers(token))) {
        named.add(new Kind(byHead.get(token.lemma()), token.start(), token.end()));
      }
    }
    named.sort(comparingInt(Kind::start));
    return named.stream()
        .filter(name -> named.stream().noneMatch(next -> next.start() == name.end() + 1))
        .toList();
  }

  private Topic read(Manual manual) {
    Set<Unit> owners = new LinkedHashSet<>(site.naming(manual.path()));
    Set<String> keys = products(manual.title());
    Set<Unit> titled = identified(manual.title());
    if (titled.isEmpty() && keys.isEmpty()) {
      // A file's name runs its words together with hyphens, as a tag does its parts.
      titled.addAll(
          identified(Files.getNameWithoutExtension(manual.path()).replaceAll("[-_]", " ")));
    }
    boolean silent = titled.isEmpty() && keys.isEmpty();
    for (String sentence : Sentences.of(withoutData(manual.front().getOpening()))) {
      List<Token> tokens = Tokenizer.tokens(sentence);
      boolean covers = tokens.stream().anyMatch(token -> Lexicon.isA("covering", token.word()));
      if ((covers || (silent && owners.isEmpty()))
          && !Negations.anyIn(tokens)
          && tokens.stream().noneMatch(token -> Lexicon.isA("referring", token.word()))) {
        titled.addAll(identified(sentence));
        Set<String> listed = products(sentence);
        if (covers && listed.stream().map(Keys::series).distinct().count() == 1) {
          keys.addAll(listed);
        }
      }
    }
    owners.addAll(titled);
    return new Topic(
        owners,
        keys,
        kindsIn(manual.title()).stream().flatMap(kind -> kind.classes().stream()).collect(toSet()));
  }

  /** A row such as "Valve cover nuts M16 190 Nm" does not say what the manual covers. */
  private static String withoutData(String opening) {
    return opening
        .lines()
        .filter(
            line ->
                Tokenizer.tokens(line).stream().anyMatch(Token::isFunctionWord)
                    || Amount.in(line).stream()
                        .allMatch(amount -> amount.dimension() == Dimension.NUMBER))
        .collect(joining("\n"));
  }

  /**
   * By tag or model. A name such as "feed pump" may be any feed pump's, and so counts as a class.
   */
  private Set<Unit> identified(String text) {
    Set<Unit> units = new LinkedHashSet<>();
    for (Identifier name : Keys.knownIn(text, key -> !site.identified(key).isEmpty())) {
      units.addAll(site.ofModel(name.key()));
      site.named(name.key()).stream()
          .filter(
              unit ->
                  unit.models().isEmpty()
                      || name.key().matches(".*\\d.*")
                      || products(text).isEmpty())
          .forEach(units::add);
    }
    return units;
  }

  /** The identifiers that are no document's or standard's number. */
  private static Set<String> products(String text) {
    return Keys.shapedIn(text).stream()
        .filter(key -> !Lexicon.isA("document", Keys.series(key).toLowerCase(Locale.ROOT)))
        .collect(toCollection(LinkedHashSet::new));
  }

  private Stems wordsFor(Manual manual, Topic topic) {
    Stream<String> kinds =
        Stream.concat(
                topic.kinds().stream(),
                topic.owners().stream().flatMap(unit -> unit.classes().stream()))
            .distinct()
            .flatMap(kind -> terms.names(kind).stream());
    Stream<String> names = topic.owners().stream().flatMap(unit -> unit.names().stream());
    return Stems.of(Stream.concat(kinds, names).collect(joining(" ; ", manual.name() + " ; ", "")));
  }
}
