package io.ontostream.topology.runtime;

import java.util.concurrent.CancellationException;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.function.Supplier;

/**
 * A job's right to read its task's stores. Kafka Streams closes or wipes them when the task moves,
 * so the task first ends the lease, which waits for the reads under way and refuses later ones.
 */
final class Lease {
  private final ReadWriteLock lock = new ReentrantReadWriteLock();
  private volatile boolean ended;

  <T> T during(Supplier<T> read) {
    lock.readLock().lock();
    try {
      require();
      return read.get();
    } finally {
      lock.readLock().unlock();
    }
  }

  void require() {
    if (ended) {
      throw new CancellationException("The task has moved.");
    }
  }

  void end() {
    lock.writeLock().lock();
    try {
      ended = true;
    } finally {
      lock.writeLock().unlock();
    }
  }
}
