package io.ontostream.core.answering.terms;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Suppliers;
import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Maps;
import io.ontostream.core.linking.HybridScore;
import io.ontostream.core.linking.Linker;
import io.ontostream.core.linking.Mention;
import io.ontostream.core.ontology.TermCodec;
import io.ontostream.core.ontology.Vocabulary;
import io.ontostream.core.ontology.axioms.Axioms;
import io.ontostream.core.query.graph.Graph;
import io.ontostream.core.query.graph.Individuals;
import io.ontostream.core.text.Stems;
import io.ontostream.core.verbalising.Verbaliser;
import io.ontostream.events.KnownTerm;
import io.ontostream.events.Naming;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLEntity;
import org.semanticweb.owlapi.model.OWLObject;
import org.semanticweb.owlapi.model.OWLObjectProperty;

/** The ontology's half of a snapshot. Immutable, and safe for many threads. */
public final class TermIndex {
  private static final int MAX_SENTENCES = 8;

  private final Map<OWLEntity, KnownTerm> terms = new LinkedHashMap<>();
  private final Map<String, OWLEntity> byIri = new HashMap<>();

  private final Supplier<ListMultimap<String, OWLEntity>> byDefinitionStem =
      Suppliers.memoize(this::indexDefinitions);
  private final List<OWLObjectProperty> properties = new ArrayList<>();

  private final Graph graph;
  private final Labels labels;
  private final Vocabulary vocabulary;
  private final Linker linker;
  private final Verbaliser verbaliser;
  private final Taxonomy taxonomy;

  private TermIndex(Graph graph) {
    this.graph = graph;
    for (KnownTerm term : graph.terms()) {
      Naming naming = term.getNaming();
      OWLEntity entity = TermCodec.entity(naming.getIri(), naming.getKind());
      terms.put(entity, term);
      byIri.putIfAbsent(naming.getIri(), entity);
      if (entity instanceof OWLObjectProperty property) {
        properties.add(property);
      }
    }
    vocabulary = new Vocabulary(Maps.transformValues(terms, KnownTerm::getNaming));
    // The first question after a commit waits for all this, and the linker is half of it.
    CompletableFuture<Linker> linking = CompletableFuture.supplyAsync(() -> new Linker(vocabulary));
    labels = new Labels(vocabulary);
    verbaliser = new Verbaliser(vocabulary);
    taxonomy = new Taxonomy(terms, vocabulary);
    linker = linking.join();
  }

  /** Indexes terms, given in any order. */
  public static TermIndex of(Collection<KnownTerm> terms) {
    return new TermIndex(Graph.of(terms));
  }

  /** What {@link #of} would give for a later revision, sharing what has not changed. */
  public TermIndex next(Collection<KnownTerm> terms) {
    return new TermIndex(graph.next(terms));
  }

  public Individuals individuals() {
    return new Individuals(graph);
  }

  /** The terms that a text names, one for each name: a class, where the name is shared. */
  public List<Named> link(String text) {
    return chosen(linker.link(text));
  }

  /** The same for what people type, with its slips and abbreviations. */
  public List<Named> linkLoosely(String text) {
    return chosen(linker.linkLoosely(text));
  }

  /** The class whose name is most like a whole phrase, if any passes the score's threshold. */
  public Optional<OWLEntity> nearest(String phrase, HybridScore score) {
    return linker.nearest(phrase, score).stream()
        .map(Mention::entity)
        .filter(OWLEntity::isOWLClass)
        .findFirst()
        .map(taxonomy::preferred);
  }

  /** The classes whose label's words are all among these stems, in whatever order. */
  public List<OWLEntity> scatteredIn(Set<String> stems) {
    return labels.scatteredIn(stems).map(taxonomy::preferred).toList();
  }

  /** The one class whose label is this phrase with one word more. */
  Optional<OWLEntity> completing(Stems phrase) {
    List<OWLEntity> found =
        labels.completing(phrase.stems()).map(taxonomy::preferred).distinct().toList();
    return found.size() == 1 ? Optional.of(found.get(0)) : Optional.empty();
  }

  public Optional<OWLEntity> find(String iri) {
    return Optional.ofNullable(byIri.get(iri));
  }

  public String label(OWLEntity term) {
    return vocabulary.label(term);
  }

  /** The labels and synonyms of a term and of those that are equivalent to it. */
  public List<String> names(OWLEntity term) {
    return taxonomy.equivalents(term).stream()
        .flatMap(one -> Stream.concat(Stream.of(label(one)), vocabulary.synonyms(one).stream()))
        .distinct()
        .toList();
  }

  /** Its own definition, or else that of an equivalent term. */
  public Optional<String> definition(OWLEntity term) {
    return taxonomy.equivalents(term).stream()
        .flatMap(one -> Stream.ofNullable(terms.get(one)))
        .flatMap(known -> Stream.ofNullable(known.getDefinition()))
        .findFirst();
  }

  /** How an answer cites a term: "[plant: feedwater pump]". */
  public String citation(OWLEntity term) {
    return "[" + Prefixes.of(term.getIRI()) + ": " + label(term) + "]";
  }

  public Taxonomy taxonomy() {
    return taxonomy;
  }

  public Vocabulary vocabulary() {
    return vocabulary;
  }

  /** The axioms about a term, in functional syntax. */
  public List<String> statements(OWLEntity term) {
    KnownTerm known = terms.get(term);
    return known == null ? List.of() : known.getAxioms();
  }

  /**
   * The live classes whose definition has a stem. Indexed on first use, since few questions need
   * it.
   */
  Stream<OWLEntity> definedWith(String stem) {
    return byDefinitionStem.get().get(stem).stream().map(taxonomy::preferred).distinct();
  }

  List<OWLAxiom> axioms(Collection<? extends OWLEntity> about) {
    return Axioms.read(about.stream().flatMap(one -> statements(one).stream()).distinct().toList());
  }

  /** The terms whose axioms name this one. A scan, since few questions need it. */
  List<OWLEntity> referringTo(OWLEntity term) {
    String iri = term.getIRI().toQuotedString();
    return terms.keySet().stream()
        .filter(other -> statements(other).stream().anyMatch(axiom -> axiom.contains(iri)))
        .toList();
  }

  Stream<OWLObjectProperty> objectProperties() {
    return properties.stream();
  }

  String name(OWLObject thing) {
    return thing instanceof OWLEntity term ? label(term) : verbaliser.manchester(thing);
  }

  /** The first few axioms as sentences. */
  String english(List<? extends OWLAxiom> axioms) {
    return axioms.stream().limit(MAX_SENTENCES).map(verbaliser::english).collect(joining(" "));
  }

  private ListMultimap<String, OWLEntity> indexDefinitions() {
    ListMultimap<String, OWLEntity> index = ArrayListMultimap.create();
    terms.forEach(
        (entity, known) -> {
          if (entity.isOWLClass()
              && known.getDefinition() != null
              && !known.getNaming().getDeprecated()) {
            Stems.of(known.getDefinition()).stems().forEach(stem -> index.put(stem, entity));
          }
        });
    return index;
  }

  private List<Named> chosen(List<Mention> mentions) {
    Map<Integer, Mention> byStart = new LinkedHashMap<>();
    for (Mention mention : mentions) {
      byStart.merge(
          mention.start(),
          mention,
          (first, next) ->
              !first.entity().isOWLClass() && next.entity().isOWLClass() ? next : first);
    }
    List<Named> named = new ArrayList<>();
    for (Mention mention : byStart.values()) {
      OWLEntity written = mention.entity();
      named.add(new Named(taxonomy.preferred(written), written, mention.start(), mention.end()));
    }
    return named;
  }
}
