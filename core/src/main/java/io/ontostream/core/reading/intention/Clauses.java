package io.ontostream.core.reading.intention;

import io.ontostream.core.text.Token;
import io.ontostream.core.text.WordNet;
import io.ontostream.core.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Cuts a text at its marks and conjunctions, and leaves out the clauses that only give reasons. */
final class Clauses {
  private static final Pattern PURPOSE =
      Pattern.compile(
          "(so (that|as)|in order|or (it|they|else)|as (it|they|the|we|you|required)) ");

  private Clauses() {}

  /** Each starts with the conjunction that opens it. No cut is made within the rule's own words. */
  static List<Span> binding(Wording wording) {
    List<Token> tokens = wording.tokens();
    List<Span> clauses = new ArrayList<>();
    int first = 0;
    boolean reason = false;
    for (int at = 0; at <= tokens.size(); at++) {
      boolean ends = at == tokens.size() || (tokens.get(at).isMark() && !wording.marks(at));
      boolean gives = !ends && opensReason(wording, at);
      boolean opens = !ends && !reason && (gives || opensSequel(wording, at));
      if (ends || opens) {
        Span clause = new Span(wording.text(), tokens, first, at - 1);
        if (first < at && (!reason || wording.spans().anyMatch(clause::overlaps))) {
          clauses.add(clause);
        }
        first = ends ? at + 1 : at;
        reason = gives;
      }
    }
    return clauses;
  }

  private static boolean opensSequel(Wording wording, int at) {
    String word = wording.tokens().get(at).word();
    return !wording.marks(at) && (Words.isA("sequel", word) || Words.isA("proviso", word));
  }

  private static boolean opensReason(Wording wording, int at) {
    List<Token> rest = wording.tokens().subList(at, wording.tokens().size());
    String word = rest.get(0).word();
    // In front of the filler, "to" belongs to the rule: "has to carry".
    boolean infinitive =
        word.equals("to")
            && rest.size() > 2
            && !rest.get(2).isMark()
            && wording.spans().allMatch(span -> span.last() < at)
            && !rest.get(1).word().equals("mention")
            && (rest.get(1).word().equals("be") || WordNet.verbSenses(rest.get(1).word()) > 0);
    return !wording.marks(at)
        && (Words.isA("reason", word)
            || infinitive
            || PURPOSE.matcher(Wording.words(rest) + " ").lookingAt());
  }
}
