package io.ontostream.topology;

import io.ontostream.topology.runtime.FairPool;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Executor;

/** Threads that run a job only when the test says so, which makes a race a sequence. */
public final class HeldThreads implements Executor {
  private final Queue<Runnable> jobs = new ConcurrentLinkedQueue<>();

  public FairPool pool(int slots) {
    return new FairPool(this, slots, 0);
  }

  @Override
  public void execute(Runnable job) {
    jobs.add(job);
  }

  public int held() {
    return jobs.size();
  }

  /** Runs the oldest job, and says whether there was one. */
  public boolean runNext() {
    Runnable job = jobs.poll();
    if (job != null) {
      job.run();
    }
    return job != null;
  }
}
