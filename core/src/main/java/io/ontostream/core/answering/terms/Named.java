package io.ontostream.core.answering.terms;

import io.ontostream.core.text.Token;
import org.semanticweb.owlapi.model.OWLEntity;

/**
 * Characters {@code start} up to {@code end} of a text name a term.
 *
 * @param term the one to cite, among those that are equivalent to the one that is written
 */
public record Named(OWLEntity term, OWLEntity written, int start, int end) {
  public boolean covers(Token token) {
    return token.start() >= start && token.end() <= end;
  }
}
