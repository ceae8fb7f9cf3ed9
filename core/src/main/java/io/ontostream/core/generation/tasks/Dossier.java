package io.ontostream.core.generation.tasks;

import static io.ontostream.core.generation.Grounding.folded;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Iterables;
import com.google.common.collect.Sets;
import io.ontostream.core.finding.Edit;
import io.ontostream.core.generation.Grounding;
import io.ontostream.core.generation.Rejection;
import io.ontostream.core.ontology.Definition;
import io.ontostream.core.ontology.Owners;
import io.ontostream.core.ontology.Term;
import io.ontostream.core.ontology.TermCodec;
import io.ontostream.core.ontology.Vocabulary;
import io.ontostream.core.ontology.axioms.Axioms;
import io.ontostream.core.reasoning.Theory;
import io.ontostream.core.review.repairs.Repairs;
import io.ontostream.core.verbalising.Verbaliser;
import io.ontostream.events.Naming;
import io.ontostream.events.Neighbour;
import io.ontostream.events.Surroundings;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLEntity;

/** A term as a model is shown it, and the way back from the model's words to the ontology. */
final class Dossier {
  /** A term with more has them from a generator, and the rest would crowd the prompt. */
  private static final int MAX_AXIOMS = 30;

  private static final Pattern NAME = Pattern.compile("'(?:\\\\.|[^'\\\\])*'|[^\\s'()]+|[()]");

  private final Term term;
  private final Surroundings around;
  private final Glossary glossary;
  private final Verbaliser words;
  private final Map<String, OWLAxiom> axioms = new LinkedHashMap<>();

  Dossier(Term term, Surroundings around) {
    this.term = term;
    this.around = around;
    Map<OWLEntity, Naming> candidates = new LinkedHashMap<>();
    around
        .getCandidates()
        .forEach(name -> candidates.put(TermCodec.entity(name.getIri(), name.getKind()), name));
    Set<OWLEntity> offered = Set.copyOf(candidates.keySet());
    candidates.putAll(term.vocabulary().namings());
    List<OWLAxiom> shown = term.axioms().stream().limit(MAX_AXIOMS).toList();
    this.glossary =
        new Glossary(
            new Vocabulary(candidates),
            String.join(" ", term.texts()),
            shown,
            Sets.union(offered, Set.of(term.entity())));
    this.words = new Verbaliser(glossary.vocabulary());
    shown.forEach(axiom -> axioms.putIfAbsent(folded(words.manchester(axiom)), axiom));
  }

  ImmutableMap.Builder<String, Object> data() {
    return ImmutableMap.<String, Object>builder()
        .put(
            "term",
            ImmutableMap.of(
                "id", term.entity().getIRI().getShortForm(),
                "label", term.label(),
                "synonyms", term.vocabulary().synonyms(term.entity()),
                "definition", definition(),
                "axioms", axioms.keySet()))
        .put("changes", around.getChanges())
        .put("newly inferred", around.getGained())
        .put("parents", shown(around.getParents()))
        .put("also named in its axioms", shown(around.getRelated()))
        .put("siblings", shown(around.getSiblings()))
        .put("names for a repair", glossary.names(entity -> true));
  }

  /** All the words that the model was given. */
  String text() {
    return data().buildOrThrow().toString();
  }

  /**
   * The axiom that is quoted, whole or by a part that is no other's and is not the term's prose.
   */
  @Nullable OWLAxiom axiomWith(String quote) {
    String wanted = unquoted(quote);
    List<String> whole =
        axioms.keySet().stream().filter(text -> unquoted(text).equals(wanted)).toList();
    List<String> holding =
        whole.isEmpty() && !prose().contains(quote)
            ? axioms.keySet().stream().filter(text -> hasWholeNames(text, wanted)).toList()
            : whole;
    return holding.size() == 1 && !wanted.isEmpty() ? axioms.get(holding.get(0)) : null;
  }

  /** Returns the words, or rejects them unless the term's names or texts have them. */
  String quoted(String quote) {
    return Grounding.quoted(quote, prose());
  }

  boolean mayReword(String old, String replacement) {
    try {
      return !new Grounding(List.of(text())).plain(replacement).equals(old);
    } catch (Rejection notPlain) {
      return false;
    }
  }

  /** An axiom of the term's own, in Manchester syntax with the listed names. */
  Optional<OWLAxiom> parsed(String manchester) {
    return glossary
        .axiom(manchester)
        .filter(axiom -> Iterables.contains(Owners.of(axiom), term.entity()))
        .filter(axiom -> term.axioms().stream().noneMatch(axiom::equalsIgnoreAnnotations));
  }

  Optional<Edit> harmless(Edit edit) {
    Theory theory =
        Theory.of(
            Stream.concat(term.allAxioms().stream(), Axioms.read(around.getContext()).stream())
                .toList());
    return Repairs.confirmed(
        theory, term.axioms(), edit, List.of(), term.entity().classesInSignature());
  }

  private List<Map<String, Object>> shown(List<Neighbour> neighbours) {
    return neighbours.stream().map(this::shown).toList();
  }

  private Map<String, Object> shown(Neighbour neighbour) {
    Map<String, Object> fields = new LinkedHashMap<>();
    fields.put("label", neighbour.getLabel());
    if (!neighbour.getDefinition().isEmpty()) {
      fields.put("definition", neighbour.getDefinition());
    }
    if (!neighbour.getAxioms().isEmpty()) {
      fields.put(
          "axioms", Axioms.read(neighbour.getAxioms()).stream().map(words::manchester).toList());
    }
    return fields;
  }

  private String definition() {
    Definition definition = term.definition();
    return definition == null ? "" : definition.text();
  }

  private String prose() {
    return folded(
        String.join(
            " | ",
            Iterables.concat(
                List.of(term.label()), term.vocabulary().synonyms(term.entity()), term.texts())));
  }

  /** "Some malt" is no part of "some malting", nor of "some 'malt house'". */
  private static boolean hasWholeNames(String axiom, String part) {
    int start = unquoted(axiom).indexOf(part);
    List<Integer> edges =
        NAME.matcher(axiom)
            .results()
            .flatMap(name -> Stream.of(name.start(), name.end()))
            .map(at -> unquoted(axiom.substring(0, at)).length())
            .toList();
    return edges.contains(start) && edges.contains(start + part.length());
  }

  private static String unquoted(String manchester) {
    return manchester.replaceAll("['\\\\]", "");
  }
}
