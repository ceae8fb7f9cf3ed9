package io.ontostream.gateway;

import io.ontostream.events.Change;
import io.ontostream.schemas.Catalogue;
import io.ontostream.schemas.NamingRules;
import io.ontostream.schemas.Topic;
import io.ontostream.topology.runtime.Cluster;
import io.ontostream.topology.runtime.Failures;
import io.ontostream.topology.runtime.Service;
import java.time.Duration;
import java.util.concurrent.ExecutionException;
import org.apache.kafka.clients.producer.Producer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.KafkaException;

/** Writes to Kafka, and returns only when the record is durable. */
public final class Sender implements Service {
  private final Catalogue catalogue;
  private final Producer<String, byte[]> producer;

  public Sender(Cluster cluster) {
    this.catalogue = cluster.catalogue();
    this.producer = cluster.producer();
  }

  public void send(Topic<Change> topic, Change change) throws InterruptedException {
    NamingRules.check(change);
    send(catalogue.record(topic, change.getProject(), change));
  }

  public void send(ProducerRecord<String, byte[]> record) throws InterruptedException {
    try {
      producer.send(record).get();
    } catch (ExecutionException e) {
      throw new KafkaException("Kafka did not take the record: " + Failures.describe(e), e);
    }
  }

  @Override
  public void close() {
    producer.close(Duration.ofSeconds(5));
  }
}
