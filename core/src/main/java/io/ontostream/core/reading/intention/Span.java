package io.ontostream.core.reading.intention;

import io.ontostream.core.text.Token;
import java.util.List;

/** Tokens {@code first} to {@code last} of a text. */
record Span(String text, List<Token> all, int first, int last) {
  List<Token> tokens() {
    return all.subList(first, last + 1);
  }

  String written() {
    return text.substring(all.get(first).start(), all.get(last).end());
  }

  /** The tokens between this and another span, whichever comes first. */
  List<Token> upTo(Span other) {
    int from = Math.min(last, other.last) + 1;
    return all.subList(from, Math.max(from, Math.max(first, other.first)));
  }

  boolean overlaps(Span other) {
    return first <= other.last && other.first <= last;
  }

  /** Up to so many tokens behind it. */
  List<Token> after(int count) {
    return all.subList(last + 1, Math.min(all.size(), last + 1 + count));
  }

  /** Up to so many tokens in front of it. */
  List<Token> before(int count) {
    return all.subList(Math.max(0, first - count), first);
  }
}
