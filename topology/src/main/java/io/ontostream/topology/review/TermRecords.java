package io.ontostream.topology.review;

import io.ontostream.events.TermEvent;
import io.ontostream.schemas.Catalogue;
import io.ontostream.schemas.Topic;
import org.apache.kafka.clients.producer.ProducerRecord;

/** Where a term's records go. */
public final class TermRecords {
  private TermRecords() {}

  /**
   * A record for {@code terms} or {@code findings}. The terms of large commits keep to the upper
   * half of the partitions, so that those of small commits never queue behind them.
   */
  public static ProducerRecord<String, byte[]> of(
      Catalogue catalogue, Topic<TermEvent> topic, TermEvent event) {
    return catalogue.record(
        topic, partition(catalogue.layout().partitions(), event), key(event), event);
  }

  static String key(TermEvent event) {
    return event.getProject() + "/" + event.getFingerprint();
  }

  private static int partition(int partitions, TermEvent event) {
    int quick = (partitions + 1) / 2;
    int hash = event.getFingerprint().hashCode();
    return event.getBulk() && partitions > 1
        ? quick + Math.floorMod(hash, partitions - quick)
        : Math.floorMod(hash, quick);
  }
}
