package io.ontostream.core.answering.search;

import io.ontostream.core.answering.search.Keyword.Role;
import io.ontostream.core.answering.terms.Named;
import io.ontostream.core.answering.text.Lexicon;
import io.ontostream.core.answering.text.Polarity;
import io.ontostream.core.answering.text.Qualifier;
import io.ontostream.core.answering.text.Question;
import io.ontostream.core.answering.text.Question.Wanted;
import io.ontostream.core.text.Dimension;
import io.ontostream.core.text.Token;
import io.ontostream.core.text.Words;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Tells how much hangs on each word of a question, from where it stands. */
record Roles(Question question, List<Named> named) {
  private static final Pattern SENTENCE_END = Pattern.compile("[.?!] ");

  List<Role> of(List<Token> words) {
    List<Role> roles = words.stream().map(this::role).toList();
    // "I forgot a sock. Can I add laundry?": what comes before a whole question is only its story.
    int start =
        SENTENCE_END
            .matcher(question.text())
            .results()
            .mapToInt(MatchResult::end)
            .filter(end -> end <= askingStart())
            .max()
            .orElse(0);
    List<Token> deed = question.deed();
    boolean whole =
        deed.size() > 1
            && deed.get(0).start() >= start
            && words.contains(deed.get(1))
            && role(deed.get(1)) != Role.LIGHT
            && question.wanted() != Wanted.AMOUNT;
    return IntStream.range(0, words.size())
        .mapToObj(i -> whole && words.get(i).end() < start ? Role.LIGHT : roles.get(i))
        .toList();
  }

  private int askingStart() {
    List<Token> deed = question.deed();
    return deed.isEmpty() ? 0 : deed.get(0).start();
  }

  private Role role(Token token) {
    List<Token> tokens = question.tokens();
    String word = token.word();
    int at = tokens.indexOf(token);
    String before = at > 0 ? tokens.get(at - 1).word() : "";
    boolean degree = before.equals("how") && Dimension.askedBy(word) != null;
    boolean unit = Dimension.BY_UNIT.containsKey(word) && before.matches("many|in|an?|per");
    Qualifier qualifier = Qualifier.at(tokens, at);
    if (degree
        || unit
        || (Lexicon.isA("measure", word)
            && (question.wanted() == Wanted.AMOUNT || !word.equals("press")))) {
      return Role.MEASURE;
    } else if (question.state(token) == Polarity.DENIED
        && at == tokens.size() - 1
        && Lexicon.isA("light", word)
        && !Lexicon.isA("functioning", word)) {
      // "The brake does not hold" has no other word for what is wrong.
      return Role.ESSENTIAL;
    } else if (before.matches("who|too") || isALiquidsLevel(at)) {
      return Role.ESSENTIAL;
    } else if ((Lexicon.isA("light", word) && !question.text().startsWith("-", token.end()))
        || Lexicon.isA("setting", word)
        || question.bringsInAState(token)) {
      return Role.LIGHT;
    }
    boolean figure = question.wanted() == Wanted.AMOUNT;
    boolean counts = Character.isDigit(word.charAt(0)) && at > 0 && tokens.get(at - 1).isContent();
    List<Token> deed = question.deed();
    boolean done =
        deed.contains(token)
            && (token.equals(deed.get(0))
                ? qualifier != null && question.wanted() == Wanted.METHOD
                : token.equals(deed.get(deed.size() - 1)));
    if (counts
        || done
        || (figure && qualifier != null && !qualifier.isEvent())
        || ((figure || question.wanted() == Wanted.PLACE) && question.focus().contains(token))) {
      return Role.ESSENTIAL;
    }
    return deed.contains(token)
            || question.focus().contains(token)
            || isInNounPhrase(at)
            || named.stream().anyMatch(name -> name.term().isOWLClass() && name.covers(token))
        ? Role.THING
        : Role.PLAIN;
  }

  /** With no other quantity named, "high level" is a quantity, and no word for any figure. */
  private boolean isALiquidsLevel(int at) {
    List<Token> tokens = question.tokens();
    return tokens.get(at).word().equals("level")
        && (at == 0 || !tokens.get(at - 1).word().matches("what|which"))
        && IntStream.range(0, tokens.size())
            .allMatch(
                other ->
                    !tokens.get(other).isContent()
                        || Qualifier.at(tokens, other) != null
                        || Lexicon.isA("idle", tokens.get(other).word())
                        || Lexicon.isA("setting", tokens.get(other).word()));
  }

  /** In a run of content words after an article or a preposition, and not its closing verb. */
  private boolean isInNounPhrase(int at) {
    List<Token> tokens = question.tokens();
    int first = at;
    while (first > 0 && tokens.get(first - 1).isContent()) {
      first--;
    }
    String opener = first > 0 ? tokens.get(first - 1).word() : "";
    boolean closes =
        at > first
            && (at + 1 == tokens.size() || !tokens.get(at + 1).isContent())
            && Words.looksLikeVerb(tokens.get(at).word());
    return !closes
        && (Words.isA("determiner", opener)
            || (Words.isA("preposition", opener) && !opener.equals("to")));
  }
}
