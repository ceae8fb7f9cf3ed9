package io.ontostream.evaluation.definitions;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Maps;
import com.google.common.io.MoreFiles;
import io.ontostream.cli.JsonLinesFile;
import io.ontostream.core.ontology.ProjectFiles;
import io.ontostream.core.ontology.input.TextFiles;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * A folder of cases: our own corpus, or {@code cases.jsonl} beside a folder {@code vocabulary}.
 *
 * @param vocabularies gives the declarations and labels of the vocabulary that a case names
 */
record DefinitionSet(List<DefinitionCase> cases, Function<String, ProjectFiles> vocabularies) {
  static DefinitionSet read(Path folder) {
    List<WrittenDomain> domains = writtenFiles(folder).stream().map(WrittenDomain::new).toList();
    if (domains.isEmpty()) {
      return new DefinitionSet(
          JsonLinesFile.read(folder.resolve("cases.jsonl"), DefinitionCase.class),
          name -> ProjectFiles.read(folder.resolve("vocabulary").resolve(name + ".ofn")));
    }
    Map<String, WrittenDomain> byName = Maps.uniqueIndex(domains, WrittenDomain::name);
    return new DefinitionSet(
        domains.stream().flatMap(domain -> domain.cases().stream()).toList(),
        name -> requireNonNull(byName.get(name)).vocabulary());
  }

  private static List<Path> writtenFiles(Path folder) {
    try {
      return MoreFiles.listFiles(folder).stream()
          .filter(file -> MoreFiles.getFileExtension(file).equals("psv"))
          .sorted()
          .toList();
    } catch (IOException e) {
      throw TextFiles.unreadable(folder.toString(), e);
    }
  }
}
