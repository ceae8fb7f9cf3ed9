package io.ontostream.gateway.access;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.google.common.net.InetAddresses;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.Cookie;
import io.javalin.http.ForbiddenResponse;
import io.javalin.http.HandlerType;
import io.javalin.http.Header;
import io.javalin.http.SameSite;
import io.javalin.http.UnauthorizedResponse;
import io.ontostream.gateway.access.Grant.Scope;
import io.ontostream.gateway.http.Parameters;
import io.ontostream.gateway.http.Routes;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Guards everything under {@code /api}. With no tokens, whoever reaches loopback may do anything.
 *
 * <p>A project's GET needs {@code read}, its questions and feedback {@code ask}, its manuals
 * either, and all else {@code publish}. A route outside any project checks {@link #grant} itself.
 *
 * @param tokens null where none are asked for
 * @param loopback whether the server listens on loopback alone
 */
public record Access(@Nullable Tokens tokens, boolean loopback) implements Routes {
  private static final String GRANT = "grant";
  private static final String COOKIE = "ontostream";
  private static final String BEARER = "Bearer ";
  private static final Pattern LOOPBACK_HOST =
      Pattern.compile("(localhost|127\\.0\\.0\\.1|\\[::1])(:\\d+)?", Pattern.CASE_INSENSITIVE);
  private static final Pattern ASKING = Pattern.compile("/api/projects/[^/]+/(questions|feedback)");
  private static final Pattern MANUAL = Pattern.compile("/api/projects/[^/]+/manual");

  /** A {@link Grant}, and whether it comes from a token, which can be given up. */
  private record Session(List<String> projects, List<Scope> scopes, boolean signedIn) {}

  /** What the caller of {@code /metrics} or of a route under {@code /api} may do. */
  public static Grant grant(Context http) {
    return requireNonNull(http.attribute(GRANT));
  }

  public static void require(Context http, Scope scope, String project) {
    if (!grant(http).allows(scope, project)) {
      throw new ForbiddenResponse("The token lacks the scope %s on %s.".formatted(scope, project));
    }
  }

  @Override
  public void addTo(RoutesConfig routes) {
    routes.before(this::refuseWebPages);
    routes.before("/registry/*", Access::requireLoopback);
    routes.before("/api/*", this::authenticate);
    routes.before("/metrics", http -> http.attribute(GRANT, grantIfAny(http)));
    routes.before(Parameters.PROJECT, Access::authorise);
    routes.before(Parameters.PROJECT + "/*", Access::authorise);
    routes.get("/api/session", http -> http.json(session(http)));
    routes.post("/api/session", this::signIn);
    routes.delete("/api/session", http -> http.removeCookie(COOKIE).json(session(http)));
  }

  /**
   * A page can post across origins, or rebind its name to 127.0.0.1, but not forge these headers.
   */
  private void refuseWebPages(Context http) {
    if (tokens == null && loopback) {
      requireLoopback(http);
    }
    String origin = http.header(Header.ORIGIN);
    String host = http.header(Header.HOST);
    if (origin != null && !origin.replaceFirst("^https?://", "").equalsIgnoreCase(host)) {
      throw new ForbiddenResponse("This server takes no requests from other sites' pages.");
    }
  }

  private static void requireLoopback(Context http) {
    String peer = http.req().getRemoteAddr().replaceAll("[\\[\\]]", "");
    if (!InetAddresses.forString(peer).isLoopbackAddress()
        || !LOOPBACK_HOST.matcher(requireNonNullElse(http.header(Header.HOST), "")).matches()) {
      throw new ForbiddenResponse("This is served only as localhost or 127.0.0.1.");
    }
  }

  private void authenticate(Context http) {
    if (tokens == null) {
      requireLoopback(http);
      http.attribute(GRANT, Grant.EVERYTHING);
      return;
    }
    http.attribute(
        GRANT,
        tokens
            .grant(token(http))
            .orElseThrow(
                () ->
                    new UnauthorizedResponse("A valid token is needed: Authorization: Bearer …")));
  }

  private Grant grantIfAny(Context http) {
    if (tokens == null) {
      return loopback ? Grant.EVERYTHING : Grant.NOTHING;
    }
    return tokens.grant(token(http)).orElse(Grant.NOTHING);
  }

  private Session session(Context http) {
    return new Session(grant(http).projects(), grant(http).scopes(), tokens != null);
  }

  private static void authorise(Context http) {
    Scope scope = Scope.PUBLISH;
    if (http.method().equals(HandlerType.GET) || http.method().equals(HandlerType.HEAD)) {
      // Whoever may ask is quoted the manuals, and must be able to check the quote.
      boolean checksAQuote =
          MANUAL.matcher(http.path()).matches()
              && grant(http).allows(Scope.ASK, Parameters.project(http));
      scope = checksAQuote ? Scope.ASK : Scope.READ;
    } else if (ASKING.matcher(http.path()).matches()) {
      scope = Scope.ASK;
    }
    require(http, scope, Parameters.project(http));
  }

  /**
   * A browser's event streams cannot set a header, so the dashboard trades its token for a cookie.
   */
  private void signIn(Context http) {
    var cookie =
        new Cookie(
            COOKIE, URLEncoder.encode(requireNonNullElse(token(http), ""), StandardCharsets.UTF_8));
    cookie.setHttpOnly(true);
    cookie.setSameSite(SameSite.STRICT);
    cookie.setSecure(requireNonNullElse(http.header(Header.ORIGIN), "").startsWith("https:"));
    http.cookie(cookie).json(session(http));
  }

  private static @Nullable String token(Context http) {
    String header = http.header(Header.AUTHORIZATION);
    if (header != null && header.regionMatches(true, 0, BEARER, 0, BEARER.length())) {
      return header.substring(BEARER.length()).strip();
    }
    String cookie = http.cookie(COOKIE);
    return cookie == null ? null : URLDecoder.decode(cookie, StandardCharsets.UTF_8);
  }
}
