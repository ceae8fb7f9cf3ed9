package io.ontostream.gateway.http;

import io.javalin.config.RoutesConfig;

/** A group of endpoints. */
public interface Routes {
  void addTo(RoutesConfig routes);
}
