package io.ontostream.core.ontology;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/** All that a review reads, by path from the project's root. */
public record ProjectFiles(SortedMap<String, byte[]> files, List<String> roots) {
  public static ProjectFiles read(Path path) {
    try {
      String name = path.getFileName().toString();
      return new ProjectFiles(new TreeMap<>(Map.of(name, Files.readAllBytes(path))), List.of(name));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public static ProjectFiles ofText(String name, String text) {
    return new ProjectFiles(new TreeMap<>(Map.of(name, text.getBytes(UTF_8))), List.of(name));
  }
}
