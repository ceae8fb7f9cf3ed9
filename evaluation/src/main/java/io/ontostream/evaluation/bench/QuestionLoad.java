package io.ontostream.evaluation.bench;

import com.google.common.collect.Iterables;
import io.ontostream.core.answering.Queries;
import io.ontostream.core.answering.training.Triple;
import io.ontostream.events.Answer;
import io.ontostream.events.Passage;
import io.ontostream.events.Query;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * Three sets of questions, with none twice among them. Those that were not given are made from the
 * manuals' statements, as {@code pairs} makes them.
 */
record QuestionLoad(List<String> warmUp, List<String> given, List<String> made) {
  private static final int MAX_MADE = 2000;
  private static final int WARM_UP_ROUNDS = 20;
  private static final int BATCH = 100;
  private static final Duration WARM_UP = Duration.ofSeconds(15);

  /** Questions a second. */
  record Rates(double given, double made) {}

  static QuestionLoad of(List<String> questions, List<Passage> passages) {
    Set<String> given = new LinkedHashSet<>(questions);
    List<String> made = new ArrayList<>();
    passages.stream()
        .flatMap(passage -> Triple.in(passage.getText()).stream())
        .map(Triple::question)
        .filter(question -> !given.contains(question))
        .distinct()
        .forEach(made::add);
    if (made.size() < 2) {
      throw new IllegalArgumentException(
          "The manuals have too few statements to make questions from.");
    }
    Collections.shuffle(made, new Random(0));
    int half = Math.min(MAX_MADE, made.size()) / 2;
    return new QuestionLoad(
        made.subList(0, half), List.copyOf(given), made.subList(half, 2 * half));
  }

  /** Each timed question is new to the system. */
  Rates time(Function<Query, Answer> system) {
    long end = System.nanoTime() + WARM_UP.toNanos();
    for (List<String> batch :
        Iterables.partition(Iterables.concat(Collections.nCopies(WARM_UP_ROUNDS, warmUp)), BATCH)) {
      if (System.nanoTime() > end) {
        break;
      }
      perSecond(system, batch);
    }
    return new Rates(perSecond(system, given), perSecond(system, made));
  }

  /** With a thread for each core. */
  private static double perSecond(Function<Query, Answer> system, List<String> questions) {
    AtomicInteger taken = new AtomicInteger();
    long start = System.nanoTime();
    IntStream.range(0, Runtime.getRuntime().availableProcessors())
        .parallel()
        .forEach(
            thread -> {
              for (int i = taken.getAndIncrement();
                  i < questions.size();
                  i = taken.getAndIncrement()) {
                Answer unused = system.apply(Queries.of("", questions.get(i)));
              }
            });
    return questions.size() / Samples.secondsSince(start);
  }
}
