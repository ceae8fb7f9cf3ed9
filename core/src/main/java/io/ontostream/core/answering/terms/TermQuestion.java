package io.ontostream.core.answering.terms;

import io.ontostream.core.answering.text.Lexicon;
import io.ontostream.core.answering.text.Question;
import io.ontostream.core.answering.text.Wording;
import io.ontostream.core.language.Token;
import io.ontostream.core.language.Words;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;
import org.semanticweb.owlapi.model.OWLEntity;

/**
 * A question seen as terms in a frame: "which kinds of X are there". It is about the ontology when
 * nothing else is left over.
 *
 * @param subjects the classes and individuals that it names, in order
 * @param frame its words outside those names
 * @param rest the words of the frame that no question about an ontology has
 */
record TermQuestion(Question question, List<Named> subjects, List<Token> frame, List<Token> rest) {
  private static final List<String> FRAME_WORDS =
      List.of(
          "idle",
          "frame",
          "kinds",
          "kind",
          "parent",
          "under",
          "part",
          "holding",
          "expansion",
          "alias",
          "same",
          "difference",
          "define");

  static TermQuestion of(Question question, List<Named> named, TermIndex terms) {
    List<Named> things =
        named.stream()
            .filter(name -> name.term().isOWLClass() || name.term().isOWLNamedIndividual())
            .toList();
    // An ontology may well have a class "part", which "the parts of a pump" does not name.
    List<Named> subjects =
        things.stream()
            .filter(
                name ->
                    !question.tokens().stream()
                        .filter(name::covers)
                        .allMatch(TermQuestion::isFrameWord))
            .toList();
    List<Named> chosen =
        subjects.isEmpty() && !things.isEmpty()
            ? things.subList(things.size() - 1, things.size())
            : subjects;
    List<Token> frame =
        question.tokens().stream()
            .filter(token -> chosen.stream().noneMatch(name -> name.covers(token)))
            .toList();
    Set<String> implied = implied(chosen, terms);
    List<Token> rest =
        frame.stream()
            .filter(token -> !isFrameWord(token) && !implied.contains(Words.stem(token.word())))
            .toList();
    return new TermQuestion(question, withoutRepeats(question, chosen, terms), frame, rest);
  }

  OWLEntity subject(int index) {
    return subjects.get(index).term();
  }

  boolean has(String wordClass) {
    return place(wordClass) >= 0;
  }

  /** Where the frame's first word of a class starts, or -1. */
  int place(String wordClass) {
    return frame.stream()
        .filter(token -> Lexicon.isA(wordClass, token.word()))
        .mapToInt(Token::start)
        .findFirst()
        .orElse(-1);
  }

  /** Whether the frame matches, as lower-case words with an X for each name. */
  boolean reads(String regex) {
    StringBuilder shape = new StringBuilder(" ");
    for (Token token : question.tokens()) {
      if (frame.contains(token)) {
        shape.append(token.word()).append(' ');
      } else if (subjects.stream().anyMatch(name -> name.start() == token.start())) {
        shape.append("X ");
      }
    }
    return shape.toString().matches(".* (?:" + regex + ") .*");
  }

  private static boolean isFrameWord(Token token) {
    return token.isFunctionWord()
        || FRAME_WORDS.stream().anyMatch(wordClass -> Lexicon.isA(wordClass, token.word()));
  }

  /** The ontology's own name, and words that only repeat a name, as in "a UPS supply". */
  private static Set<String> implied(List<Named> subjects, TermIndex terms) {
    Set<String> stems = new HashSet<>();
    for (Named name : subjects) {
      Stream.concat(
              terms.names(name.term()).stream(),
              Stream.of(Prefixes.of(name.term().getIRI()).toLowerCase(Locale.ROOT)))
          .forEach(text -> stems.addAll(Wording.of(text).stems()));
    }
    return stems;
  }

  /** "A relief valve (PRV)" and "a centrifugal pump machine" each name one thing. */
  private static List<Named> withoutRepeats(Question question, List<Named> names, TermIndex terms) {
    List<Named> kept = new ArrayList<>();
    for (Named name : names) {
      Named last = kept.isEmpty() ? null : kept.get(kept.size() - 1);
      boolean repeat =
          last != null
              && (question.wanted() != Question.Wanted.YES_OR_NO || names.size() > 2)
              && question.text().substring(last.end(), name.start()).matches("[ (]*")
              && terms.taxonomy().lineage(last.term()).contains(name.term());
      if (!repeat) {
        kept.add(name);
      }
    }
    return kept;
  }
}
