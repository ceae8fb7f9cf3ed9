package io.ontostream.core.answering;

import io.ontostream.core.answering.scope.Holdings;
import io.ontostream.core.answering.search.ManualIndex;
import io.ontostream.core.answering.statements.Candidate;
import io.ontostream.core.answering.statements.Reading;
import io.ontostream.core.answering.statements.Signals;
import io.ontostream.core.answering.terms.TermIndex;
import io.ontostream.core.answering.text.LiveData;
import io.ontostream.events.Query;
import java.util.List;

/** What the confidence is fitted to: every answer that the exact rules leave open. */
public final class Examples {
  /** An answer that could be given, with its signals. */
  public record Example(String answer, Signals signals) {}

  private final Holdings holdings;
  private final ManualIndex manuals;

  public Examples(TermIndex terms, ManualIndex manuals) {
    this.manuals = manuals;
    holdings = new Holdings(terms, manuals);
  }

  public List<Example> of(Query query) {
    Request request = Request.of(query, holdings, manuals);
    if (request.measured() != null
        || !request.scope().subject().unknown().isEmpty()
        || LiveData.isAskedBy(request.question())) {
      return List.of();
    }
    Reading reading = request.reading();
    ManualAnswers answers = new ManualAnswers(reading);
    return reading.candidates().stream()
        .filter(Candidate::isOpen)
        .map(one -> new Example(answers.alone(one.match()), one.signals()))
        .toList();
  }
}
