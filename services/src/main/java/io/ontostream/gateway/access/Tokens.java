package io.ontostream.gateway.access;

import static com.google.common.base.Preconditions.checkArgument;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.google.common.base.Enums;
import io.ontostream.core.ontology.yaml.YamlFile;
import io.ontostream.core.ontology.yaml.YamlValue;
import io.ontostream.schemas.Changes;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The tokens of a YAML file. They are looked up by hash, so the time taken tells nothing. */
public final class Tokens {
  private static final int MIN_LENGTH = 20;

  private final Map<String, Grant> byHash;

  public Tokens(Path file) {
    byHash = YamlFile.ofOperator(file, "docs/operations.md").read(Tokens::grants);
  }

  private static Map<String, Grant> grants(YamlValue root) {
    Map<String, Grant> byHash = new HashMap<>();
    for (YamlValue.Fields entry :
        root.list(item -> item.fields("setting", "token", "projects", "scopes"))) {
      String token = requireNonNullElse(entry.get("token").optionalText(), "");
      YamlValue projects = entry.get("projects");
      YamlValue scopes = entry.get("scopes");
      checkArgument(
          token.length() >= MIN_LENGTH && !projects.isAbsent() && !scopes.isAbsent(),
          "Each entry needs a token of %s characters or more, projects, and scopes (read, ask, publish).",
          MIN_LENGTH);
      Grant earlier =
          byHash.put(
              hash(token), new Grant(projects.list(YamlValue::text), scopes.list(Tokens::scope)));
      checkArgument(
          earlier == null, "Two entries have the same token. Merge them, or give each its own.");
    }
    checkArgument(!byHash.isEmpty(), "The file lists no token.");
    return byHash;
  }

  private static Grant.Scope scope(YamlValue name) {
    return Enums.getIfPresent(Grant.Scope.class, name.text().toUpperCase(Locale.ROOT))
        .toJavaUtil()
        .orElseThrow(() -> name.misfit("read, ask or publish"));
  }

  Optional<Grant> grant(@Nullable String token) {
    return Optional.ofNullable(token).map(Tokens::hash).map(byHash::get);
  }

  private static String hash(String token) {
    return Changes.sha256(token.getBytes(UTF_8));
  }
}
