package io.ontostream.core.ontology.project;

import com.google.common.collect.Maps;
import io.ontostream.core.finding.Page;
import io.ontostream.core.ontology.yaml.YamlFile;
import io.ontostream.core.ontology.yaml.YamlValue;
import io.ontostream.events.Severity;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.semanticweb.owlapi.vocab.Namespaces;

/** Reads {@code ontostream.yaml}. A setting that is not understood is refused, with its line. */
public final class SettingsFile {
  private static final Pattern NAME = Pattern.compile("(?i)ontostream\\.ya?ml");
  private static final Pattern OBO_ID = Pattern.compile("([A-Za-z]+):(\\d+)");
  private static final Pattern FULL_IRI = Pattern.compile("<?((\\w+://|urn:)[^\\s>]+)>?");

  private static final Pattern PREFIXED = Pattern.compile("[\\w.-]*:(?!//)\\S+");

  private final String file;

  private SettingsFile(String file) {
    this.file = file;
  }

  /** The path of the settings that hold in a folder; null where there are none. */
  public static @Nullable String find(FileTree tree, String folder) {
    return TreePaths.upwards(folder).stream()
        .flatMap(each -> tree.list(each, 1).stream())
        .filter(path -> NAME.matcher(TreePaths.name(path)).matches())
        .findFirst()
        .orElse(null);
  }

  public static Settings read(String file, byte[] content) {
    return YamlFile.ofProject(file, content).read(new SettingsFile(file)::settings);
  }

  private Settings settings(YamlValue root) {
    YamlValue.Fields given =
        root.fields(
            "setting",
            "source",
            "definition-properties",
            "languages",
            "severities",
            "suppress",
            "imports-only",
            "questions",
            "inject",
            "reasoner",
            "reasoner-seconds");
    Map<String, Severity> severities = new TreeMap<>();
    Maps.filterValues(given.get("severities").entries(this::code), node -> !node.isAbsent())
        .forEach((code, node) -> severities.put(code, severity(node)));
    List<String> languages = given.get("languages").list(this::language);
    YamlValue questions = given.get("questions");
    YamlValue inject = given.get("inject");
    return new Settings(
        given.get("source").list(this::path),
        given.get("definition-properties").list(this::iri),
        languages.isEmpty() ? Settings.DEFAULT.languages() : languages,
        severities,
        given.get("suppress").list(this::suppression),
        given.get("imports-only").list(this::path),
        questions.isAbsent() ? Settings.DEFAULT.questions() : questions.text(),
        !inject.isAbsent()
            && Set.of("true", "yes")
                .contains(inject.oneOf(List.of("true", "false", "yes", "no"), "value")),
        reasoning(given.get("reasoner"), given.get("reasoner-seconds")));
  }

  private static Reasoning reasoning(YamlValue reasoner, YamlValue limit) {
    Integer seconds = limit.optionalNumber();
    if (seconds != null && (seconds < 1 || seconds > Reasoning.MOST_SECONDS)) {
      throw limit.misfit("a number from 1 to " + Reasoning.MOST_SECONDS);
    }
    return new Reasoning(
        reasoner.isAbsent()
            ? null
            : Reasoning.Choice.valueOf(
                reasoner
                    .oneOf(List.of("auto", "elk", "hermit"), "reasoner")
                    .toUpperCase(Locale.ROOT)),
        seconds);
  }

  private Settings.Suppression suppression(YamlValue node) {
    YamlValue.Fields given = node.fields("key of a suppression", "check", "code", "term", "reason");
    YamlValue check = given.get("check");
    YamlValue code = given.get("code");
    YamlValue term = given.get("term");
    YamlValue reason = given.get("reason");
    if (check.isAbsent() == code.isAbsent()) {
      throw node.invalid("A suppression needs either a check or a code, and not both.");
    } else if (term.isAbsent() || reason.isAbsent()) {
      throw node.invalid("A suppression needs a " + (term.isAbsent() ? "term." : "reason."));
    }
    return new Settings.Suppression(
        code(check.isAbsent() ? code : check),
        PREFIXED.matcher(term.text()).matches() ? term.text() : iri(term),
        reason.text(),
        file,
        node.line());
  }

  private String code(YamlValue node) {
    return Page.of(node.text())
        .orElseThrow(
            () ->
                node.invalid(
                    "There is no code or check \"%s\". `ontostream explain` lists them."
                        .formatted(node.text())))
        .name();
  }

  private Severity severity(YamlValue node) {
    return Severity.valueOf(
        node.oneOf(List.of("note", "warning", "error"), "severity").toUpperCase(Locale.ROOT));
  }

  private String language(YamlValue node) {
    if (!node.text().matches("[A-Za-z]{2,3}(-[A-Za-z0-9]+)*")) {
      throw node.invalid(
          "\"" + node.text() + "\" is not a language tag. Write a list such as [de, en-GB].");
    }
    return node.text();
  }

  private String path(YamlValue node) {
    String path = TreePaths.resolve(TreePaths.folder(file), node.text());
    if (path == null) {
      throw node.invalid("\"" + node.text() + "\" is not a path within the project.");
    }
    return path;
  }

  private String iri(YamlValue node) {
    String iri = wellKnown(node.text());
    if (iri == null) {
      throw node.invalid("\"" + node.text() + "\" is not an IRI. Write it in full.");
    }
    return iri;
  }

  /** A full IRI, an OBO id such as GO:0008150, or a name with a well-known prefix. */
  static @Nullable String wellKnown(String name) {
    Matcher full = FULL_IRI.matcher(name);
    Matcher id = OBO_ID.matcher(name);
    if (full.matches()) {
      return full.group(1);
    } else if (id.matches()) {
      return "http://purl.obolibrary.org/obo/" + id.group(1) + "_" + id.group(2);
    }
    return Arrays.stream(Namespaces.values())
        .filter(namespace -> name.startsWith(namespace.getPrefixName() + ":"))
        .findFirst()
        .map(namespace -> namespace.getPrefixIRI() + name.substring(name.indexOf(':') + 1))
        .orElse(null);
  }
}
