package io.ontostream.core.revision;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Iterables;
import com.google.common.collect.Maps;
import com.google.common.hash.Hashing;
import io.ontostream.core.ontology.LoadedOntology;
import io.ontostream.core.ontology.Loader;
import io.ontostream.core.ontology.ProjectFiles;
import io.ontostream.core.ontology.Term;
import io.ontostream.core.ontology.document.Memo;
import io.ontostream.core.ontology.input.UnusableInputException;
import io.ontostream.core.ontology.project.Reasoning;
import io.ontostream.core.questions.AcceptedQuestions;
import io.ontostream.core.reasoning.Classification;
import io.ontostream.core.reasoning.Classifier;
import io.ontostream.core.reasoning.Hierarchy;
import io.ontostream.core.review.checks.housekeeping.DeletedTerm;
import io.ontostream.core.review.inspection.Found;
import io.ontostream.events.Manifest;
import io.ontostream.events.ManifestEntry;
import io.ontostream.events.Problem;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLClass;
import org.semanticweb.owlapi.model.OWLEntity;

/** Does all that needs the whole ontology: loads, classifies, links and cuts it into terms. */
public final class Extractor {
  /** So that a review fits in one record. */
  private static final int MOST_FILES_NAMED = 1000;

  private final Memo memo = new Memo();
  private final Predicate<OWLEntity> wanted;
  private final boolean detailed;
  private final BiFunction<List<OWLAxiom>, Reasoning, Classification> classifier;
  private final @Nullable BiConsumer<Term, String> meanwhile;
  private @Nullable Analysis last;

  /** An extractor for one revision after another, which works only on what has changed. */
  public Extractor() {
    this(entity -> true, true, new Classifier()::next, null);
  }

  Extractor(
      Predicate<OWLEntity> wanted,
      boolean detailed,
      BiFunction<List<OWLAxiom>, Reasoning, Classification> classifier,
      @Nullable BiConsumer<Term, String> meanwhile) {
    this.meanwhile = meanwhile;
    this.wanted = wanted;
    this.detailed = detailed;
    this.classifier = classifier;
  }

  /** Input that cannot be read gives an unusable manifest, which says why. */
  public static Extraction extract(ProjectFiles files, Consumer<String> progress) {
    return extract(files, entity -> true, progress);
  }

  /** The same, judging only some of the ontology's own terms. */
  public static Extraction extract(
      ProjectFiles files, Predicate<OWLEntity> wanted, Consumer<String> progress) {
    return extract(files, wanted, true, null, progress);
  }

  /**
   * The same, with work for the caller's thread while it would wait for the classifier: terms and
   * their fingerprints, which the extraction will also have where inference leaves them as told.
   */
  static Extraction extract(
      ProjectFiles files,
      Predicate<OWLEntity> wanted,
      boolean detailed,
      @Nullable BiConsumer<Term, String> meanwhile,
      Consumer<String> progress) {
    return new Extractor(wanted, detailed, Classifier::classify, meanwhile).next(files, progress);
  }

  /** Gives what {@link #extract} would. For one thread at a time. */
  public Extraction next(ProjectFiles files, Consumer<String> progress) {
    try {
      progress.accept("Reading the ontology");
      LoadedOntology ontology = Loader.load(files, memo);
      last = new Analysis(ontology, wanted, detailed, classifier, last, meanwhile, progress);
      return extraction(
          last, files, AcceptedQuestions.of(files, ontology, last.classification::hierarchy));
    } catch (UnusableInputException unusable) {
      Manifest manifest =
          Manifest.newBuilder()
              .setUsable(false)
              .setProblems(Summary.capped(unusable.problems()))
              .build();
      return new Extraction(manifest, Map.of(), null, new Hierarchy(Map.of()), null);
    }
  }

  /** Of the last usable revision, if there was one. */
  public @Nullable Neighbourhoods neighbourhoods() {
    return last == null ? null : new Neighbourhoods(last);
  }

  /** How many entities it holds in memory. */
  public int size() {
    return last == null ? 0 : last.graph.nodes().size();
  }

  /** The ontology's own terms, by IRI. */
  public static List<Term> terms(LoadedOntology ontology) {
    return terms(ontology, entity -> true);
  }

  /** One of the ontology's own terms. */
  public static Term term(LoadedOntology ontology, OWLEntity entity) {
    return terms(ontology, entity::equals).stream()
        .findFirst()
        .orElseThrow(() -> new IllegalArgumentException(entity + " is not the ontology's own."));
  }

  private static List<Term> terms(LoadedOntology ontology, Predicate<OWLEntity> wanted) {
    return new Analysis(ontology, wanted, false, Classifier::classify, null, null, progress -> {})
        .terms().values().stream().map(FingerprintedTerm::term).toList();
  }

  private Extraction extraction(
      Analysis analysis, ProjectFiles files, AcceptedQuestions questions) {
    LoadedOntology ontology = analysis.ontology;
    Classification classification = analysis.classification;

    RevisionFindings logic = new RevisionFindings(analysis);

    Map<String, Term> terms = new LinkedHashMap<>();
    analysis.terms().values().forEach(term -> terms.put(term.fingerprint(), term.term()));
    List<ManifestEntry> entries =
        List.copyOf(analysis.graph.nodes()).parallelStream()
            .filter(node -> node.entity.isOWLClass() || analysis.terms().containsKey(node.entity))
            .map(node -> entry(node, analysis, logic))
            .collect(Collectors.toCollection(ArrayList::new));
    if (detailed) {
      entries.addAll(Unjudged.entries(analysis));
      entries.sort(Entries.ORDER);
    }
    List<Problem> problems = new ArrayList<>(ontology.problems());
    problems.addAll(logic.problems());
    var suppressions = new Suppressions(ontology, logic.problems(), wanted);
    problems.addAll(suppressions.problems());
    List<Problem> ofQuestions = null;
    if (!classification.inconsistent()) {
      ofQuestions = questions.run(axiom -> analysis.modules.about(axiom).entails(axiom));
      problems.addAll(ofQuestions);
    }
    boolean classified = !classification.inconsistent() && classification.incomplete() == null;
    Manifest manifest =
        new Manifest(
            true,
            classified,
            problems,
            Rulings.of(ontology, suppressions.rulings()),
            entries,
            ontology.judgedFiles().stream().limit(MOST_FILES_NAMED).toList(),
            detailed,
            prefixes(ontology),
            questions.suite(ofQuestions),
            logic.rules().habits().stream().map(Enum::name).sorted().toList(),
            Maps.toMap(
                Iterables.limit(ontology.copies(), MOST_FILES_NAMED),
                copy ->
                    Hashing.sha256().hashBytes(requireNonNull(files.files().get(copy))).toString()),
            ontology.conventions().digestsOfValidators());
    return new Extraction(
        manifest, terms, ontology, classification.hierarchy(), new Neighbourhoods(analysis));
  }

  private static Map<String, String> prefixes(LoadedOntology ontology) {
    Map<String, String> prefixes = new TreeMap<>();
    ontology.judgedFiles().stream()
        .flatMap(file -> ontology.prefixes(file).entrySet().stream())
        .distinct()
        .limit(MOST_FILES_NAMED)
        .forEach(each -> prefixes.putIfAbsent(each.getKey(), each.getValue()));
    return prefixes;
  }

  private static ManifestEntry entry(Node node, Analysis analysis, RevisionFindings logic) {
    FingerprintedTerm term = analysis.terms().get(node.entity);
    List<String> parents = parents(node, analysis.classification);
    if (term == null) {
      return Entries.bare(node.naming.value(), parents);
    }
    List<Found> defects = new ArrayList<>(logic.of(node.entity));
    defects.addAll(analysis.findings.of(node.entity, analysis.modules));
    ManifestEntry entry = Entries.own(analysis.ontology, node, term, parents, defects);
    entry.setFormerIds(DeletedTerm.formerIds(analysis.catalogue.describe(node.entity)));
    return entry;
  }

  private static List<String> parents(Node node, Classification classification) {
    if (!(node.entity instanceof OWLClass type)) {
      return List.of();
    } else if (classification.unsatisfiable().contains(type)) {
      return List.of(Inferences.NOTHING);
    }
    return classification.hierarchy().parents(type).stream()
        .map(OWLClass::toStringID)
        .distinct()
        .sorted()
        .toList();
  }
}
