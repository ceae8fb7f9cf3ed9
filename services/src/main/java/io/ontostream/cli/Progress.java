package io.ontostream.cli;

import com.google.common.base.Stopwatch;
import com.google.common.base.Strings;
import io.ontostream.cli.output.Terminal;
import java.io.PrintWriter;
import java.util.Timer;
import java.util.TimerTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Tells on standard error which step long work is at. Quick work stays silent. */
public final class Progress implements Consumer<String>, AutoCloseable {
  private static final long QUIET_MILLIS = 3000;
  private static final int BAR_WIDTH = 20;
  private static final long PERIOD_MILLIS = 500;

  private static final long REMINDER_SECONDS = 15;

  private record Step(String words, Stopwatch since) {}

  private final Timer timer = new Timer("progress", true);
  private final AtomicReference<@Nullable Step> current = new AtomicReference<>();

  public Progress(PrintWriter err) {
    timer.schedule(
        new TimerTask() {
          private @Nullable Step told;
          private long reminded;

          @Override
          public void run() {
            Step step = current.get();
            if (step == null) {
              return;
            }
            long reminders = step.since().elapsed(TimeUnit.SECONDS) / REMINDER_SECONDS;
            if (!step.equals(told) || reminders > reminded) {
              err.println(
                  Terminal.safe(step.words())
                      + (reminders == 0 ? "…" : " (" + reminders * REMINDER_SECONDS + " s)…"));
              err.flush();
              told = step;
              reminded = reminders;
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
    current.set(step.isEmpty() ? null : new Step(step, Stopwatch.createStarted()));
  }

  @Override
  public void close() {
    timer.cancel();
  }
}
