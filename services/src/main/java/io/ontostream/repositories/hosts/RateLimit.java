package io.ontostream.repositories.hosts;

import com.google.common.collect.Comparators;
import com.google.common.primitives.Longs;
import java.net.http.HttpHeaders;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.time.Instant;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.util.Locale;
import java.util.Optional;

/** Reads from a refusal how long the host wants to be left alone. */
final class RateLimit {
  /** What GitHub asks for where it names no time. */
  private static final Duration UNSTATED = Duration.ofMinutes(1);

  private static final Duration SHORTEST = Duration.ofSeconds(1);

  /** No limit of either host lasts longer, so a longer one comes from a wrong clock. */
  private static final Duration LONGEST = Duration.ofHours(1);

  private RateLimit() {}

  /**
   * Empty where the refusal has another cause. GitHub answers 403 for a limit and for a lack of
   * rights.
   */
  static Optional<Duration> pause(HttpResponse<String> refusal) {
    HttpHeaders headers = refusal.headers();
    int status = refusal.statusCode();
    boolean limited =
        status == 429
            || (status == 403 && refusal.body().toLowerCase(Locale.ROOT).contains("rate limit"));
    return headers
        .firstValue("retry-after")
        .flatMap(RateLimit::retryAfter)
        .or(() -> reset(headers, "x-ratelimit-"))
        .or(() -> reset(headers, "ratelimit-"))
        .or(() -> limited ? Optional.of(UNSTATED) : Optional.empty())
        .map(pause -> Comparators.max(SHORTEST, Comparators.min(pause, LONGEST)));
  }

  private static Optional<Duration> retryAfter(String value) {
    Long seconds = Longs.tryParse(value);
    try {
      return Optional.of(
          seconds != null
              ? Duration.ofSeconds(seconds)
              : Duration.between(
                  Instant.now(), ZonedDateTime.parse(value, DateTimeFormatter.RFC_1123_DATE_TIME)));
    } catch (DateTimeParseException e) {
      return Optional.of(UNSTATED);
    }
  }

  private static Optional<Duration> reset(HttpHeaders headers, String prefix) {
    return headers
        .firstValue(prefix + "remaining")
        .filter("0"::equals)
        .flatMap(none -> headers.firstValue(prefix + "reset"))
        .map(Longs::tryParse)
        .map(second -> Duration.ofSeconds(second - Instant.now().getEpochSecond()));
  }
}
