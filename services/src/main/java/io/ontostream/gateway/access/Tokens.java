package io.ontostream.gateway.access;

import static com.google.common.base.Preconditions.checkArgument;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import io.ontostream.schemas.Changes;
import io.ontostream.settings.YamlFile;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The tokens of a YAML file. They are looked up by hash, so the time taken tells nothing. */
public final class Tokens {
  private static final int MIN_LENGTH = 20;

  private record Entry(
      @Nullable String token,
      @JsonSetter(contentNulls = Nulls.FAIL) @Nullable List<String> projects,
      @JsonSetter(contentNulls = Nulls.FAIL) @Nullable List<Grant.Scope> scopes) {}

  private final Map<String, Grant> byHash;

  public Tokens(Path file) {
    byHash = new YamlFile(file, "docs/operations.md").read(Entry[].class, Tokens::grants);
  }

  private static Map<String, Grant> grants(@Nullable Entry[] entries) {
    checkArgument(entries.length > 0, "The file lists no token.");
    Map<String, Grant> byHash = new HashMap<>();
    for (Entry entry : entries) {
      if (entry == null
          || entry.token() == null
          || entry.token().length() < MIN_LENGTH
          || entry.projects() == null
          || entry.scopes() == null) {
        throw new IllegalArgumentException(
            "Each entry needs a token of %d characters or more, projects, and scopes (read, ask, publish)."
                .formatted(MIN_LENGTH));
      }
      Grant earlier =
          byHash.put(hash(entry.token().strip()), new Grant(entry.projects(), entry.scopes()));
      checkArgument(
          earlier == null, "Two entries have the same token. Merge them, or give each its own.");
    }
    return byHash;
  }

  Optional<Grant> grant(@Nullable String token) {
    return Optional.ofNullable(token).map(Tokens::hash).map(byHash::get);
  }

  private static String hash(String token) {
    return Changes.sha256(token.getBytes(UTF_8));
  }
}
