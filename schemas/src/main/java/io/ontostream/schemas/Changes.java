package io.ontostream.schemas;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.ontostream.events.Change;
import io.ontostream.events.ChangeKind;
import io.ontostream.events.Chunk;
import io.ontostream.events.SourceFile;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiFunction;
import java.util.zip.Deflater;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipException;

/** Cuts a commit's files into records that fit Kafka's default limit, and joins them again. */
public final class Changes {
  /** The most that a commit's files may hold together. */
  public static final int MAX_COMMIT_BYTES = 1 << 30;

  private static final int MAX_FILE_BYTES = 256 << 20;
  private static final int RECORD_BYTES = 512 << 10;

  /** A file, or the commit with that file, holds more than a review takes on. */
  public static final class TooLargeException extends IOException {
    private final String path;

    private TooLargeException(String path, String message) {
      super(message);
      this.path = path;
    }

    public String path() {
      return path;
    }
  }

  private Changes() {}

  /** The records to send, in order: chunks for what does not fit in the commit, then the commit. */
  public static List<Change> split(Change commit, Map<String, byte[]> files) {
    List<Change> records = new ArrayList<>();
    List<SourceFile> listed = new ArrayList<>();
    int room = RECORD_BYTES;
    for (Map.Entry<String, byte[]> file : files.entrySet()) {
      byte[] content = file.getValue();
      var source = SourceFile.newBuilder().setPath(file.getKey());
      if (content.length <= room) {
        room -= content.length;
        source.setContent(ByteBuffer.wrap(content));
      } else {
        CompletableFuture<byte[]> zipped = CompletableFuture.supplyAsync(() -> gzip(content));
        String hash = sha256(content);
        List<Change> chunks = chunks(commit, hash, zipped.join());
        records.addAll(chunks);
        source.setSha256(hash).setChunks(chunks.size());
      }
      listed.add(source.build());
    }
    records.add(Change.newBuilder(commit).setFiles(listed).build());
    return records;
  }

  /**
   * A commit's files by path.
   *
   * @param chunks finds a chunk by its file's hash and its index
   * @throws IOException where a chunk is missing or damaged, or the files are too large
   */
  public static SortedMap<String, byte[]> join(
      Change commit, BiFunction<String, Integer, Optional<Chunk>> chunks) throws IOException {
    SortedMap<String, byte[]> files = new TreeMap<>();
    int room = MAX_COMMIT_BYTES;
    for (SourceFile file : commit.getFiles()) {
      byte[] content = content(file, chunks);
      room -= content.length;
      if (room < 0) {
        throw new TooLargeException(
            file.getPath(), "The commit's files hold more than the limit of 1 GiB.");
      }
      if (files.put(file.getPath(), content) != null) {
        throw new IOException("The commit lists %s twice.".formatted(file.getPath()));
      }
    }
    return files;
  }

  /** Whether the commit's chunks hold more than so many bytes, without unpacking them. */
  public static boolean exceeds(
      Change commit, BiFunction<String, Integer, Optional<Chunk>> chunks, long bytes) {
    long room = bytes;
    for (SourceFile file : commit.getFiles()) {
      if (file.getChunks() > 0 && room >= 0) {
        long unpacked =
            chunks
                .apply(file.getSha256(), file.getChunks() - 1)
                .map(Changes::statedSize)
                .orElse(0L);
        room -= Math.max(unpacked, (file.getChunks() - 1L) * RECORD_BYTES);
      }
    }
    return room < 0;
  }

  /** A gzip stream ends with the size of its content. */
  private static long statedSize(Chunk last) {
    ByteBuffer data = last.getData().duplicate().order(ByteOrder.LITTLE_ENDIAN);
    return data.remaining() < Integer.BYTES
        ? MAX_FILE_BYTES
        : Integer.toUnsignedLong(data.getInt(data.limit() - Integer.BYTES));
  }

  private static byte[] content(
      SourceFile file, BiFunction<String, Integer, Optional<Chunk>> chunks) throws IOException {
    if (file.getText() != null) {
      return file.getText().getBytes(UTF_8);
    }
    if (file.getContent() != null) {
      return AvroBinary.array(file.getContent());
    }
    if (file.getSha256() == null || file.getChunks() < 1) {
      throw new IOException("%s has no text, content or chunks.".formatted(file.getPath()));
    }
    var zipped = new ByteArrayOutputStream();
    for (int index = 0; index < file.getChunks(); index++) {
      Optional<Chunk> chunk = chunks.apply(file.getSha256(), index);
      if (chunk.isEmpty()) {
        throw new IOException(
            "Chunk %d of %s did not arrive before its commit. Publish the commit again."
                .formatted(index, file.getPath()));
      }
      zipped.write(AvroBinary.array(chunk.get().getData()));
    }
    byte[] content = gunzip(file.getPath(), zipped.toByteArray());
    if (!sha256(content).equals(file.getSha256())) {
      throw new IOException("The chunks of %s do not match its hash.".formatted(file.getPath()));
    }
    return content;
  }

  private static byte[] gunzip(String path, byte[] zipped) throws IOException {
    try (var in = new GZIPInputStream(new ByteArrayInputStream(zipped), 1 << 16)) {
      byte[] content = in.readNBytes(MAX_FILE_BYTES);
      if (in.read() >= 0) {
        throw new TooLargeException(
            path, "%s holds more than the limit of 256 MB.".formatted(path));
      }
      return content;
    } catch (ZipException | EOFException e) {
      throw new IOException("The chunks of %s are damaged, or are not gzip.".formatted(path), e);
    }
  }

  public static String sha256(byte[] content) {
    try {
      return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(content));
    } catch (NoSuchAlgorithmException e) {
      throw new AssertionError("Every Java platform has SHA-256.", e);
    }
  }

  private static List<Change> chunks(Change commit, String hash, byte[] zipped) {
    List<Change> chunks = new ArrayList<>();
    for (int from = 0; from < zipped.length; from += RECORD_BYTES) {
      byte[] data = Arrays.copyOfRange(zipped, from, Math.min(zipped.length, from + RECORD_BYTES));
      chunks.add(
          Change.newBuilder()
              .setProject(commit.getProject())
              .setRef(commit.getRef())
              .setId(commit.getId())
              .setKind(ChangeKind.CHUNK)
              .setChunk(new Chunk(hash, chunks.size(), ByteBuffer.wrap(data)))
              .build());
    }
    return chunks;
  }

  private static byte[] gzip(byte[] content) {
    var zipped = new ByteArrayOutputStream(content.length / 4);
    try (var out =
        new GZIPOutputStream(zipped, 1 << 16) {
          {
            def.setLevel(Deflater.BEST_SPEED);
          }
        }) {
      out.write(content);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return zipped.toByteArray();
  }
}
