package io.ontostream.topology.tally;

import io.ontostream.events.LedgerEntry;
import io.ontostream.events.Manifest;
import io.ontostream.events.ReviewedTerm;
import io.ontostream.events.Revision;
import io.ontostream.events.Stage;
import io.ontostream.schemas.Catalogue;
import io.ontostream.schemas.Topics;
import io.ontostream.topology.runtime.Failures;
import io.ontostream.topology.runtime.FairPool;
import io.ontostream.topology.runtime.Input;
import io.ontostream.topology.runtime.Table;
import io.ontostream.topology.runtime.Task;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Hands each record to the tally of its project. */
final class TallyProcessor {
  private final Task task;
  private final FairPool pool;
  private final Map<String, ProjectTally> tallies = new HashMap<>();

  TallyProcessor(Task task, FairPool pool) {
    this.task = task;
    this.pool = pool;
    for (Shelf<?> unfinished : List.of(Shelf.OPEN, Shelf.AMENDED)) {
      for (String project : task.table(unfinished.store()).projects()) {
        Failures.attempt(
            () -> of(project).advance(),
            cause -> task.deadLetter(Topics.MANIFESTS, project, cause));
      }
    }
    task.reportBacklog(this::waiting);
  }

  void onManifest(Input<LedgerEntry> input) {
    String project = Catalogue.project(input.key());
    Object content = input.value().getContent();
    if (content instanceof Manifest page) {
      of(project).acceptPage(input.key().substring(project.length() + 1), page);
    } else {
      of(project).accept((Revision) content);
    }
  }

  void onResult(Input<ReviewedTerm> input) {
    of(Catalogue.project(input.key())).accept(input.value());
  }

  private ProjectTally of(String project) {
    return tallies.computeIfAbsent(project, name -> new ProjectTally(task, name, pool));
  }

  /** The revisions that the extractor has finished with. It counts the others itself. */
  private long waiting() {
    Table<Revision> open = task.table(Shelf.OPEN.store());
    return open.keys("").stream()
        .flatMap(key -> open.get(key).stream())
        .map(Revision::getStage)
        .filter(stage -> stage != Stage.QUEUED && stage != Stage.EXTRACTING)
        .count();
  }
}
