package io.ontostream.gateway;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import io.javalin.config.RoutesConfig;
import io.ontostream.events.Change;
import io.ontostream.gateway.http.Routes;
import java.io.IOException;
import java.io.InputStream;
import org.apache.avro.Schema;
import org.apache.avro.specific.SpecificData;

/**
 * Serves the API's description. Events' schemas come from Avro's, so the two cannot drift apart.
 */
final class OpenApi implements Routes {
  private static final String SCHEMAS = "#/components/schemas/";

  @Override
  public void addTo(RoutesConfig routes) {
    routes.get("/openapi.json", http -> http.json(document()));
  }

  private static JsonNode document() throws IOException, ClassNotFoundException {
    JsonNode document;
    try (InputStream yaml = OpenApi.class.getResourceAsStream("/openapi.yaml")) {
      document = new YAMLMapper().readTree(yaml);
    }
    var schemas = (ObjectNode) document.at("/components/schemas");
    for (String reference : document.findValuesAsText("$ref")) {
      if (reference.startsWith(SCHEMAS) && !schemas.has(reference.substring(SCHEMAS.length()))) {
        String event = Change.class.getPackageName() + "." + reference.substring(SCHEMAS.length());
        describe(SpecificData.get().getSchema(Class.forName(event)), schemas);
      }
    }
    return document;
  }

  /** A JSON Schema for the type. Records are added to {@code schemas} and referred to. */
  private static ObjectNode describe(Schema type, ObjectNode schemas) {
    ObjectNode json = schemas.objectNode();
    switch (type.getType()) {
      case RECORD -> {
        json.put("$ref", SCHEMAS + type.getName());
        if (!schemas.has(type.getName())) {
          ObjectNode fields =
              schemas
                  .putObject(type.getName())
                  .put("type", "object")
                  .put("description", type.getDoc())
                  .putObject("properties");
          for (Schema.Field field : type.getFields()) {
            fields.set(
                field.name(), describe(field.schema(), schemas).put("description", field.doc()));
          }
        }
      }
      case ENUM -> type.getEnumSymbols().forEach(json.put("type", "string").putArray("enum")::add);
      case ARRAY ->
          json.put("type", "array").set("items", describe(type.getElementType(), schemas));
      case MAP ->
          json.put("type", "object")
              .set("additionalProperties", describe(type.getValueType(), schemas));
      case UNION -> {
        ArrayNode choices = json.putArray("anyOf");
        type.getTypes().forEach(choice -> choices.add(describe(choice, schemas)));
      }
      case BYTES, FIXED -> json.put("type", "string").put("contentEncoding", "base64");
      case INT, LONG -> json.put("type", "integer");
      case FLOAT, DOUBLE -> json.put("type", "number");
      case STRING, BOOLEAN, NULL -> json.put("type", type.getType().getName());
    }
    return json;
  }
}
