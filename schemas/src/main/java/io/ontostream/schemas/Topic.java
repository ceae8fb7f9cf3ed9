package io.ontostream.schemas;

import org.apache.avro.specific.SpecificRecord;

/** A topic's name before any prefix, the type of its values, and how long they are kept. */
public record Topic<V extends SpecificRecord>(String name, Class<V> type, Keeping keeping) {
  public enum Keeping {
    /** For the configured retention time. */
    EVENTS,
    /**
     * As events, and for as long as a processor has yet to take them. Kafka's retention cannot say
     * that, so it is off, and the tally's process deletes them.
     */
    WORK,
    /** As work, and on disk before the writer is told so. */
    ACKNOWLEDGED,
    /** As events, on one partition, so that any member of a share group can take any record. */
    QUEUE,
    /** The last value of each key, for as long as the key lives. */
    STATE;

    public boolean awaitsItsReaders() {
      return this == WORK || this == ACKNOWLEDGED;
    }
  }
}
