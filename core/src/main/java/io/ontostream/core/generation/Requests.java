package io.ontostream.core.generation;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Hashing;
import io.ontostream.events.GenerationRequest;
import io.ontostream.events.GenerationResult;
import io.ontostream.events.Prompt;
import java.time.Duration;

/** What every implementation of {@link Models} does alike. */
public final class Requests {
  private Requests() {}

  /** The same prompt always has the same id. */
  public static GenerationRequest of(Prompt prompt, Duration patience) {
    return new GenerationRequest(
        id(prompt), prompt, System.currentTimeMillis() + patience.toMillis());
  }

  public static String id(Prompt prompt) {
    return Hashing.sha256().hashString(prompt.toString(), UTF_8).toString();
  }

  public static long remainingMillis(GenerationRequest request) {
    return request.getDeadline() - System.currentTimeMillis();
  }

  public static GenerationResult failed(GenerationRequest request, String cause) {
    return new GenerationResult(request.getId(), "", "", cause, request.getDeadline());
  }

  /** A process that stops has not seen a model fail: its work is to be taken up again. */
  public static IllegalStateException stopped(InterruptedException cause) {
    Thread.currentThread().interrupt();
    return new IllegalStateException("Stopped while waiting for a model.", cause);
  }
}
