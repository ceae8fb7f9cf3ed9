package io.ontostream.core.ontology.project;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.collect.Comparators;
import com.google.common.collect.Maps;
import io.ontostream.core.finding.Code;
import io.ontostream.core.finding.Problems;
import io.ontostream.events.Problem;
import io.ontostream.events.Severity;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Which rules of ROBOT's report a project runs, and how grave each is.
 *
 * @param rules by ROBOT's names
 * @param queries the project's own, by their paths
 */
public record ReportProfile(Map<String, Severity> rules, Map<String, Severity> queries) {
  /** What ROBOT 1.9.8 runs where it is given no profile. */
  public static final ReportProfile USUAL = usual();

  /** The one rule that ROBOT runs only where a profile lists it. */
  public static final String ON_REQUEST = "multiple_asserted_superclasses";

  private static final Pattern LINE = Pattern.compile("(?i)(ERROR|WARN|INFO)\\s+(\\S.*)");
  private static final String QUERY = "file:";

  public static boolean isRule(String id) {
    return USUAL.rules.containsKey(id) || id.equals(ON_REQUEST);
  }

  /** Null for a file that has only the name of a profile. */
  static @Nullable ReportProfile read(
      String file, String text, FileTree tree, List<Problem> problems) {
    List<String> lines = text.lines().map(String::strip).toList();
    if (lines.stream().noneMatch(LINE.asMatchPredicate())) {
      return null;
    }
    var profile = new ReportProfile(new TreeMap<>(), new TreeMap<>());
    for (int index = 0; index < lines.size(); index++) {
      Matcher line = LINE.matcher(lines.get(index));
      String rule = line.matches() ? line.group(2) : "";
      if (isRule(rule)) {
        profile.rules.put(rule, level(line.group(1)));
      } else if (rule.startsWith(QUERY)) {
        String path = rule.substring(QUERY.length());
        String query =
            path.startsWith("/") ? null : TreePaths.resolve(TreePaths.folder(file), path);
        if (query != null && tree.read(query) != null) {
          profile.queries.put(query, level(line.group(1)));
        } else {
          String message =
              "The query %s was not run: the project has no such file. Give its path from the profile's folder."
                  .formatted(path);
          problems.add(Problems.of(Code.UNDECIDED, Severity.WARNING, message, file, index + 1));
        }
      } else if (!lines.get(index).isEmpty() && !lines.get(index).startsWith("#")) {
        String message =
            "\"%s\" is not ERROR, WARN or INFO followed by a rule of ROBOT 1.9.8, and is not followed."
                .formatted(lines.get(index));
        problems.add(
            Problems.of(Code.INVALID_SETTINGS, Severity.WARNING, message, file, index + 1));
      }
    }
    return profile;
  }

  /** With errors for exactly the levels that fail a report run with {@code --fail-on}. */
  ReportProfile failingOn(String level) {
    UnaryOperator<Severity> ruled =
        given ->
            !level.equals("none") && given.compareTo(level(level)) >= 0
                ? Severity.ERROR
                : Comparators.min(given, Severity.WARNING);
    return new ReportProfile(
        Maps.transformValues(rules, ruled::apply), Maps.transformValues(queries, ruled::apply));
  }

  private static Severity level(String name) {
    return switch (Ascii.toLowerCase(name)) {
      case "info" -> Severity.NOTE;
      case "warn" -> Severity.WARNING;
      default -> Severity.ERROR;
    };
  }

  private static ReportProfile usual() {
    Map<String, Severity> rules = new TreeMap<>();
    Map.of(
            Severity.ERROR,
            """
            deprecated_boolean_datatype deprecated_class_reference deprecated_property_reference
            duplicate_definition duplicate_label illegal_use_of_built_in_vocabulary label_formatting
            label_whitespace missing_label missing_ontology_description missing_ontology_license
            missing_ontology_title misused_obsolete_label misused_replaced_by multiple_definitions
            multiple_equivalent_class_definitions multiple_labels""",
            Severity.WARNING,
            """
            annotation_whitespace duplicate_exact_synonym duplicate_label_synonym
            duplicate_scoped_synonym equivalent_class_axiom_no_genus equivalent_pair
            invalid_entity_uri invalid_xref missing_definition missing_obsolete_label
            missing_subset_declaration missing_synonymtype_declaration multiple_equivalent_classes""",
            Severity.NOTE,
            "lowercase_definition missing_superclass")
        .forEach(
            (level, names) ->
                Splitter.on(CharMatcher.whitespace())
                    .split(names)
                    .forEach(name -> rules.put(name, level)));
    return new ReportProfile(Collections.unmodifiableMap(rules), Map.of());
  }
}
