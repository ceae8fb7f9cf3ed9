package io.ontostream.embedded;

import com.fasterxml.jackson.core.type.TypeReference;
import io.ontostream.cli.output.Json;
import io.ontostream.schemas.SchemaRegistry;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.avro.Schema;
import org.apache.avro.SchemaCompatibility;
import org.apache.avro.SchemaCompatibility.SchemaCompatibilityResult;

/** A schema registry in one file, so that ids last as long as the records that carry them. */
public final class FileSchemaRegistry implements SchemaRegistry {
  /** One version of a subject, with the field names of Confluent's protocol. */
  public record Version(String subject, int version, int id, String schema) {
    Schema parsed() {
      return new Schema.Parser().parse(schema);
    }
  }

  private final Path file;
  private List<Version> versions;

  public FileSchemaRegistry(Path file) throws IOException {
    this.file = file;
    this.versions =
        Files.exists(file)
            ? Json.MAPPER.readValue(file.toFile(), new TypeReference<List<Version>>() {})
            : List.of();
  }

  /** As Confluent's default does, refuses a schema that cannot read the subject's last one. */
  @Override
  public synchronized int register(String subject, Schema schema) {
    Optional<Version> registered = find(subject, schema);
    if (registered.isPresent()) {
      return registered.get().id();
    }
    List<Version> earlier = versions(subject);
    if (!earlier.isEmpty()) {
      requireReads(schema, earlier.get(earlier.size() - 1));
    }
    String text = schema.toString();
    int id =
        versions.stream()
            .filter(version -> version.schema().equals(text))
            .mapToInt(Version::id)
            .findFirst()
            .orElseGet(() -> versions.stream().mapToInt(Version::id).max().orElse(0) + 1);
    List<Version> next = new ArrayList<>(versions);
    next.add(new Version(subject, earlier.size() + 1, id, text));
    try {
      DataFolder.replace(file, Json.line(next));
    } catch (IOException e) {
      throw new UnavailableException("Could not write " + file + ": " + e.getMessage(), e);
    }
    versions = next;
    return id;
  }

  @Override
  public synchronized Optional<Schema> schema(int id) {
    return versions.stream().filter(version -> version.id() == id).findFirst().map(Version::parsed);
  }

  synchronized Optional<Version> find(String subject, Schema schema) {
    String text = schema.toString();
    return versions(subject).stream().filter(version -> version.schema().equals(text)).findFirst();
  }

  synchronized List<String> subjects() {
    return versions.stream().map(Version::subject).distinct().sorted().toList();
  }

  synchronized List<Version> versions(String subject) {
    return versions.stream().filter(version -> version.subject().equals(subject)).toList();
  }

  private static void requireReads(Schema schema, Version last) {
    SchemaCompatibilityResult result =
        SchemaCompatibility.checkReaderWriterCompatibility(schema, last.parsed()).getResult();
    if (!result.getIncompatibilities().isEmpty()) {
      SchemaCompatibility.Incompatibility first = result.getIncompatibilities().get(0);
      throw new RefusedException(
          "The schema cannot read version %d of %s: %s, %s."
              .formatted(last.version(), last.subject(), first.getType(), first.getMessage()));
    }
  }
}
