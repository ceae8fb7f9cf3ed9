package io.ontostream.core.query.graph;

import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.HashMultimap;
import com.google.common.collect.SetMultimap;
import io.ontostream.core.reasoning.Reach;
import io.ontostream.events.EntityKind;
import io.ontostream.events.Fact;
import io.ontostream.events.KnownTerm;
import io.ontostream.events.Naming;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLIndividual;
import org.semanticweb.owlapi.model.OWLSameIndividualAxiom;

/**
 * Makes one term of individuals that are said to be the same, so that it counts once and has the
 * names and facts of them all. It keeps the IRI of which most is said.
 */
final class SameIndividuals {
  private static final Pattern WRITTEN_IRI = Pattern.compile("<([^<>\\s]*)>");

  /** By the IRI of any member, its group with the leader first. */
  private final Map<String, List<KnownTerm>> groups = new HashMap<>();

  private SameIndividuals(SetMultimap<String, String> same, List<KnownTerm> terms) {
    Map<String, KnownTerm> individuals =
        terms.stream()
            .filter(term -> isIndividual(term) && same.containsKey(iri(term)))
            .collect(Collectors.toMap(SameIndividuals::iri, Function.identity()));
    for (String iri : individuals.keySet()) {
      if (!groups.containsKey(iri)) {
        List<KnownTerm> group =
            Reach.<String>from(List.of(iri), same::get).stream()
                .flatMap(member -> Stream.ofNullable(individuals.get(member)))
                .sorted(
                    comparing((KnownTerm term) -> -term.getFacts().size())
                        .thenComparing(SameIndividuals::iri))
                .toList();
        group.forEach(member -> groups.put(iri(member), group));
      }
    }
  }

  static List<KnownTerm> merged(List<KnownTerm> terms, Collection<OWLAxiom> axioms) {
    SetMultimap<String, String> same = HashMultimap.create();
    for (OWLAxiom axiom : axioms) {
      if (axiom instanceof OWLSameIndividualAxiom stated) {
        List<String> iris = stated.individuals().map(OWLIndividual::toStringID).toList();
        same.putAll(iris.get(0), iris);
        iris.forEach(iri -> same.put(iri, iris.get(0)));
      }
    }
    if (same.isEmpty()) {
      return terms;
    }
    var individuals = new SameIndividuals(same, terms);
    return terms.stream()
        .filter(term -> !isIndividual(term) || individuals.leader(iri(term)).equals(iri(term)))
        .map(individuals::joined)
        .toList();
  }

  private KnownTerm joined(KnownTerm term) {
    List<KnownTerm> group =
        isIndividual(term) ? groups.getOrDefault(iri(term), List.of(term)) : List.of(term);
    Naming naming = term.getNaming();
    List<String> synonyms =
        group.stream()
            .map(KnownTerm::getNaming)
            .flatMap(each -> Stream.concat(Stream.of(each.getLabel()), each.getSynonyms().stream()))
            .filter(name -> !name.equals(naming.getLabel()))
            .distinct()
            .toList();
    return new KnownTerm(
        Naming.newBuilder(naming).setSynonyms(synonyms).build(),
        group.stream()
            .map(KnownTerm::getDefinition)
            .filter(Objects::nonNull)
            .findFirst()
            .orElse(null),
        term.getParents(),
        group.stream()
            .flatMap(each -> each.getAxioms().stream())
            .map(this::renamed)
            .distinct()
            .toList(),
        group.stream()
            .flatMap(each -> each.getFacts().stream())
            .map(this::renamed)
            .distinct()
            .toList());
  }

  private Fact renamed(Fact fact) {
    return fact.getDatatype() == null
        ? Fact.newBuilder(fact).setValue(leader(fact.getValue())).build()
        : fact;
  }

  private String renamed(String axiom) {
    return axiom.startsWith("SameIndividual(") || axiom.startsWith("DifferentIndividuals(")
        ? axiom
        : WRITTEN_IRI
            .matcher(axiom)
            .replaceAll(iri -> Matcher.quoteReplacement("<" + leader(iri.group(1)) + ">"));
  }

  private String leader(String iri) {
    return groups.containsKey(iri) ? iri(requireNonNull(groups.get(iri)).get(0)) : iri;
  }

  private static boolean isIndividual(KnownTerm term) {
    return term.getNaming().getKind() == EntityKind.INDIVIDUAL;
  }

  private static String iri(KnownTerm term) {
    return term.getNaming().getIri();
  }
}
