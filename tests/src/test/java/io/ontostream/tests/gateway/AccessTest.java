package io.ontostream.tests.gateway;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;

import io.ontostream.gateway.access.Access;
import io.ontostream.gateway.access.RateLimit;
import io.ontostream.gateway.access.Tokens;
import io.ontostream.gateway.http.Routes;
import io.ontostream.tests.harness.RunningSystem;
import io.ontostream.topology.runtime.Services;
import java.io.IOException;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AccessTest {
  private static final String READER = "Authorization: Bearer reader-0123456789abcdef";
  private static final String OPERATOR = "Authorization: Bearer operator-0123456789abcdef";
  private static final String LOCAL = "Host: localhost";

  private final RunningSystem system = RunningSystem.shared();
  private final Services services = new Services();
  private int port = system.address().getPort();
  @TempDir Path folder;

  @AfterEach
  void stop() {
    services.close();
  }

  @Test
  void keepsWebPagesOutByDefault() throws IOException {
    assertThat(status("GET /api/session", LOCAL)).isEqualTo(200);
    assertThat(status("GET /api/session", LOCAL, "Origin: http://localhost")).isEqualTo(200);
    assertThat(status("GET /api/session", "Host: rebound.example")).isEqualTo(403);
    assertThat(status("GET /metrics", "Host: localhost.rebound.example")).isEqualTo(403);
    assertThat(status("DELETE /api/projects/p", LOCAL, "Origin: http://page.example"))
        .isEqualTo(403);
    assertThat(status("DELETE /api/projects/p", LOCAL, "Origin: null")).isEqualTo(403);
  }

  @Test
  void holdsEachTokenToItsProjectsAndScopes() throws IOException {
    Path file =
        Files.writeString(
            folder.resolve("tokens.yaml"),
            """
            - {token: reader-0123456789abcdef, projects: [mine], scopes: [read]}
            - {token: operator-0123456789abcdef, projects: ["*"], scopes: [ask]}
            """);
    serve(new Access(new Tokens(file), false));

    assertThat(status("GET /api/projects/mine/verdicts", LOCAL)).isEqualTo(401);
    assertThat(status("GET /api/projects/mine/verdicts", LOCAL, READER + "x")).isEqualTo(401);
    assertThat(status("GET /api/projects/mine/verdicts", LOCAL, READER)).isEqualTo(404);
    assertThat(status("GET /api/projects/theirs/verdicts", LOCAL, READER)).isEqualTo(403);
    assertThat(status("GET /api/projects/theirs/verdicts/", LOCAL, READER)).isEqualTo(403);
    assertThat(status("GET /api/dead-letters", LOCAL, READER)).isEqualTo(403);
    assertThat(status("DELETE /api/projects/mine", LOCAL, READER)).isEqualTo(403);
    assertThat(status("DELETE /api/projects/mine/", LOCAL, READER)).isEqualTo(403);
    assertThat(status("POST /api/projects/mine/questions", LOCAL, READER)).isEqualTo(403);
    assertThat(status("POST /api/projects/mine/questions", LOCAL, OPERATOR)).isEqualTo(400);
    assertThat(status("POST /api/projects/mine/commits", LOCAL, OPERATOR)).isEqualTo(403);
    assertThat(status("DELETE /api/projects/mine/refs/questions", LOCAL, OPERATOR)).isEqualTo(403);
    assertThat(reply("POST /api/session", LOCAL, READER)).contains("HttpOnly", "SameSite=Strict");
    assertThat(status("GET /api/session", LOCAL, "Cookie: ontostream=reader-0123456789abcdef"))
        .isEqualTo(200);
  }

  @Test
  void refusesRequestsPastTheRate() throws IOException {
    serve(new RateLimit(1), new Access(null, true));
    List<Integer> statuses = new ArrayList<>();
    for (int request = 0; request < 20; request++) {
      statuses.add(status("GET /api/session", LOCAL));
    }

    assertThat(statuses).startsWith(200).contains(429);
  }

  private void serve(Routes... guards) throws IOException {
    port = system.anotherGateway(services, guards).getPort();
  }

  private int status(String request, String... headers) throws IOException {
    return Integer.parseInt(reply(request, headers).substring(9, 12));
  }

  /** The JDK's clients will not send another Host or an Origin. */
  private String reply(String request, String... headers) throws IOException {
    try (var socket = new Socket(system.address().getHost(), port)) {
      String text =
          request
              + " HTTP/1.1\r\nConnection: close\r\n"
              + String.join("\r\n", headers)
              + "\r\n\r\n";
      socket.getOutputStream().write(text.getBytes(US_ASCII));
      return new String(socket.getInputStream().readAllBytes(), US_ASCII);
    }
  }
}
