package io.ontostream.topology.runtime;

import com.google.common.base.Strings;
import io.ontostream.schemas.Catalogue;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.apache.avro.specific.SpecificRecord;
import org.apache.kafka.common.serialization.StringSerializer;
import org.apache.kafka.streams.state.KeyValueIterator;
import org.apache.kafka.streams.state.ReadOnlyKeyValueStore;

/** Reads a store whose keys start with a project. Any thread may. */
public class Rows<V extends SpecificRecord> {
  private final ReadOnlyKeyValueStore<String, Encoded<V>> store;
  private final Lease lease;

  /** For a store that the process keeps as long as it runs. */
  public Rows(ReadOnlyKeyValueStore<String, Encoded<V>> store) {
    this(store, new Lease());
  }

  Rows(ReadOnlyKeyValueStore<String, Encoded<V>> store, Lease lease) {
    this.store = store;
    this.lease = lease;
  }

  /** A number as part of a key, padded so that keys sort as the numbers do. */
  public static String sortable(long number) {
    return Strings.padStart(Long.toString(number), 12, '0');
  }

  public Optional<V> get(String key) {
    return encoded(key).map(Encoded::decode);
  }

  public Optional<Encoded<V>> encoded(String key) {
    return lease.during(() -> Optional.ofNullable(store.get(key)));
  }

  public List<String> keys(String prefix) {
    return keys(prefix, Integer.MAX_VALUE);
  }

  /** The first keys with this prefix, in order. */
  public List<String> keys(String prefix, int limit) {
    return first(
        limit,
        () -> prefix.isEmpty() ? store.all() : store.prefixScan(prefix, new StringSerializer()));
  }

  /** The keys that have this prefix and come after the given one. */
  List<String> keysAfter(String key, String prefix, int limit) {
    return first(limit, () -> store.range(key + '\0', null)).stream()
        .filter(next -> next.startsWith(prefix))
        .toList();
  }

  /** The projects of the keys {@code project/…}, at the cost of one seek each. */
  public List<String> projects() {
    List<String> projects = new ArrayList<>();
    List<String> next = keys("", 1);
    while (!next.isEmpty()) {
      String project = Catalogue.project(next.get(0));
      projects.add(project);
      next = first(1, () -> store.range(project + (char) ('/' + 1), null));
    }
    return projects;
  }

  private List<String> first(int limit, Supplier<KeyValueIterator<String, Encoded<V>>> scan) {
    return lease.during(
        () -> {
          List<String> keys = new ArrayList<>();
          try (KeyValueIterator<String, Encoded<V>> rows = scan.get()) {
            while (keys.size() < limit && rows.hasNext()) {
              keys.add(rows.next().key);
            }
          }
          return keys;
        });
  }
}
