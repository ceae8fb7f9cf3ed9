package io.ontostream.repositories.hosts;

import com.google.common.base.Ascii;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What a host shows beside a commit.
 *
 * @param branch the host's name for where the commit was found
 * @param link the review's page on the dashboard
 */
public record CommitStatus(
    String commit, String branch, State state, String description, @Nullable String link) {
  static final String NAME = "ontostream";

  /** GitHub refuses a longer one. */
  private static final int LONGEST_DESCRIPTION = 140;

  /** ERROR is a review that could not be finished, or input that could not be read. */
  public enum State {
    PENDING,
    SUCCESS,
    FAILURE,
    ERROR
  }

  /** The given fields, with those that both hosts name alike. */
  Map<String, String> fields(Map<String, String> own) {
    Map<String, String> fields = new HashMap<>(own);
    // GitHub also refuses characters outside the basic plane.
    String plain = description.replaceAll("[^\\x{20}-\\x{FFFF}]", " ");
    fields.put("description", Ascii.truncate(plain, LONGEST_DESCRIPTION, "…"));
    if (link != null) {
      fields.put("target_url", link);
    }
    return fields;
  }
}
