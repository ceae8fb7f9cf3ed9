package io.ontostream.topology.runtime;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.micrometer.core.instrument.MeterRegistry;
import io.ontostream.events.DeadLetter;
import io.ontostream.schemas.Catalogue;
import io.ontostream.schemas.TopicLayout;
import io.ontostream.schemas.Topics;
import java.nio.ByteBuffer;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** How one processor reports a record that it gives up on. */
public record DeadLetters(String processor, Catalogue catalogue, MeterRegistry meters) {
  private static final Logger LOG = LoggerFactory.getLogger(DeadLetters.class);

  /** Logs and counts it, and returns the record to emit. */
  public Output<DeadLetter> report(
      String topic, int partition, String key, byte @Nullable [] value, String reason) {
    LOG.warn("The {} gave up on a record of {}: {}", processor, topic, reason);
    meters.counter("ontostream.dead.letters", "processor", processor).increment();
    int size = key.getBytes(UTF_8).length + (value == null ? 0 : value.length);
    boolean fits = size < TopicLayout.MAX_MESSAGE_BYTES / 2;
    return Output.of(
        catalogue,
        Topics.DEAD_LETTERS,
        0,
        processor,
        new DeadLetter(
            UUID.randomUUID().toString(),
            System.currentTimeMillis(),
            processor,
            reason,
            topic,
            partition,
            fits ? key : null,
            fits && value != null ? ByteBuffer.wrap(value) : null));
  }
}
