package io.ontostream.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Hashing;
import io.ontostream.core.answering.manuals.Manuals;
import io.ontostream.core.answering.manuals.Vectors;
import io.ontostream.events.Passage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.apache.avro.AvroRuntimeException;
import org.apache.avro.file.DataFileReader;
import org.apache.avro.file.DataFileWriter;
import org.apache.avro.specific.SpecificDatumReader;
import org.apache.avro.specific.SpecificDatumWriter;

/** Each manual's embedded passages, in a file named by a hash of its name and content. */
final class PassageCache {
  private static final String COUNT = "passages";

  private final Path folder;
  private final Consumer<String> warnings;

  PassageCache(Path folder, Consumer<String> warnings) {
    this.folder = folder;
    this.warnings = warnings;
  }

  static Path defaultFolder() {
    String chosen = System.getenv().getOrDefault("XDG_CACHE_HOME", "");
    String home = System.getenv().getOrDefault("HOME", System.getProperty("user.home"));
    return (chosen.isEmpty() ? Path.of(home, ".cache") : Path.of(chosen))
        .resolve("ontostream/passages");
  }

  List<Passage> passages(String name, byte[] content, Consumer<String> progress) {
    Path file =
        folder.resolve(
            Hashing.sha256()
                    .newHasher()
                    .putString(Manuals.VERSION + "/" + name + "/", UTF_8)
                    .putBytes(content)
                    .hash()
                + ".avro");
    List<Passage> passages = stored(file);
    if (passages.isEmpty()) {
      progress.accept("Reading and embedding " + name + ", which is done only once");
      passages = Manuals.read(name, content).parallelStream().map(Vectors::embed).toList();
      store(file, passages);
    }
    return passages;
  }

  /** None where the file is absent, damaged or cut short. */
  private static List<Passage> stored(Path file) {
    try (var reader =
        new DataFileReader<>(file.toFile(), new SpecificDatumReader<>(Passage.class))) {
      List<Passage> passages = new ArrayList<>();
      reader.forEach(passages::add);
      return passages.size() == reader.getMetaLong(COUNT) ? passages : List.of();
    } catch (IOException | AvroRuntimeException e) {
      return List.of();
    }
  }

  private void store(Path file, List<Passage> passages) {
    try {
      Files.createDirectories(folder);
      Path partial = Files.createTempFile(folder, "partial", ".avro");
      try (var writer = new DataFileWriter<>(new SpecificDatumWriter<>(Passage.class))) {
        writer.setMeta(COUNT, passages.size()).create(Passage.getClassSchema(), partial.toFile());
        for (Passage passage : passages) {
          writer.append(passage);
        }
      }
      Files.move(partial, file, StandardCopyOption.ATOMIC_MOVE);
    } catch (IOException e) {
      warnings.accept(
          "Cannot write to " + folder + ", so the next run will embed this manual again.");
    }
  }
}
