package io.ontostream.topology.extract;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Lists;
import com.google.common.collect.Multiset;
import io.ontostream.events.Revision;
import io.ontostream.schemas.NamingRules;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A project's revisions that stay whole, oldest first, and the choices made among them. */
record Retention(List<Revision> revisions) {
  private static final int ON_MAIN_LINE = 10;
  private static final int ON_A_BRANCH = 3;

  /** The usable revision to compare with: the one from this source, the ref's last, or main's. */
  Optional<Revision> base(String ref, @Nullable String source) {
    List<Revision> usable = Lists.reverse(revisions).stream().filter(Revision::getUsable).toList();
    return usable.stream()
        .filter(revision -> revision.getSource().equals(source))
        .findFirst()
        .or(() -> first(usable, ref))
        .or(() -> first(usable, NamingRules.DEFAULT_REF));
  }

  private static Optional<Revision> first(List<Revision> revisions, String ref) {
    return revisions.stream().filter(revision -> revision.getRef().equals(ref)).findFirst();
  }

  /** The revisions likeliest to hold a new revision's terms already, newest first. */
  List<Revision> relativesOf(Revision next) {
    return Lists.reverse(revisions).stream()
        .filter(
            revision ->
                revision.getRef().equals(next.getRef())
                    || revision.getRef().equals(NamingRules.DEFAULT_REF)
                    || revision.getSerial() == next.getBase())
        // The injector has not seen the terms of revisions before the project opted in.
        .filter(revision -> revision.getInject() || !next.getInject())
        .toList();
  }

  /** Each ref keeps its last few revisions, and its last usable one however old. */
  Retention with(Revision next) {
    List<Revision> all = new ArrayList<>(revisions);
    all.add(next);
    Multiset<String> counted = HashMultiset.create();
    Set<String> withUsable = new HashSet<>();
    List<Revision> kept = new ArrayList<>();
    for (Revision revision : Lists.reverse(all)) {
      String ref = revision.getRef();
      boolean lastUsable = revision.getUsable() && withUsable.add(ref);
      if (counted.add(ref, 1) < (ref.equals(NamingRules.DEFAULT_REF) ? ON_MAIN_LINE : ON_A_BRANCH)
          || lastUsable) {
        kept.add(revision);
      }
    }
    return new Retention(List.copyOf(Lists.reverse(kept)));
  }

  Retention without(String ref) {
    return new Retention(
        revisions.stream().filter(revision -> !revision.getRef().equals(ref)).toList());
  }

  /** Each ref's last revision, whose files are kept so that it can be reviewed again. */
  List<Revision> heads() {
    Set<String> refs = new HashSet<>();
    return Lists.reverse(
        Lists.reverse(revisions).stream().filter(revision -> refs.add(revision.getRef())).toList());
  }

  List<Long> serials() {
    return revisions.stream().map(Revision::getSerial).toList();
  }
}
