package io.ontostream.core.ontology;

import static io.ontostream.core.ontology.axioms.Axioms.FACTORY;
import static java.util.Objects.requireNonNullElse;

import com.google.common.base.Suppliers;
import com.google.common.collect.Lists;
import com.google.common.collect.Sets;
import io.ontostream.core.finding.Code;
import io.ontostream.core.ontology.document.Declarations;
import io.ontostream.core.ontology.document.Document;
import io.ontostream.core.ontology.document.Memo;
import io.ontostream.core.ontology.input.Limits;
import io.ontostream.core.ontology.input.Position;
import io.ontostream.core.ontology.input.UnusableInputException;
import io.ontostream.core.ontology.project.Conventions;
import io.ontostream.core.ontology.project.Documents;
import io.ontostream.core.ontology.project.FileTree;
import io.ontostream.core.ontology.project.Imports;
import io.ontostream.core.ontology.project.Roots;
import io.ontostream.core.ontology.project.Settings;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.semanticweb.owlapi.model.IRI;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLDifferentIndividualsAxiom;
import org.semanticweb.owlapi.model.OWLDisjointClassesAxiom;
import org.semanticweb.owlapi.model.OWLEntity;
import org.semanticweb.owlapi.model.OWLIndividual;
import org.semanticweb.owlapi.model.OWLInverseObjectPropertiesAxiom;
import org.semanticweb.owlapi.model.OWLNaryAxiom;
import org.semanticweb.owlapi.util.OWLEntityCollector;

/** Reads a project's files into one ontology. It opens nothing but what it is given. */
public final class Loader {
  private static final Comparator<OWLEntity> BY_IRI =
      Comparator.comparing(OWLEntity::getIRI).thenComparingInt(OWLEntity::typeIndex);

  private static final int AXIOMS_A_BATCH = 10_000;

  private Loader() {}

  /** Throws {@link UnusableInputException} where a file that the review needs cannot be read. */
  public static LoadedOntology load(ProjectFiles project) {
    return load(project, new Memo());
  }

  /** The same, reusing what it can of the last load with that memo. */
  public static LoadedOntology load(ProjectFiles project, Memo memo) {
    memo.turn();
    Settings settings = project.settings();
    FileTree tree = FileTree.of(project.files());
    var documents = new Documents(tree, memo);
    var imports =
        new Imports(tree, project.home(), () -> tree.list("", Integer.MAX_VALUE), documents);
    Roots roots = Roots.choose(tree, project.roots(), settings, documents, imports);
    Imports.Closure closure =
        imports.follow(roots.tops(), file -> documents.open(file).header().imports());
    Declarations declared = declarations(closure, documents);

    Conventions conventions = Conventions.find(tree, roots.candidates());
    // The kit merges its components under the edit file's header.
    List<String> merging = conventions.odk() == null ? List.of() : conventions.odk().components();
    List<ReadFile> files = new ArrayList<>();
    List<OWLAxiom> axioms = new ArrayList<>();
    var ownTerms = new OwnTerms();
    for (String path : Sets.union(roots.files(), new LinkedHashSet<>(closure.files()))) {
      Documents.Opened opened = documents.open(path);
      Document.Content content = opened.document().read(declared);
      boolean own = roots.files().contains(path);
      files.add(
          new ReadFile(
              path,
              own,
              opened.syntax(),
              OntologyHeader.of(
                  path,
                  opened.header(),
                  content,
                  roots.tops().contains(path) && !merging.contains(path)),
              opened.header().prefixes(),
              content.outline(),
              content.axioms(),
              Suppliers.memoize(() -> new HashSet<>(content.axioms())),
              content.remarks()));
      ownTerms.add(content, own);
      content.axioms().stream()
          .map(Loader::selfDenial)
          .filter(Loader::saysSomething)
          .map(Loader::undated)
          .forEach(axioms::add);
    }
    Independence.check(roots.theories(), files);
    List<OWLAxiom> merged = AnonymousIndividuals.canonical(axioms);
    Set<OWLEntity> signature = signature(merged);
    List<OWLEntity> entities =
        signature.stream().filter(entity -> !entity.isBuiltIn()).sorted(BY_IRI).toList();
    List<OWLEntity> own = entities.stream().filter(ownTerms::contains).toList();
    var names = new NameChooser(axioms, settings);
    var sources = new Sources(files);
    entities.forEach(entity -> checkName(entity.getIRI(), sources));
    var faults = new InputFaults(own, sources);
    faults.addProblems(closure.problems());
    faults.addProblems(roots.skipped());
    faults.addProblems(conventions.problems());
    files.forEach(faults::addRemarks);
    if (closure.complete()) {
      faults.addIfNoTerms();
    }
    faults.addIllegalPunning(declared);
    faults.addUnusedSettings(project, settings, signature);
    return new LoadedOntology(
        merged,
        own,
        names,
        names.vocabulary(entities),
        sources,
        faults,
        settings,
        conventions,
        roots.copies(),
        project.asked());
  }

  private static Set<OWLEntity> signature(List<OWLAxiom> axioms) {
    Set<OWLEntity> signature = ConcurrentHashMap.newKeySet();
    Lists.partition(axioms, AXIOMS_A_BATCH).parallelStream()
        .forEach(
            batch -> {
              Set<OWLEntity> named = new HashSet<>();
              var collector = new OWLEntityCollector(named);
              batch.forEach(axiom -> axiom.accept(collector));
              signature.addAll(named);
            });
    return signature;
  }

  private static Declarations declarations(Imports.Closure closure, Documents documents) {
    Set<OWLEntity> entities = new LinkedHashSet<>();
    for (String path : closure.files()) {
      entities.addAll(documents.open(path).document().declarations());
      Limits.checkTerms(path, entities.size());
    }
    return new Declarations(entities, closure.complete());
  }

  /** Axioms travel as text, where an IRI ends at its first closing bracket. */
  private static void checkName(IRI iri, Sources sources) {
    if (iri.getNamespace().contains(">")) {
      Position position =
          requireNonNullElse(sources.term(iri), new Position(sources.files().get(0).path(), 1, 1));
      throw new UnusableInputException(
          Code.SYNTAX_ERROR, "An IRI may not hold \">\": " + iri, position.file(), position.line());
    }
  }

  /** The OWL API rewrites "A is disjoint with A", and notes on it the time at which it did. */
  private static OWLAxiom undated(OWLAxiom axiom) {
    return axiom instanceof OWLDisjointClassesAxiom disjoint
            && disjoint.contains(FACTORY.getOWLThing())
        ? disjoint.getAxiomWithoutAnnotations()
        : axiom;
  }

  /** "a differs from a" has one operand, and the OWL API takes it to say nothing. */
  private static OWLAxiom selfDenial(OWLAxiom axiom) {
    if (axiom instanceof OWLDifferentIndividualsAxiom apart
        && apart.getOperandsAsList().size() == 1) {
      OWLIndividual one = apart.getOperandsAsList().get(0);
      return FACTORY.getOWLClassAssertionAxiom(
          FACTORY.getOWLObjectOneOf(one).getObjectComplementOf(), one);
    }
    return axiom;
  }

  /** "A is equivalent to A" has one operand, and cannot be written in functional syntax. */
  private static boolean saysSomething(OWLAxiom axiom) {
    return !(axiom instanceof OWLNaryAxiom<?> symmetric)
        || axiom instanceof OWLInverseObjectPropertiesAxiom
        || symmetric.getOperandsAsList().size() > 1;
  }
}
