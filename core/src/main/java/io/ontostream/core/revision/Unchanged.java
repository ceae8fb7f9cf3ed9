package io.ontostream.core.revision;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Lists;
import io.ontostream.core.ontology.Definition;
import io.ontostream.core.reasoning.Reach;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.semanticweb.owlapi.model.OWLEntity;

/**
 * Tells which terms of one revision hold for the next. A {@link Context} is made only from what is
 * said of its own entities and of the classes above them.
 */
final class Unchanged {
  private final Analysis before;
  private final Analysis after;

  /** The earlier entities of which something else is now said, and all that were under them. */
  private final Set<OWLEntity> stale = new HashSet<>();

  private final boolean allStale;

  Unchanged(Analysis before, Analysis after) {
    this.before = before;
    this.after = after;
    ListMultimap<Node, Node> children = ArrayListMultimap.create();
    List<Node> edited = new ArrayList<>();
    boolean composesDifferently = false;
    for (Node old : before.graph.nodes()) {
      old.parents.forEach(parent -> children.put(parent, old));
      Node now = after.graph.node(old.entity);
      if (now == null || !(old.equals(now) || saysTheSame(old, now))) {
        edited.add(old);
      }
      composesDifferently |= now != null && now.composes != old.composes;
    }
    Reach.<Node>from(edited, children::get).forEach(node -> stale.add(node.entity));
    allStale = composesDifferently || !same(before.graph.universal(), after.graph.universal());
  }

  /** The earlier revision's term, or null where it must be made again. */
  @Nullable FingerprintedTerm term(OWLEntity entity, @Nullable Definition definition) {
    FingerprintedTerm old = allStale ? null : before.terms().get(entity);
    boolean holds =
        old != null
            && old.undecided() == null
            // A full context may have passed through entities that it had no room for.
            && old.term().context().size() < Context.MAX_RESTRICTIONS
            && Objects.equals(old.term().definition(), definition)
            && before.details.saysTheSame(after.details, entity.getIRI())
            && before.links.of(definition).equals(after.links.of(definition))
            && Collections.disjoint(stale, old.term().vocabulary().entities());
    return holds ? old : null;
  }

  private static boolean saysTheSame(Node old, Node now) {
    return old.naming.digest().equals(now.naming.digest())
        && same(old.own, now.own)
        && same(old.description, now.description)
        && same(old.disjointness, now.disjointness)
        && same(old.chains, now.chains)
        && Lists.transform(old.parents, node -> node.entity)
            .equals(Lists.transform(now.parents, node -> node.entity));
  }

  private static boolean same(List<Statement> one, List<Statement> other) {
    return Lists.transform(one, each -> each.text)
        .equals(Lists.transform(other, each -> each.text));
  }
}
