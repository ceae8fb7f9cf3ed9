package io.ontostream.evaluation.bench;

import static io.ontostream.core.ontology.axioms.Axioms.FACTORY;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.Iterables;
import com.google.common.io.MoreFiles;
import io.ontostream.core.finding.Edit;
import io.ontostream.core.ontology.Definition;
import io.ontostream.core.ontology.LoadedOntology;
import io.ontostream.core.ontology.ProjectFiles;
import io.ontostream.core.ontology.patch.Patcher;
import io.ontostream.core.ontology.patch.Patcher.Version;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.semanticweb.owlapi.model.OWLClass;
import org.semanticweb.owlapi.model.OWLEntity;

/** A copy of a project in which each edit changes one more term. */
final class Edits {
  private static final String ADDITION = "In short: ";
  private static final int REWORDED_TERMS = 100;

  /** The end of the new parent's name, which is a number so that OBO takes it too. */
  private static final long FIRST_PARENT = 7_130_000_000L;

  /** A class with a definition, picked at random. */
  record Subject(String iri, String label, String definition) {}

  private final Path file;
  private final int terms;
  private final Subject subject;
  private final Iterator<String> definitions;
  private long parent = FIRST_PARENT;
  private String text;

  Edits(Path original, Path folder) throws IOException {
    Version read = Version.of(ProjectFiles.read(original));
    LoadedOntology ontology = read.ontology();
    String root = read.files().roots().get(0);
    String unedited = text(read, root);
    List<OWLEntity> own = new ArrayList<>(ontology.ownTerms());
    Collections.shuffle(own, new Random(1));
    Map<OWLClass, String> verbatim = new LinkedHashMap<>();
    for (OWLEntity term : own) {
      Definition definition = ontology.definition(term);
      if (term instanceof OWLClass type
          && definition != null
          && verbatim.size() < REWORDED_TERMS
          && unedited.contains(definition.text())) {
        verbatim.put(type, definition.text());
      }
    }
    Map.Entry<OWLClass, String> first =
        verbatim.entrySet().stream()
            .findFirst()
            .orElseThrow(
                () -> new IOException(original + " holds no definition for a commit to edit."));
    OWLClass child = first.getKey();
    Edit newParent =
        new Edit(
            List.of(),
            List.of(
                FACTORY.getOWLSubClassOfAxiom(
                    child, FACTORY.getOWLClass(child.toStringID() + parent))));
    Version start = Patcher.apply(read, newParent).orElse(read);
    for (Map.Entry<String, byte[]> each : start.files().files().entrySet()) {
      Path copy = folder.resolve(each.getKey());
      MoreFiles.createParentDirectories(copy);
      Files.write(copy, each.getValue());
    }
    this.file = folder.resolve(root);
    this.terms = own.size();
    this.subject =
        new Subject(child.toStringID(), ontology.vocabulary().label(child), first.getValue());
    this.definitions = Iterables.cycle(List.copyOf(verbatim.values())).iterator();
    this.text = text(start, root);
  }

  Path file() {
    return file;
  }

  int terms() {
    return terms;
  }

  Subject subject() {
    return subject;
  }

  /** The cheapest kind of edit: it changes no name and no axiom. */
  Path reworded() throws IOException {
    int at = text.indexOf(definitions.next());
    return save(text.substring(0, at) + ADDITION + text.substring(at));
  }

  /** False where the file's syntax or layout allows no patch. */
  boolean canReparent() {
    return text.contains(Long.toString(parent));
  }

  /** Puts the subject under a class that is new, so that all is linked and classified again. */
  Path reparented() throws IOException {
    parent++;
    return save(text.replace(Long.toString(parent - 1), Long.toString(parent)));
  }

  private Path save(String edited) throws IOException {
    text = edited;
    return Files.writeString(file, text, ISO_8859_1);
  }

  /** Latin-1 keeps every byte, whatever the file's real encoding. */
  private static String text(Version version, String file) {
    return new String(requireNonNull(version.files().files().get(file)), ISO_8859_1);
  }
}
