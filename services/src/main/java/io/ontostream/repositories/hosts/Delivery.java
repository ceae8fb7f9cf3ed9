package io.ontostream.repositories.hosts;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Splitter;
import com.google.common.hash.Hashing;
import com.google.common.io.BaseEncoding;
import com.google.common.primitives.Longs;
import java.security.MessageDigest;
import java.time.Duration;
import java.time.Instant;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A webhook's request. Its body is only ever hashed, never read. */
public final class Delivery {
  private static final String SIGNING_TOKEN = "whsec_";
  private static final Duration TOLERANCE = Duration.ofMinutes(5);

  private final Function<String, @Nullable String> headers;
  private final byte[] body;

  public Delivery(Function<String, @Nullable String> headers, byte[] body) {
    this.headers = headers;
    this.body = body;
  }

  /** Whether it proves knowledge of the secret in one of the ways that the hosts use. */
  public boolean isSignedWith(Secret secret) {
    return hasGitHubSignature(secret.value())
        || hasGitLabSignature(secret.value())
        || same(secret.value(), headers.apply("X-Gitlab-Token"));
  }

  private boolean hasGitHubSignature(String secret) {
    return same(
        "sha256=" + Hashing.hmacSha256(secret.getBytes(UTF_8)).hashBytes(body),
        headers.apply("X-Hub-Signature-256"));
  }

  /** GitLab's signing tokens follow the Standard Webhooks specification. */
  private boolean hasGitLabSignature(String secret) {
    String signatures = headers.apply("webhook-signature");
    Long sent = Longs.tryParse(String.valueOf(headers.apply("webhook-timestamp")));
    long now = Instant.now().getEpochSecond();
    if (signatures == null
        || sent == null
        || sent < now - TOLERANCE.toSeconds()
        || sent > now + TOLERANCE.toSeconds()) {
      return false;
    }
    byte[] mac =
        Hashing.hmacSha256(signingKey(secret))
            .newHasher()
            .putString(headers.apply("webhook-id") + "." + sent + ".", UTF_8)
            .putBytes(body)
            .hash()
            .asBytes();
    String expected = "v1," + BaseEncoding.base64().encode(mac);
    return Splitter.on(' ').splitToStream(signatures).anyMatch(given -> same(expected, given));
  }

  private static byte[] signingKey(String secret) {
    String key = secret.startsWith(SIGNING_TOKEN) ? secret.substring(SIGNING_TOKEN.length()) : "";
    return !key.isEmpty() && BaseEncoding.base64().canDecode(key)
        ? BaseEncoding.base64().decode(key)
        : secret.getBytes(UTF_8);
  }

  /** Takes a time that depends only on the length of what was given. */
  private static boolean same(String expected, @Nullable String given) {
    return given != null && MessageDigest.isEqual(given.getBytes(UTF_8), expected.getBytes(UTF_8));
  }
}
