package io.ontostream.topology.extract;

import static io.ontostream.topology.runtime.Rows.sortable;

import io.ontostream.events.Fingerprints;
import io.ontostream.events.Revision;
import io.ontostream.topology.runtime.Encoded;
import io.ontostream.topology.runtime.Store;
import io.ontostream.topology.runtime.Table;
import io.ontostream.topology.runtime.Task;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** The fingerprints of the retained revisions, for which the tally holds results. */
public final class KnownFingerprints {
  /** By {@code project/serial/page}. */
  public static final Store<Fingerprints> STORE = new Store<>("fingerprints", Fingerprints.class);

  private final Table<Fingerprints> table;

  KnownFingerprints(Task task) {
    this.table = task.table(STORE);
  }

  /** Those of the fingerprints that none of the revisions has. */
  Set<String> unknown(Set<String> fingerprints, List<Revision> revisions) {
    Set<String> unknown = new LinkedHashSet<>(fingerprints);
    for (Revision revision : revisions) {
      for (String key : table.keys(prefix(revision))) {
        table.get(key).ifPresent(page -> page.getValues().forEach(unknown::remove));
      }
    }
    return unknown;
  }

  /** The step that stores a revision's fingerprints, over those of any earlier attempt. */
  Runnable storing(Revision revision, Set<String> fingerprints) {
    List<Encoded<Fingerprints>> pages =
        Pages.cut(List.copyOf(fingerprints), page -> table.encode(new Fingerprints(page)));
    return () -> {
      delete(revision);
      for (int page = 0; page < pages.size(); page++) {
        table.put(prefix(revision) + page, pages.get(page));
      }
    };
  }

  void delete(Revision revision) {
    table.deleteAll(prefix(revision));
  }

  private static String prefix(Revision revision) {
    return revision.getProject() + "/" + sortable(revision.getSerial()) + "/";
  }
}
