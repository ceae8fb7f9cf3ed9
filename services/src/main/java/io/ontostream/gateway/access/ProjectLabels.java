package io.ontostream.gateway.access;

import io.ontostream.gateway.access.Grant.Scope;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * Hides projects' names in metrics from callers who may not read them. Each becomes a number that
 * lasts as long as the process, so that its series stay apart and their alerts still fire.
 */
public final class ProjectLabels {
  private static final Pattern LABEL = Pattern.compile("(?<=[{,]project=\")[\\w.-]+(?=\")");

  private final Map<String, Integer> numbers = new HashMap<>();

  /** The Prometheus text as this caller may see it. */
  public String shownTo(Grant grant, String metrics) {
    return LABEL
        .matcher(metrics)
        .replaceAll(name -> grant.allows(Scope.READ, name.group()) ? "$0" : alias(name.group()));
  }

  private synchronized String alias(String project) {
    numbers.putIfAbsent(project, numbers.size() + 1);
    return "#" + numbers.get(project);
  }
}
