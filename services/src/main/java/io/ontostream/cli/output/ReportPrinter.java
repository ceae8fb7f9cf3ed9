package io.ontostream.cli.output;

import io.ontostream.events.Severity;
import io.ontostream.events.Status;
import java.io.PrintWriter;
import java.util.EnumSet;
import java.util.Set;

/** Prints reports one after another, and tells the exit status that they come to. */
public final class ReportPrinter implements AutoCloseable {
  private final ReportFormat format;
  private final Severity failOn;
  private final boolean everyNote;
  private final PrintWriter out;
  private final Set<Status> statuses = EnumSet.noneOf(Status.class);

  ReportPrinter(ReportFormat format, Severity failOn, boolean everyNote, PrintWriter out) {
    this.everyNote = everyNote;
    this.format = format;
    this.failOn = failOn;
    this.out = out;
  }

  public void print(Reviewed reviewed) {
    Status status = reviewed.status(failOn);
    statuses.add(status);
    format.write(everyNote ? reviewed : reviewed.withoutRoutineNotes(), status);
    out.flush();
  }

  public int exitStatus() {
    if (statuses.contains(Status.UNUSABLE)) {
      return 2;
    } else if (statuses.contains(Status.FAILED)) {
      return 1;
    }
    return statuses.contains(Status.INCOMPLETE) ? 3 : 0;
  }

  @Override
  public void close() {
    format.finish();
    out.flush();
  }
}
