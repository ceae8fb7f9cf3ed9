package io.ontostream.topology.extract;

import com.google.common.base.Ascii;
import io.ontostream.events.Change;
import io.ontostream.events.ChangeKind;
import io.ontostream.schemas.NamingRules;
import io.ontostream.topology.runtime.Input;
import io.ontostream.topology.runtime.Task;
import java.util.Optional;

/** Checks each change, and hands it to the intake that it concerns. */
final class ExtractorProcessor {
  private static final int MAX_AUTHOR_LENGTH = 200;
  private static final int MAX_MESSAGE_LENGTH = 2000;

  private final Task task;
  private final Intake ontologies;
  private final Intake manuals;

  ExtractorProcessor(Task task, Intake ontologies, Intake manuals) {
    this.task = task;
    this.ontologies = ontologies;
    this.manuals = manuals;
    task.reportBacklog(() -> ontologies.waiting() + manuals.waiting());
  }

  void onOntologyChange(Input<Change> input) {
    ours(input)
        .ifPresent(
            change -> {
              ontologies.accept(change);
              if (change.getKind() == ChangeKind.DELETE_PROJECT) {
                toManuals(change);
              }
            });
  }

  void onDocumentChange(Input<Change> input) {
    ours(input).ifPresent(this::toManuals);
  }

  /** Manuals belong to the project, whatever branch they come from. */
  private void toManuals(Change change) {
    change.setRef(NamingRules.DEFAULT_REF);
    manuals.accept(change);
  }

  /** Nothing where the change has been passed on to the partition of its project. */
  private Optional<Change> ours(Input<Change> input) {
    Change change = input.value();
    NamingRules.check(change);
    if (task.catalogue().partition(change.getProject()) != task.partition()) {
      // Clients built on librdkafka hash keys in another way, and a project has one owner.
      task.emit(input.topic(), change.getProject(), change);
      return Optional.empty();
    }
    if (change.getId().isEmpty()) {
      change.setId("offset-" + input.offset());
    }
    change.setAuthor(Ascii.truncate(change.getAuthor(), MAX_AUTHOR_LENGTH, "…"));
    change.setMessage(Ascii.truncate(change.getMessage(), MAX_MESSAGE_LENGTH, "…"));
    return Optional.of(change);
  }
}
