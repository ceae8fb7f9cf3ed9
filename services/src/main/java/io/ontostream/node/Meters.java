package io.ontostream.node;

import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.Meter;
import io.micrometer.core.instrument.binder.jvm.JvmMemoryMetrics;
import io.micrometer.core.instrument.binder.system.ProcessorMetrics;
import io.micrometer.core.instrument.config.MeterFilter;
import io.micrometer.core.instrument.distribution.DistributionStatisticConfig;
import io.micrometer.prometheusmetrics.PrometheusConfig;
import io.micrometer.prometheusmetrics.PrometheusMeterRegistry;
import io.ontostream.events.AnswerStatus;
import io.ontostream.events.Status;
import io.ontostream.topology.runtime.Service;
import java.util.Locale;
import java.util.concurrent.TimeUnit;
import java.util.stream.LongStream;

/** Sets up a process's meters as the dashboard and the alerts under ops/ read them. */
final class Meters {
  /** From a quick answer to the review of a very large ontology. */
  private static final double[] BUCKET_NANOS =
      LongStream.of(
              10, 25, 50, 100, 250, 500, 1_000, 2_500, 5_000, 10_000, 30_000, 60_000, 120_000,
              300_000, 900_000)
          .mapToDouble(TimeUnit.MILLISECONDS::toNanos)
          .toArray();

  /** Buckets, unlike a process's own percentiles, can be added up over replicas. */
  private static final class TimerBuckets implements MeterFilter {
    @Override
    public DistributionStatisticConfig configure(Meter.Id id, DistributionStatisticConfig config) {
      return id.getType() == Meter.Type.TIMER
          ? DistributionStatisticConfig.builder()
              .serviceLevelObjectives(BUCKET_NANOS)
              .build()
              .merge(config)
          : config;
    }
  }

  private Meters() {}

  static PrometheusMeterRegistry create() {
    var meters = new PrometheusMeterRegistry(PrometheusConfig.DEFAULT);
    meters.config().meterFilter(new TimerBuckets());
    new JvmMemoryMetrics().bindTo(meters);
    new ProcessorMetrics().bindTo(meters);
    return meters;
  }

  /**
   * Shows that a role runs here, and starts its counts of rare events at zero: Prometheus sees no
   * increase in a series that first appears at one.
   */
  static void announce(PrometheusMeterRegistry meters, Role role, Service process) {
    String name = role.name().toLowerCase(Locale.ROOT);
    Gauge.builder("ontostream.ready", () -> process.isReady() ? 1 : 0)
        .tag("role", name)
        .register(meters);
    meters.counter("ontostream.dead.letters", "processor", name);
    if (role == Role.TALLY) {
      for (Status status : Status.values()) {
        meters.timer("ontostream.review", "status", status.name());
      }
    }
    if (role == Role.ANSWERER) {
      for (AnswerStatus status : AnswerStatus.values()) {
        meters.timer("ontostream.answer", "status", status.name());
      }
    }
  }
}
