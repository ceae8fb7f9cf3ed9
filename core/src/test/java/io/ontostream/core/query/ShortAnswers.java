package io.ontostream.core.query;

final class ShortAnswers {
  private ShortAnswers() {}

  /** A dash stands for a question that is declined. */
  static String answer(GraphQuestions graph, String question) {
    return graph.ask(question) instanceof Result.Found found ? found.answer() : "-";
  }
}
