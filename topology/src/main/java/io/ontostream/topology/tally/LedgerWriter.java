package io.ontostream.topology.tally;

import static io.ontostream.topology.runtime.StateReader.sortable;

import io.ontostream.events.LedgerEntry;
import io.ontostream.events.Revision;
import io.ontostream.schemas.AvroSerde;
import io.ontostream.topology.runtime.State;
import io.ontostream.topology.tally.Ledger.Shelf;
import org.apache.avro.specific.SpecificRecord;

/** Writes one project's part of the tally's store, on the stream thread. */
record LedgerWriter(State state, AvroSerde<LedgerEntry> serde, Ledger ledger) {
  void put(Shelf shelf, String name, SpecificRecord content) {
    state.put(ledger.key(shelf, name), serde.encode(new LedgerEntry(content)));
  }

  void put(Shelf shelf, Revision revision) {
    put(shelf, sortable(revision.getSerial()), revision);
  }

  void delete(Shelf shelf, String name) {
    state.delete(ledger.key(shelf, name));
  }

  void delete(Shelf shelf, Revision revision) {
    delete(shelf, sortable(revision.getSerial()));
  }
}
