package io.ontostream.core.answering.search;

import static java.util.Comparator.comparingDouble;

import io.ontostream.core.answering.manuals.Vectors;
import io.ontostream.core.answering.search.Keyword.Form;
import io.ontostream.core.text.Identifiers;
import io.ontostream.core.text.Stems;
import io.ontostream.core.text.embedding.Signs;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/**
 * Gathers passages by their words and by their vectors, and orders them by the plain sum of a few
 * signals, each from 0 to 1. Whether a passage answers is not decided here.
 */
public final class Ranker {
  private static final int BY_WORDS = 40;
  private static final int BY_VECTOR = 24;
  private static final int WITH_NEIGHBOURS = 4;

  /** How many passages either way make up a passage's stretch of the manual. */
  private static final int NEARBY = 2;

  private final Inquiry inquiry;
  private final ManualIndex manuals;

  /** Candidates are often neighbours, so most passages are looked at several times. */
  private final Map<Integer, Double> meanings = new HashMap<>();

  private final Map<Manual, Stems> names = new HashMap<>();

  private Ranker(Inquiry inquiry, ManualIndex manuals) {
    this.inquiry = inquiry;
    this.manuals = manuals;
  }

  /** The likeliest passages of some manuals, the best first. A code has only its own. */
  public static List<Hit> rank(Inquiry inquiry, Set<Manual> scope, ManualIndex manuals) {
    Ranker ranker = new Ranker(inquiry, manuals);
    List<Entry> explained =
        inquiry.explained().stream().filter(entry -> scope.contains(entry.manual())).toList();
    Stream<Entry> candidates =
        explained.isEmpty()
            ? ranker.candidates(scope).stream()
                .flatMap(id -> manuals.entry(id).stream())
                .filter(entry -> scope.contains(entry.manual()))
            : explained.stream();
    return candidates.map(ranker::hit).sorted(comparingDouble(Hit::score).reversed()).toList();
  }

  private Set<Integer> candidates(Set<Manual> scope) {
    Map<String, Double> boosts = new LinkedHashMap<>();
    for (String identifier : inquiry.identifiers()) {
      boosts.put(Identifiers.key(identifier), 1.0);
      Stems.of(identifier).stems().forEach(stem -> boosts.put(stem, Inquiry.LIGHT));
    }
    for (Keyword keyword : inquiry.keywords()) {
      double light = keyword.role() == Keyword.Role.LIGHT ? Inquiry.LIGHT : 1;
      for (Form form : keyword.forms()) {
        List<String> stems = form.wording().stems();
        // A synonym counts for half the word.
        double boost = light * (form.same() ? 1 : 0.5) / stems.size();
        stems.forEach(stem -> boosts.merge(stem, boost, Math::max));
      }
    }
    Set<Manual> filter = scope.size() == manuals.manuals().size() ? null : scope;
    Set<Integer> ids = new TreeSet<>();
    for (List<Integer> found :
        List.of(
            manuals.search().byWords(boosts, filter, BY_WORDS),
            manuals.vectors().nearest(inquiry.embedding().whole(), scope, BY_VECTOR))) {
      ids.addAll(found);
      found.stream()
          .limit(WITH_NEIGHBOURS)
          .forEach(id -> ids.addAll(List.of(id - 1, id + 1, id + 2)));
    }
    return ids;
  }

  private Hit hit(Entry entry) {
    List<Entry> stretch = manuals.around(entry, NEARBY);
    Signs words = Signs.read(entry.passage().getWordVectors());
    List<Double> likeness = new ArrayList<>();
    double likeWords = 0;
    for (Keyword keyword : inquiry.keywords()) {
      likeness.add(words.bestCosine(keyword.vector()));
      likeWords += keyword.weight() * likeness.get(likeness.size() - 1);
    }
    Stems name = names.computeIfAbsent(entry.manual(), manual -> Stems.of(manual.name()));
    double said =
        inquiry.share(
            keyword ->
                keyword.isMeantIn(entry.text())
                    || keyword.isMeantIn(entry.context())
                    || keyword.isMeantIn(name)
                    || keyword.isSpelledIn(entry.passage().getText()));
    double saidNearby =
        inquiry.share(
            keyword ->
                keyword.isMeantIn(entry.context())
                    || stretch.stream().anyMatch(other -> keyword.isMeantIn(other.text())));
    double meaningBeside =
        stretch.stream()
            .filter(other -> Math.abs(other.id() - entry.id()) == 1)
            .mapToDouble(this::meaning)
            .max()
            .orElse(meaning(entry));
    double identified =
        inquiry.identifiers().stream()
                .anyMatch(identifier -> entry.text().has(Stems.of(identifier)))
            ? 1
            : 0;
    return new Hit(
        entry,
        likeness,
        meaning(entry)
            + Math.min(meaning(entry), meaningBeside) / 2
            + likeWords
            + (said + saidNearby) / 2
            + identified);
  }

  private double meaning(Entry entry) {
    return meanings.computeIfAbsent(
        entry.id(), id -> Vectors.cosine(inquiry.embedding().whole(), entry.passage()));
  }
}
