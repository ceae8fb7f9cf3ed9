package io.ontostream.core.ontology.patch;

import static io.ontostream.core.ontology.axioms.Axioms.FACTORY;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.collect.Sets;
import io.ontostream.core.finding.Edit;
import io.ontostream.core.ontology.LoadedOntology;
import io.ontostream.core.ontology.Loader;
import io.ontostream.core.ontology.Owners;
import io.ontostream.core.ontology.ProjectFiles;
import io.ontostream.core.ontology.axioms.Axioms;
import io.ontostream.core.ontology.document.Memo;
import io.ontostream.core.ontology.document.Syntax;
import io.ontostream.core.ontology.input.Position;
import io.ontostream.core.ontology.input.UnusableInputException;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.semanticweb.owlapi.model.AxiomType;
import org.semanticweb.owlapi.model.EntityType;
import org.semanticweb.owlapi.model.IRI;
import org.semanticweb.owlapi.model.OWLAnnotationAssertionAxiom;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLEntity;
import org.semanticweb.owlapi.model.OWLOntology;

/**
 * Edits a project's files in place, in their own syntax. A result is given only if, read back, it
 * holds exactly the old axioms less those removed and with those added.
 */
public final class Patcher {
  /** A project's files and what they read as. */
  public record Version(ProjectFiles files, LoadedOntology ontology) {
    public static Version of(ProjectFiles files) {
      return new Version(files, Loader.load(files));
    }
  }

  /**
   * What came of a patch.
   *
   * @param after null where the patch failed
   * @param amiss the axioms that were then lacking or left over, as far as that is known
   */
  public record Attempt(@Nullable Version after, Set<OWLAxiom> amiss) {}

  private Patcher() {}

  /** Empty where the syntax, the encoding or the layout of a file allows no such patch. */
  public static Optional<Version> apply(Version before, Edit edit) {
    return Optional.ofNullable(apply(before, List.of(edit), new Memo()).after());
  }

  /** The same for several edits in turn, with what earlier loads of these files worked out. */
  public static Attempt apply(Version before, List<Edit> edits, Memo memo) {
    Set<String> touched = new TreeSet<>();
    for (OWLAxiom axiom : axioms(edits)) {
      Optional<String> file = file(before.ontology(), axiom);
      if (file.isEmpty()) {
        return new Attempt(null, Set.of(axiom));
      }
      touched.add(file.get());
    }
    SortedMap<String, byte[]> contents = new TreeMap<>(before.files().files());
    Set<OWLAxiom> expected = meaning(before.ontology());
    edits.forEach(edit -> edit.applyTo(expected));
    try {
      for (String file : touched) {
        contents.computeIfPresent(
            file, (name, bytes) -> patched(before.ontology(), name, bytes, edits));
      }
      var files = new ProjectFiles(contents, before.files().roots());
      boolean untouched =
          touched.stream()
              .allMatch(
                  file -> Arrays.equals(contents.get(file), before.files().files().get(file)));
      Version after = untouched ? before : new Version(files, Loader.load(files, memo));
      Set<OWLAxiom> amiss =
          Sets.symmetricDifference(meaning(after.ontology()), expected).immutableCopy();
      return new Attempt(amiss.isEmpty() ? after : null, amiss);
    } catch (UnusableInputException | Renderings.Unwritable beyondTheSyntax) {
      return new Attempt(null, Set.of());
    }
  }

  /** Whether each axiom belongs in a file of a syntax that can be patched. It costs no reading. */
  public static boolean hasFilesFor(LoadedOntology ontology, List<Edit> edits) {
    return axioms(edits).stream()
        .allMatch(
            axiom -> file(ontology, axiom).map(ontology::syntax).flatMap(Dialect::of).isPresent());
  }

  /** The file that states an axiom or its subject. A term of an import has none to edit. */
  private static Optional<String> file(LoadedOntology ontology, OWLAxiom axiom) {
    boolean isNew = axiom.isLogicalAxiom() && !ontology.logicalAxioms().contains(axiom);
    List<OWLEntity> owners =
        axiom instanceof OWLAnnotationAssertionAxiom said
                && said.getSubject() instanceof IRI subject
            ? EntityType.values().stream()
                .<OWLEntity>map(kind -> FACTORY.getOWLEntity(kind, subject))
                .toList()
            : Owners.of(axiom);
    return owners.stream()
        .filter(ontology::isOwn)
        .flatMap(
            term ->
                Stream.ofNullable(isNew ? ontology.position(term) : ontology.position(term, axiom)))
        .map(Position::file)
        .findFirst();
  }

  private static byte[] patched(
      LoadedOntology ontology, String file, byte[] bytes, List<Edit> edits) {
    Syntax syntax = ontology.syntax(file);
    Dialect dialect = Dialect.of(syntax).orElse(null);
    String original = new String(bytes, UTF_8);
    String plain = original.replace("\r\n", "\n");
    UnaryOperator<String> lineEnds =
        text -> plain.equals(original) ? text : text.replace("\n", "\r\n");
    // Another encoding, or mixed line ends, would change lines that are not the term's.
    if (dialect == null || !Arrays.equals(lineEnds.apply(plain).getBytes(UTF_8), bytes)) {
      return bytes;
    }
    Predicate<OWLAxiom> here = axiom -> file(ontology, axiom).equals(Optional.of(file));
    List<Edit> local =
        edits.stream()
            .map(
                edit ->
                    new Edit(
                        edit.remove().stream().filter(here).toList(),
                        edit.add().stream().filter(here).toList()))
            .filter(edit -> !edit.remove().isEmpty() || !edit.add().isEmpty())
            .toList();
    OWLOntology annotations = annotations(ontology, local);
    BiFunction<String, List<Edit>, String> editing =
        (text, within) -> {
          var editor =
              new TextEditor(
                  text,
                  dialect,
                  axioms -> Renderings.scratch(axioms, syntax, ontology.prefixes(file)),
                  annotations);
          within.forEach(editor::apply);
          return editor.text();
        };
    // An edit on its own gets the whole text, in which its statements may lie anywhere.
    String edited =
        edits.size() == 1
            ? editing.apply(plain, local)
            : new Excerpts(plain, dialect).edited(local, editing);
    return lineEnds.apply(edited).getBytes(UTF_8);
  }

  /**
   * Those of the entities that the edits name. To index the whole ontology would take far longer.
   */
  private static OWLOntology annotations(LoadedOntology ontology, List<Edit> edits) {
    Set<IRI> named =
        axioms(edits).stream()
            .flatMap(OWLAxiom::signature)
            .map(OWLEntity::getIRI)
            .collect(Collectors.toSet());
    return Axioms.ontology(
        ontology.axioms().stream()
            .filter(
                axiom ->
                    axiom instanceof OWLAnnotationAssertionAxiom assertion
                        && assertion.getSubject() instanceof IRI subject
                        && named.contains(subject))
            .toList());
  }

  private static List<OWLAxiom> axioms(List<Edit> edits) {
    return edits.stream()
        .flatMap(edit -> Stream.concat(edit.remove().stream(), edit.add().stream()))
        .toList();
  }

  private static Set<OWLAxiom> meaning(LoadedOntology ontology) {
    return ontology.axioms().stream()
        .filter(axiom -> !axiom.isOfType(AxiomType.DECLARATION))
        .collect(Collectors.toCollection(HashSet::new));
  }
}
