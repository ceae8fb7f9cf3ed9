package io.ontostream.core.ontology.project;

import static java.util.stream.Collectors.toSet;

import com.google.common.collect.HashMultimap;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import com.google.common.collect.SetMultimap;
import com.google.common.collect.Sets;
import io.ontostream.core.finding.Code;
import io.ontostream.core.finding.Problems;
import io.ontostream.core.ontology.project.Roots.Theory;
import io.ontostream.events.Problem;
import io.ontostream.events.Severity;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.semanticweb.owlapi.model.OWLEntity;

/** Chooses a folder's source among its candidates, by what they hold and import. */
final class SourceChoice {
  /** A file that declares under a tenth of its modules' terms is there to gather them. */
  private static final int GATHERED_FOR_EACH_DECLARED = 10;

  private final ImportGraph graph;
  private final boolean named;
  private final Map<String, String> reasons = new LinkedHashMap<>();
  private final List<String> tops;
  private final List<String> copies = new ArrayList<>();
  private final SetMultimap<OWLEntity, String> topsByTerm = HashMultimap.create();

  SourceChoice(ImportGraph graph, boolean named) {
    this.graph = graph;
    this.named = named;
    this.tops = graph.tops(named ? graph.candidates : withoutCompanions());
    for (String top : tops) {
      terms(graph.modules(top)).forEach(term -> topsByTerm.put(term, top));
    }
    // The least preferred goes first, so that of two copies the other stays.
    for (String top : Lists.reverse(List.copyOf(tops))) {
      String original = original(top);
      if (original != null) {
        tops.remove(top);
        reasons.put(top, "This is another copy of the ontology in " + original + ".");
        if (!FileNames.isMarked(top) && isCopy(top, original)) {
          copies.add(top);
        }
      }
    }
    String whole = named ? null : whole();
    if (whole != null) {
      String reason = whole + " gathers the project's modules, and does not import this one.";
      theories().stream()
          .filter(theory -> !graph.iri(theory.top()).equals(graph.iri(whole)))
          .map(Theory::top)
          .forEach(
              top -> {
                reasons.put(top, reason);
                copies.add(top);
              });
      tops.removeAll(reasons.keySet());
    }
  }

  List<String> tops() {
    return tops;
  }

  /** The copies and stray modules that were left out, though nothing marks them as generated. */
  List<String> copies() {
    return copies;
  }

  List<String> judged() {
    return tops.stream().flatMap(top -> graph.modules(top).stream()).distinct().toList();
  }

  List<Problem> skipped() {
    Set<String> judged = Set.copyOf(judged());
    return graph.candidates.stream()
        .filter(file -> !judged.contains(file))
        .map(
            file ->
                Problems.of(
                    Code.SKIPPED_FILE,
                    Severity.NOTE,
                    reason(file) + " To review it, name the file.",
                    file,
                    null))
        .toList();
  }

  /**
   * The separate ontologies, where there are several. A file that names no ontology, or only holds
   * data, is a part of each; files with one IRI are one.
   */
  List<Theory> theories() {
    Map<String, Theory> byIri = new LinkedHashMap<>();
    Set<String> parts = new HashSet<>();
    for (String top : tops) {
      if (graph.iri(top).isEmpty()
          || (graph.terms(top).isEmpty() && graph.reach(top).size() == 1)) {
        parts.addAll(graph.reach(top));
      } else {
        byIri
            .computeIfAbsent(graph.iri(top), iri -> new Theory(top, new HashSet<>()))
            .files()
            .addAll(graph.reach(top));
      }
    }
    List<Theory> theories = List.copyOf(byIri.values());
    if (named || theories.size() < 2) {
      return List.of();
    } else if (theories.stream().map(each -> graph.publisher(each.top())).distinct().count() > 1) {
      throw Roots.unclear(theories, "They have different publishers.");
    }
    theories.forEach(theory -> theory.files().addAll(parts));
    return theories;
  }

  private String reason(String file) {
    return reasons.getOrDefault(
        file,
        tops.stream().anyMatch(top -> graph.reach(top).contains(file))
            ? "This ontology is published by %s, so it serves only as an import."
                .formatted(graph.publisher(file))
            : "Only a file that was left out imports this one.");
  }

  /** An example or an alignment imports the source, and would otherwise be taken for its top. */
  private List<String> withoutCompanions() {
    List<String> kept = new ArrayList<>(graph.candidates);
    for (String top : graph.tops(graph.candidates)) {
      boolean stranger =
          graph.candidates.stream()
              .noneMatch(
                  other ->
                      !other.equals(top) && graph.publisher(other).equals(graph.publisher(top)));
      boolean example = FileNames.isExample(top) && (graph.terms(top).isEmpty() || stranger);
      if (example || FileNames.isAlignment(top)) {
        kept.remove(top);
        reasons.put(
            top,
            example ? "This is named as an example or a test." : "This is named as a mapping.");
      }
    }
    return kept.stream().allMatch(file -> graph.terms(file).isEmpty()) ? graph.candidates : kept;
  }

  /** The one ontology that gathers most of the files, and so says what belongs to the project. */
  private @Nullable String whole() {
    int files = judged().size();
    for (String top : tops) {
      List<String> modules = graph.modules(top);
      if (modules.size() > 2
          && 2 * modules.size() > files
          && GATHERED_FOR_EACH_DECLARED * graph.terms(top).size() < terms(modules).size()
          && tops.stream().filter(each -> graph.modules(each).size() >= modules.size()).count()
              == 1) {
        return top;
      }
    }
    return null;
  }

  private Set<OWLEntity> terms(List<String> files) {
    return files.stream().flatMap(file -> graph.terms(file).stream()).collect(toSet());
  }

  private @Nullable String original(String file) {
    // A copy shares some term, and thousands of files cannot each be compared with every other.
    Set<String> sharing =
        graph.terms(file).stream().flatMap(term -> topsByTerm.get(term).stream()).collect(toSet());
    for (String top : Iterables.filter(tops, sharing::contains)) {
      if (!top.equals(file) && isMerger(file, top)) {
        return top;
      }
      for (String module : graph.modules(top)) {
        if (!graph.reach(file).contains(module) && isCopy(file, module) && !isMerger(top, file)) {
          return module;
        }
      }
    }
    return null;
  }

  /** Parts of one ontology may share its IRI too, but they do not declare the same terms. */
  private boolean isCopy(String file, String other) {
    boolean sameName =
        (!graph.iri(file).isEmpty() && graph.iri(file).equals(graph.iri(other)))
            || FileNames.unmarked(file).equals(FileNames.unmarked(other));
    return sameName
        && 2 * Sets.intersection(graph.terms(file), graph.terms(other)).size()
            > Math.min(graph.terms(file).size(), graph.terms(other).size());
  }

  /** Whether one file declares again most of what another's modules do, importing none of them. */
  private boolean isMerger(String file, String top) {
    List<String> modules = graph.modules(top);
    boolean derived = modules.size() > 1 || (FileNames.isMarked(file) && !FileNames.isMarked(top));
    if (!derived
        || graph.modules(file).size() > 1
        || !Collections.disjoint(modules, graph.reach(file))) {
      return false;
    }
    Set<OWLEntity> terms = terms(modules);
    return 2 * Sets.intersection(graph.terms(file), terms).size() > terms.size();
  }
}
