package io.ontostream.core.ontology.yaml;

import io.ontostream.core.finding.Code;
import io.ontostream.core.ontology.input.TextFiles;
import io.ontostream.core.ontology.input.UnusableInputException;
import java.io.StringReader;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.Yaml;
import org.yaml.snakeyaml.error.Mark;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.Tag;

/**
 * A YAML file of settings. It is read as a tree of nodes and not bound to classes, so that each
 * value keeps its line and stays as it was written: a branch 1.10, a language "no".
 */
public final class YamlFile {
  private final String name;
  private final String text;
  final Complaints complaints;

  private YamlFile(String name, String text, Complaints complaints) {
    this.name = name;
    this.text = text;
    this.complaints = complaints;
  }

  /** A file that is committed beside an ontology. */
  public static YamlFile ofProject(String name, byte[] content) {
    return new YamlFile(name, TextFiles.decode(name, content), new Complaints.Quoting());
  }

  /**
   * A file of whoever runs the server. No complaint repeats one of its values.
   *
   * @param manual the page that shows its form
   */
  public static YamlFile ofOperator(Path file, String manual) {
    return new YamlFile(file.toString(), TextFiles.read(file), new Complaints.Discreet(manual));
  }

  /** Makes the settings. An {@link IllegalArgumentException} counts as a fault of the file. */
  public <S> S read(Function<YamlValue, S> settings) {
    try {
      return settings.apply(new YamlValue(this, List.of(), document()));
    } catch (IllegalArgumentException e) {
      throw invalid(String.valueOf(e.getMessage()), null);
    }
  }

  private @Nullable Node document() {
    Node first = null;
    try {
      for (Node document : new Yaml().composeAll(new StringReader(text))) {
        if (document.getTag().equals(Tag.NULL)) {
          continue;
        } else if (first != null) {
          throw invalid(
              "A second document starts here. Remove the --- above it.", document.getStartMark());
        }
        first = document;
      }
    } catch (MarkedYAMLException e) {
      throw invalid(complaints.syntax(e.getProblem()), e.getProblemMark());
    } catch (YAMLException e) {
      throw invalid(complaints.syntax(String.valueOf(e.getMessage())), null);
    }
    return first;
  }

  UnusableInputException invalid(String message, @Nullable Mark at) {
    return new UnusableInputException(
        Code.INVALID_SETTINGS, message, name, at == null ? null : at.getLine() + 1);
  }
}
