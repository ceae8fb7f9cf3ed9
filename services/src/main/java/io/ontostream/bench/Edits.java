package io.ontostream.bench;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.google.common.collect.Iterables;
import com.google.common.io.MoreFiles;
import io.ontostream.core.ontology.Definition;
import io.ontostream.core.ontology.LoadedOntology;
import io.ontostream.core.ontology.Loader;
import io.ontostream.core.ontology.project.ProjectOnDisk;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.stream.Collectors;

/** A copy of a project in which each edit rewords the definition of one more term. */
final class Edits {
  private static final String ADDITION = "In short: ";

  private final Path file;
  private final Iterator<String> definitions;
  private String text;

  Edits(Path original, Path folder) throws IOException {
    ProjectOnDisk project = ProjectOnDisk.read(original);
    for (Map.Entry<String, byte[]> each : project.files().files().entrySet()) {
      Path copy = folder.resolve(each.getKey());
      MoreFiles.createParentDirectories(copy);
      Files.write(copy, each.getValue());
    }
    this.file = folder.resolve(project.files().roots().get(0));
    // Latin-1 keeps every byte, whatever the file's real encoding.
    this.text = Files.readString(file, ISO_8859_1);
    LoadedOntology ontology = Loader.load(project.files());
    List<String> all =
        ontology.ownTerms().stream()
            .map(ontology::definition)
            .filter(Objects::nonNull)
            .map(Definition::text)
            .sorted()
            .collect(Collectors.toCollection(ArrayList::new));
    Collections.shuffle(all, new Random(1));
    List<String> verbatim = all.stream().filter(text::contains).limit(100).toList();
    if (verbatim.isEmpty()) {
      throw new IOException(original + " holds no definition for a commit to edit.");
    }
    this.definitions = Iterables.cycle(verbatim).iterator();
  }

  Path file() {
    return file;
  }

  Path next() throws IOException {
    int at = text.indexOf(definitions.next());
    text = text.substring(0, at) + ADDITION + text.substring(at);
    return Files.writeString(file, text, ISO_8859_1);
  }
}
