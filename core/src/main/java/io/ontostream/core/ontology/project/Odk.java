package io.ontostream.core.ontology.project;

import static java.util.Objects.requireNonNullElse;

import io.ontostream.core.finding.Code;
import io.ontostream.core.ontology.input.UnusableInputException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.Yaml;
import org.yaml.snakeyaml.constructor.SafeConstructor;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.error.YAMLException;

/**
 * The configuration of a project made with the Ontology Development Kit, with the kit's defaults.
 * It is read as the kit reads it: a key may be repeated, and the last one holds.
 *
 * @param file where it is, such as {@code src/ontology/plant-odk.yaml}
 * @param components the files that the kit merges with the edit file, imported or not
 * @param reasoner in lower case, such as {@code elk} or {@code hermit}
 * @param namespaces how the IRIs of the terms that the report covers start; none where it covers
 *     all
 * @param failOn the level of ROBOT's report that fails, in lower case; {@code none} where none does
 * @param customProfile whether the report takes its levels from {@code profile.txt}
 * @param ensureOwl2Dl whether the ontology must be within OWL 2 DL
 * @param sparqlChecks the names of the queries to run, without {@code -violation.sparql}
 */
public record Odk(
    String file,
    String id,
    String editFile,
    List<String> components,
    String reasoner,
    List<String> namespaces,
    String failOn,
    boolean customProfile,
    boolean ensureOwl2Dl,
    List<String> sparqlChecks) {
  private static final List<String> USUAL_CHECKS =
      List.of("owldef-self-reference", "iri-range", "label-with-iri", "multiple-replaced_by");

  private static final String DUBLIN_CORE_CHECK = "dc-properties";

  /** Those of its queries that the kit does not run by default. */
  List<String> addedChecks() {
    return sparqlChecks.stream()
        .filter(name -> !USUAL_CHECKS.contains(name) && !name.equals(DUBLIN_CORE_CHECK))
        .toList();
  }

  static boolean isConfiguration(String file) {
    return TreePaths.name(file).matches(".+-odk\\.ya?ml");
  }

  static Odk read(String file, String content) {
    Map<?, ?> project = mapping(load(file, content));
    Map<?, ?> report = mapping(project.get("robot_report"));
    String id = text(project, "id", TreePaths.name(file).replaceFirst("-odk\\.ya?ml$", ""));
    String edit = id + "-edit." + text(project, "edit_format", "owl");
    String library = text(project, "uribase", "http://purl.obolibrary.org/obo");
    return new Odk(
        file,
        id,
        requireNonNullElse(TreePaths.resolve(TreePaths.folder(file), edit), edit),
        components(file, mapping(project.get("components"))),
        text(project, "reasoner", "elk").toLowerCase(Locale.ROOT),
        Boolean.parseBoolean(text(report, "use_base_iris", "true"))
            ? texts(
                project,
                "namespaces",
                List.of(library + "/" + id.toUpperCase(Locale.ROOT) + "_", library + "/" + id))
            : List.of(),
        text(report, "fail_on", "none").toLowerCase(Locale.ROOT),
        Boolean.parseBoolean(text(report, "custom_profile", "false")),
        Boolean.parseBoolean(text(report, "ensure_owl2dl_profile", "true")),
        texts(
            report,
            "custom_sparql_checks",
            report.isEmpty()
                ? Stream.concat(USUAL_CHECKS.stream(), Stream.of(DUBLIN_CORE_CHECK)).toList()
                : USUAL_CHECKS));
  }

  private static List<String> components(String file, Map<?, ?> group) {
    List<?> products = group.get("products") instanceof List<?> list ? list : List.of();
    return products.stream()
        .map(product -> text(mapping(product), "filename", ""))
        .filter(name -> !name.isEmpty())
        .map(name -> TreePaths.resolve(TreePaths.folder(file), "components/" + name))
        .filter(Objects::nonNull)
        .toList();
  }

  private static @Nullable Object load(String file, String content) {
    try {
      var options = new LoaderOptions();
      options.setWarnOnDuplicateKeys(false);
      return new Yaml(new SafeConstructor(options)).load(content);
    } catch (MarkedYAMLException e) {
      int line = e.getProblemMark().getLine() + 1;
      throw new UnusableInputException(
          Code.INVALID_SETTINGS, "Not valid YAML: " + e.getProblem() + ".", file, line);
    } catch (YAMLException e) {
      throw new UnusableInputException(
          Code.INVALID_SETTINGS, "Not valid YAML: " + e.getMessage(), file, null);
    }
  }

  private static Map<?, ?> mapping(@Nullable Object value) {
    return value instanceof Map<?, ?> mapping ? mapping : Map.of();
  }

  private static String text(Map<?, ?> mapping, String key, String usual) {
    Object value = mapping.get(key);
    return value instanceof String || value instanceof Boolean ? value.toString().strip() : usual;
  }

  private static List<String> texts(Map<?, ?> mapping, String key, List<String> usual) {
    return mapping.get(key) instanceof List<?> list
        ? list.stream().filter(String.class::isInstance).map(String::valueOf).toList()
        : usual;
  }
}
