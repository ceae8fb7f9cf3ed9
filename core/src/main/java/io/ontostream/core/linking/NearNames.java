package io.ontostream.core.linking;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import com.google.common.base.Suppliers;
import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.HashMultiset;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Multiset;
import io.ontostream.core.text.Spelling;
import io.ontostream.core.text.Token;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.semanticweb.owlapi.model.OWLEntity;

/** The linker's slower indexes, for names that are misspelt, abbreviated or reworded. */
final class NearNames {
  private static final double ABBREVIATED = 0.7;

  /** How many names, the nearest by their letters, are given the full score. */
  private static final int SHORTLIST = 50;

  private final List<Name> names;
  private final Set<String> lemmas = new HashSet<>();
  private final ListMultimap<Character, String> lemmasByInitial = ArrayListMultimap.create();

  /** Empty where several entities share the initials. */
  private final Map<String, Optional<OWLEntity>> byInitials = new HashMap<>();

  private final Supplier<ListMultimap<String, Integer>> byTrigram =
      Suppliers.memoize(this::indexTrigrams);
  private final LoadingCache<String, String> corrections =
      Caffeine.newBuilder().maximumSize(50_000).executor(Runnable::run).build(this::nearestLemma);

  NearNames(List<Name> names) {
    this.names = names;
    for (Name name : names) {
      StringBuilder initials = new StringBuilder();
      for (Token token : name.tokens()) {
        if (token.isContent()) {
          initials.append(token.word().charAt(0));
          if (lemmas.add(token.lemma())) {
            lemmasByInitial.put(token.lemma().charAt(0), token.lemma());
          }
        }
      }
      if (initials.length() > 1 && !name.isProperty()) {
        byInitials.merge(
            initials.toString(),
            Optional.of(name.entity()),
            (one, other) -> one.equals(other) ? one : Optional.empty());
      }
    }
  }

  /** The token, or else the vocabulary's word that it misspells. */
  Token corrected(Token token) {
    return !token.isContent() || lemmas.contains(token.lemma())
        ? token
        : new Token(
            token.word(),
            corrections.get(token.lemma()),
            token.start(),
            token.end(),
            token.joint());
  }

  /** "AHU" or "AHUs", where exactly one name has those initials. */
  Optional<Mention> abbreviation(String text, Token token) {
    String written = text.substring(token.start(), token.end());
    String letters = written.endsWith("s") ? written.substring(0, written.length() - 1) : written;
    return byInitials
        .getOrDefault(letters.toLowerCase(Locale.ROOT), Optional.empty())
        .filter(meant -> token.isContent() && letters.chars().allMatch(Character::isUpperCase))
        .map(meant -> new Mention(meant, token.start(), token.end(), ABBREVIATED));
  }

  List<Mention> nearest(String phrase, HybridScore score) {
    Multiset<Integer> shared = HashMultiset.create();
    HybridScore.trigrams(phrase).forEach(trigram -> shared.addAll(byTrigram.get().get(trigram)));
    Comparator<Integer> byShare =
        Comparator.comparingDouble(
            index ->
                -shared.count(index)
                    / (double) (phrase.length() + names.get(index).text().length()));
    Map<OWLEntity, Double> best = new TreeMap<>();
    shared.elementSet().stream()
        .sorted(byShare.thenComparing(Comparator.naturalOrder()))
        .limit(SHORTLIST)
        .map(names::get)
        .forEach(name -> best.merge(name.entity(), score.of(phrase, name.text()), Math::max));
    return best.entrySet().stream()
        .filter(entry -> entry.getValue() >= score.threshold())
        .map(entry -> new Mention(entry.getKey(), 0, phrase.length(), entry.getValue()))
        .sorted(Comparator.comparingDouble(Mention::score).reversed())
        .toList();
  }

  private String nearestLemma(String lemma) {
    return lemmasByInitial.get(lemma.charAt(0)).stream()
        .filter(known -> Spelling.near(known, lemma))
        .min(Comparator.naturalOrder())
        .orElse(lemma);
  }

  private ListMultimap<String, Integer> indexTrigrams() {
    ListMultimap<String, Integer> index = ArrayListMultimap.create();
    for (int i = 0; i < names.size(); i++) {
      for (String trigram : HybridScore.trigrams(names.get(i).text())) {
        index.put(trigram, i);
      }
    }
    return index;
  }
}
