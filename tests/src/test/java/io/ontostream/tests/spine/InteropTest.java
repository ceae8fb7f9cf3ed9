package io.ontostream.tests.spine;

import static io.ontostream.tests.harness.RunningSystem.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.ObjectArrays;
import io.ontostream.node.Listener;
import io.ontostream.schemas.HttpSchemaRegistry;
import io.ontostream.tests.harness.Child;
import io.ontostream.tests.harness.Plant;
import io.ontostream.tests.harness.Run;
import io.ontostream.tests.harness.RunningSystem;
import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import org.apache.avro.Schema;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Our serde and our registry against other makers' server and client. */
@Tag("long")
@Tag("interop")
class InteropTest {
  private static final String APICURIO =
      "tests/target/apicurio/apicurio-registry-app-2.3.1.Final-runner.jar";

  private final RunningSystem system = RunningSystem.shared();
  @TempDir Path folder;

  @Test
  void confluentsClientPublishesACommitAndReadsItsVerdicts() throws Exception {
    succeed("npm", "install", "--no-audit", "--no-fund");

    succeed("node", "publish.js", "from-node", Plant.save(folder, Plant.FAULTY).toString());

    try (Child subscriber = client("node", "subscribe.js", "from-node")) {
      assertThat(subscriber.awaitOutput("\n").output())
          .startsWith("main#1 plant.ofn:9 MISUSED_OPERATOR");
    }
  }

  @Test
  void separateProcessesReviewACommitWithAnOutsideRegistry() throws Exception {
    int port = Listener.local().port();
    var registryUrl = URI.create("http://127.0.0.1:" + port + "/apis/ccompat/v6");
    var server =
        new ProcessBuilder(
            Child.JAVA,
            "-Dquarkus.http.host=127.0.0.1",
            "-Dquarkus.http.port=" + port,
            "-jar",
            APICURIO);
    Listener gateway = Listener.local();
    try (Child apicurio = new Child(server, folder)) {
      var registry = new HttpSchemaRegistry(registryUrl, null);
      Schema probe = Schema.create(Schema.Type.STRING);
      int id =
          eventually()
              .ignoreExceptions()
              .until(() -> registry.register("probe", probe), any -> true);
      assertThat(registry.schema(id)).as(apicurio.output()).contains(probe);
      assertThat(registry.schema(9999)).isEmpty();
      try (Child front = run(registryUrl, gateway, "gateway", "extractor", "tally");
          Child back = run(registryUrl, Listener.local(), "reviewer", "questioner")) {
        front.awaitOutput("Running");
        back.awaitOutput("Running");
        Path file = Plant.save(folder, Plant.FAULTY);

        Run published =
            Run.of(
                "publish",
                file,
                "--project=p",
                "--wait",
                "--format=json",
                "--server=" + gateway.address());

        assertThat(published.status()).as(published.err()).isZero();
        assertThat(
                Run.of("verdicts", "--project=p", "--format=json", "--server=" + gateway.address())
                    .content())
            .isEqualTo(Run.of("check", file, "--format=json").content());
      }
    }
  }

  private Child run(URI registry, Listener listener, String... roles) throws IOException {
    Object[] options = {
      "run",
      "--bootstrap-servers=" + system.cluster().bootstrapServers(),
      "--schema-registry=" + registry,
      "--topic-prefix=outside.",
      "--partitions=3",
      "--port=" + listener.port(),
      "--data=" + folder.resolve(roles[0])
    };
    return Child.ontostream(folder, ObjectArrays.concat(options, roles, Object.class));
  }

  private void succeed(String... command) throws Exception {
    try (Child child = client(command)) {
      assertThat(child.process().waitFor()).as(child.output()).isZero();
    }
  }

  private Child client(String... command) throws IOException {
    var builder = new ProcessBuilder(command).directory(new File("examples/node-client"));
    builder.environment().put("ONTOSTREAM", system.address().toString());
    return new Child(builder, folder);
  }
}
