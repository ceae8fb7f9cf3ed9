package io.ontostream.core.answering.search;

import static java.util.Comparator.comparingDouble;

import com.google.common.base.CharMatcher;
import com.google.common.collect.Lists;
import io.ontostream.core.answering.manuals.Vectors;
import io.ontostream.core.answering.search.Keyword.Form;
import io.ontostream.core.answering.text.Amount;
import io.ontostream.core.answering.text.Dimension;
import io.ontostream.core.answering.text.Lexicon;
import io.ontostream.core.answering.text.Question;
import io.ontostream.core.answering.text.Signals;
import io.ontostream.core.answering.text.Wording;
import io.ontostream.core.embedding.Signs;
import io.ontostream.core.language.Tokenizer;
import io.ontostream.core.language.Words;
import io.ontostream.events.PassageKind;
import java.util.ArrayList;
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

  private static final int BESIDE_CHARS = 30;
  private static final int NEARBY = 3;
  private static final int SUBJECT_WORDS = 3;
  private static final double IN_CONTEXT = 0.9;
  private static final double BESIDE = 0.7;
  private static final double FURTHER_OUT = 0.7;
  private static final double UNRELATED = 0.35;
  private static final double SAME_MEANING = 0.8;

  private static final CharMatcher END_MARKS = CharMatcher.anyOf(".:;!?");

  private final Inquiry inquiry;
  private final ManualIndex manuals;
  private final Map<Integer, Double> bm25 = new HashMap<>();

  /** Each keyword with the next. */
  private final List<Wording> pairs = new ArrayList<>();

  private Ranker(Inquiry inquiry, ManualIndex manuals) {
    this.inquiry = inquiry;
    this.manuals = manuals;
    List<String> stems =
        inquiry.keywords().stream().map(keyword -> Words.stem(keyword.token().word())).toList();
    for (int i = 1; i < stems.size(); i++) {
      pairs.add(new Wording(stems.subList(i - 1, i + 1)));
    }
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
    leaders.forEach(ranker::readClosely);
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
    List<Entry> beside =
        manuals.around(entry, 1).stream().filter(other -> other.id() != entry.id()).toList();
    Signs words = Signs.read(entry.passage().getWordVectors());
    List<Double> accounted = new ArrayList<>();
    List<String> stems = entry.text().stems();
    Wording opening = new Wording(stems.subList(0, Math.min(SUBJECT_WORDS, stems.size())));
    List<Entry> nearby = manuals.around(entry, NEARBY);
    for (Keyword keyword : inquiry.keywords()) {
      double own = keyword.in(entry.text());
      double around = Math.max(own, IN_CONTEXT * keyword.in(entry.context()));
      around = Math.max(around, FURTHER_OUT * keyword.in(entry.outer()));
      for (Entry other : beside) {
        around = Math.max(around, BESIDE * keyword.in(other.text()));
      }
      double near = around;
      for (Entry other : nearby) {
        near = Math.max(near, keyword.in(other.text()));
      }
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
        Relevance.MEANING_BESIDE,
        beside.stream().mapToDouble(this::meaning).max().orElse(meaning / 2));
    signals.add(Relevance.BM25, bm25.getOrDefault(entry.id(), 0.3));
    signals.add(Relevance.LENGTH, Math.log(4.0 + entry.text().stems().size()));
    return new Hit(entry, signals, accounted);
  }

  private void readClosely(Hit hit) {
    Question question = inquiry.question();
    String text = hit.passage().getText();
    Signals<Relevance> signals = hit.signals();
    signals.add(Relevance.PHRASES, phrases(hit.entry()));
    Dimension asked = question.dimension();
    if (asked != null) {
      readAmounts(asked, text, signals);
    }
    signals.add(
        Relevance.FRAGMENT,
        hit.passage().getKind() == PassageKind.SENTENCE
            && !END_MARKS.matchesAnyOf(text.substring(Math.max(0, text.length() - 6))));
    String cue =
        switch (question.wanted()) {
          case REASON -> "reason";
          case CONDITION -> "condition";
          default -> "";
        };
    signals.add(
        Relevance.CUE,
        !cue.isEmpty()
            && Tokenizer.tokens(text).stream().anyMatch(token -> Lexicon.isA(cue, token.word())));
    Wording asking = question.wording();
    signals.add(
        Relevance.NOTHING_NEW,
        hit.entry().text().stems().stream().filter(stem -> !asking.has(stem)).count() < 2);
  }

  private void readAmounts(Dimension asked, String text, Signals<Relevance> signals) {
    double best = 0;
    double beside = 0;
    for (Amount amount : Amount.in(text)) {
      if (amount.isNewTo(inquiry.question(), text)) {
        double fit = amount.fit(asked, text);
        Wording around =
            Wording.of(
                text.substring(
                    Math.max(0, amount.start() - BESIDE_CHARS),
                    Math.min(text.length(), amount.end() + BESIDE_CHARS)));
        best = Math.max(best, fit);
        beside =
            Math.max(
                beside,
                fit
                    * inquiry.keywords().stream()
                        .mapToDouble(word -> word.weight() * word.in(around))
                        .sum());
      }
    }
    boolean plain = inquiry.question().wanted() == Question.Wanted.AMOUNT;
    signals.add(plain ? Relevance.AMOUNT : Relevance.AMOUNT_HINTED, best);
    signals.add(Relevance.AMOUNT_BESIDE, beside);
  }

  private double phrases(Entry entry) {
    double found = 0;
    for (Wording pair : pairs) {
      found += entry.text().has(pair) ? 1 : entry.context().has(pair) ? IN_CONTEXT : 0;
    }
    return found / Math.max(2, pairs.size());
  }

  private double meaning(Entry entry) {
    return Vectors.cosine(inquiry.embedding().whole(), entry.passage());
  }
}
