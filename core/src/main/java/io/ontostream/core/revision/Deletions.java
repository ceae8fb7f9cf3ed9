package io.ontostream.core.revision;

import com.google.common.base.Suppliers;
import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import com.google.common.collect.Multisets;
import io.ontostream.core.ontology.TermCodec;
import io.ontostream.core.review.checks.housekeeping.DeletedTerm;
import io.ontostream.core.review.checks.words.OpaqueId;
import io.ontostream.events.Finding;
import io.ontostream.events.Manifest;
import io.ontostream.events.ManifestEntry;
import io.ontostream.events.Verdict;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Tells a term that a commit deleted from one that it merged, or moved to an import. */
final class Deletions {
  private final Manifest after;
  private final Supplier<Set<String>> kept = Suppliers.memoize(this::kept);

  Deletions(Manifest after) {
    this.after = after;
  }

  /** Gives the verdict on a removed term its finding, where its id now leads nowhere. */
  void report(Verdict removed, @Nullable String file) {
    if (!kept.get().contains(removed.getTerm())) {
      Finding finding = DeletedTerm.finding(TermCodec.entity(removed.getTerm(), removed.getKind()));
      finding.setFile(file);
      removed.setFindings(
          Rulings.apply(after.getRulings(), removed.getTerm(), finding).stream().toList());
      removed.setNewFindings(removed.getFindings().stream().map(Finding::getId).toList());
    }
  }

  private static Optional<String> space(ManifestEntry entry) {
    return OpaqueId.of(TermCodec.entity(entry.getTerm(), entry.getKind())).map(OpaqueId::space);
  }

  private Set<String> kept() {
    Set<String> ids = new HashSet<>();
    Multiset<String> spaces = HashMultiset.create();
    after.getEntries().stream()
        .filter(entry -> entry.getFingerprint() != null)
        .forEach(entry -> space(entry).ifPresent(spaces::add));
    // An import may echo the project's own ids, and will lose this one when it is next refreshed.
    Optional<String> own = Multisets.copyHighestCountFirst(spaces).stream().findFirst();
    for (ManifestEntry entry : after.getEntries()) {
      ids.addAll(entry.getFormerIds());
      if (entry.getFingerprint() != null
          || (Entries.isNamed(entry) && (own.isEmpty() || !own.equals(space(entry))))) {
        ids.add(entry.getTerm());
      }
    }
    return ids;
  }
}
