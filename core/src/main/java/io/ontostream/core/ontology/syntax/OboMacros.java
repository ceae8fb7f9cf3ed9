package io.ontostream.core.ontology.syntax;

import static io.ontostream.core.ontology.axioms.Axioms.FACTORY;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.obolibrary.oboformat.model.Clause;
import org.obolibrary.oboformat.model.Frame;
import org.semanticweb.owlapi.model.IRI;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLClass;
import org.semanticweb.owlapi.model.OWLClassExpression;

/**
 * The lines of an OBO header that give a logical meaning to the cross-references of an id space.
 */
final class OboMacros {
  private static final String START = "treat-xrefs-as-";

  /** These describe the other ontology's term, which a review of this one does not judge. */
  static final List<String> ABOUT_OTHERS =
      List.of(START + "has-subclass", START + "reverse-genus-differentia");

  private record Macro(String kind, List<String> words) {}

  private final List<Macro> macros = new ArrayList<>();

  OboMacros(Frame header) {
    for (Clause clause : header.getClauses()) {
      if (clause.getTag().startsWith(START)) {
        macros.add(new Macro(clause.getTag().substring(START.length()), words(clause)));
      }
    }
  }

  /** The words of a header's line, whether the parser split them or not. */
  static List<String> words(Clause clause) {
    return clause.getValues().stream()
        .flatMap(
            value ->
                Splitter.on(CharMatcher.whitespace())
                    .omitEmptyStrings()
                    .splitToStream(value.toString()))
        .toList();
  }

  /** What a term's cross-reference to an id says. */
  List<OWLAxiom> expand(OWLClass term, String id, Function<String, IRI> iris) {
    List<OWLAxiom> axioms = new ArrayList<>();
    for (Macro macro : macros) {
      List<String> words = macro.words();
      if (words.isEmpty() || !id.startsWith(words.get(0) + ":")) {
        continue;
      }
      OWLClass other = FACTORY.getOWLClass(iris.apply(id));
      if (macro.kind().equals("equivalent")) {
        axioms.add(FACTORY.getOWLEquivalentClassesAxiom(term, other));
      } else if (macro.kind().equals("is_a")) {
        axioms.add(FACTORY.getOWLSubClassOfAxiom(term, other));
      } else if (macro.kind().equals("relationship") && words.size() > 1) {
        axioms.add(FACTORY.getOWLSubClassOfAxiom(term, some(iris.apply(words.get(1)), other)));
      } else if (macro.kind().equals("genus-differentia") && words.size() > 2) {
        OWLClassExpression differentia =
            some(iris.apply(words.get(1)), FACTORY.getOWLClass(iris.apply(words.get(2))));
        axioms.add(
            FACTORY.getOWLEquivalentClassesAxiom(
                term, FACTORY.getOWLObjectIntersectionOf(other, differentia)));
      }
    }
    return axioms;
  }

  private static OWLClassExpression some(IRI relation, OWLClass filler) {
    return FACTORY.getOWLObjectSomeValuesFrom(FACTORY.getOWLObjectProperty(relation), filler);
  }
}
