package io.ontostream.tests.dashboard;

import static io.ontostream.tests.harness.RunningSystem.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import io.ontostream.node.Listener;
import io.ontostream.tests.harness.Browser;
import io.ontostream.tests.harness.Child;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;

/** nginx on loopback, with a certificate of its own and no more settings than the docs give. */
final class TlsProxy implements AutoCloseable {
  private static final String SETTINGS =
      """
      daemon off;
      master_process off;
      pid nginx.pid;
      events {}
      http {
        access_log off;
        client_body_temp_path body;
        proxy_temp_path proxy;
        fastcgi_temp_path fastcgi;
        uwsgi_temp_path uwsgi;
        scgi_temp_path scgi;
        server {
          listen 127.0.0.1:%d ssl;
          ssl_certificate cert.pem;
          ssl_certificate_key key.pem;
          location / {
            proxy_pass %s;
            proxy_http_version 1.1;
            proxy_set_header Host $http_host;
          }
        }
      }
      """;

  private final int port = Listener.local().port();
  private final Child nginx;

  TlsProxy(Path folder, URI gateway) throws IOException, InterruptedException {
    String program = Browser.program("nginx").getPath();
    run(
        folder,
        "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=127.0.0.1 -keyout key.pem -out cert.pem");
    Path settings =
        Files.writeString(folder.resolve("nginx.conf"), SETTINGS.formatted(port, gateway));
    nginx =
        new Child(
            new ProcessBuilder(
                program, "-e", "stderr", "-p", folder.toString(), "-c", settings.toString()),
            folder);
    eventually()
        .ignoreExceptions()
        .untilAsserted(() -> new Socket(InetAddress.getLoopbackAddress(), port).close());
  }

  URI address() {
    return URI.create("https://127.0.0.1:" + port);
  }

  /** Its connections stay open, and nothing comes through them. */
  void suspend() throws IOException, InterruptedException {
    run(Path.of("."), "kill -STOP " + nginx.process().pid());
  }

  void resume() throws IOException, InterruptedException {
    run(Path.of("."), "kill -CONT " + nginx.process().pid());
  }

  private static void run(Path folder, String command) throws IOException, InterruptedException {
    Process process = new ProcessBuilder("sh", "-c", command).directory(folder.toFile()).start();
    assertThat(process.waitFor()).as(command).isZero();
  }

  @Override
  public void close() {
    nginx.close();
  }
}
