package io.ontostream.tests.crash;

import com.google.common.collect.Lists;
import io.ontostream.events.Review;
import io.ontostream.schemas.Topic;
import io.ontostream.schemas.Topics;
import io.ontostream.topology.runtime.Cluster;
import io.ontostream.topology.runtime.Follower;
import io.ontostream.topology.runtime.Services;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.apache.avro.specific.SpecificRecord;

/** What comes out of the installation, as its subscribers read it. */
final class Subscriber implements AutoCloseable {
  final List<Review> reviews = new CopyOnWriteArrayList<>();
  final List<String> answered = new CopyOnWriteArrayList<>();

  /** The terms whose reviews a model has amended. */
  final List<String> advised = new CopyOnWriteArrayList<>();

  /** A job may run twice, and whoever waits for it takes the first result. */
  final Set<String> generated = ConcurrentHashMap.newKeySet();

  private final Cluster cluster;
  private final Services followers = new Services();

  Subscriber(Cluster cluster) {
    this.cluster = cluster;
    follow(Topics.REVIEWS, reviews::add);
    follow(Topics.ANSWERS, answer -> answered.add(answer.getId()));
    follow(
        Topics.COMPETENCY_QUESTIONS,
        term -> {
          if (!term.getModels().isEmpty()) {
            advised.add(term.getTerm());
          }
        });
    follow(
        Topics.GENERATION_RESULTS,
        result -> {
          if (result.getFailure() == null) {
            generated.add(result.getId());
          }
        });
  }

  boolean hasReviewed(List<Load.Commit> commits) {
    return reviews.stream()
        .map(Review::getCommit)
        .collect(Collectors.toSet())
        .containsAll(Lists.transform(commits, Load.Commit::id));
  }

  boolean hasAnswered(List<String> questions) {
    return Set.copyOf(answered).containsAll(questions);
  }

  private <V extends SpecificRecord> void follow(Topic<V> topic, Consumer<V> listener) {
    var serde = cluster.catalogue().serde(topic);
    followers.add(
        new Follower(
            cluster,
            topic,
            Follower.From.BEGINNING,
            record -> listener.accept(serde.decode(record.value()))));
  }

  @Override
  public void close() {
    followers.close();
  }
}
