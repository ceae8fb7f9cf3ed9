package io.ontostream.cli;

import static java.util.Comparator.comparingLong;

import com.google.common.hash.HashCode;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.avro.AvroRuntimeException;
import org.apache.avro.file.DataFileReader;
import org.apache.avro.file.DataFileWriter;
import org.apache.avro.specific.SpecificData;
import org.apache.avro.specific.SpecificDatumReader;
import org.apache.avro.specific.SpecificDatumWriter;
import org.apache.avro.specific.SpecificRecord;

/** Lists of records in Avro files. Past a size, those that were used longest ago are deleted. */
final class RecordFolder {
  /** The key under which a file's header says how many records follow. */
  private static final String COUNT = "passages";

  /** The user names the folder, so it may hold other files, which are left alone. */
  private static final Pattern OURS = Pattern.compile("(?:[0-9a-f]{64}|partial\\d+)\\.avro");

  private record Stored(File file, long used) {}

  private final Path folder;
  private final long maxBytes;
  private final Consumer<String> warnings;
  private final Set<File> inUse = new HashSet<>();
  private boolean warned;

  RecordFolder(Path folder, long maxBytes, Consumer<String> warnings) {
    this.folder = folder;
    this.maxBytes = maxBytes;
    this.warnings = warnings;
  }

  /** The records under a SHA-256 key, which are made and stored where there are none. */
  <T extends SpecificRecord> List<T> records(HashCode key, Class<T> type, Supplier<List<T>> make) {
    return stored(key, type).orElseGet(() -> store(key, type, make.get()));
  }

  <T extends SpecificRecord> Optional<List<T>> stored(HashCode key, Class<T> type) {
    File file = file(key);
    inUse.add(file);
    file.setLastModified(System.currentTimeMillis());
    return Optional.of(read(file, type)).filter(records -> !records.isEmpty());
  }

  /** Returns the records, whether or not they could be written. */
  <T extends SpecificRecord> List<T> store(HashCode key, Class<T> type, List<T> records) {
    try {
      write(file(key), type, records);
      trim();
    } catch (IOException e) {
      if (!warned) {
        warnings.accept(
            "Cannot write to " + folder + ", so the next run will be as slow as this one.");
      }
      warned = true;
    }
    return records;
  }

  private File file(HashCode key) {
    return folder.resolve(key + ".avro").toFile();
  }

  /** None where the file is absent, damaged or cut short. */
  private static <T> List<T> read(File file, Class<T> type) {
    try (var reader = new DataFileReader<>(file, new SpecificDatumReader<>(type))) {
      List<T> records = new ArrayList<>();
      reader.forEach(records::add);
      return records.size() == reader.getMetaLong(COUNT) ? records : List.of();
    } catch (IOException | AvroRuntimeException e) {
      return List.of();
    }
  }

  private <T> void write(File file, Class<T> type, List<T> records) throws IOException {
    Files.createDirectories(folder);
    Path partial = Files.createTempFile(folder, "partial", ".avro");
    try (var writer = new DataFileWriter<>(new SpecificDatumWriter<>(type))) {
      writer
          .setMeta(COUNT, records.size())
          .create(SpecificData.get().getSchema(type), partial.toFile());
      for (T record : records) {
        writer.append(record);
      }
    }
    Files.move(partial, file.toPath(), StandardCopyOption.ATOMIC_MOVE);
  }

  private void trim() throws IOException {
    List<Stored> newestFirst;
    try (Stream<Path> files = Files.list(folder)) {
      newestFirst =
          files
              .map(Path::toFile)
              .filter(file -> OURS.matcher(file.getName()).matches())
              .map(file -> new Stored(file, file.lastModified()))
              .sorted(comparingLong(Stored::used).reversed())
              .toList();
    }
    long bytes = 0;
    for (Stored stored : newestFirst) {
      bytes += stored.file().length();
      if (bytes > maxBytes && !inUse.contains(stored.file())) {
        Files.deleteIfExists(stored.file().toPath());
      }
    }
  }
}
