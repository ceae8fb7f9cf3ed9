package io.ontostream.topology.runtime;

import io.micrometer.core.instrument.MeterRegistry;
import io.ontostream.events.DeadLetter;
import io.ontostream.schemas.Catalogue;
import io.ontostream.schemas.TopicLayout;
import io.ontostream.schemas.Topics;
import java.nio.ByteBuffer;
import java.util.UUID;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** How one processor reports a record that it gives up on. */
public record DeadLetters(String processor, Catalogue catalogue, MeterRegistry meters) {
  private static final Logger LOG = LoggerFactory.getLogger(DeadLetters.class);

  /** Logs and counts it, and returns the record to emit. */
  public ProducerRecord<String, byte[]> report(Input input, int partition, String reason) {
    LOG.warn("The {} gave up on a record of {}: {}", processor, input.topic(), reason);
    meters.counter("ontostream.dead.letters", "processor", processor).increment();
    boolean fits = input.value().length + input.key().length() < TopicLayout.MAX_MESSAGE_BYTES / 2;
    return catalogue.record(
        Topics.DEAD_LETTERS,
        0,
        processor,
        new DeadLetter(
            UUID.randomUUID().toString(),
            System.currentTimeMillis(),
            processor,
            reason,
            input.topic(),
            partition,
            fits ? input.key() : null,
            fits ? ByteBuffer.wrap(input.value()) : null));
  }
}
