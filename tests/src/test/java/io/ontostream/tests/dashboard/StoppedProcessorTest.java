package io.ontostream.tests.dashboard;

import io.ontostream.embedded.DataFolder;
import io.ontostream.node.Listener;
import io.ontostream.node.Node;
import io.ontostream.node.Role;
import io.ontostream.tests.harness.Browser;
import io.ontostream.tests.harness.RunningSystem;
import io.ontostream.topology.runtime.Services;
import io.ontostream.worker.ModelSettings;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StoppedProcessorTest {
  private static final String STATES = "[data-label=State]";

  @Test
  void systemNamesTheProcessorsThatDoNotRun(@TempDir Path data, @TempDir Path other)
      throws Exception {
    Browser browser = Browser.shared();
    Set<Role> roles = Set.of(Role.GATEWAY, Role.REVIEWER);
    try (var system = new RunningSystem(data, Listener.local(), ModelSettings.NONE, roles)) {
      browser
          .open(system.address(), "/system")
          .awaitExactly(
              "[data-label=Processor]", "answerer", "extractor", "questioner", "reviewer", "tally");

      try (var services = new Services()) {
        var site =
            new Node.Site(services.add(new DataFolder(other)), Listener.local(), "", "", List.of());
        new Node(system.cluster(), site, ModelSettings.NONE, services)
            .start(Set.of(Role.TALLY), List.of());
        browser.awaitExactly(STATES, "stopped", "stopped", "stopped", "running", "running");
      }

      browser.awaitExactly(STATES, "stopped", "stopped", "stopped", "running", "stopped");
    }
  }
}
