package io.ontostream.core.review.checks.restrictions;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.Lists;
import io.ontostream.core.ontology.Term;
import io.ontostream.core.ontology.told.Condition;
import io.ontostream.core.ontology.told.PropertyEnd;
import io.ontostream.core.text.Label;
import io.ontostream.core.text.Sentences;
import io.ontostream.core.text.Token;
import io.ontostream.core.text.Tokenizer;
import io.ontostream.core.text.Words;
import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;
import org.semanticweb.owlapi.model.OWLAxiom;

/** Tells a text that states a rule of a term from one that says what the term is. */
final class Rules {
  /** A longer text is an essay, in which one rule is hard to tell from the rest. */
  private static final int LONGEST = 300;

  /**
   * "A pump is a ...", "Catalysis of ...", "Any process that ...": a noun phrase, or a copula and
   * one.
   */
  private static final Pattern DEFINING =
      Pattern.compile(
          "(?i)^[^.,;]{0,80}?\\b(?:(?:is|are) (?:an?|the|any|defined)|refers to|represents|denotes|describes|defines|identifies|specifies)\\b"
              + "|^(?:(?:an?|the|any) )?(?:[\\w-]+ ){1,4}(?:that|which|who|whose|where|in which)\\b");

  /** The most words of a rule that has no binding word: "A pump has a seal". */
  private static final int SHORT = 16;

  private static final Pattern BINDING =
      Pattern.compile(
          "(?i)\\b(?:every|each|all|must|shall|should|needs?|always|never|no|not|cannot|only|exactly|at least|at most|than|up to|without|nothing|ha(?:s|ve) to|two|three|four|five|six)\\b");

  /** A mass noun takes no article: "[Hard coal] is coal with ...", but "... is mined by". */
  private static final Pattern KIND_OF =
      Pattern.compile(
          "(?:is|are) (?!(?:\\w+(?:ed|ly)|driven|given|taken|written|chosen|overseen|made|built|held|led|run|part|in|on|at|not|never|always) )");

  private Rules() {}

  static boolean statesRule(Term term, String text) {
    List<String> name = Label.of(term.label()).lemmas();
    // Most terms of a large ontology end here.
    if (text.length() > LONGEST
        || name.isEmpty()
        || Collections.indexOfSubList(lemmas(text), name) < 0
        || term.allAxioms().stream().noneMatch(Rules::restricts)) {
      return false;
    }
    List<String> sentences = Sentences.of(text);
    for (String sentence : sentences) {
      List<String> words = lemmas(sentence);
      int named = Collections.indexOfSubList(words, name);
      boolean plain =
          sentences.size() == 1
              && (named == 0 || (named == 1 && Words.isA("determiner", words.get(0))))
              && words.stream()
                  .skip(named + (long) name.size())
                  .anyMatch(word -> word.matches("\\w+"))
              && words.size() <= SHORT;
      if (named >= 0 && (plain || BINDING.matcher(sentence).find())) {
        String rest =
            Tokenizer.tokens(sentence).stream()
                .skip(named + (long) name.size())
                .map(Token::word)
                .collect(joining(" "));
        return !DEFINING.matcher(text).find() && !KIND_OF.matcher(rest).lookingAt();
      }
    }
    return false;
  }

  private static boolean restricts(OWLAxiom axiom) {
    return !Condition.in(axiom).isEmpty()
        || PropertyEnd.of(axiom).filter(end -> !end.restrictions().isEmpty()).isPresent();
  }

  private static List<String> lemmas(String text) {
    return Lists.transform(Tokenizer.tokens(text), Token::lemma);
  }
}
