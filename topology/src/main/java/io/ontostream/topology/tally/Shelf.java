package io.ontostream.topology.tally;

import com.google.common.collect.ImmutableList;
import io.ontostream.events.Manifest;
import io.ontostream.events.ReviewedTerm;
import io.ontostream.events.Revision;
import io.ontostream.topology.runtime.Store;
import org.apache.avro.specific.SpecificRecord;

/**
 * One of the tally's stores, whose keys are {@code project/name}.
 *
 * @param published whether the {@code ledger} topic carries it, as {@code project/shelf/name}
 */
public record Shelf<V extends SpecificRecord>(Store<V> store, boolean published) {
  /** Revisions that have not closed, by serial. */
  public static final Shelf<Revision> OPEN = of("open", Revision.class, true);

  /** Closed revisions, by serial. */
  public static final Shelf<Revision> CLOSED = of("closed", Revision.class, true);

  /** Commits of manuals, by serial. */
  public static final Shelf<Revision> DOCUMENTS = of("documents", Revision.class, true);

  /** The project's last deletion, under the empty name. */
  public static final Shelf<Revision> DELETED = of("deleted", Revision.class, true);

  /** Manifest pages, by serial and page. */
  public static final Shelf<Manifest> MANIFEST = of("manifest", Manifest.class, true);

  /** Reviewed terms, by fingerprint. */
  public static final Shelf<ReviewedTerm> RESULT = of("result", ReviewedTerm.class, true);

  /** The results that the next revision must ask for again, with their term records. */
  static final Shelf<ReviewedTerm> UNDECIDED = of("undecided", ReviewedTerm.class, false);

  /** The results that changed, and whose verdicts have not gone out again yet. */
  static final Shelf<ReviewedTerm> AMENDED = of("amended", ReviewedTerm.class, false);

  public static final ImmutableList<Shelf<?>> ALL =
      ImmutableList.of(OPEN, CLOSED, DOCUMENTS, DELETED, MANIFEST, RESULT, UNDECIDED, AMENDED);

  private static <V extends SpecificRecord> Shelf<V> of(
      String name, Class<V> type, boolean published) {
    return new Shelf<>(new Store<>(name, type), published);
  }

  /** The key on the {@code ledger} topic. */
  public String ledgerKey(String project, String name) {
    return project + "/" + store.name() + "/" + name;
  }
}
