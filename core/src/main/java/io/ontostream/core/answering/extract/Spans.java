package io.ontostream.core.answering.extract;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import io.ontostream.core.answering.search.Inquiry;
import io.ontostream.core.answering.search.Keyword;
import io.ontostream.core.answering.text.Lexicon;
import io.ontostream.core.answering.text.Question;
import io.ontostream.core.answering.text.Question.Wanted;
import io.ontostream.core.answering.text.Signals;
import io.ontostream.core.text.Amount;
import io.ontostream.core.text.Dimension;
import io.ontostream.core.text.Token;
import io.ontostream.events.Passage;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Lists the runs of a sentence's words that could answer a question, each with its evidence. */
final class Spans {
  /** Words {@code first} to {@code last}, both included. */
  record Span(int first, int last, Signals<Fit> signals) {}

  private static final int MAX_WORDS = 22;
  private static final Pattern QUOTATION = Pattern.compile("[\"'“‘`][^\"'“”‘’`]+[\"'”’`]\\W*");
  private static final int FAR = 1000;
  private static final double REACH = 5;

  private final Inquiry inquiry;
  private final Question question;
  private final String text;
  private final List<Word> words;
  private final List<Amount> amounts;
  private final boolean clause;
  private final List<String> limitsAsked;
  private final Clauses clauses;

  /** For the start of each keyword in the question, the words that match it. */
  private final ListMultimap<Integer, Integer> places = ArrayListMultimap.create();

  Spans(Inquiry inquiry, Passage passage, List<Word> words) {
    this.inquiry = inquiry;
    this.words = words;
    question = inquiry.question();
    text = passage.getText();
    amounts = Amount.in(text);
    limitsAsked = Stream.of("lower", "upper").filter(question::has).toList();
    clauses = new Clauses(words);
    for (int i = 0; i < words.size(); i++) {
      for (Keyword keyword : words.get(i).keywords()) {
        places.put(keyword.token().start(), i);
      }
    }
    clause = Set.of(Wanted.REASON, Wanted.CONDITION, Wanted.METHOD).contains(question.wanted());
  }

  List<Span> all() {
    List<Span> spans = new ArrayList<>();
    Edges edges = new Edges(words, amounts);
    for (int first = 0; first < words.size(); first++) {
      if (!edges.mayOpen(first)) {
        continue;
      }
      int brackets = 0;
      for (int last = first; last < Math.min(words.size(), first + MAX_WORDS); last++) {
        brackets += balance(words.get(last).text());
        if ((brackets == 0 || last == first) && edges.mayClose(last)) {
          spans.add(new Span(first, last, judge(first, last)));
        }
      }
    }
    return spans;
  }

  private Signals<Fit> judge(int first, int last) {
    Signals<Fit> signals = new Signals<>(Fit.class);
    boolean amount = judgeAmounts(signals, words.get(first), words.get(last));
    judgeKeywords(signals, first, last);
    judgeOpening(signals, first, amount);
    judgeClause(signals, first, last, amount);
    judgeShape(signals, first, last, amount);
    return signals;
  }

  private void judgeClause(Signals<Fit> signals, int first, int last, boolean amount) {
    String next =
        last + 1 < words.size() && !words.get(last).closes() ? words.get(last + 1).bare() : "";

    signals.add(
        Fit.IN_CONDITION,
        clauses.isCondition(first) && question.wanted() != Wanted.CONDITION && !amount);
    signals.add(Fit.SUBJECT, !clause && clauses.opens(first) && Lexicon.isA("finite", next));
    signals.add(
        Fit.OPENS_CLAUSE,
        clause && (clauses.opens(first) || Lexicon.isA("modal", words.get(first - 1).bare())));
    signals.add(Fit.CUTS_LIST, !amount && (next.equals("and") || next.equals("or")));
  }

  private void judgeShape(Signals<Fit> signals, int first, int last, boolean amount) {
    List<Word> inside = words.subList(first, last + 1);
    signals.add(
        Fit.QUOTED,
        QUOTATION.matcher(text).region(inside.get(0).start(), words.get(last).end()).matches());
    signals.add(
        Fit.ENDS_BADLY,
        !clause
            && words.get(last).endsIn("ed", "ble", "ous", "ly", "ar")
            && !words.get(last).endsIn("eed"));
    signals.add(Fit.ENDS_CLAUSE, words.get(last).closes() || last + 1 == words.size());
    signals.add(
        Fit.ENDS_MID_PHRASE,
        !amount && last + 1 < words.size() && words.get(last).joins(words.get(last + 1)));
    for (int i = first + 1; i <= last; i++) {
      signals.add(
          Fit.CROSSES_CLAUSE,
          Lexicon.isA("clause", words.get(i).bare())
              || words.get(i - 1).text().endsWith(";")
              || words.get(i - 1).text().endsWith(":"));
    }
    signals.add(Fit.NAME, !amount && first > 0 && inside.stream().allMatch(Word::isName));
    signals.add(
        clause ? Fit.CLAUSE_LENGTH : Fit.PHRASE_LENGTH, amount ? 0 : Math.log(inside.size()));
  }

  private boolean judgeAmounts(Signals<Fit> signals, Word first, Word last) {
    Dimension asked = question.dimension();
    boolean whole = false;
    for (Amount amount : amounts) {
      if (first.holds(amount.start()) && last.holds(amount.end() - 1)) {
        whole = true;
        if (amount.isNewTo(question.wording(), text)) {
          signals.add(
              asked == null
                  ? Fit.AMOUNT_UNASKED
                  : question.wanted() == Wanted.AMOUNT ? Fit.AMOUNT_ASKED : Fit.AMOUNT_HINTED,
              amount.fit(asked == null ? Dimension.NUMBER : asked, text));
        }
      }
      signals.add(
          Fit.CUTS_AMOUNT,
          (first.start() > amount.start() && first.start() < amount.end())
              || (last.end() > amount.start() && last.end() < amount.end()));
    }
    return whole;
  }

  private void judgeKeywords(Signals<Fit> signals, int first, int last) {
    List<Word> content = words.subList(first, last + 1).stream().filter(Word::isContent).toList();
    signals.add(
        Fit.REPEATS,
        content.isEmpty()
            ? 1
            : (double) content.stream().filter(Word::isAsked).count() / content.size());
    signals.add(
        Fit.LIKE_FOCUS,
        content.stream()
            .filter(word -> !word.isAsked())
            .mapToDouble(Word::likeness)
            .average()
            .orElse(0));
    List<Token> focus = question.focus();
    for (Keyword keyword : inquiry.keywords()) {
      int before = FAR;
      int after = FAR;
      boolean inside = false;
      boolean sameClause = false;
      for (int i : places.get(keyword.token().start())) {
        before = i < first ? Math.min(before, first - i) : before;
        after = i > last ? Math.min(after, i - last) : after;
        inside |= i >= first && i <= last;
        sameClause |= (i < first || i > last) && clauses.same(i, first);
      }
      boolean head = !focus.isEmpty() && focus.get(focus.size() - 1).equals(keyword.token());
      signals.add(Fit.AT_FOCUS, head && (inside || before <= 2 || after <= 1));
      signals.add(Fit.SWALLOWS, inside && !head ? keyword.weight() : 0);
      signals.add(Fit.SAME_CLAUSE, sameClause ? keyword.weight() : 0);
      signals.add(
          before <= after ? Fit.PRECEDED : Fit.FOLLOWED,
          keyword.weight() * Math.exp(-Math.min(before, after) / REACH));
    }
  }

  private void judgeOpening(Signals<Fit> signals, int first, boolean amount) {
    Word opening = words.get(first);
    int lead = first - 1;
    while (lead >= 0 && words.get(lead).is("a", "an", "the")) {
      lead--;
    }
    String before = lead < 0 ? "" : words.get(lead).bare();
    boolean asAsked =
        switch (question.wanted()) {
          case REASON ->
              Lexicon.isA("opens-reason", opening.bare()) || Lexicon.isA("before-reason", before);
          case CONDITION -> Lexicon.isA("opens-condition", opening.bare());
          case PERSON -> Lexicon.isA("before-person", before) || first == 0;
          case PLACE -> Lexicon.isA("before-place", before);
          case METHOD -> Lexicon.isA("before-method", before);
          default -> false;
        };
    signals.add(Fit.OPENS_AS_ASKED, asAsked);
    signals.add(
        Fit.OPENS_BADLY,
        !asAsked && !amount && !opening.isContent() && !opening.is("a", "an", "the"));
    signals.add(Fit.OPENS_MID_PHRASE, !amount && first > 0 && words.get(first - 1).joins(opening));
    signals.add(
        Fit.FOLLOWS_COPULA,
        Lexicon.isA("copula", before) || (lead >= 0 && words.get(lead).text().endsWith(":")));
    List<Token> tokens = question.tokens();
    signals.add(
        Fit.FOLLOWS_PREPOSITION,
        before.equals(tokens.get(tokens.size() - 1).word())
            || (question.asking() > 0 && before.equals(tokens.get(question.asking() - 1).word())));
    List<Word> earlier = words.subList(Math.max(0, first - 4), first);

    for (String limit : limitsAsked) {
      signals.add(
          Fit.SAME_LIMIT, earlier.stream().anyMatch(word -> Lexicon.isA(limit, word.bare())));
    }
  }

  private static int balance(String text) {
    return text.chars().map(c -> c == '(' ? 1 : c == ')' ? -1 : 0).sum();
  }
}
