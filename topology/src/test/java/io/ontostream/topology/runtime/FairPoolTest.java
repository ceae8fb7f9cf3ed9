package io.ontostream.topology.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import io.ontostream.topology.HeldThreads;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class FairPoolTest {
  private final CountDownLatch end = new CountDownLatch(1);
  private final FairPool pool = new FairPool(Threads.unbounded("test"), 2, 5);

  @AfterEach
  void stop() {
    pool.close();
  }

  @Test
  void runsAQuickJobBesideMoreEndlessOnesThanItHasSlots() throws Exception {
    List<Future<Boolean>> endless =
        IntStream.range(0, 4)
            .mapToObj(project -> pool.submit("hard-" + project, this::block))
            .toList();

    assertThat(pool.submit("small", () -> "done").get(1, TimeUnit.MINUTES)).isEqualTo("done");
    assertThat(endless).noneMatch(Future::isDone);
  }

  @Test
  void givesTheSlotOfAJobThatWaitsAsideToTheNext() throws Exception {
    for (int job = 0; job < 2; job++) {
      var unused = pool.submit("plant", () -> pool.aside("plant", this::block));
    }

    assertThat(pool.submit("plant", () -> "done").get(1, TimeUnit.MINUTES)).isEqualTo("done");
  }

  @Test
  void givesOneProjectNoMoreThanTheSlots() {
    var threads = new HeldThreads();
    try (var held = new FairPool(threads, 2, 5)) {
      for (int job = 0; job < 10; job++) {
        var unused = held.submit("flood", () -> true);
      }

      assertThat(threads.held()).isEqualTo(2);
    }
  }

  private boolean block() {
    try {
      end.await();
      return true;
    } catch (InterruptedException e) {
      return false;
    }
  }
}
