package io.ontostream.core.query.graph;

import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import org.eclipse.rdf4j.model.ValueFactory;
import org.eclipse.rdf4j.query.algebra.evaluation.TripleSource;
import org.eclipse.rdf4j.query.algebra.evaluation.impl.EvaluationStatistics;

/** Statements as RDF4J's engine reads them, for as long as a deadline allows. */
public abstract class TimedSource implements TripleSource {
  private static final int MOST_PATTERNS = 100;

  private final Duration allowed;
  private final long deadline;
  private final Map<String, Pattern> patterns = new HashMap<>();

  protected TimedSource(Duration allowed) {
    this.allowed = allowed;
    this.deadline = System.nanoTime() + allowed.toNanos();
  }

  /** How many statements a pattern matches, so that the engine starts from the rarest. */
  protected abstract EvaluationStatistics statistics();

  @Override
  public final ValueFactory getValueFactory() {
    return Nodes.FACTORY;
  }

  /** SPARQL's REGEX. Some patterns take years over a short text, so it too ends at the deadline. */
  public final boolean matches(String text, String pattern, String flags) {
    String plain = flags.contains("q") ? Pattern.quote(pattern) : pattern;
    if (patterns.size() > MOST_PATTERNS) {
      patterns.clear();
    }
    try {
      Matcher matcher =
          patterns
              .computeIfAbsent("(?u" + flags.replace("q", "") + ")" + plain, Pattern::compile)
              .matcher(new TimedText(text));
      return matcher.results().count() > 0;
    } catch (PatternSyntaxException | StackOverflowError e) {
      throw new Sparql.Refused(
          "The regular expression " + pattern + " is malformed, or too deep.", e);
    }
  }

  private final class TimedText implements CharSequence {
    /** Asking the clock costs as much as reading dozens of characters. */
    private static final int READS_FOR_EACH_CHECK = 1 << 12;

    private final String text;
    private int reads;

    TimedText(String text) {
      this.text = text;
    }

    @Override
    public char charAt(int index) {
      if (++reads % READS_FOR_EACH_CHECK == 0) {
        checkDeadline();
      }
      return text.charAt(index);
    }

    @Override
    public int length() {
      return text.length();
    }

    @Override
    public CharSequence subSequence(int start, int end) {
      return text.subSequence(start, end);
    }

    @Override
    public String toString() {
      return text;
    }
  }

  /** Throws {@link Sparql.Refused} once the time is up. */
  public final void checkDeadline() {
    if (System.nanoTime() - deadline > 0) {
      throw new Sparql.Refused("The query ran for more than " + allowed.toSeconds() + " s.", null);
    }
  }
}
