package io.ontostream.core.ontology.yaml;

import static java.util.function.Function.identity;

import com.google.common.collect.ImmutableList;
import com.google.common.primitives.Doubles;
import com.google.common.primitives.Ints;
import io.ontostream.core.ontology.input.UnusableInputException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;
import org.yaml.snakeyaml.nodes.Tag;

/** A key or a value of a {@link YamlFile}. Each way to read it refuses a misfit, with its line. */
public final class YamlValue {
  /** A mapping whose keys are known. A key that was left out has an absent value. */
  public interface Fields {
    YamlValue get(String key);
  }

  private final YamlFile file;
  private final List<String> path;
  private final @Nullable Node node;

  YamlValue(YamlFile file, List<String> path, @Nullable Node node) {
    this.file = file;
    this.path = path;
    this.node = node;
  }

  /** Whether it was left out, left empty or written as null. */
  public boolean isAbsent() {
    return node == null || node.getTag().equals(Tag.NULL);
  }

  public @Nullable String optionalText() {
    return isAbsent() ? null : scalar();
  }

  public String text() {
    if (isAbsent() || scalar().isEmpty()) {
      throw misfit("a single value");
    }
    return scalar();
  }

  public @Nullable Integer optionalNumber() {
    return number(Ints::tryParse, "a whole number");
  }

  public @Nullable Double optionalDecimal() {
    return number(Doubles::tryParse, "a number");
  }

  /** The choice that it names, in any case. */
  public String oneOf(List<String> choices, String what) {
    String choice = text().toLowerCase(Locale.ROOT);
    if (!choices.contains(choice)) {
      throw invalid(file.complaints.unknown(path, what, text(), choices));
    }
    return choice;
  }

  /** A single value stands for a list of one, and an absent one for an empty list. */
  public <T> List<T> list(Function<YamlValue, T> items) {
    Stream<Node> nodes =
        node instanceof SequenceNode list
            ? list.getValue().stream()
            : Stream.ofNullable(isAbsent() ? null : node);
    return nodes.map(item -> items.apply(new YamlValue(file, path, item))).toList();
  }

  /** The values of a mapping, absent ones too, by what {@code keys} makes of their keys. */
  public Map<String, YamlValue> entries(Function<YamlValue, String> keys) {
    return entries(keys, new HashSet<>());
  }

  /** SnakeYAML's own merging of {@code <<} never ends where a mapping merges itself. */
  private Map<String, YamlValue> entries(Function<YamlValue, String> keys, Set<Node> seen) {
    Map<String, YamlValue> entries = new LinkedHashMap<>();
    if (isAbsent() || !seen.add(node)) {
      return entries;
    }
    if (!(node instanceof MappingNode mapping)) {
      throw misfit("lines of the form \"key: value\"");
    }
    List<YamlValue> merged = new ArrayList<>();
    for (NodeTuple entry : mapping.getValue()) {
      if (entry.getKeyNode().getTag().equals(Tag.MERGE)) {
        merged.addAll(new YamlValue(file, path, entry.getValueNode()).list(identity()));
        continue;
      }
      String written = new YamlValue(file, path, entry.getKeyNode()).text();
      List<String> inner = ImmutableList.<String>builder().addAll(path).add(written).build();
      var key = new YamlValue(file, inner, entry.getKeyNode());
      if (entries.put(keys.apply(key), new YamlValue(file, inner, entry.getValueNode())) != null) {
        throw key.invalid(file.complaints.repeated(written));
      }
    }
    merged.forEach(other -> other.entries(keys, seen).forEach(entries::putIfAbsent));
    return entries;
  }

  /**
   * Refuses any other key.
   *
   * @param what what such a key is called in that refusal
   */
  public Fields fields(String what, String... keys) {
    Map<String, YamlValue> given = entries(key -> key.oneOf(List.of(keys), what));
    return key -> given.getOrDefault(key, new YamlValue(file, path, null));
  }

  public UnusableInputException misfit(String expected) {
    return invalid(file.complaints.misfit(path, expected));
  }

  /** From 1; the first line for a value that was left out. */
  public int line() {
    return node == null ? 1 : node.getStartMark().getLine() + 1;
  }

  public UnusableInputException invalid(String message) {
    return file.invalid(message, node == null ? null : node.getStartMark());
  }

  private <N> @Nullable N number(Function<String, @Nullable N> parser, String expected) {
    if (isAbsent() || scalar().isEmpty()) {
      return null;
    }
    N number = parser.apply(scalar().replace("_", ""));
    if (number == null) {
      throw misfit(expected);
    }
    return number;
  }

  private String scalar() {
    if (node instanceof ScalarNode scalar) {
      return scalar.getValue().strip();
    }
    throw misfit("a single value");
  }
}
