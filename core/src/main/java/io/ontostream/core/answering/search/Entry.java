package io.ontostream.core.answering.search;

import io.ontostream.core.text.Stems;
import io.ontostream.events.Passage;

/**
 * A passage in the form in which it is searched.
 *
 * @param context its nearest heading, its lead-in and its column names
 * @param outer the headings further out, and its manual's title and file name
 * @param runsOn whether it follows the entry before it, with no heading between them
 */
public record Entry(
    int id, Passage passage, Stems text, Stems context, Stems outer, boolean runsOn) {}
