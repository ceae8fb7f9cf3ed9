package io.ontostream.gateway.access;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.Header;
import io.javalin.http.TooManyRequestsResponse;
import io.ontostream.gateway.http.Routes;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicInteger;

/** Refuses an address's requests to the API past a number in one second. */
public final class RateLimit implements Routes {
  private final int perSecond;
  private final Cache<String, AtomicInteger> counts =
      Caffeine.newBuilder().expireAfterWrite(Duration.ofSeconds(1)).maximumSize(100_000).build();

  public RateLimit(int perSecond) {
    this.perSecond = perSecond;
  }

  @Override
  public void addTo(RoutesConfig routes) {
    routes.before("/api/*", this::count);
  }

  private void count(Context http) {
    AtomicInteger count = counts.get(http.req().getRemoteAddr(), first -> new AtomicInteger());
    if (count.incrementAndGet() > perSecond) {
      http.header(Header.RETRY_AFTER, "1");
      throw new TooManyRequestsResponse("The limit is %d requests a second.".formatted(perSecond));
    }
  }
}
