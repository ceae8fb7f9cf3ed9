package io.ontostream.core.generation;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.common.collect.Streams;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** A JSON object from a model. No server is trusted to have kept to the schema. */
public final class Fields {
  private static final ObjectMapper JSON =
      new ObjectMapper().enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);
  private static final int MAX_ITEMS = 32;

  private final JsonNode object;

  private Fields(JsonNode object) {
    Rejection.unless(object.isObject(), Outcome.MALFORMED, "Expected a JSON object.");
    this.object = object;
  }

  static Fields parse(String reply) {
    try {
      return new Fields(JSON.readTree(reply));
    } catch (JsonProcessingException e) {
      throw new Rejection(Outcome.MALFORMED, "The reply is not complete JSON.");
    }
  }

  /** With white space folded. */
  public String text(String name) {
    return folded(field(name, JsonNode::isTextual, "a string"));
  }

  public int number(String name) {
    return field(name, node -> node.isInt() && node.intValue() >= 0, "a whole number from 0")
        .intValue();
  }

  /** The meaning of a field that must be one of some words. */
  public <T> T choice(String name, Map<String, T> meanings) {
    JsonNode word =
        field(name, node -> meanings.containsKey(node.asText()), "one of " + meanings.keySet());
    return requireNonNull(meanings.get(word.asText()));
  }

  public boolean flag(String name) {
    return field(name, JsonNode::isBoolean, "true or false").booleanValue();
  }

  public List<String> texts(String name) {
    return items(name, JsonNode::isTextual, "strings").map(Fields::folded).toList();
  }

  public List<Integer> numbers(String name) {
    return items(name, JsonNode::isInt, "whole numbers").map(JsonNode::intValue).toList();
  }

  public List<Fields> objects(String name) {
    return items(name, JsonNode::isObject, "objects").map(Fields::new).toList();
  }

  private Stream<JsonNode> items(String name, Predicate<JsonNode> fits, String kind) {
    return Streams.stream(
        field(
            name,
            node ->
                node.isArray() && node.size() <= MAX_ITEMS && Streams.stream(node).allMatch(fits),
            "a short list of " + kind));
  }

  private JsonNode field(String name, Predicate<JsonNode> fits, String kind) {
    JsonNode value = object.path(name);
    Rejection.unless(fits.test(value), Outcome.MALFORMED, "\"" + name + "\" must be " + kind + ".");
    return value;
  }

  private static String folded(JsonNode text) {
    return Grounding.folded(text.textValue());
  }
}
