package io.ontostream.gateway.access;

import java.util.List;

/** What a caller may do, and to which projects; {@code *} stands for all of them. */
public record Grant(List<String> projects, List<Scope> scopes) {
  public static final String ALL_PROJECTS = "*";

  static final Grant EVERYTHING = new Grant(List.of(ALL_PROJECTS), List.of(Scope.values()));
  static final Grant NOTHING = new Grant(List.of(), List.of());

  public enum Scope {
    READ,
    ASK,
    PUBLISH
  }

  public boolean allows(Scope scope, String project) {
    return scopes.contains(scope)
        && (projects.contains(ALL_PROJECTS) || projects.contains(project));
  }
}
