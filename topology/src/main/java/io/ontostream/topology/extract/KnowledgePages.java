package io.ontostream.topology.extract;

import io.ontostream.events.IntakeState;
import io.ontostream.events.Knowledge;
import io.ontostream.events.Revision;
import io.ontostream.schemas.Topics;
import io.ontostream.topology.answer.Part;
import io.ontostream.topology.runtime.Task;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Writes a part of what answerers know. Pages are named by content, so a commit sends few. */
record KnowledgePages(Task task, Part part, Revision revision) {
  Runnable emitting(String name, byte[] page) {
    var record =
        task.catalogue().encoded(Topics.KNOWLEDGE, part.pageKey(revision.getProject(), name), page);
    return () -> task.emit(record);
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
