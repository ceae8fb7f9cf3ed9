package io.ontostream.core.query.graph;

import java.time.Duration;
import org.eclipse.rdf4j.model.ValueFactory;
import org.eclipse.rdf4j.query.algebra.evaluation.TripleSource;
import org.eclipse.rdf4j.query.algebra.evaluation.impl.EvaluationStatistics;

/** Statements as RDF4J's engine reads them, for as long as a deadline allows. */
public abstract class TimedSource implements TripleSource {
  private final Duration allowed;
  private final long deadline;

  protected TimedSource(Duration allowed) {
    this.allowed = allowed;
    this.deadline = System.nanoTime() + allowed.toNanos();
  }

  /** How many statements a pattern matches, so that the engine starts from the rarest. */
  protected abstract EvaluationStatistics statistics();

  @Override
  public final ValueFactory getValueFactory() {
    return Nodes.FACTORY;
  }

  /** Throws {@link Sparql.Refused} once the time is up. */
  public final void checkDeadline() {
    if (System.nanoTime() - deadline > 0) {
      throw new Sparql.Refused("The query ran for more than " + allowed.toSeconds() + " s.", null);
    }
  }
}
