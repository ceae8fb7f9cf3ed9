package io.ontostream.gateway;

import com.fasterxml.jackson.core.JacksonException;
import io.javalin.Javalin;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.HttpResponseException;
import io.javalin.http.HttpStatus;
import io.javalin.json.JavalinJackson;
import io.ontostream.cli.output.Json;
import io.ontostream.core.ontology.input.UnusableInputException;
import io.ontostream.gateway.http.Routes;
import io.ontostream.topology.runtime.Failures;
import io.ontostream.topology.runtime.Service;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.errors.RecordTooLargeException;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Serves groups of routes. Every failure becomes {@code {"error": "…"}} with a fitting status. */
public final class WebServer implements Service {
  /** The limit on a JSON body. Commits in Avro are streamed, and have their own. */
  private static final long MAX_BODY_BYTES = 32L << 20;

  private static final Logger LOG = LoggerFactory.getLogger(WebServer.class);

  private final Javalin javalin;

  public WebServer(String host, int port, List<Routes> groups) {
    this.javalin =
        Javalin.create(
                config -> {
                  config.startup.showJavalinBanner = false;
                  config.startup.startupWatcherEnabled = false;
                  config.http.maxRequestSize = MAX_BODY_BYTES;
                  config.jsonMapper(new JavalinJackson(Json.MAPPER, false));
                  addErrors(config.routes);
                  groups.forEach(group -> group.addTo(config.routes));
                })
            .start(host, port);
  }

  private static void addErrors(RoutesConfig routes) {
    routes.exception(
        HttpResponseException.class,
        (e, http) -> refuse(http, HttpStatus.forStatus(e.getStatus()), e.getMessage()));
    routes.exception(
        Exception.class,
        (e, http) -> {
          if (e instanceof JacksonException json) {
            refuse(http, HttpStatus.BAD_REQUEST, "Unusable JSON: " + json.getOriginalMessage());
          } else {
            refuse(http, statusOf(e), e.getMessage());
          }
        });
  }

  private static HttpStatus statusOf(Exception e) {
    if (e instanceof IllegalArgumentException || e instanceof UnusableInputException) {
      return HttpStatus.BAD_REQUEST;
    }
    if (e instanceof NoSuchElementException) {
      return HttpStatus.NOT_FOUND;
    }
    if (e instanceof RecordTooLargeException) {
      return HttpStatus.CONTENT_TOO_LARGE;
    }
    if (e instanceof KafkaException) {
      return HttpStatus.SERVICE_UNAVAILABLE;
    }
    LOG.warn("A request failed: {}", Failures.describe(e));
    LOG.debug("The cause of the failed request", e);
    return HttpStatus.INTERNAL_SERVER_ERROR;
  }

  private static void refuse(Context http, HttpStatus status, @Nullable String message) {
    http.status(status).json(Map.of("error", message == null ? status.getMessage() : message));
  }

  @Override
  public void close() {
    javalin.stop();
  }
}
