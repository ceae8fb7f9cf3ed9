package io.ontostream.core.review.checks.housekeeping;

import static java.util.stream.Collectors.toSet;

import com.google.common.collect.HashMultimap;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import com.google.common.collect.Multiset;
import com.google.common.collect.SetMultimap;
import com.google.common.collect.Sets;
import com.google.common.collect.TreeMultiset;
import io.ontostream.core.finding.Code;
import io.ontostream.core.ontology.LoadedOntology;
import io.ontostream.core.ontology.project.Conventions;
import io.ontostream.core.ontology.project.IdRanges;
import io.ontostream.core.ontology.project.ReportProfile;
import io.ontostream.core.review.checks.words.OpaqueId;
import io.ontostream.core.review.inspection.Check;
import io.ontostream.core.review.inspection.Description;
import io.ontostream.core.review.inspection.HouseRules;
import io.ontostream.core.review.inspection.HouseRules.Habit;
import io.ontostream.core.review.inspection.OntologyCheck;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.semanticweb.owlapi.model.IRI;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLEntity;
import org.semanticweb.owlapi.model.OWLSubAnnotationPropertyOfAxiom;

/** The checks of this package, and what they need to know of a project as a whole. */
public final class Housekeeping {
  private static final List<OntologyCheck> OF_TERMS =
      Stream.of(
              DeprecatedTerm.ALL,
              LabelRules.ALL,
              DefinitionRules.ALL,
              SynonymRules.ALL,
              AnnotationRules.ALL,
              ObsoletionRules.ALL,
              AxiomRules.ALL,
              IdRules.ALL)
          .<OntologyCheck>flatMap(List::stream)
          .toList();

  public static final List<Check> ALL =
      ImmutableList.<Check>builder()
          .addAll(OF_TERMS)
          .addAll(MissingHeader.ALL)
          .add(new BuiltInVocabulary(), new OutsideOwlDl())
          .build();

  private static final Set<String> IDS = Set.copyOf(Lists.transform(OF_TERMS, Check::id));

  /** Fewer terms than this are a sketch, which shows no habit. */
  private static final int HABIT = 10;

  /** So many padded numbers of one length, for each of another, make that length the rule. */
  private static final int USUAL_FOR_EACH_ODD = 3;

  private Housekeeping() {}

  public static HouseRules rules(LoadedOntology ontology, Collection<Description> entities) {
    Conventions conventions = ontology.conventions();
    Set<String> listed =
        conventions.profile() == null ? Set.of() : conventions.profile().rules().keySet();
    SetMultimap<IRI, IRI> subProperties = HashMultimap.create();
    for (OWLAxiom axiom : ontology.axioms()) {
      if (axiom instanceof OWLSubAnnotationPropertyOfAxiom sub) {
        subProperties.put(sub.getSuperProperty().getIRI(), sub.getSubProperty().getIRI());
      }
    }
    List<Description> own = entities.stream().filter(Description::own).toList();
    return new HouseRules(
        Sets.union(ontology.settings().severities().keySet(), listed).immutableCopy(),
        listed,
        conventions.profile() != null,
        conventions.odk() == null ? List.of() : conventions.odk().namespaces(),
        habits(own),
        digits(own, conventions.idRanges()),
        conventions.idRanges(),
        subProperties,
        ontology.problems().stream()
            .noneMatch(problem -> problem.getCode().equals(Code.MISSING_IMPORT.name())));
  }

  /**
   * The rules for an individual or an annotation property. It is no term, but ROBOT's report covers
   * it, and a use of something deprecated is a slip in any house.
   */
  public static List<OntologyCheck> ofOther(
      Description other, HouseRules rules, List<OntologyCheck> all) {
    boolean described = !other.annotations().isEmpty();
    return all.stream()
        .filter(check -> coversOthers(check.id()))
        .filter(
            check ->
                check instanceof DeprecatedTerm
                    || rules.named().contains(check.id())
                    || (described && rules.has(Habit.OBO_CONVENTIONS)))
        .toList();
  }

  /** The individuals and annotation properties of the judged files that some rule may fault. */
  public static Stream<OWLEntity> others(
      LoadedOntology ontology, Collection<Description> entities, HouseRules rules) {

    boolean bareOnesToo =
        Iterables.any(rules.named(), Housekeeping::coversOthers)
            || Iterables.any(entities, Description::isDeprecated);
    if (!bareOnesToo && !rules.has(Habit.OBO_CONVENTIONS)) {
      return Stream.empty();
    }
    Set<String> judged = Set.copyOf(ontology.judgedFiles());
    Set<IRI> terms = ontology.ownTerms().stream().map(OWLEntity::getIRI).collect(toSet());
    return entities.stream()
        .filter(each -> !each.own() && (bareOnesToo || !each.annotations().isEmpty()))
        .map(Description::entity)
        .filter(entity -> entity.isOWLAnnotationProperty() || entity.isOWLNamedIndividual())
        .filter(entity -> !terms.contains(entity.getIRI()))
        .filter(
            entity ->
                Stream.ofNullable(ontology.position(entity))
                    .anyMatch(at -> judged.contains(at.file())));
  }

  private static boolean coversOthers(String check) {
    return ReportProfile.isRule(check) || IDS.contains(check);
  }

  private static Set<Habit> habits(List<Description> own) {
    Map<Habit, Predicate<Description>> signs =
        Map.of(
            Habit.OBO_CONVENTIONS, term -> !Said.by(term, Said.DEFINITION).isEmpty(),
            Habit.LABELS, term -> !Said.by(term, Said.LABEL).isEmpty(),
            Habit.DEFINITIONS, term -> term.definition() != null,
            Habit.DECLARATIONS, Description::declared);
    Set<Habit> habits =
        new HashSet<>(
            Maps.filterValues(
                    signs, sign -> own.stream().filter(sign).limit(HABIT).count() == HABIT)
                .keySet());
    long inLibrary =
        own.stream()
            .filter(term -> term.entity().getIRI().getNamespace().startsWith(Said.OBO))
            .count();
    if (2 * inLibrary > own.size()) {
      habits.add(Habit.OBO_CONVENTIONS);
    }
    return habits;
  }

  private static Map<String, Integer> digits(List<Description> own, @Nullable IdRanges ranges) {
    Map<String, List<OpaqueId>> spaces =
        own.stream()
            .flatMap(term -> OpaqueId.of(term.entity()).stream())
            .collect(Collectors.groupingBy(OpaqueId::space));
    Map<String, Integer> digits = new TreeMap<>();
    spaces.forEach(
        (space, ids) -> {
          Multiset<Integer> lengths =
              TreeMultiset.create(Lists.transform(ids, id -> id.digits().length()));
          int usual =
              Collections.max(lengths.elementSet(), Comparator.comparingInt(lengths::count));
          boolean padded =
              ids.stream()
                  .anyMatch(id -> id.digits().length() == usual && id.digits().startsWith("0"));
          if (padded
              && lengths.count(usual)
                  >= USUAL_FOR_EACH_ODD * Math.max(1, ids.size() - lengths.count(usual))) {
            digits.put(space, usual);
          }
        });
    if (ranges != null && ranges.digits() > 0) {
      digits.put(ranges.prefix(), ranges.digits());
    }
    return digits;
  }
}
