package io.ontostream.tests.dashboard;

import io.ontostream.tests.harness.Browser;
import io.ontostream.tests.harness.RunningSystem;
import java.nio.file.Path;

/** The example plant and its faulty commit, published once on the shared system. */
final class Demo {
  static final RunningSystem SYSTEM = RunningSystem.shared();
  static final String PROJECT = "steam-plant";
  static final String COMMIT = "/projects/steam-plant/revisions/2";
  static final String PUMP = COMMIT + "/term?iri=http://plant.example/o%23Pump";

  private static boolean published;

  private Demo() {}

  static synchronized void publish() {
    if (!published) {
      SYSTEM.publish(
          Path.of("examples/plant"),
          PROJECT,
          "--documents=examples/manuals",
          "--message=Describe the steam plant");
      SYSTEM.publish(
          Path.of("examples/plant-faulty"),
          PROJECT,
          "--message=Tidy up the pump and the deaerator");
      published = true;
    }
  }

  static Browser open(String page) {
    return Browser.shared().open(SYSTEM.address(), page);
  }
}
