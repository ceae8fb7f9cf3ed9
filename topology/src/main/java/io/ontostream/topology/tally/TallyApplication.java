package io.ontostream.topology.tally;

import io.ontostream.events.Manifest;
import io.ontostream.events.ReviewedTerm;
import io.ontostream.events.Revision;
import io.ontostream.schemas.Catalogue;
import io.ontostream.schemas.Topic;
import io.ontostream.schemas.Topics;
import io.ontostream.topology.runtime.Application;
import io.ontostream.topology.runtime.Input;
import io.ontostream.topology.runtime.Task;
import io.ontostream.topology.runtime.Threads;
import io.ontostream.topology.tally.Ledger.Shelf;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutorService;
import java.util.function.Consumer;
import java.util.function.Function;

/** Takes manifests and reviewed terms in any order, and emits verdicts and reviews. */
public final class TallyApplication implements Application {
  private final ExecutorService pool = Threads.pool("tally");

  @Override
  public String name() {
    return "tally";
  }

  @Override
  public List<Topic<?>> inputs() {
    return List.of(Topics.MANIFESTS, Topics.COMPETENCY_QUESTIONS);
  }

  @Override
  public Consumer<Input> open(Task task) {
    Map<String, ProjectTally> tallies = new HashMap<>();
    Function<String, ProjectTally> tallyOf =
        project -> tallies.computeIfAbsent(project, name -> new ProjectTally(task, name, pool));
    for (Shelf unfinished : List.of(Shelf.OPEN, Shelf.AMENDED)) {
      unfinished.projects(task.state()).forEach(project -> tallyOf.apply(project).advance());
    }
    return input -> {
      String project = Catalogue.project(input.key());
      ProjectTally tally = tallyOf.apply(project);
      Object content =
          task.isFrom(Topics.MANIFESTS, input)
              ? task.decode(Topics.MANIFESTS, input).getContent()
              : task.decode(Topics.COMPETENCY_QUESTIONS, input);
      if (content instanceof Manifest) {
        tally.acceptPage(input.key().substring(project.length() + 1), input.value());
      } else if (content instanceof Revision revision) {
        tally.accept(revision);
      } else {
        tally.accept((ReviewedTerm) content);
      }
    };
  }

  @Override
  public void close() {
    pool.shutdownNow();
  }
}
