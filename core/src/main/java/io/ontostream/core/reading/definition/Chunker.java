package io.ontostream.core.reading.definition;

import com.google.common.base.Strings;
import com.google.common.collect.Iterables;
import io.ontostream.core.linking.BuiltIns;
import io.ontostream.core.linking.EntityNames;
import io.ontostream.core.linking.Linker;
import io.ontostream.core.linking.LooseName;
import io.ontostream.core.linking.Mention;
import io.ontostream.core.linking.Name;
import io.ontostream.core.ontology.Vocabulary;
import io.ontostream.core.reading.Phrases;
import io.ontostream.core.reading.Quantities;
import io.ontostream.core.text.Sentences;
import io.ontostream.core.text.Token;
import io.ontostream.core.text.Tokenizer;
import io.ontostream.core.text.Words;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.semanticweb.owlapi.model.OWLEntity;

/** Cuts a text into names, cues, quantities and other words. The longest candidate wins. */
final class Chunker {
  /** Tokens {@code first} to {@code last} as one chunk. The weight is the words it accounts for. */
  private record Candidate(Chunk chunk, int first, int last, double weight) {}

  private static final double TIE_BREAK = 0.1;

  private final Linker linker;
  private final Set<OWLEntity> expected;
  private final List<LooseName> looseNames = new ArrayList<>();

  /**
   * Knows a vocabulary's names.
   *
   * @param expected the entities that the text is likely to name, which are also found when loosely
   *     worded, and win over a cue of the same words
   */
  Chunker(
      Linker linker, List<EntityNames> wordings, Vocabulary vocabulary, Set<OWLEntity> expected) {
    this.linker = linker;
    this.expected = expected;
    Map<String, Integer> nouns = new HashMap<>();
    for (OWLEntity entity : expected) {
      List<LooseName> names = LooseName.all(entity, vocabulary);
      if (!names.isEmpty() && !Name.isProperty(entity)) {
        new HashSet<>(names.get(0).stems()).forEach(stem -> nouns.merge(stem, 1, Integer::sum));
      }
    }
    for (EntityNames entity : wordings) {
      boolean own = expected.contains(entity.entity());
      for (int index = 0; index < entity.loose().size(); index++) {
        LooseName name = entity.loose().get(index);
        if (own || entity.isProperty()) {
          looseNames.add(name);
        }
        // A name that shares its noun with an expected one may drop it: "a gate, ball or globe
        // valve".
        if (!entity.isProperty() && nouns.getOrDefault(name.noun(), 0) > (own ? 1 : 0)) {
          entity.nounless().get(index).ifPresent(looseNames::add);
        }
      }
    }
  }

  List<Chunk> chunks(String text) {
    List<Token> tokens = Tokenizer.tokens(text);
    List<String> stems = LooseName.stems(tokens);
    BitSet stops = new BitSet();
    Sentences.stops(text).forEach(stop -> stops.set(stop.mark()));
    List<Candidate> candidates = new ArrayList<>();
    for (int first = 0; first < tokens.size(); first++) {
      addNames(candidates, text, tokens, stems, first);
      addSignals(candidates, text, tokens, first, stops);
    }
    candidates.sort(Comparator.comparingDouble(Candidate::weight).reversed());
    BitSet taken = new BitSet();
    List<Chunk> chunks = new ArrayList<>();
    for (Candidate candidate : candidates) {
      int nextTaken = taken.nextSetBit(candidate.first);
      if (nextTaken < 0 || nextTaken > candidate.last) {
        taken.set(candidate.first, candidate.last + 1);
        chunks.add(candidate.chunk);
      }
    }
    for (int i = taken.nextClearBit(0); i < tokens.size(); i = taken.nextClearBit(i + 1)) {
      if (!isPrefix(tokens, i)) {
        chunks.add(new Chunk.Word(tokens.get(i)));
      }
    }
    chunks.sort(Comparator.comparingInt(Chunk::start));
    return chunks;
  }

  private void addNames(
      List<Candidate> candidates, String text, List<Token> tokens, List<String> stems, int first) {
    if (!Linker.mayStartAt(tokens, first)) {
      return;
    }
    Map<Integer, List<Mention>> byLastToken = new TreeMap<>();
    for (Mention exact :
        Iterables.concat(linker.longestAt(text, tokens, first), BuiltIns.at(text, tokens, first))) {
      int last = first;
      while (tokens.get(last).end() < exact.end()) {
        last++;
      }
      byLastToken.computeIfAbsent(last, key -> new ArrayList<>()).add(exact);
    }
    int start = tokens.get(first).start();
    long initials = LooseName.initials(tokens.get(first), stems.get(first));
    for (LooseName name : tokens.get(first).isContent() ? looseNames : List.<LooseName>of()) {
      int last = (name.initials() & initials) == 0 ? -1 : name.lastToken(tokens, stems, first);
      if (last >= 0 && Linker.mayEndAt(tokens, last)) {
        byLastToken
            .computeIfAbsent(last, key -> new ArrayList<>())
            .add(new Mention(name.entity(), start, tokens.get(last).end(), name.score()));
      }
    }
    byLastToken.forEach(
        (last, readings) -> {
          readings.sort(Comparator.comparingDouble(this::likelihood).reversed());
          // Words that are one expected class's very name are not another's loose one.
          if (readings.get(0).score() > LooseName.WHOLE
              && expected.contains(readings.get(0).entity())) {
            readings.removeIf(
                other -> other.score() <= LooseName.WHOLE && !Name.isProperty(other.entity()));
          }
          Chunk chunk = new Chunk.Named(readings, tokens.subList(first, last + 1));
          candidates.add(
              new Candidate(
                  chunk, first, last, weight(readings.get(0), text, tokens, first, last)));
        });
  }

  /** Of two entities with one name, the one whose IRI is nearer to an expected one is meant. */
  private double likelihood(Mention reading) {
    if (expected.contains(reading.entity())) {
      return reading.score() + 2 * TIE_BREAK;
    }
    String iri = reading.entity().getIRI().toString();
    int shared =
        expected.stream()
            .limit(1)
            .mapToInt(first -> Strings.commonPrefix(iri, first.getIRI().toString()).length())
            .sum();
    return reading.score() + TIE_BREAK / 2 * shared / (iri.length() + 1);
  }

  /**
   * A name beats a cue of its length if it is expected, or is written as a name and not as prose.
   */
  private double weight(Mention reading, String text, List<Token> tokens, int first, int last) {
    long contentWords = tokens.subList(first, last + 1).stream().filter(Token::isContent).count();
    boolean likely = expected.contains(reading.entity()) && contentWords > 0;
    if (reading.score() <= Name.SHORTENED && (reading.score() <= LooseName.WHOLE || !likely)) {
      return contentWords - (likely ? 1.5 : 2) * TIE_BREAK;
    }
    return last - first + 1 + (likely || isMarked(text, tokens, first) ? TIE_BREAK : -TIE_BREAK);
  }

  /** Whether a word is quoted, has a prefix, or has a capital in the middle of a sentence. */
  private static boolean isMarked(String text, List<Token> tokens, int index) {
    int start = tokens.get(index).start();
    return index > 0
        && (Character.isUpperCase(text.charAt(start))
            ? !tokens.get(index - 1).isMark()
            : !Character.isWhitespace(text.charAt(start - 1)) && text.charAt(start - 1) != '(');
  }

  private static void addSignals(
      List<Candidate> candidates, String text, List<Token> tokens, int first, BitSet stops) {
    Token token = tokens.get(first);
    Quantities.Found found = Quantities.at(tokens, first);
    if (found != null && !isPercentage(tokens, found.last())) {
      Chunk amount =
          new Chunk.Amount(
              found.quantity(),
              found.bare(),
              found.interval(),
              token.start(),
              tokens.get(found.last()).end());
      candidates.add(new Candidate(amount, first, found.last(), found.last() - first + 1));
    }
    Phrases.Match<Cue> match = Cue.at(tokens, first);
    if (match != null) {
      int end = tokens.get(match.last()).end();
      boolean shortens =
          token.word().equals(".")
              && first + 1 < tokens.size()
              && !stops.get(token.start())
              && !Character.isUpperCase(text.charAt(end));
      Cue cue = match.meaning() == Cue.STOP && shortens ? Cue.FILLER : match.meaning();
      // A lone word that adds nothing gives way to a property: "value" in "has one value".
      double weight =
          match.last()
              - first
              + 1
              - (match.last() == first && Words.isA("bland noun", token.lemma())
                  ? 1.75 * TIE_BREAK
                  : 0);
      candidates.add(
          new Candidate(
              new Chunk.Signal(cue, token.word(), token.start(), end),
              first,
              match.last(),
              weight));
    }
  }

  private static boolean isPercentage(List<Token> tokens, int last) {
    return last + 1 < tokens.size() && tokens.get(last + 1).word().equals("%");
  }

  /** The "time" of "time:Instant". */
  private static boolean isPrefix(List<Token> tokens, int index) {
    return index + 1 < tokens.size() && tokens.get(index + 1).joint() == Token.Joint.COLON;
  }
}
