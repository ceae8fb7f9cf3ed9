package io.ontostream.core.review.checks.patterns;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Suppliers;
import io.ontostream.core.finding.Code;
import io.ontostream.core.finding.Defect;
import io.ontostream.core.review.checks.words.Link;
import io.ontostream.core.review.checks.words.OpaqueId;
import io.ontostream.core.review.checks.words.Relatives;
import io.ontostream.core.review.checks.words.TermWords;
import io.ontostream.core.review.inspection.Description;
import io.ontostream.core.review.inspection.Lookup;
import io.ontostream.core.review.inspection.OntologyCheck;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.function.Supplier;

/**
 * An axiom names a class of which the term's words do not speak, where its neighbours' words always
 * do.
 */
public final class BrokenPattern implements OntologyCheck {
  public static final String ID = "broken_pattern";

  private static final double LIKELIHOOD = 0.5;

  /** From so many terms that agree, it is a pattern. */
  private static final int PATTERN = 3;

  /** The share of its neighbours that must keep to it. */
  private static final double NEARLY_ALL = 0.85;

  @Override
  public String id() {
    return ID;
  }

  @Override
  public List<Defect> defects(Description term, Lookup ontology) {
    TermWords words = TermWords.of(term);
    Supplier<List<Description>> siblings =
        Suppliers.memoize(() -> Relatives.siblings(term, ontology));
    List<Defect> defects = new ArrayList<>();
    for (Link link : words.isDefined() ? Link.affirming(term, ontology) : List.<Link>of()) {
      Description target = ontology.describe(link.target());
      List<String> lacking = words.lacks(TermWords.of(target));
      if (lacking.isEmpty() || OpaqueId.isNameless(target)) {
        continue;
      }
      List<TermWords> peers =
          Relatives.others(term, ontology.find(Link.USERS, link.key()), ontology).stream()
              .map(TermWords::of)
              .filter(TermWords::isDefined)
              .toList();
      List<String> expected =
          lacking.stream().filter(word -> nearlyAll(peers, peer -> peer.mentions(word))).toList();
      // A class at the top takes in whatever has no nearer place, whatever its text calls it.
      if (expected.isEmpty()
          || (link.isParent() && target.toldParents().isEmpty())
          || isImplied(term, link, ontology)
          || isReturned(term, link, target)) {
        continue;
      }
      String opening =
          "Neither the label nor the definition says “%s”, as %s does."
              .formatted(
                  expected.stream().map(TermWords.of(target)::written).collect(joining(" ")),
                  link.inWords(ontology));
      boolean foreign = isForeign(words, TermWords.of(target));
      if (peers.size() >= PATTERN) {
        defects.add(suspicion(link, opening + " The other terms with this axiom say so."));
      } else if (foreign && isHabit(link, siblings.get(), ontology)) {
        defects.add(
            suspicion(link, opening + " The term's siblings speak of what their axioms name."));
      } else if (isSubstitution(words, target, expected, ontology)) {
        defects.add(
            suspicion(link, opening + " It looks like a neighbour of the one that was meant."));
      }
    }
    return defects;
  }

  /** A whole need not name each part that says itself whose part it is. */
  private static boolean isReturned(Description term, Link link, Description target) {
    return !link.isParent()
        && Link.of(target).stream()
            .anyMatch(back -> !back.isParent() && back.target().equals(term.entity()));
  }

  /** A parent that lies above another of the term's parents adds nothing that could be wrong. */
  private static boolean isImplied(Description term, Link link, Lookup ontology) {
    return link.isParent()
        && term.toldParents().stream()
            .anyMatch(
                other ->
                    !other.equals(link.target())
                        && Relatives.lineage(other, ontology).contains(link.target()));
  }

  /** Whether the term has fewer than half of the words of the target's label. */
  private static boolean isForeign(TermWords term, TermWords target) {
    return 2 * term.lacks(target).size() > target.labelWords().size();
  }

  private static boolean isHabit(Link link, List<Description> siblings, Lookup ontology) {
    List<Boolean> spoken = new ArrayList<>();
    for (Description sibling : siblings) {
      for (Link other : TermWords.of(sibling).isDefined() ? Link.of(sibling) : List.<Link>of()) {
        Description target = ontology.describe(other.target());
        if (Objects.equals(other.property(), link.property())
            && other.defines() == link.defines()
            && !OpaqueId.isNameless(target)) {
          spoken.add(!isForeign(TermWords.of(sibling), TermWords.of(target)));
        }
      }
    }
    return spoken.size() >= PATTERN && nearlyAll(spoken, each -> each);
  }

  /** The two labels are built alike, and the target's has a word that no class above it has. */
  private static boolean isSubstitution(
      TermWords term, Description target, List<String> lacking, Lookup ontology) {
    List<String> name = TermWords.of(target).labelWords();
    long shared = name.stream().filter(term::isNamedWith).count();
    return shared >= 2
        && 2 * shared >= name.size()
        && lacking.stream()
            .anyMatch(
                word ->
                    target.parents().stream()
                        .noneMatch(
                            above -> TermWords.of(ontology.describe(above)).isNamedWith(word)));
  }

  /** True of none at all. */
  private static <T> boolean nearlyAll(List<T> all, Predicate<T> test) {
    int exceptions = (int) ((1 - NEARLY_ALL) * all.size());
    for (T each : all) {
      if (!test.test(each) && exceptions-- == 0) {
        return false;
      }
    }
    return true;
  }

  private static Defect suspicion(Link link, String message) {
    return Defect.warning(Code.WRONG_TERM, LIKELIHOOD, link.axiom(), message).asSuspicion();
  }
}
