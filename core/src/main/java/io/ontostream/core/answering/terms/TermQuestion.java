package io.ontostream.core.answering.terms;

import io.ontostream.core.answering.text.Lexicon;
import io.ontostream.core.answering.text.Question;
import io.ontostream.core.text.Stems;
import io.ontostream.core.text.Token;
import io.ontostream.core.text.Words;
import java.util.ArrayList;
import java.util.Comparator;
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
        withShortenedNames(question, named, terms).stream()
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

  /** Whether it asks "what" or "which", or is a request or a bare name. */
  boolean isOpen() {
    return switch (question.wanted()) {
      case THING -> true;
      case AMOUNT, METHOD -> !reads("how");
      case YES_OR_NO -> reads("(?:can|could) (?:you|u)|are there");
      default -> false;
    };
  }

  /** "A pump" speaks of pumps in general, where "the pump" may be one in the plant. */
  boolean isGeneral() {
    return reads("an? X") && !reads("the X");
  }

  boolean has(String wordClass) {
    return frame.stream().anyMatch(token -> Lexicon.isA(wordClass, token.word()));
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

  /** Takes "air handler" for "air handler unit", where no name covers the whole phrase. */
  private static List<Named> withShortenedNames(
      Question question, List<Named> named, TermIndex terms) {
    List<Named> all = new ArrayList<>(named);
    List<Token> tokens = question.tokens();
    for (int first = 0, end = 0; end <= tokens.size(); end++) {
      if (end < tokens.size() && !isFrameWord(tokens.get(end))) {
        continue;
      }
      if (end - first > 1) {
        int start = tokens.get(first).start();
        int stop = tokens.get(end - 1).end();
        if (named.stream().noneMatch(name -> name.start() <= start && name.end() >= stop)) {
          terms
              .completing(Stems.of(question.text().substring(start, stop)))
              .ifPresent(
                  term -> {
                    all.removeIf(name -> name.end() > start && name.start() < stop);
                    all.add(new Named(terms.taxonomy().preferred(term), term, start, stop));
                  });
        }
      }
      first = end + 1;
    }
    all.sort(Comparator.comparingInt(Named::start));
    return all;
  }

  static boolean isFrameWord(Token token) {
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
          .forEach(text -> stems.addAll(Stems.of(text).stems()));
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
              && (terms.taxonomy().lineage(last.term()).contains(name.term())
                  || Stems.of(terms.label(last.term())).has(Stems.of(terms.label(name.term()))));
      if (!repeat) {
        kept.add(name);
      }
    }
    return kept;
  }
}
