package io.ontostream.core.ontology.syntax.rdf;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import io.ontostream.core.finding.Code;
import io.ontostream.core.ontology.document.Source;
import io.ontostream.core.ontology.input.Limits;
import io.ontostream.core.ontology.input.UnusableInputException;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * A JSON-LD text in which each node object carries its number as one more property. A JSON-LD
 * processor forgets lines, but turns that property into triples that lead back to them.
 */
final class MarkedJson {
  static final String MARK = "urn:ontostream:object";

  // A processor would skip a misspelt keyword, and all that stands under it.
  private static final Pattern KEYWORD =
      Pattern.compile(
          "@(base|container|context|direction|graph|id|import|included|index|json|language|list|nest|none|prefix|propagate|protected|reverse|set|type|value|version|vocab)");

  /** A JSON object's lines, and the line of each of its keys. */
  record JsonObject(Triple.Block block, Map<String, Integer> keys) {}

  final List<JsonObject> objects = new ArrayList<>();
  final StringWriter text = new StringWriter();

  private final Source source;

  MarkedJson(Source source) {
    this.source = source;
    var factory = new JsonFactory();
    try (JsonParser in = factory.createParser(source.text());
        JsonGenerator out = factory.createGenerator(text)) {
      in.nextToken();
      copy(in, out, "", false);
      if (in.nextToken() != null) {
        throw source.error(line(in), "this follows the end of the document");
      }
    } catch (JsonProcessingException e) {
      throw source.error(
          e.getLocation() == null ? 1 : e.getLocation().getLineNr(), e.getOriginalMessage());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private void copy(JsonParser in, JsonGenerator out, String key, boolean inContext)
      throws IOException {
    Limits.checkNesting(source.name(), line(in), in.getParsingContext().getNestingDepth());
    if (in.hasToken(JsonToken.VALUE_STRING) && (key.equals("@context") || key.equals("@import"))) {
      throw new UnusableInputException(
          Code.UNREADABLE_INPUT,
          "The context %s is another document, which is never fetched. Write the context into this file."
              .formatted(in.getText()),
          source.name(),
          line(in));
    }
    out.copyCurrentEventExact(in);
    if (in.hasToken(JsonToken.START_ARRAY)) {
      while (in.nextToken() != JsonToken.END_ARRAY) {
        copy(in, out, key, inContext);
      }
      out.writeEndArray();
    } else if (in.hasToken(JsonToken.START_OBJECT)) {
      copyMembers(in, out, inContext || key.equals("@value"));
      out.writeEndObject();
    }
  }

  private void copyMembers(JsonParser in, JsonGenerator out, boolean inContext) throws IOException {
    var object = new JsonObject(new Triple.Block(line(in)), new LinkedHashMap<>());
    while (in.nextToken() == JsonToken.FIELD_NAME) {
      String key = in.currentName();
      if (key.startsWith("@") && !KEYWORD.matcher(key).matches()) {
        throw source.error(line(in), "there is no keyword " + key);
      }
      object.keys().put(key, line(in));
      out.writeFieldName(key);
      in.nextToken();
      copy(in, out, key, inContext || key.equals("@context"));
    }
    object.block().endLine = line(in);
    if (!inContext && isNode(object.keys().keySet())) {
      out.writeStringField(MARK, String.valueOf(objects.size()));
      objects.add(object);
    }
  }

  /** Values, lists and language maps allow no further key. "id" is also the tag of Indonesian. */
  private static boolean isNode(Set<String> keys) {
    boolean named = keys.contains("@id") || keys.contains("@type") || keys.contains("type");
    return named && Collections.disjoint(keys, Set.of("@value", "value", "@list", "@set"));
  }

  private static int line(JsonParser in) {
    return in.currentTokenLocation().getLineNr();
  }
}
