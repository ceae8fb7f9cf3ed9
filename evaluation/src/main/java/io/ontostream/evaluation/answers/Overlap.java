package io.ontostream.evaluation.answers;

import com.google.common.base.Splitter;
import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multisets;
import java.text.Normalizer;
import java.util.Collections;
import java.util.List;
import java.util.Locale;

/** Compares texts as SQuAD does: in lower case, with no ASCII punctuation and no articles. */
final class Overlap {
  private Overlap() {}

  static double exact(String given, String right) {
    return tokens(given).equals(tokens(right)) ? 1 : 0;
  }

  static double tokenF1(String given, String right) {
    List<String> a = tokens(given);
    List<String> b = tokens(right);
    return f1(Multisets.intersection(HashMultiset.create(a), HashMultiset.create(b)).size(), a, b);
  }

  /** The F1 of the longest common subsequence. */
  static double rougeL(String given, String right) {
    List<String> a = tokens(given);
    List<String> b = tokens(right);
    int[] longest = new int[b.size() + 1];
    for (String token : a) {
      int[] above = longest.clone();
      for (int j = 1; j <= b.size(); j++) {
        longest[j] =
            token.equals(b.get(j - 1)) ? above[j - 1] + 1 : Math.max(above[j], longest[j - 1]);
      }
    }
    return f1(longest[b.size()], a, b);
  }

  static boolean holds(String text, String span) {
    return !tokens(span).isEmpty() && Collections.indexOfSubList(tokens(text), tokens(span)) >= 0;
  }

  private static double f1(int shared, List<String> a, List<String> b) {
    return shared == 0 ? 0 : 2.0 * shared / (a.size() + b.size());
  }

  private static List<String> tokens(String text) {
    String plain =
        Normalizer.normalize(text, Normalizer.Form.NFKC)
            .toLowerCase(Locale.ROOT)
            .replaceAll("[\\p{Punct}“”‘’]", "");
    return Splitter.onPattern("\\s+")
        .omitEmptyStrings()
        .splitToStream(plain)
        .filter(token -> !List.of("a", "an", "the").contains(token))
        .toList();
  }
}
