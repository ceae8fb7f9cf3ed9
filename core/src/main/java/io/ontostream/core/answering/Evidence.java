package io.ontostream.core.answering;

import io.ontostream.events.Source;
import java.util.List;

/**
 * What a language model is shown in order to answer a query.
 *
 * @param sources quotes that pass the citation gate as they stand, the likeliest first
 * @param hints the terms that may be cited
 */
public record Evidence(String question, List<Source> sources, List<Hint> hints) {
  /** A term; its definition may be empty. */
  public record Hint(String iri, String label, String definition) {}
}
