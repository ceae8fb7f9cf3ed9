package io.ontostream.core.revision;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Ascii;
import com.google.common.hash.Hashing;
import io.ontostream.core.ontology.Definition;
import io.ontostream.events.Detail;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.semanticweb.owlapi.model.HasIRI;
import org.semanticweb.owlapi.model.IRI;
import org.semanticweb.owlapi.model.OWLAnnotation;
import org.semanticweb.owlapi.model.OWLLiteral;
import org.semanticweb.owlapi.model.OWLObject;

/** Writes details with IRIs and no labels, so that a new label changes nothing that uses it. */
final class DetailText {
  /** Stands for the words of the term's definition. */
  static final String THE_DEFINITION = "…";

  /** In characters. Beside the rest of a term, they must fit in one Kafka record. */
  private static final int LONGEST_VALUE = 4000;

  private static final int MOST_OF_A_SUBJECT = 60_000;

  private static final Comparator<Detail> ORDER =
      Comparator.comparing(Detail::getProperty)
          .thenComparing(Detail::getValue)
          .thenComparing(Detail::getQualifiers);

  private DetailText() {}

  static Detail of(String property, String value, List<OWLAnnotation> notes) {
    return new Detail(property, shortened(value), shortened(notes(notes)));
  }

  static Detail of(
      String property,
      OWLObject value,
      List<OWLAnnotation> notes,
      @Nullable Definition definition) {
    String text = text(value);
    boolean defines = definition != null && definition.text().equals(text);
    return new Detail(
        property, defines ? THE_DEFINITION : shortened(text), shortened(tag(value) + notes(notes)));
  }

  /** An anonymous individual, by what is said of it. */
  static String nested(Stream<Detail> details) {
    return shortened(
        details
            .sorted(ORDER)
            .map(
                each ->
                    (each.getProperty().isEmpty() ? "" : "<" + each.getProperty() + ">: ")
                        + each.getValue()
                        + each.getQualifiers())
            .collect(joining("; ", "[", "]")));
  }

  /** In order, each once; or one that stands for all, where they are too many. */
  static List<Detail> fitted(Stream<Detail> details) {
    List<Detail> all = details.sorted(ORDER).distinct().toList();
    return size(all) <= MOST_OF_A_SUBJECT
        ? all
        : List.of(
            new Detail(
                "", all.size() + " statements, too many to show " + digest(all.toString()), ""));
  }

  static int size(List<Detail> details) {
    return details.stream()
        .mapToInt(
            each ->
                each.getProperty().length()
                    + each.getValue().length()
                    + each.getQualifiers().length())
        .sum();
  }

  static String digest(String text) {
    return "(" + Hashing.murmur3_128().hashUnencodedChars(text).toString().substring(0, 12) + ")";
  }

  private static String notes(List<OWLAnnotation> notes) {
    return notes.isEmpty()
        ? ""
        : notes.stream()
            .map(
                note ->
                    note.getProperty().getIRI().getShortForm()
                        + ": "
                        + text(note.getValue())
                        + tag(note.getValue())
                        + notes(note.annotationsAsList()))
            .sorted()
            .collect(joining("; ", " [", "]"));
  }

  private static String text(OWLObject value) {
    if (value instanceof OWLLiteral literal) {
      return literal.getLiteral();
    }
    return value instanceof IRI
        ? "<" + value + ">"
        : value instanceof HasIRI named ? "<" + named.getIRI() + ">" : "[]";
  }

  private static String tag(OWLObject value) {
    if (!(value instanceof OWLLiteral literal)) {
      return "";
    } else if (literal.hasLang()) {
      return " @" + literal.getLang();
    }
    boolean plain = literal.getDatatype().isString() || literal.isRDFPlainLiteral();
    return plain ? "" : " (" + literal.getDatatype().getIRI().getShortForm() + ")";
  }

  /** The digest shows an edit that lies past the cut. */
  private static String shortened(String text) {
    return text.length() <= LONGEST_VALUE
        ? text
        : Ascii.truncate(text, LONGEST_VALUE, "… ") + digest(text);
  }
}
