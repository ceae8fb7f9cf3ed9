package io.ontostream.topology.extract;

import io.ontostream.topology.HeldThreads;
import io.ontostream.topology.runtime.Application;
import java.nio.file.Path;

/** Makes an extractor whose threads the test holds. */
public final class Extractors {
  private Extractors() {}

  public static Application on(HeldThreads threads, Path folder) {
    var lanes = new Lanes(threads.pool(4), threads.pool(1), new Fatalities(folder));
    return new ExtractorApplication(lanes, lanes);
  }
}
