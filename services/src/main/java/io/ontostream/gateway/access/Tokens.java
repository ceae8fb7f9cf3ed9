package io.ontostream.gateway.access;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.databind.MapperFeature;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import io.ontostream.core.ontology.TextFiles;
import io.ontostream.schemas.Changes;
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
      @Nullable List<String> projects,
      @Nullable List<Grant.Scope> scopes) {}

  private final Map<String, Grant> byHash = new HashMap<>();

  public Tokens(Path file) {
    for (Entry entry : read(file)) {
      if (entry.token() == null
          || entry.token().length() < MIN_LENGTH
          || entry.projects() == null
          || entry.scopes() == null) {
        throw new IllegalArgumentException(
            "Each entry of %s needs a token of %d characters or more, projects and scopes."
                .formatted(file, MIN_LENGTH));
      }
      byHash.put(hash(entry.token()), new Grant(entry.projects(), entry.scopes()));
    }
  }

  Optional<Grant> grant(@Nullable String token) {
    return Optional.ofNullable(token).map(Tokens::hash).map(byHash::get);
  }

  private static String hash(String token) {
    return Changes.sha256(token.getBytes(UTF_8));
  }

  private static Entry[] read(Path file) {
    try {
      return YAMLMapper.builder()
          .enable(MapperFeature.ACCEPT_CASE_INSENSITIVE_ENUMS)
          .build()
          .readValue(TextFiles.read(file), Entry[].class);
    } catch (JacksonException e) {
      // The parser's own message would quote the line, and so a token.
      throw new IllegalArgumentException(
          "%s, line %d: expected a list of token, projects and scopes (read, ask, publish)."
              .formatted(file, e.getLocation() == null ? 1 : e.getLocation().getLineNr()));
    }
  }
}
