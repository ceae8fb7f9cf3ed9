package io.ontostream.core.language;

import com.google.common.collect.ImmutableSet;
import io.ontostream.core.ontology.Definition;
import java.util.Locale;

/** Tells English from other languages. */
final class Languages {
  private static final ImmutableSet<String> FOREIGN =
      ImmutableSet.copyOf(WordList.read("foreign-words.txt").values());

  private Languages() {}

  /** By the language tag, or where there is none by the script and the function words. */
  static boolean isEnglish(Definition definition) {
    if (!definition.language().isEmpty()) {
      return Locale.forLanguageTag(definition.language()).getLanguage().equals("en");
    }
    int foreign = 0;
    int english = 0;
    for (Token token : Tokenizer.tokens(definition.text())) {
      String word = token.word();
      if (token.isFunctionWord()) {
        english++;
      } else if (FOREIGN.contains(word)) {
        foreign++;
      } else if (word.length() > 1 && isOtherScript(word.codePointAt(1))) {
        foreign += 2;
      }
    }
    return foreign < 2 || foreign <= english;
  }

  private static boolean isOtherScript(int letter) {
    return letter > 127
        && Character.isLetter(letter)
        && Character.UnicodeScript.of(letter) != Character.UnicodeScript.LATIN;
  }
}
