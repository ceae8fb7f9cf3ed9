package io.ontostream.node;

/** What a process can run. Each role can be deployed and scaled alone. */
public enum Role {
  EXTRACTOR,
  REVIEWER,
  QUESTIONER,
  INJECTOR,
  TALLY,
  ANSWERER,
  GATEWAY
}
