package io.ontostream.topology.extract;

import io.ontostream.core.ontology.ProjectFiles;
import io.ontostream.events.IntakeState;
import io.ontostream.events.Problem;
import io.ontostream.events.Revision;
import io.ontostream.topology.answer.Part;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What an {@link Intake} does with each commit. The work completes the revision in place. */
interface CommitWork {
  /** The name of the part of the answerer's knowledge that these commits make. */
  Part part();

  /** Commits that were extracted under another version are extracted again. */
  int version();

  /** Runs off the stream thread. */
  Outcome extract(
      Revision revision, ProjectFiles files, IntakeState intake, Consumer<String> progress);

  /** The outcome of a commit that could not be extracted at all. */
  Outcome unusable(Revision revision, Problem cause);

  /** Deletes what is stored for a revision that is no longer retained. */
  default void release(Revision revision) {}

  /** Drops what is in memory of a deleted project. */
  default void forget(String project) {}

  /**
   * What an extraction leaves to do.
   *
   * @param steps may be played twice, if a crash comes between them and the revision's end
   * @param knowledge the answerer's pages from now on, or null where they stay as they are
   */
  record Outcome(List<Runnable> steps, @Nullable List<String> knowledge) {}
}
