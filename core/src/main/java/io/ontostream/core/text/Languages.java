package io.ontostream.core.text;

import com.google.common.collect.ImmutableSet;
import java.util.Locale;

/** Tells English from other languages. */
public final class Languages {
  private static final ImmutableSet<String> FOREIGN =
      ImmutableSet.copyOf(WordList.read("foreign-words.txt").values());

  private Languages() {}

  /** By the language tag, or where there is none by the script and the function words. */
  public static boolean isEnglish(String text, String languageTag) {
    if (!languageTag.isEmpty()) {
      return Locale.forLanguageTag(languageTag).getLanguage().equals("en");
    }
    int foreign = 0;
    int english = 0;
    for (Token token : Tokenizer.tokens(text)) {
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
