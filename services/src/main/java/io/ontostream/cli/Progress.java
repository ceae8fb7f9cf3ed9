package io.ontostream.cli;

import com.google.common.base.Strings;
import io.ontostream.cli.output.Terminal;
import java.io.PrintWriter;
import java.util.Timer;
import java.util.TimerTask;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;

/** Tells on standard error which step long work is at. Quick work stays silent. */
public final class Progress implements Consumer<String>, AutoCloseable {
  private static final long QUIET_MILLIS = 3000;
  private static final int BAR_WIDTH = 20;
  private static final long PERIOD_MILLIS = 500;

  private final Timer timer = new Timer("progress", true);
  private final AtomicReference<String> untold = new AtomicReference<>("");

  public Progress(PrintWriter err) {
    timer.schedule(
        new TimerTask() {
          @Override
          public void run() {
            String step = Strings.nullToEmpty(untold.getAndSet(""));
            if (!step.isEmpty()) {
              err.println(Terminal.safe(step) + "…");
              err.flush();
            }
          }
        },
        QUIET_MILLIS,
        PERIOD_MILLIS);
  }

  /** "[##### ] 12 of 24". */
  static String bar(int done, int total) {
    String filled = "#".repeat(done * BAR_WIDTH / total);
    return "[%s] %d of %d".formatted(Strings.padEnd(filled, BAR_WIDTH, ' '), done, total);
  }

  @Override
  public void accept(String step) {
    untold.set(step);
  }

  @Override
  public void close() {
    timer.cancel();
  }
}
