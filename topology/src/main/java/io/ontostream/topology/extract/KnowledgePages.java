package io.ontostream.topology.extract;

import io.ontostream.events.IntakeState;
import io.ontostream.events.Knowledge;
import io.ontostream.events.Revision;
import io.ontostream.schemas.Topics;
import io.ontostream.topology.answer.Part;
import io.ontostream.topology.runtime.Encoded;
import io.ontostream.topology.runtime.Output;
import io.ontostream.topology.runtime.Task;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Writes a part of what answerers know. Pages are named by content, so a commit sends few. */
record KnowledgePages(Task task, Part part, Revision revision) {
  Encoded<Knowledge> encode(Knowledge page) {
    return Encoded.of(task.catalogue().serde(Topics.KNOWLEDGE), page);
  }

  Runnable emitting(String name, Encoded<Knowledge> page) {
    String project = revision.getProject();
    var output =
        new Output<>(Topics.KNOWLEDGE, task.partition(), part.pageKey(project, name), page);
    return () -> task.emit(output);
  }

  void switchTo(List<String> pages, IntakeState intake) {
    Knowledge head =
        Knowledge.newBuilder()
            .setPages(pages)
            .setRevision(revision.getRevision())
            .setSerial(revision.getSerial())
            .build();
    task.emit(Topics.KNOWLEDGE, part.headKey(revision.getProject()), head);
    keepOnly(pages, intake);
  }

  void withdraw(IntakeState intake) {
    task.emit(Topics.KNOWLEDGE, part.headKey(revision.getProject()), null);
    keepOnly(List.of(), intake);
  }

  private void keepOnly(List<String> pages, IntakeState intake) {
    Set<String> kept = new HashSet<>(pages);
    intake.getPages().stream()
        .filter(old -> !kept.contains(old))
        .forEach(
            old -> task.emit(Topics.KNOWLEDGE, part.pageKey(revision.getProject(), old), null));
    intake.setPages(pages);
  }
}
