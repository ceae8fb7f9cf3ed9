package io.ontostream.core.query.plan;

/** What a question asks to be done with a selection. */
public record Plan(Goal goal, Selection selection) {
  /** What is to be done. */
  public enum Goal {
    LIST,
    COUNT,
    SUM,
    AVERAGE,
    /** Whether anything is selected. */
    ANY
  }
}
