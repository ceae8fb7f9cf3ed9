package io.ontostream.topology.tally;

import java.util.List;
import java.util.Optional;
import org.apache.avro.specific.SpecificRecord;

/** One project's shelves: the tally's own stores, or a copy of the {@code ledger} topic. */
interface Shelves {
  <V extends SpecificRecord> Optional<V> read(Shelf<V> shelf, String name);

  /** The first names on a shelf, in order. */
  List<String> names(Shelf<?> shelf, int limit);

  default List<String> names(Shelf<?> shelf) {
    return names(shelf, Integer.MAX_VALUE);
  }

  /** The value as it is stored, for telling whether it has changed. */
  Optional<byte[]> bytes(Shelf<?> shelf, String name);
}
