package io.ontostream.gateway.http;

import com.google.common.base.Enums;
import io.javalin.http.Context;
import io.ontostream.schemas.NamingRules;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Reads path and query parameters, and refuses those that make no sense. */
public final class Parameters {
  /** The path under which each project's routes stand. */
  public static final String PROJECT = "/api/projects/{project}";

  private Parameters() {}

  public static String project(Context http) {
    return NamingRules.project(http.pathParam("project"));
  }

  public static int number(Context http, String name, int otherwise) {
    String text = http.queryParam(name);
    if (text != null && !text.matches("\\d{1,9}")) {
      throw new IllegalArgumentException("\"%s\" takes a whole number.".formatted(name));
    }
    return text == null ? otherwise : Integer.parseInt(text);
  }

  public static <E extends Enum<E>> @Nullable E choice(Context http, String name, Class<E> type) {
    String text = http.queryParam(name);
    if (text == null || text.isEmpty()) {
      return null;
    }
    return Enums.getIfPresent(type, text.toUpperCase(Locale.ROOT))
        .toJavaUtil()
        .orElseThrow(
            () ->
                new IllegalArgumentException(
                    "\"%s\" takes one of %s.".formatted(name, List.of(type.getEnumConstants()))));
  }
}
