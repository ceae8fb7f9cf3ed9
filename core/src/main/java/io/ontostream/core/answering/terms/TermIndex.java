package io.ontostream.core.answering.terms;

import com.google.common.base.Suppliers;
import com.google.common.collect.Maps;
import io.ontostream.core.linking.HybridScore;
import io.ontostream.core.linking.Linker;
import io.ontostream.core.linking.Mention;
import io.ontostream.core.ontology.TermCodec;
import io.ontostream.core.ontology.Vocabulary;
import io.ontostream.core.query.GraphQuestions;
import io.ontostream.core.query.graph.Graph;
import io.ontostream.core.query.graph.Individuals;
import io.ontostream.core.query.graph.Nodes;
import io.ontostream.events.KnownTerm;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.semanticweb.owlapi.model.OWLEntity;

/** The ontology's half of a snapshot. Immutable, and safe for many threads. */
public final class TermIndex {
  private final Graph graph;
  private final GraphQuestions questions;

  // Only the manuals need these, so a question for the graph never waits for them after a commit.
  private final Supplier<Map<OWLEntity, KnownTerm>> terms = Suppliers.memoize(this::byEntity);
  private final Supplier<Vocabulary> vocabulary =
      Suppliers.memoize(
          () -> new Vocabulary(Maps.transformValues(terms.get(), KnownTerm::getNaming)));
  private final Supplier<Linker> linker = Suppliers.memoize(() -> new Linker(vocabulary()));
  private final Supplier<Taxonomy> taxonomy =
      Suppliers.memoize(() -> new Taxonomy(terms.get(), vocabulary()));

  private TermIndex(GraphQuestions questions) {
    this.questions = questions;
    this.graph = questions.graph();
  }

  /** Indexes terms, given in any order. */
  public static TermIndex of(Collection<KnownTerm> terms) {
    return new TermIndex(GraphQuestions.of(Graph.of(terms)));
  }

  /** What {@link #of} would give for a later revision, sharing what has not changed. */
  public TermIndex next(Collection<KnownTerm> terms) {
    return new TermIndex(questions.next(graph.next(terms)));
  }

  public GraphQuestions questions() {
    return questions;
  }

  public Individuals individuals() {
    return new Individuals(graph);
  }

  /** The terms that a text names, one for each name: a class, where the name is shared. */
  public List<Named> link(String text) {
    return chosen(linker.get().link(text));
  }

  /** The same for what people type, with its slips and abbreviations. */
  public List<Named> linkLoosely(String text) {
    return chosen(linker.get().linkLoosely(text));
  }

  /** The class whose name is most like a whole phrase, if any passes the score's threshold. */
  public Optional<OWLEntity> nearest(String phrase, HybridScore score) {
    return linker.get().nearest(phrase, score).stream()
        .map(Mention::entity)
        .filter(OWLEntity::isOWLClass)
        .findFirst()
        .map(taxonomy()::preferred);
  }

  public Optional<OWLEntity> find(String iri) {
    return Optional.of(Nodes.iri(iri)).filter(node -> graph.term(node) != null).map(graph::entity);
  }

  public String label(OWLEntity term) {
    return graph.label(Nodes.iri(term));
  }

  /** The labels and synonyms of a term and of those that are equivalent to it. */
  public List<String> names(OWLEntity term) {
    return taxonomy().equivalents(term).stream()
        .flatMap(one -> Stream.concat(Stream.of(label(one)), vocabulary().synonyms(one).stream()))
        .distinct()
        .toList();
  }

  /** Its own definition, or else that of an equivalent term. */
  public Optional<String> definition(OWLEntity term) {
    return taxonomy().equivalents(term).stream()
        .flatMap(one -> Stream.ofNullable(terms.get().get(one)))
        .flatMap(known -> Stream.ofNullable(known.getDefinition()))
        .findFirst();
  }

  /** How an answer cites a term: "[plant: feedwater pump]". */
  public String citation(OWLEntity term) {
    return "[" + Prefixes.of(term.getIRI()) + ": " + label(term) + "]";
  }

  public Taxonomy taxonomy() {
    return taxonomy.get();
  }

  public Vocabulary vocabulary() {
    return vocabulary.get();
  }

  private Map<OWLEntity, KnownTerm> byEntity() {
    Map<OWLEntity, KnownTerm> all = new LinkedHashMap<>();
    for (KnownTerm term : graph.terms()) {
      all.put(TermCodec.entity(term.getNaming().getIri(), term.getNaming().getKind()), term);
    }
    return all;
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
      named.add(new Named(taxonomy().preferred(written), written, mention.start(), mention.end()));
    }
    return named;
  }
}
