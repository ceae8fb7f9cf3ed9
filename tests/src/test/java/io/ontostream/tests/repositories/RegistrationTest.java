package io.ontostream.tests.repositories;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.ontostream.repositories.Registration;
import io.ontostream.repositories.RepositoriesFile;
import io.ontostream.repositories.hosts.Host;
import io.ontostream.repositories.hosts.Secret;
import io.ontostream.tests.harness.Run;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Reading a registration opens no connection. */
class RegistrationTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          https://github.com/a/b.git              | GITHUB | https://api.github.com     | a/b
          https://gitlab.com/a/group/b/           | GITLAB | https://gitlab.com/api/v4  | a/group/b
          https://git.example/a/b, host: github   | GITHUB | https://git.example/api/v3 | a/b
          """)
  void findsTheHostFromTheAddress(String url, Host.Kind kind, URI api, String name)
      throws IOException {
    Registration registration = read("token-env: TOKEN, url: " + url);

    assertThat(registration.account())
        .isEqualTo(new Host.Account(kind, api, name, new Secret("hunter2")));
    assertThat(registration.toString()).doesNotContain("hunter2");
  }

  @Test
  void speaksToNoHostWithoutAToken() throws IOException {
    assertThat(read("url: https://github.com/a/b").account()).isNull();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          path: a                                            | needs a project and a url
          url: https://me:hunter2@git.example/a              | no user, password
          url: git@git.example:a/b.git                       | SSH is not supported
          url: nowhere                                       | not the top folder of a Git repository
          url: https://git.example/a, path: ../b             | must lie in its repository
          url: https://git.example/a, poll: 0                | 1 or more
          url: https://git.example/a, token: hunter2         | no setting repositories.token
          url: https://git.example/a, token-env: hunter2     | must name an environment variable
          url: https://git.example/a, host: github           | needs a token-env
          url: https://git.example/a, host: svn              | github or gitlab
          """)
  void namesAMistakeAndNeverRepeatsASecret(String settings, String complaint) {
    assertThatThrownBy(() -> read(settings))
        .hasMessageContainingAll("repositories.yaml", complaint)
        .hasMessageNotContaining("hunter2");
  }

  @Test
  void aMistakeStopsTheServerBeforeItStarts() {
    Path data = folder.resolve("data");
    Run run = Run.of("up", "--data", data, "--repository", folder);

    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains("NAME=URL");
    assertThat(data).doesNotExist();
  }

  @Test
  void aHostsRefusalNeverShowsTheToken() {
    try (var host = new MockHost(Host.Kind.GITHUB, folder)) {
      var account =
          new Host.Account(
              Host.Kind.GITHUB,
              URI.create(host.address() + "/api/v3"),
              "acme/plant",
              new Secret("hunter2"));

      assertThatThrownBy(account.connect()::openPullRequests)
          .hasMessageContainingAll("401", "Bad credentials")
          .hasMessageNotContaining("hunter2");
    }
  }

  private Registration read(String settings) throws IOException {
    String yaml = "\uFEFFrepositories:\r\n  - {project: plant, " + settings + "}\r\n";
    Path file = Files.writeString(folder.resolve("repositories.yaml"), yaml);
    return RepositoriesFile.read(file, Map.of("TOKEN", "hunter2\n")).get(0);
  }
}
