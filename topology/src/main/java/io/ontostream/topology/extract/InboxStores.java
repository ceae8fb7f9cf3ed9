package io.ontostream.topology.extract;

import io.ontostream.events.Change;
import io.ontostream.events.IntakeState;
import io.ontostream.events.Revision;
import io.ontostream.schemas.Topic;
import io.ontostream.schemas.Topics;
import io.ontostream.topology.runtime.Store;
import java.util.List;

/**
 * The stores for one topic of changes.
 *
 * @param projects by project
 * @param commits by {@code project/id/commit}, and chunks by {@code project/id/sha256/index}
 * @param queue by {@code project/serial}
 */
public record InboxStores(
    Topic<Change> topic,
    Store<IntakeState> projects,
    Store<Change> commits,
    Store<Revision> queue) {
  public static final InboxStores ONTOLOGIES = named("ontology", Topics.ONTOLOGY_CHANGES);
  public static final InboxStores MANUALS = named("document", Topics.DOCUMENT_CHANGES);

  private static InboxStores named(String kind, Topic<Change> topic) {
    return new InboxStores(
        topic,
        new Store<>(kind + "-projects", IntakeState.class),
        new Store<>(kind + "-commits", Change.class),
        new Store<>(kind + "-queue", Revision.class));
  }

  List<Store<?>> all() {
    return List.of(projects, commits, queue);
  }
}
