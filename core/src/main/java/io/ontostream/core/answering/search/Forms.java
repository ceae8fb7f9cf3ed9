package io.ontostream.core.answering.search;

import static java.util.Comparator.comparingInt;

import io.ontostream.core.answering.search.Keyword.Form;
import io.ontostream.core.answering.terms.Named;
import io.ontostream.core.answering.terms.TermIndex;
import io.ontostream.core.answering.text.Lexicon;
import io.ontostream.core.answering.text.Polarity;
import io.ontostream.core.answering.text.Qualifier;
import io.ontostream.core.answering.text.Question;
import io.ontostream.core.text.Stems;
import io.ontostream.core.text.Token;
import io.ontostream.core.text.WordNet;
import io.ontostream.core.text.Words;
import io.ontostream.core.text.embedding.Embedder;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Widens each word of a question to the ways in which the manuals may write it. */
final class Forms {
  private static final int MAX_NARROWER = 12;
  private static final int SHORTEST_PART = 2;
  private static final int SHORTEST_CLIPPING = 3;

  /** A contraction keeps a quarter of its word's letters at least: "pH" is no "paragraph". */
  private static final int MAX_CONTRACTION = 4;

  private final ManualIndex manuals;
  private final List<Token> words;
  private final List<String> stems;
  private final List<Map<Stems, Boolean>> forms = new ArrayList<>();

  private final Question question;

  private Forms(ManualIndex manuals, List<Token> words, Question question) {
    this.question = question;
    this.manuals = manuals;
    this.words = words;
    stems = words.stream().map(token -> Words.stem(token.word())).toList();
    words.forEach(word -> forms.add(new LinkedHashMap<>()));
  }

  /** For each word, its forms that occur in the manuals, and whether each is the same word. */
  static List<List<Form>> of(
      Question question,
      List<Token> words,
      List<Named> named,
      TermIndex terms,
      ManualIndex manuals) {
    Forms widened = new Forms(manuals, words, question);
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
    add(i, true, stem);
    // The stemmer parts "add" from "adding".
    add(i, true, Words.stem(word + "ing"));
    Lexicon.synonyms(stem).forEach(synonym -> add(i, false, synonym));
    Qualifier qualifier = question.qualifier(words.get(i));
    if (qualifier != null) {
      qualifier.wordings().forEach(other -> add(i, false, Stems.of(other)));
    }
    if (qualifier == null && question.state(words.get(i)) != Polarity.OPEN) {
      // "Not thick enough" is "too thin". Symptoms sees to it that the polarity fits.
      WordNet.opposites(word).forEach(opposite -> add(i, false, opposite));
    }
    if (!word.chars().allMatch(Character::isLetter)) {
      return;
    }
    if (i + 1 < words.size()) {
      String joined = Words.stem(word + words.get(i + 1).word());
      add(i, true, joined);
      add(i + 1, true, joined);
    }
    for (int cut = SHORTEST_PART; cut <= word.length() - SHORTEST_PART; cut++) {
      Stems parts = Stems.of(word.substring(0, cut) + " " + word.substring(cut));
      if (parts.stems().size() == 2) {
        add(i, true, parts);
      }
    }
    if (!Lexicon.isA("light", word)) {
      add(i, false, "re" + stem);
      // "Reconnect" is to connect again, but "repair", with senses of its own, is not to pair.
      if (qualifier == null
          && word.matches("re....+")
          && WordNet.verbSenses(word) <= 1
          && WordNet.verbSenses(word.substring(2)) > 0) {
        add(i, false, Words.stem(word.substring(2)));
      }
      add(i, false, Words.stem(word.replaceFirst("(?<=...)(?:est|er)$", "")));
      addGuesses(i, word, stem);
      // "Feed" is also said of "feedwater".
      manuals.words(word.charAt(0)).stream()
          .filter(
              longer ->
                  word.length() > SHORTEST_CLIPPING
                      && longer.length() > word.length() + SHORTEST_CLIPPING
                      && longer.startsWith(word))
          .filter(
              longer ->
                  manuals.search().count(longer.substring(word.length())) > 0
                      && !Lexicon.isA("light", longer.substring(word.length())))
          .forEach(longer -> add(i, false, Words.stem(longer)));
    }
  }

  /**
   * A word that the manuals do not use may be clipped, as "temp" is, or contracted, as "brg" is.
   */
  private void addGuesses(int i, String word, String stem) {
    PassageSearch search = manuals.search();
    String lemma = words.get(i).lemma();
    if (search.count(stem) > 0 || word.length() < SHORTEST_PART) {
      return;
    }
    boolean english = Embedder.knows(lemma) && lemma.matches(".*[aeiouy].*");
    if (stem.length() >= SHORTEST_CLIPPING && (!english || Lexicon.isA("clipped", lemma))) {
      commonest(search.startingWith(stem).stream()).forEach(full -> add(i, true, full));
    }
    if (lemma.matches(".[^aeiou]{1,4}") && !english) {
      Pattern letters = Pattern.compile(String.join("[a-z]*", lemma.split("")) + "[aeiouys]*");
      commonest(
              manuals.words(word.charAt(0)).stream()
                  .filter(letters.asMatchPredicate())
                  .filter(full -> full.length() <= lemma.length() * MAX_CONTRACTION)
                  .map(Words::stem)
                  .distinct())
          .forEach(full -> add(i, false, full));
    }
  }

  private Stream<String> commonest(Stream<String> found) {
    return found.sorted(comparingInt(manuals.search()::count).reversed()).limit(2);
  }

  private void addAbbreviations(int first) {
    for (int end = first + 1;
        end <= Math.min(words.size(), first + Abbreviations.MAX_WORDS);
        end++) {
      for (Stems other : manuals.abbreviations().otherForms(new Stems(stems.subList(first, end)))) {
        for (int i = first; i < end; i++) {
          add(i, true, other);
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
          add(i, true, name);
        }
        for (Stems name : narrower) {
          if (!name.has(stems.get(i)) && manuals.search().count(stems.get(i)) == 0) {
            add(i, false, name);
          }
        }
      }
    }
  }

  private void add(int i, boolean same, String stem) {
    add(i, same, new Stems(List.of(stem)));
  }

  private void add(int i, boolean same, Stems form) {
    if (!form.stems().isEmpty() && manuals.search().has(form)) {
      forms.get(i).merge(form, same, Boolean::logicalOr);
    }
  }
}
