package io.ontostream.gateway.dashboard;

import io.ontostream.events.Revision;
import io.ontostream.schemas.NamingRules;

/**
 * Names the revision that another was compared with.
 *
 * @param commit false for a merge base, and for what is left of a deleted branch
 */
record Base(String project, long serial, String ref, long revision, String source, boolean commit) {
  static Base of(Revision base) {
    return new Base(
        base.getProject(),
        base.getSerial(),
        base.getRef(),
        base.getRevision(),
        base.getSource(),
        !NamingRules.isBase(base.getRef()));
  }
}
