package io.ontostream.schemas;

import io.ontostream.events.Change;
import io.ontostream.events.ChangeKind;
import java.util.regex.Pattern;

/** What may name a project, a ref and a change. Each ends up in keys and addresses. */
public final class NamingRules {
  public static final String DEFAULT_REF = "main";

  /** Starts the ref of a revision that is kept only to be compared with. Git allows no colon. */
  public static final String BASE_PREFIX = "base:";

  private static final Pattern NAME = Pattern.compile("[A-Za-z0-9][A-Za-z0-9._-]{0,99}");
  private static final Pattern REF = Pattern.compile("[^\\p{Cntrl}\\s]{1,250}");

  private NamingRules() {}

  /** Returns the name, or throws {@link IllegalArgumentException} with the rule that it breaks. */
  public static String project(String name) {
    return plain("project name", name);
  }

  public static boolean isBase(String ref) {
    return ref.startsWith(BASE_PREFIX);
  }

  /** Throws {@link IllegalArgumentException} with the rule that the change breaks. */
  public static void check(Change change) {
    project(change.getProject());
    if (!REF.matcher(change.getRef()).matches()) {
      throw new IllegalArgumentException("A ref takes 1 to 250 characters, with no spaces.");
    }
    if (change.getKind() == ChangeKind.CHUNK || !change.getId().isEmpty()) {
      plain("change id", change.getId());
    }
    if (change.getKind() == ChangeKind.CHUNK && change.getChunk() == null) {
      throw new IllegalArgumentException("A change of kind CHUNK needs its chunk.");
    }
  }

  private static String plain(String what, String name) {
    if (!NAME.matcher(name).matches()) {
      throw new IllegalArgumentException(
          ("A %s takes 1 to 100 letters, digits, dots, dashes and underscores, and starts with a"
                  + " letter or digit; \"%.120s\" does not.")
              .formatted(what, name));
    }
    return name;
  }
}
