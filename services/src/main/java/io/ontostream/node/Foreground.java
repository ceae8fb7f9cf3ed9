package io.ontostream.node;

import com.google.common.util.concurrent.Uninterruptibles;
import io.ontostream.topology.runtime.Services;
import java.io.IOException;
import java.time.Duration;

/** Keeps services running in the foreground, and closes them when the process is told to stop. */
public final class Foreground implements AutoCloseable {
  private static final Duration READY_POLL = Duration.ofMillis(25);
  private static final Duration ALIVE_POLL = Duration.ofSeconds(1);

  /** A broker that cannot write may never finish closing, and to be killed loses nothing. */
  private static final Duration TIME_TO_CLOSE = Duration.ofSeconds(30);

  private final Services services = new Services();
  private volatile boolean stopping;

  public Foreground() {
    Runtime.getRuntime().addShutdownHook(new Thread(this::close, "shutdown"));
  }

  public Services services() {
    return services;
  }

  public void awaitReady() throws IOException, InterruptedException {
    while (!services.isReady()) {
      pause(READY_POLL);
    }
  }

  /** Returns only by an exception, when a service has stopped for good. */
  public void serve() throws IOException, InterruptedException {
    while (true) {
      pause(ALIVE_POLL);
    }
  }

  private void pause(Duration time) throws IOException, InterruptedException {
    if (!services.isAlive() && !stopping) {
      throw new IOException(services.whyStopped());
    }
    Thread.sleep(time.toMillis());
  }

  @Override
  public synchronized void close() {
    if (!stopping) {
      stopping = true;
      var closing = new Thread(services::close, "closing");
      closing.start();
      Uninterruptibles.joinUninterruptibly(closing, TIME_TO_CLOSE);
    }
  }
}
