package io.ontostream.topology.runtime;

import java.util.List;
import java.util.concurrent.ConcurrentNavigableMap;
import java.util.concurrent.ConcurrentSkipListMap;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.jspecify.annotations.Nullable;

/** A compacted topic's latest values, in memory and still encoded. */
public final class Mirror implements StateReader {
  private final ConcurrentNavigableMap<String, byte[]> values = new ConcurrentSkipListMap<>();

  public void apply(ConsumerRecord<String, byte[]> record) {
    if (record.value() == null) {
      values.remove(record.key());
    } else {
      values.put(record.key(), record.value());
    }
  }

  @Override
  public byte @Nullable [] get(String key) {
    return values.get(key);
  }

  @Override
  public List<String> keys(String prefix, int limit) {
    return values.subMap(prefix, prefix + Character.MAX_VALUE).keySet().stream()
        .limit(limit)
        .toList();
  }
}
