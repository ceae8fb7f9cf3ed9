package io.ontostream.core.ontology.input;

import io.ontostream.core.finding.Code;
import io.ontostream.core.finding.Problems;
import io.ontostream.events.Problem;
import io.ontostream.events.Severity;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The input cannot be reviewed at all. The message is one line, fit to show to the user. */
public final class UnusableInputException extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final List<Problem> problems;

  public UnusableInputException(List<Problem> problems) {
    super(describe(problems.get(0)));
    this.problems = List.copyOf(problems);
  }

  public UnusableInputException(
      Code code, String message, @Nullable String file, @Nullable Integer line) {
    this(List.of(Problems.of(code, Severity.ERROR, message, file, line)));
  }

  public List<Problem> problems() {
    return problems;
  }

  /** A problem on one line, after its file and line where it has them. */
  public static String describe(Problem problem) {
    if (problem.getFile() == null) {
      return problem.getMessage();
    }
    String line = problem.getLine() == null ? "" : ":" + problem.getLine();
    return problem.getFile() + line + ": " + problem.getMessage();
  }
}
