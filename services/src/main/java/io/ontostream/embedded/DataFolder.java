package io.ontostream.embedded;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import io.ontostream.topology.runtime.Service;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.UUID;

/** The folder that one process at a time keeps its data in. */
public final class DataFolder implements Service {
  private static final String FORMAT = "2";
  private static final long MIN_FREE_BYTES = 64L << 20;

  private final Path root;
  private final FileChannel lock;

  public DataFolder(Path folder) throws IOException {
    this.root = Files.createDirectories(folder).toAbsolutePath().normalize();
    if (!isAlive()) {
      throw new IOException(whyStopped());
    }
    this.lock = FileChannel.open(root.resolve("lock"), CREATE, WRITE);
    try {
      acquire();
      checkFormat();
    } catch (IOException e) {
      lock.close();
      throw e;
    }
  }

  public static Path usual(String name) {
    return Path.of(System.getProperty("user.home"), ".ontostream", name);
  }

  /** Names the process that uses this folder, the same after each restart. */
  public String instance() throws IOException {
    return contentOr("instance", UUID.randomUUID().toString());
  }

  /** Where the copies of Kafka's stores and topics are. It can be lost at no cost but time. */
  public Path state() {
    return root.resolve("state");
  }

  public Path resolve(String name) {
    return root.resolve(name);
  }

  /** Replaces a file so that a crash leaves either the old text or the new. */
  public static void replace(Path file, String text) throws IOException {
    Path draft = file.resolveSibling(file.getFileName() + ".new");
    Files.writeString(
        draft, text, CREATE, WRITE, StandardOpenOption.TRUNCATE_EXISTING, StandardOpenOption.SYNC);
    Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
  }

  private void acquire() throws IOException {
    boolean acquired;
    try {
      acquired = lock.tryLock() != null;
    } catch (OverlappingFileLockException e) {
      acquired = false;
    }
    if (!acquired) {
      throw new IOException(
          "Another Ontostream process is using %s. Stop it, or choose another folder with --data."
              .formatted(root));
    }
  }

  private String contentOr(String name, String first) throws IOException {
    Path file = root.resolve(name);
    if (!Files.exists(file)) {
      replace(file, first + "\n");
    }
    return Files.readString(file).strip();
  }

  private void checkFormat() throws IOException {
    String format = contentOr("format", FORMAT);
    if (format.equals("1")) {
      // Its stores are restored from their topics, once those are upgraded.
      if (Files.exists(state())) {
        MoreFiles.deleteRecursively(state(), RecursiveDeleteOption.ALLOW_INSECURE);
      }
      replace(root.resolve("format"), FORMAT + "\n");
    } else if (!format.equals(FORMAT)) {
      throw new IOException(
          "%s holds data of format %s, and this version reads format %s. Use a newer Ontostream."
              .formatted(root, format, FORMAT));
    }
  }

  /** Stops the process while there is still room to close its files in order. */
  @Override
  public boolean isAlive() {
    return root.toFile().getUsableSpace() >= MIN_FREE_BYTES;
  }

  @Override
  public String whyStopped() {
    return "The disk that holds %s is full. Free some space and start again, or choose another with --data."
        .formatted(root);
  }

  @Override
  public void close() {
    try {
      lock.close();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
