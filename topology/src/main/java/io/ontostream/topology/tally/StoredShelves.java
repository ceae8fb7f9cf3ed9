package io.ontostream.topology.tally;

import static io.ontostream.topology.runtime.Rows.sortable;

import com.google.common.collect.Lists;
import io.ontostream.events.LedgerEntry;
import io.ontostream.events.Revision;
import io.ontostream.schemas.Topics;
import io.ontostream.topology.runtime.Encoded;
import io.ontostream.topology.runtime.Task;
import java.util.List;
import java.util.Optional;
import org.apache.avro.specific.SpecificRecord;

/**
 * One project's part of the tally's stores. Each write to a published shelf also goes to the {@code
 * ledger} topic, on one partition, so a reader that sees a closed revision has its manifest and its
 * results.
 */
record StoredShelves(Task task, String project) implements Shelves {
  @Override
  public <V extends SpecificRecord> Optional<V> read(Shelf<V> shelf, String name) {
    return task.table(shelf.store()).get(key(name));
  }

  @Override
  public List<String> names(Shelf<?> shelf, int limit) {
    String prefix = key("");
    return Lists.transform(
        task.table(shelf.store()).keys(prefix, limit), key -> key.substring(prefix.length()));
  }

  @Override
  public Optional<byte[]> bytes(Shelf<?> shelf, String name) {
    return task.table(shelf.store()).encoded(key(name)).map(Encoded::bytes);
  }

  <V extends SpecificRecord> void put(Shelf<V> shelf, String name, V value) {
    // The ledger's record is the larger, so one that does not fit leaves the store untouched.
    if (shelf.published()) {
      task.emit(Topics.LEDGER, shelf.ledgerKey(project, name), new LedgerEntry(value));
    }
    task.table(shelf.store()).put(key(name), value);
  }

  void put(Shelf<Revision> shelf, Revision revision) {
    put(shelf, sortable(revision.getSerial()), revision);
  }

  void delete(Shelf<?> shelf, String name) {
    if (shelf.published()) {
      task.emit(Topics.LEDGER, shelf.ledgerKey(project, name), null);
    }
    task.table(shelf.store()).delete(key(name));
  }

  void delete(Shelf<Revision> shelf, Revision revision) {
    delete(shelf, sortable(revision.getSerial()));
  }

  private String key(String name) {
    return project + "/" + name;
  }
}
