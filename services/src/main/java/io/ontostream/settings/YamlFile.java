package io.ontostream.settings;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.exc.UnrecognizedPropertyException;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import com.fasterxml.jackson.dataformat.yaml.YAMLParser;
import io.ontostream.core.ontology.TextFiles;
import io.ontostream.core.ontology.UnusableInputException;
import io.ontostream.core.review.Code;
import java.nio.file.Path;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A YAML file of settings.
 *
 * @param manual the page that shows its form
 */
public record YamlFile(Path file, String manual) {
  /**
   * Reads it as a record, and makes the settings from that. Anything but a mapping counts as an
   * empty one, and an {@link IllegalArgumentException} as a fault of the file.
   */
  public <F, S> S read(Class<F> form, Function<F, S> settings) {
    String text = TextFiles.read(file);
    try {
      ObjectMapper yaml =
          YAMLMapper.builder()
              .enable(JsonParser.Feature.STRICT_DUPLICATE_DETECTION)
              .enable(YAMLParser.Feature.PARSE_BOOLEAN_LIKE_WORDS_AS_STRINGS)
              .build();
      JsonNode content = yaml.readTree(text);
      return settings.apply(
          yaml.treeToValue(content.isObject() ? content : yaml.createObjectNode(), form));
    } catch (JsonMappingException e) {
      throw invalid(complaint(e), null);
    } catch (JsonProcessingException e) {
      throw invalid(
          "Not valid YAML, or a setting is given twice.",
          e.getLocation() == null ? null : e.getLocation().getLineNr());
    } catch (IllegalArgumentException e) {
      throw invalid(String.valueOf(e.getMessage()), null);
    }
  }

  /** The parser's own messages quote the file, where a key may have been pasted by mistake. */
  private String complaint(JsonMappingException failure) {
    String path =
        failure.getPath().stream()
            .map(JsonMappingException.Reference::getFieldName)
            .filter(Objects::nonNull)
            .collect(joining("."));
    return failure instanceof UnrecognizedPropertyException unknown
        ? "There is no setting %s. Use one of: %s."
            .formatted(
                path,
                unknown.getKnownPropertyIds().stream()
                    .map(String::valueOf)
                    .sorted()
                    .collect(joining(", ")))
        : "%s has the wrong form; %s shows the right one.".formatted(path, manual);
  }

  private UnusableInputException invalid(String message, @Nullable Integer line) {
    return new UnusableInputException(Code.INVALID_SETTINGS, message, file.toString(), line);
  }
}
