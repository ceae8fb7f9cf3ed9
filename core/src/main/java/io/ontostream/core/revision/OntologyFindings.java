package io.ontostream.core.revision;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Iterables;
import com.google.common.collect.LinkedListMultimap;
import com.google.common.collect.ListMultimap;
import com.google.common.primitives.ImmutableIntArray;
import io.ontostream.core.finding.Defect;
import io.ontostream.core.finding.Edit;
import io.ontostream.core.ontology.axioms.Axioms;
import io.ontostream.core.reasoning.Modules;
import io.ontostream.core.reasoning.Theory;
import io.ontostream.core.review.Checks;
import io.ontostream.core.review.Defects;
import io.ontostream.core.review.checks.housekeeping.Housekeeping;
import io.ontostream.core.review.inspection.Description;
import io.ontostream.core.review.inspection.Found;
import io.ontostream.core.review.inspection.HouseRules;
import io.ontostream.core.review.inspection.Index;
import io.ontostream.core.review.inspection.Lookup;
import io.ontostream.core.review.inspection.OntologyCheck;
import io.ontostream.core.review.repairs.Repairs;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.semanticweb.owlapi.model.OWLEntity;

/** Runs the checks that look up other terms, for the terms whose lookups have new answers. */
final class OntologyFindings {
  /** What the checks made of a term, and hashes of all that they asked on the way. */
  private record Result(List<Found> found, ImmutableIntArray questions) {}

  private final Catalogue catalogue;
  private final HouseRules rules;
  private final List<OWLEntity> others;
  private final Map<OWLEntity, Result> results = new ConcurrentHashMap<>();

  /**
   * @param others individuals and annotation properties, for the rules of housekeeping alone
   * @param earlier the findings of the revision from whose catalogue this one was made
   */
  OntologyFindings(
      Catalogue catalogue,
      HouseRules rules,
      Collection<OWLEntity> terms,
      List<OWLEntity> others,
      @Nullable OntologyFindings earlier) {
    this.catalogue = catalogue;
    this.rules = rules;
    this.others = others;
    Map<OWLEntity, Result> before =
        earlier != null && earlier.rules.equals(rules) ? earlier.results : Map.of();
    Stream.concat(terms.stream(), others.stream()).toList().parallelStream()
        .forEach(
            term -> {
              Result known = before.get(term);
              boolean holds =
                  known != null
                      && known.questions.stream().noneMatch(catalogue::answersDifferently);
              results.put(term, holds ? known : check(term));
            });
  }

  HouseRules rules() {
    return rules;
  }

  ListMultimap<OWLEntity, Found> ofOthers() {
    ListMultimap<OWLEntity, Found> found = LinkedListMultimap.create();
    others.forEach(entity -> found.putAll(entity, requireNonNull(results.get(entity)).found));
    return found;
  }

  /** Any axiom may bear on a repair, so repairs are tried afresh in each revision. */
  List<Found> of(OWLEntity term, Modules modules) {
    return requireNonNull(results.get(term)).found.stream()
        .map(
            found -> new Found(found.check(), tried(term, found.defect(), modules), found.others()))
        .toList();
  }

  private static Defect tried(OWLEntity term, Defect defect, Modules modules) {
    Edit repair = defect.repair();
    if (repair == null || repair.isOfAnnotations()) {
      return defect;
    }
    Set<OWLEntity> signature = new HashSet<>();
    Iterables.concat(repair.remove(), repair.add())
        .forEach(axiom -> signature.addAll(Axioms.entities(axiom)));
    Theory theory = Theory.of(modules.forSignature(signature));
    return defect.withRepair(
        Repairs.confirmed(theory, repair.remove(), repair, List.of(), term.classesInSignature())
            .orElse(null));
  }

  private Result check(OWLEntity term) {
    var lookup = new RememberingLookup(catalogue, rules, new HashSet<>());
    Description description = lookup.describe(term);
    List<Found> found = new ArrayList<>(0);
    List<OntologyCheck> checks =
        description.own()
            ? Checks.ofOntologies()
            : Housekeeping.ofOther(description, rules, Checks.ofOntologies());
    for (OntologyCheck check : checks) {
      if (rules.runs(check.id(), term)) {
        check
            .defects(description, lookup)
            .forEach(defect -> found.add(new Found(check.id(), defect)));
      }
    }
    // A problem has one check, so those of an entity that is no term stay apart.
    return new Result(
        description.own() ? Defects.merged(found) : found,
        ImmutableIntArray.copyOf(lookup.questions));
  }

  private record RememberingLookup(Catalogue catalogue, HouseRules rules, Set<Integer> questions)
      implements Lookup {
    @Override
    public Description describe(OWLEntity entity) {
      questions.add(Catalogue.question(entity));
      return catalogue.describe(entity);
    }

    @Override
    public <K> List<OWLEntity> find(Index<K> index, K key) {
      questions.add(Catalogue.question(index, key));
      return catalogue.find(index, key);
    }
  }
}
