package io.ontostream.topology.tally;

import io.ontostream.events.ManifestEntry;
import io.ontostream.events.Revision;
import io.ontostream.events.Stage;
import io.ontostream.schemas.NamingRules;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/**
 * Finds what no retained revision refers to, off the stream thread, and the steps that delete it.
 *
 * <p>The extractor counts on a result only while a retained revision has its fingerprint. A result
 * with a later serial than the revision at hand was asked for by one that is still to close.
 */
final class Sweeper {
  /** A sweep reads every retained manifest, so not each commit pays for one. */
  private static final int REVISIONS_A_SWEEP = 8;

  private static final int REVIEWS_KEPT = 200;

  private final Ledger ledger;
  private final StoredShelves shelves;

  Sweeper(Ledger ledger, StoredShelves shelves) {
    this.ledger = ledger;
    this.shelves = shelves;
  }

  static boolean isDue(Revision closed) {
    return closed.getSerial() % REVISIONS_A_SWEEP == 0;
  }

  List<Runnable> after(Revision closed) {
    return sweep(
        closed,
        old ->
            NamingRules.isBase(old.getRef())
                || old.getSerial() <= closed.getSerial() - REVIEWS_KEPT);
  }

  List<Runnable> deleting(Revision deletion) {
    boolean whole = deletion.getStage() == Stage.PROJECT_DELETED;
    List<Runnable> steps = sweep(deletion, old -> whole || old.getRef().equals(deletion.getRef()));
    steps.add(() -> keepAsBases(deletion.getRef()));
    steps.add(() -> shelves.delete(Shelf.OPEN, deletion));
    return steps;
  }

  /**
   * What outlasts the deletion of its ref, as another's base, is no longer a commit of that ref.
   */
  private void keepAsBases(String deleted) {
    if (!NamingRules.isBase(deleted)) {
      for (Revision left : ledger.history(deleted).toList()) {
        left.setRef(NamingRules.BASE_PREFIX + deleted);
        shelves.put(Shelf.CLOSED, left);
      }
    }
  }

  private List<Runnable> sweep(Revision latest, Predicate<Revision> forgotten) {
    List<Revision> known = ledger.revisions(Shelf.CLOSED).toList();
    Set<Long> kept = new HashSet<>(latest.getRetained());
    known.stream()
        .filter(revision -> latest.getRetained().contains(revision.getSerial()))
        .forEach(revision -> kept.add(revision.getBase()));

    List<Runnable> steps = new ArrayList<>();
    Set<String> needed = new HashSet<>();
    for (Revision revision : known) {
      if (kept.contains(revision.getSerial())) {
        ledger.manifest(revision).getEntries().stream()
            .map(ManifestEntry::getFingerprint)
            .forEach(needed::add);
      } else if (forgotten.test(revision) && revision.getStage() == Stage.CLOSED) {
        steps.add(() -> shelves.delete(Shelf.CLOSED, revision));
      }
    }
    for (String page : shelves.names(Shelf.MANIFEST)) {
      long serial = Long.parseLong(page.substring(0, page.indexOf('/')));
      if (serial <= latest.getSerial() && !kept.contains(serial)) {
        steps.add(() -> shelves.delete(Shelf.MANIFEST, page));
      }
    }
    for (String fingerprint : shelves.names(Shelf.RESULT)) {
      if (!needed.contains(fingerprint)) {
        steps.add(() -> release(fingerprint, latest.getSerial()));
      }
    }
    return steps;
  }

  private void release(String fingerprint, long serial) {
    shelves
        .read(Shelf.RESULT, fingerprint)
        .filter(result -> result.getSerial() <= serial)
        .ifPresent(
            result -> {
              shelves.delete(Shelf.RESULT, fingerprint);
              if (result.getUndecided() != null) {
                shelves.delete(Shelf.UNDECIDED, fingerprint);
              }
            });
  }
}
