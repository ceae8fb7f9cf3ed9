package io.ontostream.core.reading.intention;

import io.ontostream.core.linking.EntityNames;
import io.ontostream.core.linking.Linker;
import io.ontostream.core.linking.Mention;
import io.ontostream.core.linking.Name;
import io.ontostream.core.ontology.Vocabulary;
import io.ontostream.core.text.Token;
import io.ontostream.core.text.Words;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.semanticweb.owlapi.model.OWLEntity;

/**
 * Finds every place where an intention may name an entity, however partly. Unlike the linker it
 * does not choose among them: the axioms will.
 */
final class Spotter {
  private static final double FURTHER_WORD = 0.7;
  private static final double ABSENT_WORD = 0.3;
  private static final double SAME_SENTENCE = 0.7;
  private static final double ELSEWHERE = 0.35;
  private static final double SPELT_ALIKE = 0.65;
  private static final double BORROWED = 0.4;
  private static final int LIKELIEST_SPOTS = 4;
  private static final double WORTH_KEEPING = 0.1;

  private final Prose prose;
  private final Vocabulary vocabulary;
  private final Map<OWLEntity, List<Name>> exact;

  /** The tokens that may be taken by their meaning, since no name is spelt like them. */
  private final BitSet unexplained;

  /** The tokens that spell out a class's name of several words, and the class. */
  private final Map<Integer, OWLEntity> owners;

  private final Map<OWLEntity, List<Spot>> found = new HashMap<>();

  Spotter(Prose prose, Vocabulary vocabulary) {
    this(prose, vocabulary, new HashMap<>(), new BitSet(), new HashMap<>());
    List<Name> all = new ArrayList<>();
    for (EntityNames wordings : EntityNames.all(vocabulary)) {
      exact.put(wordings.entity(), wordings.exact());
      all.addAll(wordings.exact());
    }
    for (Mention mention : new Linker(vocabulary, all).link(prose.text())) {
      int[] tokens =
          IntStream.range(0, prose.size())
              .filter(
                  i ->
                      prose.token(i).start() >= mention.start()
                          && prose.token(i).end() <= mention.end())
              .toArray();
      if (mention.entity().isOWLClass() && tokens.length > 1) {
        Arrays.stream(tokens).forEach(i -> owners.putIfAbsent(i, mention.entity()));
      }
    }
  }

  private Spotter(
      Prose prose,
      Vocabulary vocabulary,
      Map<OWLEntity, List<Name>> exact,
      BitSet unexplained,
      Map<Integer, OWLEntity> owners) {
    this.exact = exact;
    this.owners = owners;
    this.prose = prose;
    this.vocabulary = vocabulary;
    this.unexplained = unexplained;
  }

  /** A spotter that also knows synonyms, for the words that name none of the given entities. */
  Spotter withSynonyms(Collection<OWLEntity> entities) {
    List<Token> names =
        entities.stream()
            .filter(OWLEntity::isOWLClass)
            .flatMap(entity -> names(entity).stream())
            .flatMap(List::stream)
            .toList();
    BitSet open = new BitSet();
    for (int i = 0; i < prose.size(); i++) {
      Token token = prose.token(i);
      open.set(
          i,
          token.isContent()
              && prose.figureAt(i) == null
              && prose.role(i) == Prose.Role.MAIN
              && !TurnsOfPhrase.TALK.has(prose.symbol(i))
              && names.stream().noneMatch(word -> word.lemma().equals(token.lemma())));
    }
    return new Spotter(prose, vocabulary, exact, open, owners);
  }

  /** The likeliest first. */
  List<Spot> spots(OWLEntity entity) {
    return found.computeIfAbsent(entity, this::search);
  }

  Stream<Spot> likeliest(OWLEntity entity) {
    return spots(entity).stream().limit(LIKELIEST_SPOTS);
  }

  double best(OWLEntity entity) {
    List<Spot> spots = spots(entity);
    return spots.isEmpty() ? 0 : spots.get(0).score();
  }

  private List<List<Token>> names(OWLEntity entity) {
    return exact.computeIfAbsent(entity, builtIn -> Name.all(builtIn, vocabulary)).stream()
        .map(
            name ->
                name.tokens().stream()
                    .filter(
                        word ->
                            word.isContent()
                                || (entity.isOWLClass() && Words.isA("adverb", word.word())))
                    .toList())
        .filter(words -> !words.isEmpty())
        .distinct()
        .toList();
  }

  private List<Spot> search(OWLEntity entity) {
    List<Spot> candidates = new ArrayList<>();
    for (List<Token> name : names(entity)) {
      double[][] likeness =
          name.stream().map(word -> likeness(entity, word)).toArray(double[][]::new);
      for (int word = 0; word < name.size(); word++) {
        for (int anchor = 0; anchor < prose.size(); anchor++) {
          if (likeness[word][anchor] > 0 && (name.size() == 1 || prose.figureAt(anchor) == null)) {
            candidates.add(around(entity, likeness, word, anchor));
          }
        }
      }
    }
    candidates.sort(Comparator.comparingDouble(Spot::score).reversed());
    List<Spot> spots = new ArrayList<>();
    for (Spot candidate : candidates) {
      if (candidate.score() >= WORTH_KEEPING && spots.stream().noneMatch(candidate::overlaps)) {
        spots.add(candidate);
      }
    }
    return spots;
  }

  /** How like a name's word each token is. "Wine grower" is like "winegrower" twice. */
  private double[] likeness(OWLEntity entity, Token word) {
    double[] likeness = new double[prose.size()];
    for (int i = 0; i < prose.size(); i++) {
      Token token = prose.token(i);
      if (i > 0 && word.lemma().equals(prose.word(i - 1) + token.lemma())) {
        likeness[i] = 1;
      } else if (token.isContent() || token.word().equals(word.word())) {
        likeness[i] = Likeness.ofSpelling(word, token);
      }
      likeness[i] *= owners.getOrDefault(i, entity).equals(entity) ? 1 : BORROWED;
    }
    unexplained.stream()
        .forEach(
            i -> likeness[i] = Math.max(likeness[i], Likeness.ofMeaning(word, prose.token(i))));
    return likeness;
  }

  /** The name's other words count wherever they are, but only neighbours widen the spot. */
  private Spot around(OWLEntity entity, double[][] likeness, int anchorWord, int anchor) {
    BitSet used = new BitSet();
    used.set(anchor);
    int first = anchor;
    int last = anchor;
    double score = likeness[anchorWord][anchor];
    for (int word = 0; word < likeness.length; word++) {
      int nearest = -1;
      double best = 0;
      for (int i = used.nextClearBit(0);
          word != anchorWord && i < prose.size();
          i = used.nextClearBit(i + 1)) {
        double closeness = closeness(i, first, last);
        // A mere synonym is part of a name only next to the rest of it.
        boolean loose = Math.min(likeness[word][i], likeness[anchorWord][anchor]) < SPELT_ALIKE;
        double here = likeness[word][i] * closeness * (loose ? closeness * closeness : 1);
        if (here > best) {
          nearest = i;
          best = here;
        }
      }
      if (nearest >= 0) {
        used.set(nearest);
        if (closeness(nearest, first, last) == 1 && likeness[word][nearest] > 0.3) {
          first = Math.min(first, nearest);
          last = Math.max(last, nearest);
        }
      }
      score +=
          word == anchorWord
              ? 0
              : FURTHER_WORD * best - ABSENT_WORD * (1 - best) * likeness[anchorWord][anchor];
    }
    return new Spot(entity, first, last, score);
  }

  private double closeness(int index, int first, int last) {
    int from = index < first ? index : last;
    int to = index < first ? first : index;
    boolean adjoins =
        to - from <= 1
            || (to - from == 2
                && prose.figureAt(from + 1) == null
                && (prose.token(from + 1).isContent() || prose.word(from + 1).equals("of")));
    if (adjoins) {
      return 1;
    }
    if (prose.figureAt(index) != null || owners.containsKey(index)) {
      return 0;
    }
    return prose.sentence(index) == prose.sentence(first) ? SAME_SENTENCE : ELSEWHERE;
  }
}
