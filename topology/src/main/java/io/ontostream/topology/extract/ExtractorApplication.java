package io.ontostream.topology.extract;

import io.ontostream.schemas.Topics;
import io.ontostream.topology.runtime.Application;
import io.ontostream.topology.runtime.Task;
import io.ontostream.topology.runtime.Wiring;
import java.nio.file.Path;
import java.util.List;

/** Consumes commits of ontologies and of manuals, and does all that needs whole files. */
public final class ExtractorApplication implements Application {
  public static final String NAME = "extractor";

  private final Lanes ontologyLanes;
  private final Lanes manualLanes;
  private final WarmExtractors extractors = new WarmExtractors();

  /** It notes in the folder which commits it is working on, to know after a crash. */
  public ExtractorApplication(Path folder) {
    this(Lanes.named("extract", folder), Lanes.named("read-manuals", folder));
  }

  ExtractorApplication(Lanes ontologyLanes, Lanes manualLanes) {
    this.ontologyLanes = ontologyLanes;
    this.manualLanes = manualLanes;
  }

  @Override
  public Wiring<?> wiring() {
    return new Wiring<>(NAME, this::open)
        .source(Topics.ONTOLOGY_CHANGES, ExtractorProcessor::onOntologyChange)
        .source(Topics.DOCUMENT_CHANGES, ExtractorProcessor::onDocumentChange)
        .stores(InboxStores.ONTOLOGIES.all())
        .stores(InboxStores.MANUALS.all())
        .stores(List.of(KnownFingerprints.STORE))
        .rememberingPositions()
        .sinks(Topics.TERMS, Topics.MANIFESTS, Topics.KNOWLEDGE)
        // For changes that came on another partition than their project's.
        .sinks(Topics.ONTOLOGY_CHANGES, Topics.DOCUMENT_CHANGES);
  }

  private ExtractorProcessor open(Task task) {
    return new ExtractorProcessor(
        task,
        new Intake(task, InboxStores.ONTOLOGIES, new OntologyWork(task, extractors), ontologyLanes),
        new Intake(task, InboxStores.MANUALS, new ManualsWork(task), manualLanes));
  }

  @Override
  public void close() {
    ontologyLanes.close();
    manualLanes.close();
  }
}
