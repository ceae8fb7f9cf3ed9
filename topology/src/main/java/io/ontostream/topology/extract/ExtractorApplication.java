package io.ontostream.topology.extract;

import com.google.common.base.Ascii;
import io.ontostream.events.Change;
import io.ontostream.events.ChangeKind;
import io.ontostream.schemas.NamingRules;
import io.ontostream.schemas.Topic;
import io.ontostream.schemas.Topics;
import io.ontostream.topology.runtime.Application;
import io.ontostream.topology.runtime.Input;
import io.ontostream.topology.runtime.Task;
import java.util.List;
import java.util.function.Consumer;

/** Consumes commits of ontologies and of manuals, and does all that needs whole files. */
public final class ExtractorApplication implements Application {
  private static final int MAX_MESSAGE_LENGTH = 2000;

  private final Lanes ontologyLanes = new Lanes("extract");
  private final Lanes manualLanes = new Lanes("read-manuals");
  private final WarmExtractors extractors = new WarmExtractors();

  @Override
  public String name() {
    return "extractor";
  }

  @Override
  public List<Topic<?>> inputs() {
    return List.of(Topics.ONTOLOGY_CHANGES, Topics.DOCUMENT_CHANGES);
  }

  @Override
  public Consumer<Input> open(Task task) {
    var ontologies =
        new Intake(
            task, Topics.ONTOLOGY_CHANGES, new OntologyWork(task, extractors), ontologyLanes);
    var manuals = new Intake(task, Topics.DOCUMENT_CHANGES, new ManualsWork(task), manualLanes);
    return input -> {
      boolean isManuals = task.isFrom(Topics.DOCUMENT_CHANGES, input);
      Topic<Change> topic = isManuals ? Topics.DOCUMENT_CHANGES : Topics.ONTOLOGY_CHANGES;
      Change change = task.decode(topic, input);
      NamingRules.check(change);
      if (task.catalogue().partition(change.getProject()) != task.partition()) {
        // Clients built on librdkafka hash keys in another way, and a project has one owner.
        task.emit(topic, change.getProject(), change);
        return;
      }
      if (change.getId().isEmpty()) {
        change.setId("offset-" + input.offset());
      }
      change.setMessage(Ascii.truncate(change.getMessage(), MAX_MESSAGE_LENGTH, "…"));
      if (!isManuals) {
        ontologies.accept(change);
      }
      if (isManuals || change.getKind() == ChangeKind.DELETE_PROJECT) {
        // Manuals belong to the project, whatever branch they come from.
        change.setRef(NamingRules.DEFAULT_REF);
        manuals.accept(change);
      }
    };
  }

  @Override
  public void close() {
    ontologyLanes.close();
    manualLanes.close();
  }
}
