package io.ontostream.evaluation.bench;

import io.ontostream.core.answering.Snapshot;
import io.ontostream.core.answering.search.ManualIndex;
import io.ontostream.core.answering.terms.TermIndex;
import io.ontostream.evaluation.answers.StockRetrieval;
import io.ontostream.evaluation.bench.QuestionLoad.Rates;
import io.ontostream.events.Passage;
import java.io.PrintWriter;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Times answers in this process: ours on a tenth of the passages and on all, and stock LangChain4j
 * retrieval on the same questions and cores.
 */
public final class QuestionRateBench {
  /** A tenth is taken in runs, since a passage is ranked with its neighbours. */
  private static final int RUN = 50;

  private record Ours(int passages, double indexSeconds, double megabytes, Rates rates) {}

  private final TermIndex terms;
  private final List<Passage> passages;
  private final QuestionLoad load;
  private final PrintWriter out;

  public QuestionRateBench(
      TermIndex terms, List<Passage> embedded, List<String> questions, PrintWriter out) {
    this.terms = terms;
    this.passages = embedded;
    this.load = QuestionLoad.of(questions, embedded);
    this.out = out;
  }

  public void run() {
    out.printf(
        "Questions a second on %d cores: %,d given, and %,d made from the manuals. Each is asked once.%n",
        Runtime.getRuntime().availableProcessors(), load.given().size(), load.made().size());
    // Once untimed, or the first index that is timed would pay for compiling.
    ManualIndex.of(passages).close();
    Ours tenth =
        ours(
            IntStream.range(0, passages.size())
                .filter(i -> i / RUN % 10 == 0)
                .mapToObj(passages::get)
                .toList());
    Ours all = ours(passages);
    out.printf(
        "    %.1f times the passages: %.1f and %.1f times the time to answer, %.1f to index, %.1f times the memory%n",
        (double) all.passages / tenth.passages,
        tenth.rates.given() / all.rates.given(),
        tenth.rates.made() / all.rates.made(),
        all.indexSeconds / tenth.indexSeconds,
        all.megabytes / tenth.megabytes);
    stock("one for each passage", passages.size(), all.rates);
    stock("as many as its splitter makes chunks", StockRetrieval.chunks(passages), all.rates);
  }

  private Ours ours(List<Passage> some) {
    double before = Samples.megabytesInUse();
    long start = System.nanoTime();
    try (ManualIndex manuals = ManualIndex.of(some)) {
      double seconds = Samples.secondsSince(start);
      double megabytes = Samples.megabytesInUse() - before;
      Rates rates = load.time(new Snapshot(terms, manuals, 0)::answer);
      out.printf(
          "  Ontostream, %,d passages: %.0f and %.0f; indexed in %.2f s and %.1f MB%n",
          some.size(), rates.given(), rates.made(), seconds, megabytes);
      return new Ours(some.size(), seconds, megabytes, rates);
    }
  }

  private void stock(String which, int vectors, Rates ours) {
    List<Passage> held =
        IntStream.range(0, vectors).mapToObj(i -> passages.get(i % passages.size())).toList();
    Rates stock = load.time(StockRetrieval.holding(held)::answer);
    out.printf(
        "  Stock LangChain4j, %,d vectors (%s): %.0f and %.0f%n    Ontostream is %.1f and %.1f times as fast%n",
        vectors,
        which,
        stock.given(),
        stock.made(),
        ours.given() / stock.given(),
        ours.made() / stock.made());
  }
}
