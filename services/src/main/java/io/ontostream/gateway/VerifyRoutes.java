package io.ontostream.gateway;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.TooManyRequestsResponse;
import io.ontostream.core.review.checks.restrictions.Verifier;
import io.ontostream.events.RestrictionVerdict;
import io.ontostream.gateway.http.Bodies;
import io.ontostream.gateway.http.Routes;
import java.io.IOException;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Judges pasted Turtle against an intention, as {@code ontostream verify} does. */
final class VerifyRoutes implements Routes {
  private static final int MAX_TURTLE_CHARS = 1_000_000;

  private record Case(@Nullable String id, String intention, String turtle) {}

  /** Each holds a reasoner, and the gateway has other work. */
  private final Semaphore places = new Semaphore(Runtime.getRuntime().availableProcessors());

  @Override
  public void addTo(RoutesConfig routes) {
    routes.post("/api/verify", this::verify);
  }

  private void verify(Context http) throws IOException, InterruptedException {
    Case given = Bodies.read(http, Case.class, "intention", "turtle");
    if (given.turtle().length() > MAX_TURTLE_CHARS) {
      throw new IllegalArgumentException(
          "The Turtle may hold 1,000,000 characters; verify a larger file by command.");
    }
    if (!places.tryAcquire(10, TimeUnit.SECONDS)) {
      throw new TooManyRequestsResponse("Too many verdicts are being worked on. Try again.");
    }
    try {
      RestrictionVerdict verdict = Verifier.verify(given.intention(), given.turtle());
      verdict.setId(given.id());
      http.json(verdict);
    } finally {
      places.release();
    }
  }
}
