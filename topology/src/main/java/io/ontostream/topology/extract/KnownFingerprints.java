package io.ontostream.topology.extract;

import static io.ontostream.topology.runtime.StateReader.sortable;

import io.ontostream.events.Fingerprints;
import io.ontostream.events.Revision;
import io.ontostream.schemas.AvroSerde;
import io.ontostream.topology.runtime.State;
import io.ontostream.topology.runtime.Task;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** The fingerprints of the retained revisions, for which the tally holds results. */
final class KnownFingerprints {
  private final State state;
  private final AvroSerde<Fingerprints> serde;

  KnownFingerprints(Task task) {
    this.state = task.state();
    this.serde = task.catalogue().serde(Fingerprints.class);
  }

  /** Those of the fingerprints that none of the revisions has. */
  Set<String> unknown(Set<String> fingerprints, List<Revision> revisions) {
    Set<String> unknown = new LinkedHashSet<>(fingerprints);
    for (Revision revision : revisions) {
      for (String key : state.keys(prefix(revision))) {
        state
            .get(key, Fingerprints.class)
            .ifPresent(page -> page.getValues().forEach(unknown::remove));
      }
    }
    return unknown;
  }

  /** The step that stores a revision's fingerprints, over those of any earlier attempt. */
  Runnable storing(Revision revision, Set<String> fingerprints) {
    List<byte[]> pages =
        Pages.cut(List.copyOf(fingerprints), page -> serde.encode(new Fingerprints(page)));
    return () -> {
      delete(revision);
      for (int page = 0; page < pages.size(); page++) {
        state.put(prefix(revision) + page, pages.get(page));
      }
    };
  }

  void delete(Revision revision) {
    state.deleteAll(prefix(revision));
  }

  private static String prefix(Revision revision) {
    return "fingerprints/" + revision.getProject() + "/" + sortable(revision.getSerial()) + "/";
  }
}
