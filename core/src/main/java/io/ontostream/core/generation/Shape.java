package io.ontostream.core.generation;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;

/**
 * The JSON Schema of a reply. It has no references or alternatives, so that every server's grammar
 * takes it, and every part is bounded, so that a small model cannot ramble.
 */
public final class Shape {
  private final ObjectNode schema;

  private Shape(String type) {
    this.schema = JsonNodeFactory.instance.objectNode().put("type", type);
  }

  /** An object whose fields are all required, in the order that a model is to write them. */
  public static Shape object() {
    var shape = new Shape("object");
    shape.schema.putObject("properties");
    shape.schema.putArray("required");
    shape.schema.put("additionalProperties", false);
    return shape;
  }

  public static Shape text(int maxLength) {
    var shape = new Shape("string");
    shape.schema.put("maxLength", maxLength);
    return shape;
  }

  /** An empty choice is not valid JSON Schema, so it becomes the empty string. */
  public static Shape oneOf(List<String> choices) {
    var shape = new Shape("string");
    ArrayNode values = shape.schema.putArray("enum");
    (choices.isEmpty() ? List.of("") : choices).forEach(values::add);
    return shape;
  }

  public static Shape number(int max) {
    var shape = new Shape("integer");
    shape.schema.put("minimum", 0).put("maximum", max);
    return shape;
  }

  public static Shape flag() {
    return new Shape("boolean");
  }

  public Shape list(int maxItems) {
    var shape = new Shape("array");
    shape.schema.put("maxItems", maxItems).set("items", schema);
    return shape;
  }

  public Shape with(String name, Shape field) {
    schema.withObjectProperty("properties").set(name, field.schema);
    schema.withArrayProperty("required").add(name);
    return this;
  }

  public String json() {
    return schema.toString();
  }
}
