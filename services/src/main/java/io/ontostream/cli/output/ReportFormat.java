package io.ontostream.cli.output;

import io.ontostream.events.Status;

/** One way to write reports. */
interface ReportFormat {
  void write(Reviewed reviewed, Status status);

  /** Called after the last report. */
  default void finish() {}
}
