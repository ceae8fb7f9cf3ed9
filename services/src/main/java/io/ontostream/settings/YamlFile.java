package io.ontostream.settings;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.MapperFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.exc.UnrecognizedPropertyException;
import com.fasterxml.jackson.dataformat.yaml.YAMLAnchorReplayingFactory;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import com.fasterxml.jackson.dataformat.yaml.YAMLParser;
import com.google.common.base.Throwables;
import io.ontostream.core.finding.Code;
import io.ontostream.core.ontology.input.TextFiles;
import io.ontostream.core.ontology.input.UnusableInputException;
import java.io.IOException;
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
  /** A longer one is no setting of ours, and may be a token. */
  private static final int LONGEST_KEY = 19;

  /**
   * Reads it as a record or an array, and makes the settings from that. An {@link
   * IllegalArgumentException} counts as a fault of the file.
   */
  public <F, S> S read(Class<F> form, Function<F, S> settings) {
    ObjectMapper yaml =
        YAMLMapper.builder(new YAMLAnchorReplayingFactory())
            .enable(JsonParser.Feature.STRICT_DUPLICATE_DETECTION)
            .enable(YAMLParser.Feature.PARSE_BOOLEAN_LIKE_WORDS_AS_STRINGS)
            .enable(YAMLParser.Feature.EMPTY_STRING_AS_NULL)
            .enable(MapperFeature.ACCEPT_CASE_INSENSITIVE_ENUMS)
            .enable(DeserializationFeature.ACCEPT_SINGLE_VALUE_AS_ARRAY)
            .disable(DeserializationFeature.ACCEPT_FLOAT_AS_INT)
            .build();
    String text = TextFiles.read(file);
    try (JsonParser parser = yaml.createParser(text)) {
      // A tree finds faults of syntax first. Values are not taken from it, where 1.10 would be 1.1.
      yaml.readTree(text);
      F content =
          isAtEnd(parser)
              ? yaml.readValue(form.isArray() ? "[]" : "{}", form)
              : yaml.readValue(parser, form);
      if (!isAtEnd(parser)) {
        throw invalid(
            "A second document starts here. Remove the --- above it.",
            parser.currentTokenLocation());
      }
      return settings.apply(content);
    } catch (JsonProcessingException e) {
      throw invalid(complaint(e), e.getLocation());
    } catch (IOException e) {
      throw TextFiles.unreadable(file.toString(), e);
    } catch (IllegalArgumentException e) {
      throw invalid(String.valueOf(e.getMessage()), null);
    }
  }

  private static boolean isAtEnd(JsonParser parser) throws IOException {
    JsonToken next = parser.nextToken();
    while (next == JsonToken.VALUE_NULL
        || (next == JsonToken.VALUE_STRING && parser.getText().isEmpty())) {
      next = parser.nextToken();
    }
    return next == null;
  }

  /** The parser's own messages quote the file, where a key may have been pasted by mistake. */
  private String complaint(JsonProcessingException failure) {
    for (Throwable cause : Throwables.getCausalChain(failure)) {
      String said = String.valueOf(cause.getMessage());
      if (cause instanceof JsonParseException && said.startsWith("Duplicate field")) {
        return "A setting is given twice.";
      } else if (cause instanceof JsonParseException) {
        return said.contains("(TAB)")
            ? "Not valid YAML: indent with spaces, not tabs."
            : "Not valid YAML.";
      }
    }
    if (!(failure instanceof JsonMappingException misfit)) {
      return "Not valid YAML.";
    }
    String path =
        misfit.getPath().stream()
            .map(JsonMappingException.Reference::getFieldName)
            .filter(Objects::nonNull)
            .map(key -> key.length() > LONGEST_KEY ? "…" : key)
            .collect(joining("."));
    return misfit instanceof UnrecognizedPropertyException unknown
        ? "There is no setting %s. Use one of: %s."
            .formatted(
                path,
                unknown.getKnownPropertyIds().stream()
                    .map(String::valueOf)
                    .sorted()
                    .collect(joining(", ")))
        : "%s has the wrong form; %s shows the right one."
            .formatted(path.isEmpty() ? "The file" : path, manual);
  }

  private UnusableInputException invalid(String message, @Nullable JsonLocation at) {
    Integer line = at == null || at.getLineNr() < 1 ? null : at.getLineNr();
    return new UnusableInputException(Code.INVALID_SETTINGS, message, file.toString(), line);
  }
}
