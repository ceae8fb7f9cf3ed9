package io.ontostream.tests.crash;

import io.ontostream.tests.harness.Child;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** One process of the installation, which faults stop and start. */
final class Member implements AutoCloseable {
  private final String name;
  private final Path data;
  private final List<String> command;
  private Child child;

  Member(String name, Path data, List<String> command) throws IOException {
    this.name = name;
    this.data = data;
    this.command = command;
    start();
  }

  void start() throws IOException {
    child = new Child(new ProcessBuilder(command), data.getParent());
  }

  /** Starts it again where it gave up, as a supervisor would. */
  void supervise() throws IOException {
    if (!child.process().isAlive()) {
      System.out.println(name + " ended by itself: " + child.output().strip());
      start();
    }
  }

  boolean isRunning() throws IOException {
    supervise();
    return child.output().contains("Running");
  }

  void signal(String signal) throws IOException, InterruptedException {
    new ProcessBuilder("sh", "-c", "kill -" + signal + " " + child.process().pid())
        .start()
        .waitFor();
  }

  Path data() {
    return data;
  }

  @Override
  public void close() {
    child.close();
  }

  @Override
  public String toString() {
    return name;
  }
}
