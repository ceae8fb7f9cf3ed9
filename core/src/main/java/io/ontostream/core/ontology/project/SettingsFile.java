package io.ontostream.core.ontology.project;

import io.ontostream.core.finding.Code;
import io.ontostream.core.finding.Page;
import io.ontostream.core.ontology.input.TextFiles;
import io.ontostream.core.ontology.input.UnusableInputException;
import io.ontostream.events.Severity;
import java.io.StringReader;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.semanticweb.owlapi.vocab.Namespaces;
import org.yaml.snakeyaml.Yaml;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;
import org.yaml.snakeyaml.nodes.Tag;

/** Reads {@code ontostream.yaml}. A setting that is not understood is refused, with its line. */
public final class SettingsFile {
  private static final Pattern NAME = Pattern.compile("(?i)ontostream\\.ya?ml");
  private static final List<String> KEYS =
      List.of(
          "definition-properties",
          "languages",
          "severities",
          "suppress",
          "imports-only",
          "questions",
          "inject");
  private static final List<String> SUPPRESSION_KEYS = List.of("check", "code", "term", "reason");
  private static final Pattern OBO_ID = Pattern.compile("([A-Za-z]+):(\\d+)");
  private static final Pattern FULL_IRI = Pattern.compile("<?((\\w+://|urn:)[^\\s>]+)>?");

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
    var reader = new SettingsFile(file);
    try {
      return reader.settings(new Yaml().compose(new StringReader(TextFiles.decode(file, content))));
    } catch (MarkedYAMLException e) {
      throw reader.invalid(
          e.getProblemMark().getLine() + 1, "Not valid YAML: " + e.getProblem() + ".");
    } catch (YAMLException e) {
      throw reader.invalid(1, "Not valid YAML: " + e.getMessage());
    }
  }

  private Settings settings(@Nullable Node root) {
    Map<String, Node> given = mapping(root, key -> oneOf(key, KEYS, "setting"));
    Map<String, Severity> severities = new TreeMap<>();
    mapping(given.get("severities"), this::code)
        .forEach((code, node) -> severities.put(code, severity(node)));
    List<String> languages = list(given.get("languages"), this::language);
    Node questions = given.get("questions");
    Node inject = given.get("inject");
    return new Settings(
        list(given.get("definition-properties"), this::iri),
        languages.isEmpty() ? Settings.DEFAULT.languages() : languages,
        severities,
        list(given.get("suppress"), this::suppression),
        list(given.get("imports-only"), this::path),
        questions == null ? Settings.DEFAULT.questions() : text(questions),
        inject != null
            && Set.of("true", "yes")
                .contains(oneOf(inject, List.of("true", "false", "yes", "no"), "value")));
  }

  private Settings.Suppression suppression(Node node) {
    Map<String, Node> given =
        mapping(node, key -> oneOf(key, SUPPRESSION_KEYS, "key of a suppression"));
    Node code = given.containsKey("check") ? given.get("check") : given.get("code");
    Node term = given.get("term");
    Node reason = given.get("reason");
    if (code == null
        || (given.containsKey("check") && given.containsKey("code"))
        || term == null
        || reason == null) {
      throw invalid(node, "A suppression needs either a check or a code, a term and a reason.");
    }
    return new Settings.Suppression(code(code), iri(term), text(reason));
  }

  private String code(Node node) {
    return Page.of(text(node))
        .orElseThrow(
            () ->
                invalid(
                    node,
                    "There is no code or check \""
                        + text(node)
                        + "\". `ontostream explain` lists them."))
        .name();
  }

  private Severity severity(Node node) {
    return Severity.valueOf(
        oneOf(node, List.of("note", "warning", "error"), "severity").toUpperCase(Locale.ROOT));
  }

  private String language(Node node) {
    if (!text(node).matches("[A-Za-z]{2,3}(-[A-Za-z0-9]+)*")) {
      throw invalid(
          node, "\"" + text(node) + "\" is not a language tag. Write a list such as [de, en-GB].");
    }
    return text(node);
  }

  private String path(Node node) {
    String path = TreePaths.resolve(TreePaths.folder(file), text(node));
    if (path == null) {
      throw invalid(node, "\"" + text(node) + "\" is not a path within the project.");
    }
    return path;
  }

  /** A full IRI, an OBO id such as GO:0008150, or a name with a well-known prefix. */
  private String iri(Node node) {
    String name = text(node);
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
        .orElseThrow(() -> invalid(node, "\"" + name + "\" is not an IRI. Write it in full."));
  }

  private String oneOf(Node node, List<String> choices, String what) {
    String choice = text(node).toLowerCase(Locale.ROOT);
    if (!choices.contains(choice)) {
      throw invalid(
          node,
          "There is no %s \"%s\". Use one of: %s."
              .formatted(what, text(node), String.join(", ", choices)));
    }
    return choice;
  }

  /** The entries that have a value, by what {@code keys} makes of their keys. */
  private Map<String, Node> mapping(@Nullable Node node, Function<Node, String> keys) {
    Map<String, Node> entries = new LinkedHashMap<>();
    if (node instanceof MappingNode mapping) {
      for (NodeTuple entry : mapping.getValue()) {
        if (entries.put(keys.apply(entry.getKeyNode()), entry.getValueNode()) != null) {
          throw invalid(entry.getKeyNode(), "\"" + text(entry.getKeyNode()) + "\" is given twice.");
        }
      }
    } else if (node != null && !node.getTag().equals(Tag.NULL)) {
      throw invalid(node, "Expected lines of the form \"key: value\".");
    }
    entries.values().removeIf(value -> value.getTag().equals(Tag.NULL));
    return entries;
  }

  /** A single value stands for a list of one. */
  private <T> List<T> list(@Nullable Node node, Function<Node, T> items) {
    return (node instanceof SequenceNode list ? list.getValue().stream() : Stream.ofNullable(node))
        .map(items)
        .toList();
  }

  private String text(Node node) {
    if (node instanceof ScalarNode scalar && !scalar.getValue().isBlank()) {
      return scalar.getValue().strip();
    }
    throw invalid(node, "Expected a single value.");
  }

  private UnusableInputException invalid(Node node, String message) {
    return invalid(node.getStartMark().getLine() + 1, message);
  }

  private UnusableInputException invalid(int line, String message) {
    return new UnusableInputException(Code.INVALID_SETTINGS, message, file, line);
  }
}
