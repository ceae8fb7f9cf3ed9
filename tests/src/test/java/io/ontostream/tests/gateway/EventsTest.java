package io.ontostream.tests.gateway;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.ontostream.cli.output.Json;
import io.ontostream.tests.harness.Plant;
import io.ontostream.tests.harness.RunningSystem;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.HttpURLConnection;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EventsTest {
  private record Event(String id, JsonNode data) {}

  private final RunningSystem system = RunningSystem.shared();
  @TempDir Path folder;

  @Test
  void resumesAfterTheLastEventAndMissesNothing() throws IOException {
    system.publish(Plant.save(folder, Plant.SOUND), "subscribed");
    List<Event> first = read("only=verdict&from=beginning", null, 2);
    system.publish(Plant.save(folder, Plant.SOUND), "unrelated");
    system.publish(
        Plant.save(folder, Plant.with(Plant.SOUND, "Declaration(Class(:Tank))")), "subscribed");

    List<Event> rest = read("only=verdict", first.get(1).id(), 3);

    assertThat(Stream.concat(first.stream(), rest.stream()))
        .extracting(event -> event.data().get("label").asText())
        .containsExactly("Pump", "Seal", "Valve", "hasPart", "Tank");
  }

  @Test
  void showsNoVerdictOfADeletedProjectToItsNamesake() throws IOException {
    system.publish(Plant.save(folder, Plant.FAULTY), "reborn");
    system.run("delete", "--project=reborn");
    RunningSystem.eventually().until(() -> system.verdicts("reborn").status() == 2);
    system.publish(Plant.save(folder, Plant.SOUND.replace("Pump", "Fan")), "reborn");

    assertThat(read("reborn", "only=verdict&from=beginning", null, 4))
        .extracting(event -> event.data().get("label").asText())
        .contains("Fan")
        .doesNotContain("Pump");
  }

  @Test
  void refusesAnIdOfAnotherSubscription() {
    var reply = system.http("GET", "/api/events?project=p", "", "Last-Event-ID", "1.2.3");

    assertThat(reply.statusCode()).isEqualTo(400);
    assertThat(reply.body()).contains("Last-Event-ID");
  }

  private List<Event> read(String query, String lastId, int count) throws IOException {
    return read("subscribed", query, lastId, count);
  }

  private List<Event> read(String project, String query, String lastId, int count)
      throws IOException {
    var http =
        (HttpURLConnection)
            system
                .address()
                .resolve("/api/events?project=" + project + "&" + query)
                .toURL()
                .openConnection();
    if (lastId != null) {
      http.setRequestProperty("Last-Event-ID", lastId);
    }
    List<Event> events = new ArrayList<>();
    var lines = new BufferedReader(new InputStreamReader(http.getInputStream(), UTF_8));
    String id = "";
    for (int read = 0; read < 100 && events.size() < count; read++) {
      String line = lines.readLine();
      if (line.startsWith("id: ")) {
        id = line.substring("id: ".length());
      } else if (line.startsWith("data: ")) {
        events.add(new Event(id, Json.MAPPER.readTree(line.substring("data: ".length()))));
      }
    }
    http.disconnect();
    return events;
  }
}
