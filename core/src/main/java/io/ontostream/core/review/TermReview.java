package io.ontostream.core.review;

import io.ontostream.events.Finding;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the reviewer made of a term.
 *
 * @param findings likeliest first
 * @param undecided why the review could not be finished, or null where it was
 * @param readerUnsure whether the term has a text that the reader read in no way, or only
 *     doubtfully
 */
public record TermReview(
    List<Finding> findings, @Nullable String undecided, boolean readerUnsure) {}
