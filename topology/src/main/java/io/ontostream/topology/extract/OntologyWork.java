package io.ontostream.topology.extract;

import com.google.common.collect.Maps;
import com.google.common.hash.Hashing;
import io.ontostream.core.generation.Outcome;
import io.ontostream.core.ontology.LoadedOntology;
import io.ontostream.core.ontology.ProjectFiles;
import io.ontostream.core.ontology.Term;
import io.ontostream.core.ontology.TermCodec;
import io.ontostream.core.query.graph.KnownTerms;
import io.ontostream.core.review.Checks;
import io.ontostream.core.revision.Edits;
import io.ontostream.core.revision.Extraction;
import io.ontostream.events.IntakeState;
import io.ontostream.events.Knowledge;
import io.ontostream.events.KnownTerm;
import io.ontostream.events.LedgerEntry;
import io.ontostream.events.Manifest;
import io.ontostream.events.ManifestEntry;
import io.ontostream.events.Problem;
import io.ontostream.events.Revision;
import io.ontostream.events.Stage;
import io.ontostream.events.Surroundings;
import io.ontostream.events.TermEvent;
import io.ontostream.schemas.Catalogue;
import io.ontostream.schemas.NamingRules;
import io.ontostream.schemas.Topics;
import io.ontostream.topology.answer.Part;
import io.ontostream.topology.review.TermRecords;
import io.ontostream.topology.runtime.Encoded;
import io.ontostream.topology.runtime.Output;
import io.ontostream.topology.runtime.Task;
import io.ontostream.topology.tally.Ledger;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** Turns a commit of an ontology into its new terms, its manifest and the answerer's pages. */
final class OntologyWork implements CommitWork {
  private static final int BULK_TERMS = 500;
  private static final int TERMS_A_PAGE = 500;

  // The extractor cannot tell whether a model will read a term's surroundings, so it gathers few.
  private static final int SURROUNDINGS_A_COMMIT = 1000;
  private static final int SURROUNDINGS_AT_FIRST = 200;

  private final Task task;
  private final Catalogue catalogue;
  private final KnownFingerprints known;
  private final WarmExtractors extractors;

  OntologyWork(Task task, WarmExtractors extractors) {
    this.extractors = extractors;
    this.task = task;
    this.catalogue = task.catalogue();
    this.known = new KnownFingerprints(task);
  }

  @Override
  public Part part() {
    return Part.ONTOLOGY;
  }

  @Override
  public int version() {
    return Checks.VERSION;
  }

  @Override
  public Outcome extract(
      Revision revision, ProjectFiles files, IntakeState intake, Consumer<String> progress) {
    var extracted =
        extractors.extract(
            revision.getProject(),
            revision.getSerial(),
            files,
            progress,
            task.jobs()::requireWanted);
    Extraction extraction = extracted.extraction();
    Map<String, Term> terms = extraction.terms();
    LoadedOntology ontology = extraction.ontology();
    revision.setInject(ontology != null && ontology.settings().inject());
    Set<String> fresh =
        known.unknown(terms.keySet(), new Retention(intake.getRetained()).relativesOf(revision));
    List<Runnable> steps = new ArrayList<>();
    Edits edits = extracted.edits();
    if (edits != null) {
      steps.addAll(
          emitting(
              revision, Maps.filterKeys(terms, fresh::contains), edits, fresh.size() > BULK_TERMS));
    }
    steps.addAll(manifest(revision, extraction.manifest()));
    steps.add(known.storing(revision, terms.keySet()));
    if (ontology == null || !revision.getRef().equals(NamingRules.DEFAULT_REF)) {
      return new Outcome(steps, null);
    }
    return new Outcome(
        steps, knowledge(revision, KnownTerms.of(ontology, extraction.hierarchy()), intake, steps));
  }

  @Override
  public Outcome unusable(Revision revision, Problem cause) {
    Manifest manifest = Manifest.newBuilder().setUsable(false).setProblems(List.of(cause)).build();
    List<Runnable> steps = manifest(revision, manifest);
    steps.add(() -> known.delete(revision));
    return new Outcome(steps, null);
  }

  @Override
  public void release(Revision revision) {
    known.delete(revision);
  }

  @Override
  public void forget(String project) {
    extractors.forget(project);
  }

  private List<Runnable> emitting(
      Revision revision, Map<String, Term> fresh, Edits edits, boolean bulk) {
    List<Runnable> steps = new ArrayList<>();
    int room = edits.before() == null ? SURROUNDINGS_AT_FIRST : SURROUNDINGS_A_COMMIT;
    for (Map.Entry<String, Term> entry : fresh.entrySet()) {
      Term term = entry.getValue();
      Surroundings around = room > 0 && edits.include(term) ? edits.surroundings(term) : null;
      room -= around == null ? 0 : 1;
      String predecessor = edits.predecessor(term);
      steps.add(
          () -> {
            TermEvent event =
                TermEvent.newBuilder()
                    .setProject(revision.getProject())
                    .setFingerprint(entry.getKey())
                    .setSerial(revision.getSerial())
                    .setContent(TermCodec.write(term))
                    .setBulk(bulk)
                    .setInject(revision.getInject())
                    .setSurroundings(around)
                    .setPredecessor(predecessor)
                    .build();
            task.emit(TermRecords.of(catalogue, Topics.TERMS, event));
          });
    }
    return steps;
  }

  private List<Runnable> manifest(Revision revision, Manifest manifest) {
    var serde = catalogue.serde(Topics.MANIFESTS);
    List<ManifestEntry> all = manifest.getEntries();
    List<Problem> problems = manifest.getProblems();
    manifest.setEntries(List.of());
    manifest.setProblems(List.of());
    List<Encoded<LedgerEntry>> pages = new ArrayList<>();
    pages.add(Encoded.of(serde, new LedgerEntry(manifest)));
    pages.addAll(
        Pages.cut(
            all,
            entries ->
                Encoded.of(
                    serde, new LedgerEntry(Manifest.newBuilder().setEntries(entries).build()))));
    pages.addAll(
        Pages.cut(
            problems,
            some ->
                Encoded.of(
                    serde, new LedgerEntry(Manifest.newBuilder().setProblems(some).build()))));
    List<Runnable> steps = new ArrayList<>();
    for (int page = 0; page < pages.size(); page++) {
      String key = revision.getProject() + "/" + Ledger.pageName(revision.getSerial(), page);
      var output = new Output<>(Topics.MANIFESTS, task.partition(), key, pages.get(page));
      steps.add(() -> task.emit(output));
    }
    revision.setStage(Stage.REVIEWING);
    revision.setUsable(manifest.getUsable());
    revision.setPages(pages.size());
    return steps;
  }

  /** A term's page follows from its IRI, so an edit changes only the pages of its terms. */
  private List<String> knowledge(
      Revision revision, List<KnownTerm> terms, IntakeState intake, List<Runnable> steps) {
    int buckets = Integer.highestOneBit(terms.size() / TERMS_A_PAGE * 2 + 1);
    Map<Integer, List<KnownTerm>> byBucket =
        terms.stream()
            .collect(
                Collectors.groupingBy(
                    term -> Math.floorMod(term.getNaming().getIri().hashCode(), buckets),
                    TreeMap::new,
                    Collectors.toList()));

    var out = new KnowledgePages(task, part(), revision);
    Set<String> sent = new HashSet<>(intake.getPages());
    List<Encoded<Knowledge>> pages =
        List.copyOf(byBucket.values()).parallelStream()
            .flatMap(
                bucket ->
                    Pages.cut(
                        bucket, some -> out.encode(Knowledge.newBuilder().setTerms(some).build()))
                        .stream())
            .toList();
    List<String> names = new ArrayList<>();
    for (Encoded<Knowledge> page : pages) {
      // Every commit hashes every page, and a collision could mislead only the project that forged
      // it.
      String name = Hashing.murmur3_128().hashBytes(page.bytes()).toString();
      names.add(name);
      if (sent.add(name)) {
        steps.add(out.emitting(name, page));
      }
    }
    return names;
  }
}
