package io.ontostream.topology.review;

import io.ontostream.events.ReviewedTerm;
import io.ontostream.events.TermEvent;
import io.ontostream.schemas.Catalogue;
import io.ontostream.schemas.Topic;
import io.ontostream.schemas.Topics;
import io.ontostream.topology.runtime.Output;

/** Where a term's records go. */
public final class TermRecords {
  private TermRecords() {}

  /**
   * A record for {@code terms} or {@code findings}. The terms of large commits keep to the upper
   * half of the partitions, so that those of small commits never queue behind them.
   */
  public static Output<TermEvent> of(Catalogue catalogue, Topic<TermEvent> topic, TermEvent event) {
    return Output.of(
        catalogue, topic, partition(catalogue.layout().partitions(), event), key(event), event);
  }

  /** A record for {@code competency.questions}. */
  public static Output<ReviewedTerm> reviewed(
      Catalogue catalogue, TermEvent event, ReviewedTerm reviewed) {
    reviewed.setProject(event.getProject());
    reviewed.setSerial(event.getSerial());
    reviewed.setPredecessor(event.getPredecessor());
    if (reviewed.getUndecided() != null) {
      reviewed.setContent(event.getContent());
    }
    return Output.of(catalogue, Topics.COMPETENCY_QUESTIONS, key(event), reviewed);
  }

  /** Over how many partitions the terms of the event's commit are spread. */
  public static int spread(int partitions, TermEvent event) {
    return event.getBulk() ? Math.max(1, partitions / 2) : (partitions + 1) / 2;
  }

  private static String key(TermEvent event) {
    return event.getProject() + "/" + event.getFingerprint();
  }

  private static int partition(int partitions, TermEvent event) {
    int spread = spread(partitions, event);
    int first = event.getBulk() ? partitions - spread : 0;
    return first + Math.floorMod(event.getFingerprint().hashCode(), spread);
  }
}
