package io.ontostream.core.reading.intention;

import io.ontostream.core.text.Token;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * What the trained model makes of a text, as calibrated probabilities.
 *
 * @param roles for each token
 */
record Tagging(
    String text,
    List<Token> tokens,
    Map<Sense, Double> senses,
    Map<Remark, Double> remarks,
    List<Map<Role, Double>> roles) {
  /** The words that may stand between the members of a list. */
  private static final Pattern LISTING =
      Pattern.compile(
          "(?=.*(,|/|&|\\b(and|n?or|plus|as well as|also|with)\\b))"
              + "((,|/|&|and|n?or|plus|as well as|but|also|else|together|alternatively"
              + "|an?|the|some|any|all|every|each|by|from|of|in|on|at|to|with) )+");

  double of(Sense sense) {
    return senses.getOrDefault(sense, 0.0);
  }

  double of(Remark remark) {
    return remarks.getOrDefault(remark, 0.0);
  }

  double of(int token, Role role) {
    return roles.get(token).getOrDefault(role, 0.0);
  }

  Wording wording() {
    List<List<Span>> subjects = lists(Role.SUBJECT);
    List<List<Span>> fillers = lists(Role.FILLER);
    return new Wording(
        text,
        subjects.isEmpty() ? List.of() : subjects.get(0),
        spans(Role.PROPERTY),
        fillers.isEmpty() ? List.of() : fillers.get(0),
        fillers.stream()
            .skip(1)
            .flatMap(List::stream)
            .filter(span -> strength(span, Role.FILLER) >= Reading.SURE)
            .toList());
  }

  /** The spans of a role, joined where they form a list. Of the sure ones, the first leads. */
  private List<List<Span>> lists(Role role) {
    List<List<Span>> lists = new ArrayList<>();
    Span previous = null;
    for (Span span : spans(role)) {
      String between = previous == null ? "" : Wording.words(previous.upTo(span)) + " ";
      // "Copper with tin" lists fillers, but "a pump with a motor" is one subject.
      if (!LISTING.matcher(between).matches()
          || (role == Role.SUBJECT && between.startsWith("with "))) {
        lists.add(new ArrayList<>());
      }
      lists.get(lists.size() - 1).add(span);
      previous = span;
    }
    lists.sort(
        Comparator.comparingDouble(list -> -Math.min(Reading.SURE, strength(list.get(0), role))));
    return lists;
  }

  private List<Span> spans(Role role) {
    List<Span> spans = new ArrayList<>();
    int first = -1;
    for (int at = 0; at <= tokens.size(); at++) {
      boolean inside = at < tokens.size() && has(at, role);
      if (inside && first < 0) {
        first = at;
      } else if (!inside && first >= 0) {
        spans.add(new Span(text, tokens, first, at - 1));
        first = -1;
      }
    }
    return spans.stream()
        .filter(span -> role == Role.PROPERTY || span.tokens().stream().anyMatch(Token::isContent))
        .toList();
  }

  /** A name is never cut in two at a hump or a hyphen, nor run on over a comma or an "or". */
  private boolean has(int token, Role role) {
    Token word = tokens.get(token);
    if (word.isMark() || word.word().equals("or")) {
      return false;
    }
    boolean joined = word.joint() == Token.Joint.IDENTIFIER;
    return joined
        ? has(token - 1, role)
        : Collections.max(roles.get(token).entrySet(), Map.Entry.comparingByValue()).getKey()
            == role;
  }

  double strength(Span span, Role role) {
    return IntStream.rangeClosed(span.first(), span.last())
        .mapToDouble(token -> of(token, role))
        .max()
        .orElse(0);
  }
}
