package io.ontostream.core.answering;

import io.ontostream.events.AnswerOrigin;
import io.ontostream.events.Source;
import java.util.List;

/**
 * An answer that has not passed the citation gate yet.
 *
 * @param preface our own words in front of the short answer: whose it is, or how a reading compares
 * @param answer the short answer in the manuals' words, with no citation marks
 * @param note what else a reader should know, such as which revision holds
 * @param terms the IRIs to cite
 * @param unread the words of the question that the sources have only by likeness, or not at all
 */
public record Draft(
    AnswerOrigin origin,
    String preface,
    String answer,
    String note,
    List<String> terms,
    List<Source> sources,
    List<String> unread) {}
