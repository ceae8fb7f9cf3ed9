package io.ontostream.topology.runtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.collect.Lists;
import io.ontostream.events.Answer;
import io.ontostream.events.AnswerStatus;
import io.ontostream.events.DeadLetter;
import io.ontostream.events.Query;
import io.ontostream.schemas.SchemaRegistry;
import io.ontostream.schemas.Topics;
import io.ontostream.topology.Driver;
import io.ontostream.topology.HeldThreads;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** The work here answers a query with its id, and throws where the id is "poison". */
class OffloaderTest {
  private final List<String> worked = new ArrayList<>();
  private final Driver echo = new Driver(Echo::new);

  private final class Echo extends PerRecordApplication<Query> {
    Echo(HeldThreads threads) {
      super(Topics.QUERIES, threads.pool(1));
    }

    @Override
    public Wiring<?> wiring() {
      return offloading("echo").sinks(Topics.ANSWERS);
    }

    @Override
    protected String project(Query query) {
      return query.getProject();
    }

    @Override
    protected List<Output<?>> work(Query query) {
      worked.add(query.getId());
      return switch (query.getId()) {
        case "poison" -> throw new StackOverflowError();
        case "outage" ->
            throw new SchemaRegistry.UnavailableException("It is away.", new IOException());
        default -> List.of(answer(query, AnswerStatus.ANSWERED));
      };
    }

    @Override
    protected List<Output<?>> failed(Query query, String cause) {
      return List.of(answer(query, AnswerStatus.DECLINED));
    }

    private static Output<Answer> answer(Query query, AnswerStatus status) {
      Answer answer = Answer.newBuilder().setId(query.getId()).setStatus(status).build();
      return Output.of(Driver.CATALOGUE, Topics.ANSWERS, query.getId(), answer);
    }
  }

  @AfterEach
  void stop() {
    echo.close();
  }

  @Test
  void doesParkedWorkOnceAfterARestart() {
    List<String> ids = IntStream.range(0, 150).mapToObj(number -> "q" + number).toList();
    ids.forEach(id -> ask("plant", id));
    ask("plant-2", "other");
    assertThat(echo.backlog()).isEqualTo(151);

    echo.restart();
    echo.settle();

    assertThat(answered()).hasSize(151).contains("other").containsSubsequence(ids);
    assertThat(echo.rows(PerRecordApplication.parked(Topics.QUERIES)).keys("")).isEmpty();
    assertThat(echo.backlog()).isZero();
  }

  @Test
  void cancelsItsJobsWhenTheTaskMoves() {
    ask("plant", "moved");
    HeldThreads left = echo.threads();

    echo.restart();

    assertThat(left.runNext()).isTrue();
    assertThat(worked).isEmpty();
  }

  @Test
  void putsNoProjectBehindAnothersFlood() {
    IntStream.range(0, 200).forEach(number -> ask("flood", "q" + number));
    ask("quiet", "lone");

    echo.settle();

    assertThat(worked).hasSize(201);
    assertThat(worked.indexOf("lone")).isLessThan(3);
  }

  @Test
  void holdsOnlyTheStartOfAFloodInMemory() {
    IntStream.range(0, 200).forEach(number -> ask("flood", "q" + number));

    while (echo.threads().runNext()) {}

    assertThat(worked).hasSize(64);
  }

  @Test
  void givesUpOnceOnWorkThatThrows() {
    ask("plant", "poison");
    ask("plant", "sound");
    echo.settle();
    echo.restart();
    echo.settle();

    assertThat(echo.values(Topics.ANSWERS))
        .extracting(Answer::getStatus)
        .containsExactly(AnswerStatus.DECLINED, AnswerStatus.ANSWERED);
    assertThat(echo.values(Topics.DEAD_LETTERS))
        .extracting(DeadLetter::getKey)
        .containsExactly("poison");
    assertThat(worked).containsExactly("poison", "sound");
  }

  @Test
  void keepsWorkThatFailedForAnOutage() {
    ask("plant", "outage");

    assertThatThrownBy(echo::settle).hasStackTraceContaining("It is away.");

    assertThat(echo.rows(PerRecordApplication.parked(Topics.QUERIES)).keys("")).hasSize(1);
    assertThat(echo.values(Topics.DEAD_LETTERS)).isEmpty();
  }

  @Test
  void turnsBytesThatAreNoQueryIntoADeadLetter() {
    echo.sendBytes(Topics.QUERIES, "junk", new byte[] {7});
    echo.sendBytes(Topics.QUERIES, null, null);

    assertThat(echo.values(Topics.DEAD_LETTERS))
        .extracting(DeadLetter::getValue)
        .containsExactly(ByteBuffer.wrap(new byte[] {7}), ByteBuffer.allocate(0));
  }

  private void ask(String project, String id) {
    echo.send(Topics.QUERIES, id, Query.newBuilder().setId(id).setProject(project).build());
  }

  private List<String> answered() {
    return Lists.transform(echo.values(Topics.ANSWERS), Answer::getId);
  }
}
