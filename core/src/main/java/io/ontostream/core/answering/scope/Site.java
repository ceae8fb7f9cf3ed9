package io.ontostream.core.answering.scope;

import static java.util.stream.Collectors.toCollection;

import com.google.common.collect.LinkedHashMultimap;
import com.google.common.collect.SetMultimap;
import com.google.common.collect.Sets;
import io.ontostream.core.answering.text.Keys;
import io.ontostream.core.text.Identifiers;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.semanticweb.owlapi.model.OWLEntity;

/** An ontology's units, by what they are called, what they are, and the files that they name. */
final class Site {
  private final Map<String, Unit> byIri = new HashMap<>();
  private final SetMultimap<String, Unit> byName = LinkedHashMultimap.create();
  private final SetMultimap<String, Unit> byModel = LinkedHashMultimap.create();
  private final SetMultimap<String, Unit> byMaker = LinkedHashMultimap.create();
  private final SetMultimap<String, Unit> byFile = LinkedHashMultimap.create();
  private final SetMultimap<OWLEntity, Unit> byClass = LinkedHashMultimap.create();
  private final Set<String> series = new HashSet<>();

  Site(List<Unit> units) {
    for (Unit unit : units) {
      byIri.put(unit.iri(), unit);
      unit.names().forEach(name -> byName.put(Identifiers.key(name), unit));
      unit.models().forEach(model -> Keys.of(model).forEach(key -> byModel.put(key, unit)));
      unit.makers().forEach(maker -> byMaker.put(Identifiers.key(maker), unit));
      unit.files().forEach(file -> byFile.put(fileKey(file), unit));
      unit.classes().forEach(kind -> byClass.put(kind, unit));
    }
    // "CH-1 compressor" holds the tag of the chiller, but "Feed pump P-101" holds its own.
    Set<String> whole = Set.copyOf(byName.keySet());
    for (Unit unit : units) {
      unit.names().stream()
          .flatMap(name -> Keys.shapedIn(name).stream())
          .filter(key -> !whole.contains(key) && !byModel.containsKey(key))
          .forEach(key -> byName.put(key, unit));
    }
    byName.keySet().forEach(key -> series.add(Keys.series(key)));
  }

  boolean isEmpty() {
    return byIri.isEmpty();
  }

  Optional<Unit> find(String iri) {
    return Optional.ofNullable(byIri.get(iri));
  }

  Set<Unit> named(String key) {
    return byName.get(key);
  }

  Set<Unit> ofModel(String key) {
    return byModel.get(key);
  }

  Set<Unit> ofMaker(String key) {
    return byMaker.get(key);
  }

  /** Those with this tag, name or model. */
  Set<Unit> identified(String key) {
    return Sets.union(named(key), ofModel(key));
  }

  /** Whether some tag is these letters and a number. */
  boolean hasSeries(String letters) {
    return series.contains(letters);
  }

  Set<OWLEntity> classes() {
    return byClass.keySet();
  }

  Set<Unit> members(Holdings.Kind kind) {
    return kind.classes().stream()
        .flatMap(one -> members(one).stream())
        .collect(toCollection(LinkedHashSet::new));
  }

  Set<Unit> members(OWLEntity kind) {
    return byClass.get(kind);
  }

  /** Those whose file is this one. A folder counts only where the two paths both have one. */
  List<Unit> naming(String path) {
    String folder = folder(path);
    return byFile.get(fileKey(path)).stream()
        .filter(
            unit ->
                unit.files().stream()
                    .filter(file -> fileKey(file).equals(fileKey(path)))
                    .map(Site::folder)
                    .anyMatch(
                        own ->
                            own.isEmpty()
                                || folder.isEmpty()
                                || own.endsWith(folder)
                                || folder.endsWith(own)))
        .toList();
  }

  private static String folder(String path) {
    return Identifiers.key(path.replaceFirst("[^/\\\\]*$", ""));
  }

  private static String fileKey(String path) {
    return Identifiers.key(
        path.replaceFirst(".*[/\\\\]", "")
            .replace("%20", " ")
            .replaceFirst("\\.\\p{L}{2,8}(?:#.*)?$", ""));
  }
}
