package io.ontostream.core.answering.extract;

import io.ontostream.core.answering.scope.Holdings;
import io.ontostream.core.answering.scope.Scope;
import io.ontostream.core.answering.scope.Subject;
import io.ontostream.core.answering.scope.Unit;
import io.ontostream.core.answering.search.Manual;
import io.ontostream.core.answering.statements.Match;
import io.ontostream.core.answering.statements.Reading;
import io.ontostream.core.answering.statements.Statement.Figure;
import io.ontostream.core.answering.text.Qualifier;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** The statements that answer a question as well as the best one does, but differently. */
public final class Rivals {
  /** Shares are sums of a few weights, and differ by more than this or not at all. */
  private static final double EQUAL = 1e-6;

  private final Reading reading;
  private final Match best;
  private final List<Match> rivals;

  public Rivals(Reading reading, Match best, List<Match> answers) {
    this.reading = reading;
    this.best = best;
    rivals =
        answers.stream()
            .filter(other -> (isAsGood(other) || isOtherUnits(other)) && differs(other))
            .toList();
  }

  /** Those of the same manual and unit, which an answer can give side by side. */
  public List<Match> alongside() {
    return rivals.stream()
        .filter(other -> other.entry().manual().equals(best.entry().manual()) && best.isExact())
        .filter(other -> other.echoed() >= best.echoed() - EQUAL)
        // "If it exceeds 80 °C, stop the feed" is no trip beside a figure that is called one.
        .filter(
            other ->
                !best.statement().has(Qualifier.TRIP)
                    || !other.statement().on("level").isEmpty()
                    || best.extras() > 0)
        .filter(
            other ->
                other.statement().figure() != null && (best.extras() > 0 || other.extras() == 0))
        .toList();
  }

  /** Why nothing can be said, where other manuals or other units' figures disagree. */
  public Optional<String> conflict() {
    List<Match> elsewhere = rivals.stream().filter(this::isElsewhere).toList();
    if (elsewhere.isEmpty()) {
      return Optional.empty();
    }
    List<String> holders =
        Stream.concat(Stream.of(best), elsewhere.stream())
            .map(this::holder)
            .distinct()
            .sorted()
            .toList();
    return Optional.of(
        "The manuals differ, and nothing chooses between "
            + String.join(" and ", holders)
            + (reading.scope().subject().units().size() == 1
                ? "."
                : ". Name the unit that you mean."));
  }

  /** Whether it is the answer for another of the units that the question may mean. */
  private boolean isOtherUnits(Match other) {
    Scope scope = reading.scope();
    return scope.subject().units().size() > 1
        && other.standing() == Scope.Standing.OWN
        && other.loose().size() <= best.loose().size()
        && Collections.disjoint(
            scope.unitsOf(best.entry().manual()), scope.unitsOf(other.entry().manual()));
  }

  private boolean isAsGood(Match other) {
    return other.covered() >= best.covered() - EQUAL
        && other.standing() == best.standing()
        && (other.extras() <= best.extras()
            || best.extras() > 0
            || !products(other).equals(products(best)));
  }

  private boolean differs(Match other) {
    Figure figure = best.statement().figure();
    Figure theirs = other.statement().figure();
    return (figure != null && theirs != null)
        ? !figure.isSameAs(theirs)
            && (figure.dimension() == theirs.dimension()
                || !other.entry().manual().equals(best.entry().manual()))
        : !other.statement().wording().equals(best.statement().wording());
  }

  private boolean isElsewhere(Match other) {
    Manual manual = best.entry().manual();
    Manual theirs = other.entry().manual();
    Scope scope = reading.scope();
    Holdings holdings = scope.holdings();
    if (manual.equals(theirs)) {
      return scope.subject().units().size() != 1
          && !products(best).isEmpty()
          && !products(other).isEmpty()
          && Collections.disjoint(products(best), products(other));
    }
    boolean otherUnits =
        scope.subject().units().size() != 1
            && holdings.isParticular(manual)
            && holdings.isParticular(theirs)
            && (holdings.owners(manual).isEmpty()
                || Collections.disjoint(holdings.owners(manual), holdings.owners(theirs)));
    boolean coded = reading.inquiry().explained().contains(other.entry());
    return otherUnits
        || (coded && scope.subject().units().size() != 1)
        || (best.statement().figure() != null
            && best.isExact()
            && best.extras() == 0
            && other.extras() == 0);
  }

  private Set<String> products(Match match) {
    return reading
        .scope()
        .products(
            match.statement().words() + " ; " + match.entry().nearestHeading(),
            match.entry().manual());
  }

  private String holder(Match match) {
    Manual manual = match.entry().manual();
    Set<String> products = products(match);
    Collection<Unit> owners =
        reading.scope().holdings().owners(manual).stream()
            .filter(unit -> products.isEmpty() || !Collections.disjoint(unit.keys(), products))
            .toList();
    String named = owners.isEmpty() ? String.join(", ", products) : Subject.labels(owners, "and");
    return named.isEmpty() ? manual.path() : named + " (" + manual.path() + ")";
  }
}
