package io.ontostream.evaluation.bench;

import io.ontostream.core.answering.terms.TermIndex;
import io.ontostream.core.ontology.Loader;
import io.ontostream.core.ontology.ProjectFiles;
import io.ontostream.core.query.Result;
import io.ontostream.core.query.graph.KnownTerms;
import io.ontostream.events.KnownTerm;
import java.io.PrintWriter;
import java.util.List;

/** Times questions on a made-up graph of pumps, tanks and rooms, and a commit of one pump. */
final class GraphBench {
  /** Of one pump, with its share of the tanks and rooms. */
  private static final double TRIPLES_PER_PUMP = 5.21;

  private static final int ROUNDS = 20;
  private static final List<String> QUESTIONS =
      List.of(
          "What does P-%d feed?",
          "What is the capacity of P-%d?",
          "Where is P-%d?",
          "Which pumps feed T-%d?",
          "How many pumps feed T-%d?",
          "Which pump that feeds T-%d has the largest capacity?",
          "Which tanks does P-%d feed?");

  private final int pumps;
  private final Table table;

  GraphBench(int triples, PrintWriter out) {
    pumps = (int) Math.ceil(triples / TRIPLES_PER_PUMP);
    table = new Table(out);
  }

  void run() {
    table.heading(
        "A graph of %,d pumps, in about %,.0f triples".formatted(pumps, pumps * TRIPLES_PER_PUMP));
    List<KnownTerm> terms = terms(1);
    long start = System.nanoTime();
    TermIndex index = TermIndex.of(terms);
    table.row("Indexing", Samples.secondsSince(start), "");
    ask(index, "The first questions", 0, 1);
    ask(index, "Warming up", 1, ROUNDS);
    ask(index, "Warm questions, each asked once", ROUNDS, 2 * ROUNDS);

    List<KnownTerm> edited = terms(2);
    start = System.nanoTime();
    TermIndex later = index.next(edited);
    double seconds = Samples.secondsSince(start);
    int remade = later.questions().graph().since(index.questions().graph()).come().size();
    table.row("Indexing a commit of one pump", seconds, "terms made anew: " + remade);
    ask(later, "The first questions after it", 0, 1);
  }

  private void ask(TermIndex index, String what, int fromRound, int toRound) {
    Samples times = new Samples();
    int answered = 0;
    for (int round = fromRound; round < toRound; round++) {
      for (String question : QUESTIONS) {
        long start = System.nanoTime();
        Result result = index.questions().ask(question.formatted(round * 97 % tanks()));
        times.addSecondsSince(start);
        answered += result instanceof Result.Found ? 1 : 0;
      }
    }
    table.row(
        what,
        times.median(),
        "median; slowest %.3f s; %d of %d answered"
            .formatted(times.percentile(100), answered, times.size()));
  }

  private int tanks() {
    return pumps / 10 + 1;
  }

  private List<KnownTerm> terms(int firstCapacity) {
    int rooms = pumps / 100 + 1;
    StringBuilder turtle =
        new StringBuilder(
            """
            @prefix : <http://plant.example/o#> . @prefix owl: <http://www.w3.org/2002/07/owl#> .
            :Pump a owl:Class . :Tank a owl:Class . :Room a owl:Class .
            :feeds a owl:ObjectProperty . :hasLocation a owl:ObjectProperty .
            :capacity a owl:DatatypeProperty . :maker a owl:DatatypeProperty .
            """);
    for (int pump = 0; pump < pumps; pump++) {
      turtle.append(
          ":P-%d a :Pump ; :feeds :T-%d ; :hasLocation :R-%d ; :capacity %d ; :maker \"Works %d\" .%n"
              .formatted(
                  pump,
                  pump % tanks(),
                  pump % rooms,
                  pump == 0 ? firstCapacity : pump % 997,
                  pump % 50));
    }
    for (int tank = 0; tank < tanks(); tank++) {
      turtle.append(":T-%d a :Tank ; :hasLocation :R-%d .%n".formatted(tank, tank % rooms));
    }
    for (int room = 0; room < rooms; room++) {
      turtle.append(":R-%d a :Room .%n".formatted(room));
    }
    return KnownTerms.of(Loader.load(ProjectFiles.ofText("plant.ttl", turtle.toString())));
  }
}
