package io.ontostream.core.ontology;

import com.google.common.collect.Iterables;
import io.ontostream.core.finding.Code;
import io.ontostream.core.finding.Defect;
import io.ontostream.core.finding.Problems;
import io.ontostream.core.ontology.axioms.Axioms;
import io.ontostream.core.ontology.document.Declarations;
import io.ontostream.core.ontology.document.Remark;
import io.ontostream.core.ontology.input.Position;
import io.ontostream.core.ontology.project.Settings;
import io.ontostream.events.Problem;
import io.ontostream.events.Severity;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.semanticweb.owlapi.model.EntityType;
import org.semanticweb.owlapi.model.IRI;
import org.semanticweb.owlapi.model.OWLEntity;

/** What is wrong with input that could be read: on an own term where there is one to blame. */
final class InputFaults {
  private static final int LISTED_FOR_A_FILE = 50;

  private final Map<IRI, OWLEntity> ownTerms = new LinkedHashMap<>();
  private final Sources sources;
  private final List<Problem> problems = new ArrayList<>();
  private final Map<OWLEntity, List<SourceDefect>> defects = new HashMap<>();

  InputFaults(List<OWLEntity> ownTerms, Sources sources) {
    ownTerms.forEach(term -> this.ownTerms.putIfAbsent(term.getIRI(), term));
    this.sources = sources;
  }

  List<Problem> problems() {
    return List.copyOf(problems);
  }

  List<SourceDefect> defects(OWLEntity term) {
    return List.copyOf(defects.getOrDefault(term, List.of()));
  }

  void addProblems(List<Problem> more) {
    problems.addAll(more);
  }

  void addRemarks(ReadFile file) {
    List<Remark> loose = new ArrayList<>();
    for (Remark remark : file.remarks()) {
      OWLEntity term =
          file.own() && remark.subject() != null ? ownTerms.get(remark.subject()) : null;
      if (term != null && remark.defect().codes().get(0) != Code.NOT_UNDERSTOOD) {
        add(term, new SourceDefect(remark.check(), remark.defect(), remark.position()));
      } else if (file.own() || remark.defect().codes().get(0) != Code.UNDECLARED_PROPERTY) {
        loose.add(remark);
      }
    }
    loose.sort(Comparator.comparing((Remark remark) -> remark.defect().severity()).reversed());
    for (Remark remark : Iterables.limit(loose, LISTED_FOR_A_FILE)) {
      Defect defect = remark.defect();
      // An import's faults are not the project's to mend.
      Severity severity = file.own() ? defect.severity() : Severity.NOTE;
      problems.add(
          new Problem(
              defect.codes().get(0).name(),
              severity,
              defect.message(),
              file.path(),
              remark.position().line(),
              remark.check(),
              null,
              1));
    }
    if (loose.size() > LISTED_FOR_A_FILE) {
      problems.add(
          Problems.of(
              Code.NOT_UNDERSTOOD,
              Severity.NOTE,
              (loose.size() - LISTED_FOR_A_FILE)
                  + " more statements in this file were not understood.",
              file.path(),
              loose.get(LISTED_FOR_A_FILE).position().line()));
    }
  }

  /** A review of no terms, such as of a file that only gathers modules, vouches for nothing. */
  void addIfNoTerms() {
    if (ownTerms.isEmpty()) {
      String message =
          sources.files().stream().allMatch(ReadFile::own)
              ? "No term was reviewed: this defines no class, property or SKOS concept."
              : "No term was reviewed: this has no terms of its own, and imports are not judged. To review them, name their folder.";
      String file = sources.files().get(0).path();
      problems.add(Problems.of(Code.UNDECIDED, Severity.NOTE, message, file, null));
    }
  }

  /** One IRI may name a class and a property, but not two kinds of property. */
  void addIllegalPunning(Declarations declared) {
    ownTerms.forEach(
        (iri, term) -> {
          Position position = declared.of(iri).size() < 2 ? null : sources.term(iri);
          boolean object = declared.declares(iri, EntityType.OBJECT_PROPERTY);
          boolean data = declared.declares(iri, EntityType.DATA_PROPERTY);
          if (position == null) {
            return;
          } else if (object && data) {
            add(
                term,
                punning(iri, Severity.ERROR, "an object property and a data property"),
                position);
          } else if ((object || data) && declared.declares(iri, EntityType.ANNOTATION_PROPERTY)) {
            String kinds =
                (object ? "an object" : "a data") + " property and an annotation property";
            add(term, punning(iri, Severity.WARNING, kinds), position);
          } else if (declared.declares(iri, EntityType.CLASS)
              && declared.declares(iri, EntityType.DATATYPE)) {
            add(term, punning(iri, Severity.WARNING, "a class and a datatype"), position);
          }
        });
  }

  /** A misspelt name in the settings would otherwise switch checks off without a word. */
  void addUnusedSettings(ProjectFiles project, Settings settings, Set<OWLEntity> signature) {
    List<String> faults = new ArrayList<>();
    settings.definitionProperties().stream()
        .filter(
            property ->
                !signature.contains(Axioms.FACTORY.getOWLAnnotationProperty(IRI.create(property))))
        .forEach(
            property ->
                faults.add("No annotation uses the definition property <" + property + ">."));
    if (!settings.questions().equals(Settings.DEFAULT.questions())
        && project.nearest(settings.questions()) == null) {
      faults.add("The project has no file of questions named " + settings.questions() + ".");
    }
    String file = project.settingsFile();
    faults.forEach(
        fault ->
            problems.add(Problems.of(Code.INVALID_SETTINGS, Severity.WARNING, fault, file, null)));
  }

  private static Defect punning(IRI iri, Severity severity, String kinds) {
    String message =
        "%s is declared as both %s, which OWL forbids. Remove one declaration, or use two names."
            .formatted(NameChooser.localName(iri), kinds);
    return new Defect(List.of(Code.ILLEGAL_PUNNING), severity, 1, null, message, null, null);
  }

  private void add(OWLEntity term, Defect defect, Position position) {
    add(term, new SourceDefect(defect.codes().get(0).checkId(), defect, position));
  }

  private void add(OWLEntity term, SourceDefect defect) {
    defects.computeIfAbsent(term, key -> new ArrayList<>()).add(defect);
  }
}
