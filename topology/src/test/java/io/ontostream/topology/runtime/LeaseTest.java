package io.ontostream.topology.runtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.ontostream.events.Position;
import io.ontostream.schemas.Topics;
import io.ontostream.topology.Driver;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Test;

class LeaseTest {
  @Test
  void refusesAJobsReadOnceItsTaskHasMoved() {
    var store = new Store<>("positions", Position.class);
    List<Table<Position>> tables = new ArrayList<>();
    var application =
        new Application() {
          @Override
          public Wiring<?> wiring() {
            return new Wiring<>("reader", task -> tables.add(task.table(store)))
                .source(Topics.QUERIES, (added, input) -> {})
                .stores(List.of(store));
          }

          @Override
          public void close() {}
        };
    try (var driver = new Driver(threads -> application)) {
      driver.play();
      assertThat(tables.get(0).get("any")).isEmpty();

      driver.restart();

      assertThatThrownBy(() -> tables.get(0).get("any")).isInstanceOf(CancellationException.class);
    }
  }
}
