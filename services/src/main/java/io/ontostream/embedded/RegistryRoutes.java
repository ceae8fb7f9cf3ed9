package io.ontostream.embedded;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.ontostream.cli.output.Json;
import io.ontostream.embedded.FileSchemaRegistry.Version;
import io.ontostream.gateway.http.Routes;
import io.ontostream.schemas.SchemaRegistry;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.apache.avro.AvroRuntimeException;
import org.apache.avro.Schema;

/** The part of Confluent's Schema Registry REST protocol that serializers use. */
public final class RegistryRoutes implements Routes {
  public static final String PATH = "/registry";

  private static final int SUBJECT_NOT_FOUND = 40401;
  private static final int VERSION_NOT_FOUND = 40402;
  private static final int SCHEMA_NOT_FOUND = 40403;
  private static final int INCOMPATIBLE_SCHEMA = 40901;
  private static final int INVALID_SCHEMA = 42201;

  /** An error code's first three digits are its HTTP status. */
  private static final class Refusal extends RuntimeException {
    private final int code;

    Refusal(int code, String message) {
      super(message);
      this.code = code;
    }
  }

  private final FileSchemaRegistry registry;

  public RegistryRoutes(FileSchemaRegistry registry) {
    this.registry = registry;
  }

  @Override
  public void addTo(RoutesConfig routes) {
    String subject = PATH + "/subjects/{subject}";
    routes.get(PATH + "/subjects", http -> http.json(registry.subjects()));
    routes.get(
        subject + "/versions",
        http -> http.json(versions(http).stream().map(Version::version).toList()));
    routes.get(subject + "/versions/{version}", this::version);
    routes.post(subject + "/versions", this::register);
    routes.post(subject, this::lookUp);
    routes.get(PATH + "/schemas/ids/{id}", this::schema);
    routes.get(PATH + "/config", http -> http.json(Map.of("compatibilityLevel", "BACKWARD")));
    // Confluent's newer clients ask this first, and need the refusal in the protocol's own form.
    routes.get(
        PATH + "/associations/<resource>",
        http -> {
          throw new Refusal(SUBJECT_NOT_FOUND, "Subjects are named <topic>-value.");
        });
    routes.exception(
        Refusal.class,
        (refusal, http) ->
            http.status(refusal.code / 100)
                .json(Map.of("error_code", refusal.code, "message", refusal.getMessage())));
  }

  private void version(Context http) {
    List<Version> versions = versions(http);
    String wanted = http.pathParam("version");
    String number = wanted.equals("latest") || wanted.equals("-1") ? "" + versions.size() : wanted;
    http.json(
        versions.stream()
            .filter(version -> number.equals(Integer.toString(version.version())))
            .findFirst()
            .orElseThrow(() -> new Refusal(VERSION_NOT_FOUND, "Version not found.")));
  }

  private void register(Context http) {
    try {
      http.json(Map.of("id", registry.register(http.pathParam("subject"), posted(http))));
    } catch (SchemaRegistry.RefusedException e) {
      throw new Refusal(INCOMPATIBLE_SCHEMA, String.valueOf(e.getMessage()));
    }
  }

  private void lookUp(Context http) {
    String subject = versions(http).get(0).subject();
    http.json(registry.find(subject, posted(http)).orElseThrow(RegistryRoutes::noSuchSchema));
  }

  private void schema(Context http) {
    int id = http.pathParamAsClass("id", Integer.class).get();
    Schema schema = registry.schema(id).orElseThrow(RegistryRoutes::noSuchSchema);
    http.json(Map.of("schema", schema.toString()));
  }

  private List<Version> versions(Context http) {
    List<Version> versions = registry.versions(http.pathParam("subject"));
    if (versions.isEmpty()) {
      throw new Refusal(SUBJECT_NOT_FOUND, "Subject not found.");
    }
    return versions;
  }

  private static Schema posted(Context http) {
    try {
      return new Schema.Parser()
          .parse(Json.MAPPER.readTree(http.bodyAsBytes()).path("schema").asText());
    } catch (IOException | AvroRuntimeException e) {
      throw new Refusal(INVALID_SCHEMA, "Not an Avro schema: " + e.getMessage());
    }
  }

  private static Refusal noSuchSchema() {
    return new Refusal(SCHEMA_NOT_FOUND, "Schema not found.");
  }
}
