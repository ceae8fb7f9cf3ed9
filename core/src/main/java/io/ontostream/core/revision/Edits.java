package io.ontostream.core.revision;

import com.google.common.base.Ascii;
import io.ontostream.core.ontology.Term;
import io.ontostream.events.Difference;
import io.ontostream.events.ReviewedTerm;
import io.ontostream.events.Surroundings;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Which terms a revision adds or changes, and what a curator would look at beside each.
 *
 * @param before null where nothing came before, so that every term is new
 */
public record Edits(@Nullable Neighbourhoods before, Neighbourhoods now) {
  /** False for a retired term, and for one whose context alone has changed. */
  public boolean include(Term term) {
    return !term.vocabulary().isDeprecated(term.entity()) && predecessor(term) == null;
  }

  /** The fingerprint that the term had before, unless it is new or was itself edited. */
  public @Nullable String predecessor(Term term) {
    FingerprintedTerm earlier = earlier(term);
    return earlier != null && isSameButForContext(earlier.term(), term)
        ? earlier.fingerprint()
        : null;
  }

  public Surroundings surroundings(Term term) {
    FingerprintedTerm earlier = earlier(term);
    Surroundings around = now.around(term, before);
    if (earlier != null) {
      around.setChanges(
          Differences.between(worded(earlier.term()), worded(term)).stream()
              .map(Edits::sentence)
              .toList());
    }
    return around;
  }

  private @Nullable FingerprintedTerm earlier(Term term) {
    return before == null ? null : before.term(term.entity());
  }

  private static boolean isSameButForContext(Term earlier, Term term) {
    return earlier.axioms().equals(term.axioms())
        && earlier.texts().equals(term.texts())
        && Objects.equals(
            earlier.vocabulary().namings().get(term.entity()),
            term.vocabulary().namings().get(term.entity()));
  }

  private static ReviewedTerm worded(Term term) {
    return ReviewedTerms.of(term, "", List.of(), List.of(), null);
  }

  private static String sentence(Difference edit) {
    String part = Ascii.toLowerCase(edit.getPart().name());
    if (edit.getBefore() == null) {
      return Neighbourhoods.cut("New %s: %s".formatted(part, edit.getAfter()));
    }
    return Neighbourhoods.cut(
        (edit.getAfter() == null ? "Removed %s: %s" : "Changed %s, which was: %s")
            .formatted(part, edit.getBefore()));
  }
}
