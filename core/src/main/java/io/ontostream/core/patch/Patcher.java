package io.ontostream.core.patch;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import io.ontostream.core.ontology.LoadedOntology;
import io.ontostream.core.ontology.Loader;
import io.ontostream.core.ontology.Position;
import io.ontostream.core.ontology.ProjectFiles;
import io.ontostream.core.ontology.UnusableInputException;
import io.ontostream.core.ontology.syntax.Syntax;
import io.ontostream.core.review.Edit;
import io.ontostream.core.revision.Owners;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.semanticweb.owlapi.model.AxiomType;
import org.semanticweb.owlapi.model.OWLAxiom;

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

  private Patcher() {}

  /** Empty where the syntax, the encoding or the layout of a file allows no such patch. */
  public static Optional<Version> apply(Version before, Edit edit) {
    Set<String> touched = new TreeSet<>();
    for (OWLAxiom axiom : Iterables.concat(edit.remove(), edit.add())) {
      Optional<String> file = file(before.ontology(), axiom);
      if (file.isEmpty()) {
        return Optional.empty();
      }
      touched.add(file.get());
    }
    SortedMap<String, byte[]> contents = new TreeMap<>(before.files().files());
    for (String file : touched) {
      contents.computeIfPresent(
          file, (name, bytes) -> patched(before.ontology(), name, bytes, edit));
    }
    Set<OWLAxiom> expected = meaning(before.ontology());
    edit.remove().forEach(expected::remove);
    expected.addAll(edit.add());
    try {
      return Optional.of(Version.of(new ProjectFiles(contents, before.files().roots())))
          .filter(after -> meaning(after.ontology()).equals(expected));
    } catch (UnusableInputException unreadable) {
      return Optional.empty();
    }
  }

  /** The file that states an axiom or its subject. A term of an import has none to edit. */
  private static Optional<String> file(LoadedOntology ontology, OWLAxiom axiom) {
    return Owners.of(axiom).stream()
        .filter(ontology.ownTerms()::contains)
        .flatMap(term -> Stream.ofNullable(ontology.position(term, axiom)))
        .map(Position::file)
        .findFirst();
  }

  private static byte[] patched(LoadedOntology ontology, String file, byte[] bytes, Edit edit) {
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
    TextEditor editor =
        new TextEditor(
            plain,
            dialect,
            axioms -> Renderings.scratch(axioms, syntax, ontology.prefixes(file)),
            ontology.merged());
    Predicate<OWLAxiom> here = axiom -> file(ontology, axiom).equals(Optional.of(file));
    List<OWLAxiom> removed = edit.remove().stream().filter(here).toList();
    Lists.reverse(edit.add()).stream().filter(here).forEach(axiom -> editor.add(axiom, removed));
    removed.forEach(editor::remove);
    return lineEnds.apply(editor.text()).getBytes(UTF_8);
  }

  private static Set<OWLAxiom> meaning(LoadedOntology ontology) {
    return ontology
        .merged()
        .axioms()
        .filter(axiom -> !axiom.isOfType(AxiomType.DECLARATION))
        .collect(Collectors.toCollection(HashSet::new));
  }
}
