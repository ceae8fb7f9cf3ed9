package io.ontostream.watch;

import io.ontostream.client.GatewayClient;
import io.ontostream.core.ontology.ProjectFiles;
import io.ontostream.events.Change;
import java.io.IOException;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Publishes saves to a server. While the server is away, it keeps the latest one for it. */
public final class Relay {
  private record Save(Change commit, ProjectFiles files) {}

  private final GatewayClient gateway;
  private final String ref;
  private final Consumer<String> warn;
  private @Nullable Save unsent;
  private boolean warned;

  public Relay(GatewayClient gateway, String ref, Consumer<String> warn) {
    this.gateway = gateway;
    this.ref = ref;
    this.warn = warn;
  }

  public void publish(ProjectFiles files, String message) {
    Change commit =
        gateway.newCommit().setRef(ref).setMessage(message).setRoots(files.roots()).build();
    unsent = new Save(commit, files);
    warned = false;
    retry();
  }

  public void retry() {
    if (unsent == null) {
      return;
    }
    try {
      gateway.publish(GatewayClient.Content.ONTOLOGY, unsent.commit(), unsent.files().files());
      unsent = null;
    } catch (IOException e) {
      if (!warned) {
        warn.accept("This save is not published yet. " + e.getMessage());
      }
      warned = true;
    }
  }
}
