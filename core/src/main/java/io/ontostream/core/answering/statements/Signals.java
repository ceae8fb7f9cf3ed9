package io.ontostream.core.answering.statements;

import java.util.List;
import java.util.Map;

/**
 * What is known of how well a statement answers a question.
 *
 * @param words for each word of the question that the statement lacks
 */
public record Signals(Map<OfStatement, Double> statement, List<Map<OfWord, Double>> words) {
  /** Whether the statement is about what was asked. Each is about 0 to 1. */
  public enum OfStatement {
    ALWAYS,
    /** A figure was asked for. */
    FIGURE,
    /** The cosine of the question and the passage. */
    MEANING,
    /** It has every word that matters. */
    EXACT,
    /** The share of the question that is names which it has itself, and not through a heading. */
    SAID,
    /** The share of the question that is light words which it lacks. */
    LIGHT_UNSAID,
    /** How many of the question's names for things it has, in thirds. */
    ANCHORS,

    /** The share of the question's neighbouring words that are neighbours in it too. */
    TOGETHER,
    /** Its modifiers and qualifiers that nobody asked for, in thirds. */
    EXTRAS,
    /** How far its heading, or its row's label, is the question. */
    HEADED,
    /** It has the form that was asked for: a step, a reason, a figure of the very dimension. */
    SUITS,
    /** It has a form that was not asked for: a schedule or a limit, for a way or a remedy. */
    UNSUITED,
    /** The question asks which, and it does not say. */
    UNSPECIFIED,
    /** It is in a general document, and the question names a unit. */
    GENERAL
  }

  /** Whether a word that the statement lacks was only the asker's way of putting it. */
  public enum OfWord {
    ALWAYS,
    FIGURE,
    /** The word's share of the question's weight. */
    WEIGHT,
    /** The cosine of the word and the likest of the passage, each as its sentence colours it. */
    LIKENESS,
    /** WordNet gives it as akin to a word that no other has claimed. */
    KIN,
    /** It is elsewhere in the sentence, or in one beside it. */
    NEARBY,
    /** The unit's manuals use it, and so would have used it here. */
    IN_USE,
    /** It names an object or a stuff. */
    CONCRETE,

    /** It is used as a verb. */
    VERB,
    /** The logarithm of how many senses that verb has: "change" has many, "calibrate" few. */
    VAGUE_VERB,
    /** It names a dimension. */
    MEASURE,
    /** It is a service, such as "replace". */
    SERVICE,
    /** It is an adjective or an adverb. */
    DESCRIBING,
    /** It is what is asked for, or the action's object. */
    ESSENTIAL,
    /** How many of the question's other names for things the statement has, in quarters. */
    CORROBORATED,
    /** The statement has the rest of its compound, with another word in its place. */
    DISPLACED
  }
}
