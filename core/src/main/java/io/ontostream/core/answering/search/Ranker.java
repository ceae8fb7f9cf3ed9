package io.ontostream.core.answering.search;

import static java.util.Comparator.comparingDouble;

import com.google.common.collect.Lists;
import io.ontostream.core.answering.manuals.Vectors;
import io.ontostream.core.answering.search.Keyword.Form;
import io.ontostream.core.answering.text.Lexicon;
import io.ontostream.core.answering.text.Signals;
import io.ontostream.core.text.Stems;
import io.ontostream.core.text.embedding.Signs;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.apache.lucene.search.ScoreDoc;

/** Gathers passages by their words and by their vectors, and ranks them on all the evidence. */
public final class Ranker {
  private static final int BY_WORDS = 40;
  private static final int BY_VECTOR = 24;
  private static final int WITH_NEIGHBOURS = 4;

  /** Reading a passage's amounts and cues is the costly part, and is kept for the leaders. */
  private static final int READ_CLOSELY = 32;

  private static final int NEARBY = 3;
  private static final int SUBJECT_WORDS = 3;
  static final double IN_CONTEXT = 0.9;
  private static final double BESIDE = 0.7;
  private static final double FURTHER_OUT = 0.7;
  private static final double UNRELATED = 0.35;
  private static final double SAME_MEANING = 0.8;

  private final Inquiry inquiry;
  private final ManualIndex manuals;
  private final Map<Integer, Double> bm25 = new HashMap<>();

  /** Candidates are often neighbours, so most passages are looked at several times. */
  private final Map<Integer, double[]> keywordsIn = new HashMap<>();

  private final Map<Integer, Double> meanings = new HashMap<>();

  private Ranker(Inquiry inquiry, ManualIndex manuals) {
    this.inquiry = inquiry;
    this.manuals = manuals;
  }

  /** The likeliest passages, the best first. */
  public static List<Hit> rank(Inquiry inquiry, ManualIndex manuals) {
    Ranker ranker = new Ranker(inquiry, manuals);
    List<Hit> leaders =
        ranker.candidates().stream()
            .flatMap(id -> manuals.entry(id).stream())
            .map(ranker::match)
            .sorted(comparingDouble(Hit::score).reversed())
            .limit(READ_CLOSELY)
            .toList();
    leaders.forEach(new CloseReading(inquiry)::addSignals);
    return leaders.stream().sorted(comparingDouble(Hit::score).reversed()).toList();
  }

  private Set<Integer> candidates() {
    Map<String, Double> boosts = new LinkedHashMap<>();
    for (Keyword keyword : inquiry.keywords()) {
      double light = Lexicon.isA("light", keyword.token().word()) ? Inquiry.LIGHT : 1;
      for (Form form : keyword.forms()) {
        List<String> stems = form.wording().stems();
        double boost = light * form.strength() * form.strength() / stems.size();
        stems.forEach(stem -> boosts.merge(stem, boost, Math::max));
      }
    }
    List<ScoreDoc> byWords = manuals.search().byWords(boosts, BY_WORDS);
    byWords.forEach(found -> bm25.put(found.doc, (double) found.score / byWords.get(0).score));
    Set<Integer> ids = new TreeSet<>();
    for (List<Integer> found :
        List.of(
            Lists.transform(byWords, one -> one.doc),
            manuals.vectors().nearest(inquiry.embedding().whole(), BY_VECTOR))) {
      ids.addAll(found);
      found.stream()
          .limit(WITH_NEIGHBOURS)
          .forEach(id -> ids.addAll(List.of(id - 1, id + 1, id + 2)));
    }
    return ids;
  }

  private Hit match(Entry entry) {
    Signals<Relevance> signals = new Signals<>(Relevance.class);
    List<Keyword> keywords = inquiry.keywords();
    double[] inText = keywordsIn(entry);
    double[] beside = new double[keywords.size()];
    double[] nearby = new double[keywords.size()];
    double meaningBeside = Double.NEGATIVE_INFINITY;
    for (Entry other : manuals.around(entry, NEARBY)) {
      raise(nearby, keywordsIn(other));
      if (Math.abs(other.id() - entry.id()) == 1) {
        raise(beside, keywordsIn(other));
        meaningBeside = Math.max(meaningBeside, meaning(other));
      }
    }
    Signs words = Signs.read(entry.passage().getWordVectors());
    List<String> stems = entry.text().stems();
    Stems opening = new Stems(stems.subList(0, Math.min(SUBJECT_WORDS, stems.size())));
    List<Double> accounted = new ArrayList<>();
    for (int i = 0; i < keywords.size(); i++) {
      Keyword keyword = keywords.get(i);
      double own = inText[i];
      double around = Math.max(own, IN_CONTEXT * keyword.in(entry.context()));
      around = Math.max(around, FURTHER_OUT * keyword.in(entry.outer()));
      around = Math.max(around, BESIDE * beside[i]);
      double near = Math.max(around, nearby[i]);
      signals.add(Relevance.WORDS_NEARBY, keyword.weight() * near);
      signals.add(Relevance.SUBJECT, keyword.weight() * keyword.in(opening));
      around = Math.max(around, near / 2);
      double nearest = words.bestCosine(keyword.vector());
      double alike = Math.min(1, Math.max(0, (nearest - UNRELATED) / (SAME_MEANING - UNRELATED)));
      accounted.add(Math.max(around, alike));
      signals.add(Relevance.WORDS, keyword.weight() * own);
      signals.add(Relevance.WORDS_AROUND, keyword.weight() * around);
      signals.add(Relevance.LIKE_WORDS, keyword.weight() * nearest);
      signals.add(Relevance.ACCOUNTED, keyword.weight() * Math.max(around, alike));
      if (inquiry.question().focus().contains(keyword.token())) {
        signals.add(Relevance.FOCUS, Math.max(own, alike) / inquiry.question().focus().size());
      }
    }
    double meaning = meaning(entry);
    signals.add(Relevance.MEANING, meaning);
    signals.add(
        Relevance.MEANING_BESIDE, Double.isFinite(meaningBeside) ? meaningBeside : meaning / 2);
    signals.add(Relevance.BM25, bm25.getOrDefault(entry.id(), 0.3));
    signals.add(Relevance.LENGTH, Math.log(4.0 + entry.text().stems().size()));
    return new Hit(entry, signals, accounted);
  }

  /** How surely the passage has each keyword. */
  private double[] keywordsIn(Entry entry) {
    return keywordsIn.computeIfAbsent(
        entry.id(),
        id -> {
          double[] found = new double[inquiry.keywords().size()];
          Arrays.setAll(found, i -> inquiry.keywords().get(i).in(entry.text()));
          return found;
        });
  }

  private double meaning(Entry entry) {
    return meanings.computeIfAbsent(
        entry.id(), id -> Vectors.cosine(inquiry.embedding().whole(), entry.passage()));
  }

  private static void raise(double[] highest, double[] values) {
    for (int i = 0; i < highest.length; i++) {
      highest[i] = Math.max(highest[i], values[i]);
    }
  }
}
