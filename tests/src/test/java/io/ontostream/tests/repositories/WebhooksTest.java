package io.ontostream.tests.repositories;

import static io.ontostream.tests.harness.RunningSystem.eventually;
import static io.ontostream.tests.repositories.Following.SECRET;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.ontostream.events.Revision;
import io.ontostream.repositories.hosts.Delivery;
import io.ontostream.repositories.hosts.Secret;
import io.ontostream.tests.harness.Plant;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Base64;
import java.util.Map;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WebhooksTest {
  private static final byte[] KEY = "thirty-two bytes of a signing key".getBytes(UTF_8);

  @TempDir Path folder;

  @Test
  void takesTheExampleInGitHubsDocumentation() {
    Map<String, String> headers =
        Map.of(
            "X-Hub-Signature-256",
            "sha256=757107ea0eb2509fc211221cce984b8a37570b6d7586c22c46f4379c8b043e17");

    assertThat(isSigned(headers, "Hello, World!", "It's a Secret to Everybody")).isTrue();
    assertThat(isSigned(headers, "Hello, World?", "It's a Secret to Everybody")).isFalse();
    assertThat(isSigned(headers, "Hello, World!", "Another secret")).isFalse();
  }

  @Test
  void takesGitLabsSignatureOnlyWhileItIsFresh() throws Exception {
    String token = "whsec_" + Base64.getEncoder().encodeToString(KEY);
    long now = Instant.now().getEpochSecond();

    assertThat(isSigned(signedByGitLab("{}", now), "{}", token)).isTrue();
    assertThat(isSigned(signedByGitLab("{}", now), "[]", token)).isFalse();
    assertThat(isSigned(signedByGitLab("{}", now - 3600), "{}", token)).isFalse();
  }

  @Test
  void aDeliveryOnlyPromptsAFetchOfWhatIsRegistered() throws Exception {
    try (var origin = new Origin(folder, "main");
        var other = new Origin(folder.resolve("other"), "main")) {
      String first = origin.push(origin.commit("First", Plant.SOUND), "main");
      String foreign = other.push(other.commit("Foreign", Plant.FAULTY), "main");
      String payload =
          """
          {"ref": "refs/heads/main", "after": "%s", "repository": {"git_http_url": "%s"}}"""
              .formatted(foreign, other.bare);
      try (var following =
          new Following(folder, Following.registration(folder, "hooked", "url: origin.git"))) {
        eventually().until(() -> following.revisions().size() == 1);
        String second = origin.push(origin.commit("Second", Plant.FAULTY), "main");

        assertThat(following.deliver("hooked", payload)).isEqualTo(401);
        assertThat(following.deliver("hooked", payload, "X-Gitlab-Token", "wrong")).isEqualTo(401);
        assertThat(following.deliver("other", payload, "X-Gitlab-Token", SECRET)).isEqualTo(401);
        assertThat(following.deliver("hooked", payload, "X-Gitlab-Token", SECRET)).isEqualTo(200);
        assertThat(following.deliver("hooked", payload, "X-Gitlab-Token", SECRET)).isEqualTo(200);

        eventually().until(() -> following.revisions().size() > 1);
        following.reviewed("main", second);
        assertThat(following.revisions())
            .extracting(Revision::getSource)
            .containsExactly(second, first);
      }
    }
  }

  private static boolean isSigned(Map<String, String> headers, String body, String secret) {
    return new Delivery(headers::get, body.getBytes(UTF_8)).isSignedWith(new Secret(secret));
  }

  private static Map<String, String> signedByGitLab(String body, long time) throws Exception {
    Mac mac = Mac.getInstance("HmacSHA256");
    mac.init(new SecretKeySpec(KEY, "HmacSHA256"));
    byte[] signature = mac.doFinal(("an-id." + time + "." + body).getBytes(UTF_8));
    return Map.of(
        "webhook-id",
        "an-id",
        "webhook-timestamp",
        Long.toString(time),
        "webhook-signature",
        "v1,b2xk v1," + Base64.getEncoder().encodeToString(signature));
  }
}
