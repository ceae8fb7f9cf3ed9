package io.ontostream.core.answering.search;

import io.ontostream.core.answering.search.Keyword.Form;
import io.ontostream.core.answering.terms.Named;
import io.ontostream.core.answering.terms.TermIndex;
import io.ontostream.core.answering.text.Lexicon;
import io.ontostream.core.text.Stems;
import io.ontostream.core.text.Token;
import io.ontostream.core.text.Words;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Widens each word of a question to the ways in which the manuals may write it. */
final class Forms {
  private static final double SAME_TERM = 0.95;
  private static final double RESPELLED = 0.85;
  private static final double EVERYDAY_SYNONYM = 0.65;
  private static final double NARROWER_TERM = 0.5;
  private static final int MAX_NARROWER = 12;
  private static final int LONGEST_ENDING = 4;
  private static final int SHORTEST_PART = 2;
  private static final int SHORTEST_CLIPPING = 3;
  private static final int SHORTEST_MISSPELLING = 5;

  private final ManualIndex manuals;
  private final List<Token> words;
  private final List<String> stems;
  private final List<Map<Stems, Double>> forms = new ArrayList<>();

  private Forms(ManualIndex manuals, List<Token> words) {
    this.manuals = manuals;
    this.words = words;
    stems = words.stream().map(token -> Words.stem(token.word())).toList();
    words.forEach(word -> forms.add(new LinkedHashMap<>()));
  }

  /** For each word, its forms that occur in the manuals, and how surely each means the same. */
  static List<List<Form>> of(
      List<Token> words, List<Named> named, TermIndex terms, ManualIndex manuals) {
    Forms widened = new Forms(manuals, words);
    for (int i = 0; i < words.size(); i++) {
      widened.addSpellings(i);
      widened.addAbbreviations(i);
    }
    named.forEach(name -> widened.addNames(name, terms));
    return widened.forms.stream()
        .map(
            ofWord ->
                ofWord.entrySet().stream()
                    .map(form -> new Form(form.getKey(), form.getValue()))
                    .toList())
        .toList();
  }

  private void addSpellings(int i) {
    String stem = stems.get(i);
    String word = words.get(i).word();
    add(i, 1, stem);
    Lexicon.synonyms(stem).forEach(synonym -> add(i, EVERYDAY_SYNONYM, synonym));
    if (!word.chars().allMatch(Character::isLetter)) {
      return;
    }
    if (i + 1 < words.size()) {
      String joined = Words.stem(word + words.get(i + 1).word());
      add(i, 1, joined);
      add(i + 1, 1, joined);
    }
    for (int cut = SHORTEST_CLIPPING; cut <= word.length() - SHORTEST_PART; cut++) {
      Stems parts = Stems.of(word.substring(0, cut) + " " + word.substring(cut));
      if (parts.stems().size() == 2) {
        add(i, 1, parts);
      }
    }
    if (!Lexicon.isA("light", word)) {
      add(i, EVERYDAY_SYNONYM, "re" + stem);
      add(i, EVERYDAY_SYNONYM, Words.stem(word.replaceFirst("(?<=...)(?:est|er)$", "")));
      addGuesses(i, word, stem);
    }
  }

  /** A word that the manuals hardly use may be clipped, as "temp" is, or mistyped. */
  private void addGuesses(int i, String word, String stem) {
    PassageSearch search = manuals.search();
    int own = search.count(stem);
    if (stem.length() >= SHORTEST_CLIPPING && (own == 0 || stem.length() <= 4)) {
      search.startingWith(stem).stream()
          .filter(full -> search.count(full) > own)
          .sorted(Comparator.comparingInt(search::count).reversed())
          .limit(2)
          .forEach(full -> add(i, own == 0 ? RESPELLED : EVERYDAY_SYNONYM, full));
    }
    if (forms.get(i).isEmpty() && word.length() >= SHORTEST_MISSPELLING) {
      search.spelledLike(stem).forEach(near -> add(i, EVERYDAY_SYNONYM, near));
      // A slip near the end keeps the stemmer from cutting the ending off.
      for (int cut = 1;
          cut <= LONGEST_ENDING && word.length() - cut > SHORTEST_MISSPELLING;
          cut++) {
        add(i, EVERYDAY_SYNONYM, word.substring(0, word.length() - cut));
      }
    }
  }

  private void addAbbreviations(int first) {
    for (int end = first + 1;
        end <= Math.min(words.size(), first + Abbreviations.MAX_WORDS);
        end++) {
      for (Stems other : manuals.abbreviations().otherForms(new Stems(stems.subList(first, end)))) {
        for (int i = first; i < end; i++) {
          add(i, SAME_TERM, other);
        }
      }
    }
  }

  private void addNames(Named named, TermIndex terms) {
    List<Stems> same = terms.names(named.term()).stream().map(Stems::of).toList();
    List<Stems> narrower =
        terms.taxonomy().children(named.term()).stream()
            .limit(MAX_NARROWER)
            .map(child -> Stems.of(terms.label(child)))
            .toList();
    for (int i = 0; i < words.size(); i++) {
      if (named.covers(words.get(i))) {
        for (Stems name : same) {
          add(i, SAME_TERM, name);
        }
        for (Stems name : narrower) {
          if (!name.has(stems.get(i))) {
            add(i, NARROWER_TERM, name);
          }
        }
      }
    }
  }

  private void add(int i, double strength, String stem) {
    add(i, strength, new Stems(List.of(stem)));
  }

  private void add(int i, double strength, Stems form) {
    if (!form.stems().isEmpty() && manuals.search().has(form)) {
      forms.get(i).merge(form, strength, Math::max);
    }
  }
}
