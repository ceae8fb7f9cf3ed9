package io.ontostream.repositories;

import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.ontostream.cli.output.Terminal;
import io.ontostream.topology.runtime.Failures;
import java.io.IOException;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Runs a repository's steps, which the next round tries again. A lasting failure is told once. */
final class Attempts {
  static final String FETCH = "fetch";

  private static final Logger LOG = LoggerFactory.getLogger(Attempts.class);

  interface Step {
    void run() throws IOException, InterruptedException;
  }

  private final String project;
  private final MeterRegistry meters;
  private final Map<String, String> told = new HashMap<>();
  private final AtomicLong fetchedAt = new AtomicLong();

  Attempts(String project, MeterRegistry meters) {
    this.project = project;
    this.meters = meters;
    Gauge.builder("ontostream.repository.fetched.seconds", fetchedAt::get)
        .description("When the last fetch succeeded, in seconds since 1970.")
        .tag("project", project)
        .register(meters);
  }

  /** Whether the step succeeded. */
  boolean run(String name, Step step) throws InterruptedException {
    var failures =
        meters.counter("ontostream.repository.failures", "project", project, "step", name);
    try {
      step.run();
    } catch (IOException | RuntimeException | OutOfMemoryError e) {
      if (Thread.interrupted()) {
        throw new InterruptedException();
      }
      failures.increment();
      String reason = Terminal.safe(Failures.describe(e));
      if (!reason.equals(told.put(name, reason))) {
        LOG.warn("{}: {} It will be tried again.", project, reason);
        LOG.debug("The cause of the failure", e);
      }
      return false;
    }
    if (told.remove(name) != null) {
      LOG.info("{}: the {} step works again.", project, name);
    }
    if (name.equals(FETCH)) {
      fetchedAt.set(Instant.now().getEpochSecond());
    }
    return true;
  }
}
