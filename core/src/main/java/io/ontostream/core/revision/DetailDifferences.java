package io.ontostream.core.revision;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;

import com.google.common.collect.Sets;
import io.ontostream.core.ontology.axioms.Axioms;
import io.ontostream.events.Detail;
import io.ontostream.events.Difference;
import io.ontostream.events.Manifest;
import io.ontostream.events.ManifestEntry;
import io.ontostream.events.ReviewedTerm;
import io.ontostream.events.TermPart;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.semanticweb.owlapi.vocab.OWLRDFVocabulary;

/** The edits between two lists of details, in the labels of the two revisions. */
record DetailDifferences(Manifest before, Manifest after) {
  private static final Pattern IRI = Pattern.compile("<([^<>\\s]+)>(:?)");
  private static final String DEPRECATED = OWLRDFVocabulary.OWL_DEPRECATED.getIRI().toString();

  /** One side is null where the detail is new or gone. */
  private record Edit(String property, @Nullable Detail old, @Nullable Detail now) {
    boolean holds(Predicate<Detail> ofOld, Predicate<Detail> ofNew) {
      return (old == null || ofOld.test(old)) && (now == null || ofNew.test(now));
    }
  }

  /** False where a revision was stored without its details, so that all would look new. */
  boolean areKnown() {
    return before.getDetailed() && after.getDetailed();
  }

  List<Difference> between(List<Detail> old, List<Detail> now) {
    return edits(old, now).stream().map(edit -> worded(edit, Set.of())).toList();
  }

  /** Adds to the edits of a term's names and logic those that they do not yet show. */
  List<Difference> added(List<Difference> known, ReviewedTerm old, ReviewedTerm now) {
    if (!areKnown()) {
      return known;
    }
    Set<String> synonyms = new HashSet<>(old.getSynonyms());
    synonyms.addAll(now.getSynonyms());
    List<Difference> more =
        edits(old.getDetails(), now.getDetails()).stream()
            .filter(edit -> known.stream().noneMatch(difference -> shows(difference, edit)))
            .map(edit -> worded(edit, synonyms))
            .toList();
    // One line for each synonym says more than the two whole lists.
    boolean itemised = more.stream().anyMatch(each -> each.getPart() == TermPart.SYNONYM);
    return Stream.concat(
            known.stream().filter(each -> !itemised || each.getPart() != TermPart.SYNONYM),
            more.stream())
        .toList();
  }

  private static boolean shows(Difference known, Edit edit) {
    return switch (known.getPart()) {
      case LABEL -> edit.holds(isOnly(known.getBefore()), isOnly(known.getAfter()));
      case DEFINITION ->
          edit.holds(isOnly(DetailText.THE_DEFINITION), isOnly(DetailText.THE_DEFINITION));
      case DEPRECATION -> edit.property().equals(DEPRECATED);
      default -> false;
    };
  }

  private static Predicate<Detail> isOnly(@Nullable String text) {
    return detail -> detail.getValue().equals(text) && !detail.getQualifiers().contains("[");
  }

  /** Where a property loses one value and gains one, that is one edit. */
  private static List<Edit> edits(List<Detail> old, List<Detail> now) {
    Map<String, List<Detail>> removed = onlyIn(old, now);
    Map<String, List<Detail>> added = onlyIn(now, old);
    List<Edit> edits = new ArrayList<>();
    for (String property : new TreeSet<>(Sets.union(removed.keySet(), added.keySet()))) {
      List<Detail> gone = removed.getOrDefault(property, List.of());
      List<Detail> come = added.getOrDefault(property, List.of());
      if (gone.size() == 1 && come.size() == 1) {
        edits.add(new Edit(property, gone.get(0), come.get(0)));
      } else {
        gone.forEach(detail -> edits.add(new Edit(property, detail, null)));
        come.forEach(detail -> edits.add(new Edit(property, null, detail)));
      }
    }
    return edits;
  }

  private static Map<String, List<Detail>> onlyIn(List<Detail> these, List<Detail> others) {
    Set<Detail> shared = new HashSet<>(others);
    return these.stream()
        .filter(detail -> !shared.contains(detail))
        .collect(groupingBy(Detail::getProperty));
  }

  private Difference worded(Edit edit, Set<String> synonyms) {
    Predicate<Detail> isSynonym = detail -> synonyms.contains(detail.getValue());
    boolean axiom = edit.property().isEmpty();
    String old = words(edit.old());
    String now = words(edit.now());
    // Two things may have one label, and only their IRIs then show the edit.
    boolean alike = Objects.equals(old, now);
    return new Difference(
        axiom
            ? TermPart.AXIOM
            : edit.holds(isSynonym, isSynonym) ? TermPart.SYNONYM : TermPart.ANNOTATION,
        alike ? raw(requireNonNull(edit.old())) : old,
        alike ? raw(requireNonNull(edit.now())) : now,
        axiom ? "" : name(edit.property()));
  }

  private @Nullable String words(@Nullable Detail detail) {
    return detail == null
        ? null
        : IRI.matcher(raw(detail))
            .replaceAll(
                found ->
                    Matcher.quoteReplacement(
                        found.group(2).isEmpty()
                            ? label(found.group(1)).orElse(found.group(1))
                            : name(found.group(1)) + ":"));
  }

  private static String raw(Detail detail) {
    return detail.getValue() + detail.getQualifiers();
  }

  private String name(String property) {
    return label(property).orElseGet(() -> Axioms.iri(property).getShortForm());
  }

  private Optional<String> label(String iri) {
    return Entries.find(after, iri)
        .or(() -> Entries.find(before, iri))
        .map(ManifestEntry::getLabel);
  }
}
