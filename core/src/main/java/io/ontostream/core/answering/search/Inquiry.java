package io.ontostream.core.answering.search;

import io.ontostream.core.answering.search.Keyword.Form;
import io.ontostream.core.answering.terms.Named;
import io.ontostream.core.answering.terms.TermIndex;
import io.ontostream.core.answering.text.Lexicon;
import io.ontostream.core.answering.text.Question;
import io.ontostream.core.text.Token;
import io.ontostream.core.text.embedding.Embedder;
import io.ontostream.core.text.embedding.Embedding;
import io.ontostream.core.text.embedding.Signs;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;

/** A question prepared for one snapshot: linked, widened, weighted, and embedded once. */
public record Inquiry(
    Question question, List<Named> named, List<Keyword> keywords, Embedding embedding) {
  static final double LIGHT = 0.3;
  private static final double LEAST_SALIENCE = 0.1;

  public static Inquiry of(
      Question question, List<Named> named, TermIndex terms, Supplier<ManualIndex> indexing) {
    List<Token> tokens = question.tokens();
    Embedding embedding = Embedder.embedWords(tokens.stream().map(Token::word).toList());
    ManualIndex manuals = indexing.get();
    List<Token> words =
        tokens.stream()
            .filter(token -> token.isContent() && !Lexicon.isA("idle", token.word()))
            .toList();
    List<List<Form>> forms = Forms.of(words, named, terms, manuals);
    double[] weights = new double[words.size()];
    for (int i = 0; i < words.size(); i++) {
      float[] vector = embedding.word(tokens.indexOf(words.get(i)));
      // The words that pull the question's vector their way are the ones that it is about.
      double salience = Math.max(LEAST_SALIENCE, Embedder.cosine(vector, embedding.whole()));
      weights[i] = rarity(words.get(i), forms.get(i), manuals.search()) * salience;
    }
    double total = Arrays.stream(weights).sum();
    List<Keyword> keywords = new ArrayList<>();
    for (int i = 0; i < words.size(); i++) {
      Token word = words.get(i);
      keywords.add(
          new Keyword(
              word,
              weights[i] / total,
              forms.get(i),
              mayBeInitials(word, question.text(), forms.get(i)),
              Signs.of(embedding.word(tokens.indexOf(word)))));
    }
    return new Inquiry(question, named, keywords, embedding);
  }

  /** The vector of the word that asks, which takes on the colour of what is asked for. */
  public Signs askingVector() {
    List<Token> focus = question.focus();
    int index =
        focus.isEmpty()
            ? question.asking()
            : question.tokens().indexOf(focus.get(focus.size() - 1));
    return Signs.of(embedding.word(index));
  }

  private static double rarity(Token word, List<Form> forms, PassageSearch search) {
    int count =
        forms.stream()
            .filter(form -> form.wording().stems().size() == 1 && form.strength() > 0.8)
            .mapToInt(form -> search.count(form.wording().stems().get(0)))
            .max()
            .orElse(0);
    double rarity = Math.log(1 + (search.size() + 1.0) / (count + 1));
    return Lexicon.isA("light", word.word()) ? LIGHT * rarity : rarity;
  }

  private static boolean mayBeInitials(Token word, String text, List<Form> forms) {
    return word.word().matches("[a-z]{2,5}")
        && !Lexicon.isA("light", word.word())
        && (forms.isEmpty() || Character.isUpperCase(text.charAt(word.end() - 1)));
  }
}
