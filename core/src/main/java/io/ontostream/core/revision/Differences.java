package io.ontostream.core.revision;

import com.google.common.collect.Iterables;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Multimaps;
import com.google.common.collect.Sets;
import io.ontostream.core.ontology.axioms.Axioms;
import io.ontostream.events.Difference;
import io.ontostream.events.ReviewedTerm;
import io.ontostream.events.TermPart;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLEntity;
import org.semanticweb.owlapi.model.OWLLiteral;

/** The edits between two versions of a term, in labels. */
final class Differences {
  private Differences() {}

  /** One of a term's axioms, with its sentence. */
  private record Said(OWLAxiom axiom, String english) {
    Set<OWLEntity> names() {
      return axiom.getAxiomWithoutAnnotations().getSignature();
    }

    String withAnnotations() {
      return english
          + axiom
              .annotations()
              .map(
                  note ->
                      " [%s: %s]"
                          .formatted(
                              note.getProperty().getIRI().getShortForm(),
                              note.literalValue()
                                  .map(OWLLiteral::getLiteral)
                                  .orElseGet(() -> note.getValue().toString())))
              .collect(Collectors.joining());
    }
  }

  static List<Difference> between(ReviewedTerm before, ReviewedTerm after) {
    List<Difference> differences = new ArrayList<>();
    differences.add(edit(TermPart.LABEL, before.getLabel(), after.getLabel()));
    differences.add(edit(TermPart.SYNONYM, synonyms(before), synonyms(after)));
    differences.add(edit(TermPart.DEPRECATION, standing(before), standing(after)));
    differences.add(edit(TermPart.DEFINITION, before.getDefinition(), after.getDefinition()));
    differences.removeIf(each -> Objects.equals(each.getBefore(), each.getAfter()));

    List<Said> old = onlyIn(before, after);
    List<Said> now = onlyIn(after, before);
    List<Said> removed = toldApart(old, now);
    List<Said> added = toldApart(now, old);
    pairOff(removed, added, OWLAxiom::equalsIgnoreAnnotations, differences);
    pairOff(
        removed,
        added,
        (one, other) -> one.getSignature().equals(other.getSignature()),
        differences);
    if (removed.size() == 1 && added.size() == 1) {
      pairOff(removed, added, (one, other) -> one.isOfType(other.getAxiomType()), differences);
    }
    removed.forEach(one -> differences.add(edit(TermPart.AXIOM, one.english(), null)));
    added.forEach(one -> differences.add(edit(TermPart.AXIOM, null, one.english())));
    return differences;
  }

  /** A term of which nothing is said, to which a new or a removed one is compared. */
  static ReviewedTerm nothing(ReviewedTerm like) {
    return ReviewedTerm.newBuilder()
        .setProject("")
        .setFingerprint("")
        .setSerial(0)
        .setTerm(like.getTerm())
        .setLabel(like.getLabel())
        .build();
  }

  private static Difference edit(TermPart part, @Nullable String before, @Nullable String after) {
    return new Difference(part, before, after, "");
  }

  /** Takes out of both lists each pair that is one axiom edited, and records the edit. */
  private static void pairOff(
      List<Said> removed,
      List<Said> added,
      BiPredicate<OWLAxiom, OWLAxiom> edited,
      List<Difference> differences) {
    for (Said old : List.copyOf(removed)) {
      int index = Iterables.indexOf(added, now -> edited.test(old.axiom(), now.axiom()));
      if (index >= 0) {
        Said now = added.remove(index);
        removed.remove(old);
        differences.add(
            old.axiom().equalsIgnoreAnnotations(now.axiom())
                ? edit(TermPart.ANNOTATION, old.withAnnotations(), now.withAnnotations())
                : edit(TermPart.AXIOM, old.english(), now.english()));
      }
    }
  }

  /** Where a term was swapped for one of the same label, only their ids show the edit. */
  private static List<Said> toldApart(List<Said> side, List<Said> opposite) {
    ListMultimap<String, Said> alike = Multimaps.index(opposite, Said::english);
    List<Said> told = new ArrayList<>();
    for (Said said : side) {
      String ids =
          alike.get(said.english()).stream()
              .flatMap(other -> Sets.difference(said.names(), other.names()).stream())
              .map(name -> "<" + name.getIRI() + ">")
              .distinct()
              .sorted()
              .collect(Collectors.joining(", "));
      told.add(ids.isEmpty() ? said : new Said(said.axiom(), said.english() + " (" + ids + ")"));
    }
    return told;
  }

  private static List<Said> onlyIn(ReviewedTerm term, ReviewedTerm other) {
    Set<String> shared = new HashSet<>(other.getAxioms());
    List<Said> only = new ArrayList<>();
    for (int index = 0; index < term.getAxioms().size(); index++) {
      String axiom = term.getAxioms().get(index);
      if (!shared.contains(axiom)) {
        only.add(new Said(Axioms.read(axiom), term.getEnglish().get(index)));
      }
    }
    return only;
  }

  private static @Nullable String synonyms(ReviewedTerm term) {
    return term.getSynonyms().isEmpty() ? null : String.join(", ", term.getSynonyms());
  }

  private static String standing(ReviewedTerm term) {
    return term.getDeprecated() ? "deprecated" : "in use";
  }
}
