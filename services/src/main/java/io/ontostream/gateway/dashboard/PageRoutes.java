package io.ontostream.gateway.dashboard;

import com.google.common.io.Resources;
import io.javalin.config.RoutesConfig;
import io.javalin.http.ContentType;
import io.javalin.http.Context;
import io.javalin.http.Header;
import io.ontostream.gateway.http.Routes;
import java.io.IOException;
import java.net.URL;
import java.util.NoSuchElementException;

/** The dashboard's files. They hold no data, so they need no token. */
public final class PageRoutes implements Routes {
  /** Nothing runs or loads but our own files, whatever a label or a manual says. */
  private static final String POLICY =
      "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

  @Override
  public void addTo(RoutesConfig routes) {
    routes.before(
        http ->
            http.header(Header.CONTENT_SECURITY_POLICY, POLICY)
                .header(Header.X_CONTENT_TYPE_OPTIONS, "nosniff"));
    routes.get("/", http -> serve(http, "index.html"));
    routes.get("/dashboard/{file}", http -> serve(http, http.pathParam("file")));
  }

  private static void serve(Context http, String file) throws IOException {
    URL resource =
        file.matches("[a-z-]+\\.[a-z]+")
            ? PageRoutes.class.getResource("/dashboard/" + file)
            : null;
    if (resource == null) {
      throw new NoSuchElementException("The dashboard has no such file.");
    }
    String type = ContentType.mimeTypeByExtension(file.substring(file.indexOf('.') + 1));
    http.contentType(type + "; charset=utf-8")
        .header(Header.CACHE_CONTROL, "no-cache")
        .result(Resources.toByteArray(resource));
  }
}
