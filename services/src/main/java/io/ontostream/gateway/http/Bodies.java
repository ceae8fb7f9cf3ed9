package io.ontostream.gateway.http;

import com.fasterxml.jackson.databind.JsonNode;
import io.javalin.http.Context;
import io.ontostream.cli.output.Json;
import java.io.IOException;
import org.apache.avro.Schema;
import org.apache.avro.specific.SpecificData;
import org.apache.avro.specific.SpecificRecord;
import org.jspecify.annotations.Nullable;

/** Reads an event from a JSON request. */
public final class Bodies {
  private Bodies() {}

  /** The fields that the request leaves out stay null until {@link #complete}. */
  public static <V> V read(Context http, Class<V> type, String... required) throws IOException {
    JsonNode body = Json.MAPPER.readTree(http.bodyAsBytes());
    if (!body.isObject()) {
      throw new IllegalArgumentException("The request's body must be a JSON object.");
    }
    for (String field : required) {
      if (!body.hasNonNull(field)) {
        throw missing(field);
      }
    }
    return Json.MAPPER.treeToValue(body, type);
  }

  /** Fills in the schema's defaults, and refuses an event that lacks a field with none. */
  public static <V extends SpecificRecord> V complete(V event) {
    for (Schema.Field field : event.getSchema().getFields()) {
      Object value = event.get(field.pos());
      if (value == null && !field.hasDefaultValue()) {
        throw missing(field.name());
      } else if (value == null) {
        SpecificData model = SpecificData.get();
        event.put(field.pos(), model.deepCopy(field.schema(), model.getDefaultValue(field)));
      } else if (value instanceof Iterable<?> items) {
        items.forEach(item -> completePart(field, item));
      } else {
        completePart(field, value);
      }
    }
    return event;
  }

  private static IllegalArgumentException missing(String field) {
    return new IllegalArgumentException("The field \"%s\" is missing.".formatted(field));
  }

  private static void completePart(Schema.Field field, @Nullable Object part) {
    if (part == null) {
      throw new IllegalArgumentException("The field \"%s\" holds a null.".formatted(field.name()));
    }
    if (part instanceof SpecificRecord record) {
      complete(record);
    }
  }
}
