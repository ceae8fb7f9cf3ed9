package io.ontostream.topology.upgrade;

import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.MoreCollectors;
import io.ontostream.events.LedgerEntry;
import io.ontostream.schemas.Catalogue;
import io.ontostream.schemas.Topic;
import io.ontostream.schemas.Topics;
import io.ontostream.topology.extract.InboxStores;
import io.ontostream.topology.extract.KnownFingerprints;
import io.ontostream.topology.generation.AssistantApplication;
import io.ontostream.topology.runtime.Encoded;
import io.ontostream.topology.runtime.Offloader;
import io.ontostream.topology.runtime.Output;
import io.ontostream.topology.runtime.PerRecordApplication;
import io.ontostream.topology.runtime.Store;
import io.ontostream.topology.tally.Shelf;
import java.util.List;
import org.apache.avro.specific.SpecificRecord;
import org.jspecify.annotations.Nullable;

/**
 * Where each entry of format 1 belongs now. That format gave every application one store, {@code
 * state}, and told its kinds of entries apart by the start of their keys.
 */
final class Format1 {
  /** The tally is last: every installation has its topic, so that one's end marks the upgrade's. */
  static final ImmutableList<String> APPLICATIONS =
      ImmutableList.of(
          "extractor", "reviewer", "questioner", "injector", "assistant", "answerer", "tally");

  private static final Splitter PARTS = Splitter.on('/');

  /** A record of an old store's topic. A null value deletes the key. */
  @SuppressWarnings(
      "ArrayRecordComponent") // Kafka hands over an array, and these are not compared.
  record Entry(String application, int partition, String key, byte @Nullable [] value) {}

  private final Catalogue catalogue;

  Format1(Catalogue catalogue) {
    this.catalogue = catalogue;
  }

  /** The old store's topic. */
  static Topic<?> changelog(String application) {
    return new Store<>("state", LedgerEntry.class).changelog(application);
  }

  /**
   * The records that put the entry in its store's topic, and on the ledger where it belongs there.
   */
  List<Output<?>> move(Entry entry) {
    List<String> parts = PARTS.limit(2).splitToList(entry.key());
    String kind = parts.get(0);
    String rest = parts.get(1);
    return switch (kind) {
      case "ontology.changes" -> List.of(inbox(entry, InboxStores.ONTOLOGIES, rest));
      case "document.changes" -> List.of(inbox(entry, InboxStores.MANUALS, rest));
      case "fingerprints" -> List.of(asItIs(entry, KnownFingerprints.STORE, rest));
      case "spent" -> List.of(asItIs(entry, AssistantApplication.SPENT, rest));
      case "parked" -> List.of(parked(entry, rest));
      default ->
          shelved(
              entry,
              Shelf.ALL.stream()
                  .filter(shelf -> shelf.store().name().equals(kind))
                  .collect(MoreCollectors.onlyElement()),
              rest);
    };
  }

  private Output<?> inbox(Entry entry, InboxStores stores, String rest) {
    List<String> parts = PARTS.limit(2).splitToList(rest);
    Store<?> store =
        switch (parts.get(0)) {
          case "project" -> stores.projects();
          case "content" -> stores.commits();
          default -> stores.queue();
        };
    return asItIs(entry, store, parts.get(1));
  }

  /** A question's key is its id, so each takes its turn as a project of its own. */
  private Output<?> parked(Entry entry, String rest) {
    List<String> parts = PARTS.limit(3).splitToList(rest);
    Topic<?> topic = parts.get(0).equals(Topics.QUERIES.name()) ? Topics.QUERIES : Topics.TERMS;
    String key = parts.get(2);
    return asItIs(
        entry,
        PerRecordApplication.parked(topic),
        Offloader.key(key, Long.parseLong(parts.get(1)), key));
  }

  private <V extends SpecificRecord> List<Output<?>> shelved(
      Entry entry, Shelf<V> shelf, String key) {
    LedgerEntry value = decoded(entry, LedgerEntry.class);
    Output<V> stored =
        output(
            entry,
            shelf.store(),
            key,
            value == null ? null : shelf.store().type().cast(value.getContent()));
    if (!shelf.published()) {
      return List.of(stored);
    }
    List<String> parts = PARTS.limit(2).splitToList(key);
    String ledgerKey = shelf.ledgerKey(parts.get(0), parts.get(1));
    return List.of(
        stored, Output.of(catalogue, Topics.LEDGER, entry.partition(), ledgerKey, value));
  }

  private <V extends SpecificRecord> Output<V> asItIs(Entry entry, Store<V> store, String key) {
    return output(entry, store, key, decoded(entry, store.type()));
  }

  private <V extends SpecificRecord> @Nullable V decoded(Entry entry, Class<V> type) {
    return entry.value() == null ? null : catalogue.serde(type).decode(entry.value());
  }

  private <V extends SpecificRecord> Output<V> output(
      Entry entry, Store<V> store, String key, @Nullable V value) {
    return new Output<>(
        store.changelog(entry.application()),
        entry.partition(),
        key,
        value == null ? null : Encoded.of(catalogue.serde(store.type()), value));
  }
}
