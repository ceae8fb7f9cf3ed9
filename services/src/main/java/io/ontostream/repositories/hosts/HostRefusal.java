package io.ontostream.repositories.hosts;

import java.io.IOException;
import java.util.Set;

/** A host answered with something other than success. */
public final class HostRefusal extends IOException {
  private static final long serialVersionUID = 1;
  private static final Set<Integer> ABOUT_THE_REQUEST = Set.of(400, 404, 422);

  private final int status;

  HostRefusal(int status, String message) {
    super(message);
    this.status = status;
  }

  /** Whether the same request would be refused again, unlike one over a rate limit or an outage. */
  public boolean isFinal() {
    return ABOUT_THE_REQUEST.contains(status);
  }
}
