package io.ontostream.node;

/** What a process can run. Each role can be deployed and scaled alone. */
public enum Role {
  EXTRACTOR,
  REVIEWER,
  QUESTIONER,
  INJECTOR,
  TALLY,
  ANSWERER,
  ASSISTANT,
  WORKER,
  REPOSITORIES,
  GATEWAY;

  /** Whether it has nothing to do where no model is configured. */
  public boolean needsModel() {
    return this == ASSISTANT || this == WORKER;
  }
}
