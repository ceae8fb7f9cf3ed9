package io.ontostream.topology.tally;

import com.google.common.collect.Lists;
import io.ontostream.events.LedgerEntry;
import io.ontostream.topology.runtime.Encoded;
import io.ontostream.topology.runtime.Rows;
import java.util.List;
import java.util.Optional;
import org.apache.avro.specific.SpecificRecord;

/** One project's part of a copy of the {@code ledger} topic. */
record PublishedShelves(Rows<LedgerEntry> rows, String project) implements Shelves {
  @Override
  public <V extends SpecificRecord> Optional<V> read(Shelf<V> shelf, String name) {
    return rows.get(shelf.ledgerKey(project, name))
        .map(entry -> shelf.store().type().cast(entry.getContent()));
  }

  @Override
  public List<String> names(Shelf<?> shelf, int limit) {
    String prefix = shelf.ledgerKey(project, "");
    return Lists.transform(rows.keys(prefix, limit), key -> key.substring(prefix.length()));
  }

  @Override
  public Optional<byte[]> bytes(Shelf<?> shelf, String name) {
    return rows.encoded(shelf.ledgerKey(project, name)).map(Encoded::bytes);
  }
}
