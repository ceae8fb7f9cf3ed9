package io.ontostream.repositories.hosts;

import java.io.IOException;
import java.util.Set;

/** A host answered with something other than success. */
public final class HostRefusal extends IOException {
  private static final long serialVersionUID = 1;
  private static final Set<Integer> ABOUT_THE_REQUEST = Set.of(400, 403, 404, 422);

  private final boolean isFinal;

  HostRefusal(int status, boolean limited, String message) {
    super(message);
    isFinal = !limited && ABOUT_THE_REQUEST.contains(status);
  }

  /** Whether the same request would be refused again, unlike one over a rate limit or an outage. */
  public boolean isFinal() {
    return isFinal;
  }
}
