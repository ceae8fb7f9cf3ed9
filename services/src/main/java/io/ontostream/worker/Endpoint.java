package io.ontostream.worker;

import static com.google.common.base.Preconditions.checkArgument;

import java.net.URI;
import java.net.URISyntaxException;
import org.jspecify.annotations.Nullable;

/**
 * One model on one server.
 *
 * @param keyVariable the environment variable that holds the key; the key itself is kept nowhere
 * @param adapter llama.cpp's number for a LoRA adapter; other servers choose one by {@code name}
 * @param temperature null for the server's own, since reasoning models refuse any other
 */
public record Endpoint(
    Api api,
    String url,
    String name,
    @Nullable String keyVariable,
    @Nullable Integer adapter,
    @Nullable Double temperature) {
  /** The protocol that a server speaks. */
  public enum Api {
    OPENAI,
    ANTHROPIC
  }

  public Endpoint {
    checkArgument(!name.isBlank(), "A model's name cannot be empty.");
    checkArgument(
        isPlainHttp(url),
        "A model's URL must be like http://127.0.0.1:8000/v1, with no user, password or query.");
    checkArgument(
        adapter == null || (adapter >= 0 && api == Api.OPENAI),
        "An adapter is a number from 0, for a llama.cpp server.");
    checkArgument(
        temperature == null || (temperature >= 0 && temperature <= 2),
        "A temperature is from 0 to 2.");
    checkArgument(
        keyVariable == null || keyVariable.matches("[A-Z_][A-Z0-9_]*"),
        "key-env takes the name of an environment variable, in capitals, and never the key.");
  }

  public Endpoint(String url, String name, @Nullable String keyVariable) {
    this(Api.OPENAI, url, name, keyVariable, null, null);
  }

  /** What results carry, and are cached under. */
  public String model() {
    return adapter == null ? name : name + "+adapter" + adapter;
  }

  private static boolean isPlainHttp(String url) {
    try {
      URI parsed = new URI(url);
      return url.matches("https?://.*")
          && parsed.getHost() != null
          && parsed.getPort() <= 65_535
          && parsed.getUserInfo() == null
          && parsed.getQuery() == null;
    } catch (URISyntaxException e) {
      return false;
    }
  }
}
