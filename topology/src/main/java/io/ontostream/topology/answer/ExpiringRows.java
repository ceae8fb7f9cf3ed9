package io.ontostream.topology.answer;

import static io.ontostream.topology.runtime.Rows.sortable;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterators;
import io.ontostream.events.QuestionRow;
import java.time.Duration;
import java.util.List;
import org.apache.kafka.streams.KeyValue;
import org.apache.kafka.streams.state.KeyValueIterator;
import org.apache.kafka.streams.state.KeyValueStore;

/**
 * Writes rows that go when they are older than a retention time. A global store has no timers, so
 * an index by time stands beside the rows, and each write removes a few that are due.
 */
final class ExpiringRows {
  /** No project's name starts with a slash. */
  private static final String BY_TIME = "/";

  private static final int REMOVED_A_WRITE = 4;

  private final Duration retention;

  /** A search from the very start would pass over all that was ever removed. */
  private String lastRemoved = BY_TIME;

  ExpiringRows(Duration retention) {
    this.retention = retention;
  }

  void put(KeyValueStore<String, QuestionRow> store, String key, QuestionRow row) {
    long oldest = Math.max(0, System.currentTimeMillis() - retention.toMillis());
    if (row.getAt() >= oldest) {
      store.put(key, row);
      store.put(indexKey(row.getAt()) + key, QuestionRow.newBuilder().setAt(row.getAt()).build());
      removeSome(store, oldest);
    }
  }

  private void removeSome(KeyValueStore<String, QuestionRow> store, long oldest) {
    if (lastRemoved.compareTo(indexKey(oldest)) >= 0) {
      return;
    }
    List<KeyValue<String, QuestionRow>> due;
    try (KeyValueIterator<String, QuestionRow> index = store.range(lastRemoved, indexKey(oldest))) {
      due = ImmutableList.copyOf(Iterators.limit(index, REMOVED_A_WRITE));
    }
    for (KeyValue<String, QuestionRow> entry : due) {
      String key = entry.key.substring(indexKey(entry.value.getAt()).length());
      QuestionRow row = store.get(key);
      if (row != null && row.getAt() < oldest) {
        store.put(key, null);
      }
      store.put(entry.key, null);
      lastRemoved = entry.key;
    }
  }

  private static String indexKey(long at) {
    return BY_TIME + sortable(at) + "/";
  }
}
