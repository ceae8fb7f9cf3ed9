package io.ontostream.repositories;

import io.ontostream.core.ontology.ProjectFiles;
import io.ontostream.events.Change;
import io.ontostream.events.ChangeKind;
import io.ontostream.gateway.Sender;
import io.ontostream.schemas.Changes;
import io.ontostream.schemas.Topics;
import java.io.IOException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Sends what the journal has planned. One sent again after a kill has its id, and counts once. */
record Outbox(String project, Journal journal, History history, Sender sender) {
  private static final Logger LOG = LoggerFactory.getLogger(Outbox.class);

  /** Sends the first publication, and gives it. */
  Publication sendNext() throws IOException, InterruptedException {
    journal.save();
    Publication next = journal.unsent.get(0);
    Change.Builder change =
        Change.newBuilder().setProject(project).setRef(next.ref()).setId(next.id());
    String commit = next.commit();
    if (commit == null) {
      sender.send(Topics.ONTOLOGY_CHANGES, change.setKind(ChangeKind.DELETE_REF).build());
    } else {
      History.Content content = history.content(commit);
      String message = history.subject(commit);
      if (!content.refusal().isEmpty()) {
        String reason = Outcome.words(content.refusal().get(0));
        LOG.warn("{}: the commit {} cannot be reviewed. {}", project, commit, reason);
        message += " (" + reason + ")";
      }
      ProjectFiles files = content.files();
      change
          .setSource(commit)
          .setAuthor(history.author(commit))
          .setBase(next.base())
          .setMessage(message)
          .setRoots(files.roots());
      for (Change record : Changes.split(change.build(), files.files())) {
        sender.send(Topics.ONTOLOGY_CHANGES, record);
      }
      journal.unreviewed.add(next);
    }
    return journal.unsent.remove(0);
  }
}
