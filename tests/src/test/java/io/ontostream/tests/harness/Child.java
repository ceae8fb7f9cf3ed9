package io.ontostream.tests.harness;

import io.ontostream.cli.Main;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A process that a test starts, with all its output in a file. Closing it kills it. */
public final class Child implements AutoCloseable {
  public static final String JAVA =
      Path.of(System.getProperty("java.home"), "bin", "java").toString();

  public static final int HEAP_MEGABYTES = 768;

  private final Process process;
  private final Path log;

  public Child(ProcessBuilder command, Path logFolder) throws IOException {
    log = Files.createTempFile(logFolder, "process", ".log");
    process = command.redirectErrorStream(true).redirectOutput(log.toFile()).start();
    Runtime.getRuntime().addShutdownHook(new Thread(this::close));
  }

  /** Runs an Ontostream command in a JVM of its own, from the classes under test. */
  public static Child ontostream(Path logFolder, Object... arguments) throws IOException {
    return java(logFolder, Main.class, arguments);
  }

  public static Child java(Path logFolder, Class<?> main, Object... arguments) throws IOException {
    return java(logFolder, HEAP_MEGABYTES, main, arguments);
  }

  public static Child java(Path logFolder, int heapMegabytes, Class<?> main, Object... arguments)
      throws IOException {
    return new Child(new ProcessBuilder(command(heapMegabytes, main, arguments)), logFolder);
  }

  public static List<String> command(int heapMegabytes, Class<?> main, Object... arguments) {
    List<String> command =
        new ArrayList<>(
            List.of(
                JAVA,
                "-Xmx" + heapMegabytes + "m",
                "-XX:+UseSerialGC",
                "-XX:TieredStopAtLevel=1",
                "-XX:ReservedCodeCacheSize=200m",
                "-cp",
                System.getProperty("java.class.path"),
                main.getName()));
    List.of(arguments).forEach(argument -> command.add(argument.toString()));
    return command;
  }

  public Process process() {
    return process;
  }

  public String output() {
    try {
      return Files.readString(log);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public Child awaitOutput(String text) {
    RunningSystem.eventually()
        .until(this::output, said -> !process.isAlive() || said.contains(text));
    if (!output().contains(text)) {
      throw new AssertionError("The process ended without \"" + text + "\":\n" + output());
    }
    return this;
  }

  /** As {@code kill -9} does. */
  @Override
  public void close() {
    List<ProcessHandle> started = process.descendants().toList();
    process.destroyForcibly().onExit().join();
    started.forEach(ProcessHandle::destroyForcibly);
  }
}
