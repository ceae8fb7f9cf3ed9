package io.ontostream.topology.extract;

import io.ontostream.events.Revision;
import io.ontostream.topology.runtime.FairPool;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import java.util.concurrent.Future;

/**
 * Where a commit is extracted. Large commits take turns, which bounds memory, and the others never
 * wait for them. A commit that was under way when the process died goes with the large ones, one at
 * a time, so that another death falls on the commit that causes it.
 */
record Lanes(FairPool usual, FairPool single, Fatalities fatalities) {
  static Lanes named(String name, Path folder) {
    return new Lanes(
        FairPool.forCores(name),
        FairPool.fixed(name + "-large", 1),
        new Fatalities(folder.resolve(name)));
  }

  <T> Future<T> submit(Revision revision, boolean isLarge, Callable<T> extraction) {
    FairPool lane = isLarge || fatalities.of(revision) > 0 ? single : usual;
    return lane.submit(revision.getProject(), () -> fatalities.watch(revision, extraction));
  }

  void close() {
    usual.close();
    single.close();
  }
}
