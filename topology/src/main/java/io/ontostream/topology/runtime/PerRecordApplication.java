package io.ontostream.topology.runtime;

import io.ontostream.schemas.Topic;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.function.Consumer;
import org.apache.avro.specific.SpecificRecord;
import org.apache.kafka.clients.producer.ProducerRecord;

/** An application that works on each record of one topic by itself, on threads of its own. */
public abstract class PerRecordApplication<V extends SpecificRecord> implements Application {
  private final String name;
  private final Topic<V> topic;
  protected final ExecutorService pool;

  protected PerRecordApplication(String name, Topic<V> topic, ExecutorService pool) {
    this.name = name;
    this.topic = topic;
    this.pool = pool;
  }

  /** Starts the work for one record, which gives the records to emit. */
  protected abstract CompletableFuture<List<ProducerRecord<String, byte[]>>> start(V value);

  /** The records that report a failure of the work, beside the dead letter. */
  protected List<ProducerRecord<String, byte[]>> failed(V value, String cause) {
    return List.of();
  }

  /** Whether someone waits for this one record, so that it earns a commit of its own. */
  protected boolean isUrgent(V value) {
    return false;
  }

  Topic<V> topic() {
    return topic;
  }

  @Override
  public String name() {
    return name;
  }

  @Override
  public List<Topic<?>> inputs() {
    return List.of(topic);
  }

  @Override
  public Consumer<Input> open(Task task) {
    return new Offloader<>(task, this, Offloader.USUAL_PATIENCE);
  }

  @Override
  public void close() {
    pool.shutdownNow();
  }
}
