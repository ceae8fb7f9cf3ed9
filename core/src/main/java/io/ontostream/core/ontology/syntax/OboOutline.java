package io.ontostream.core.ontology.syntax;

import com.google.common.base.Suppliers;
import io.ontostream.core.ontology.document.Source;
import io.ontostream.core.ontology.document.SourceMap;
import io.ontostream.core.ontology.input.Position;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.obolibrary.obo2owl.OWLAPIOwl2Obo;
import org.obolibrary.oboformat.parser.OBOFormatConstants;
import org.semanticweb.owlapi.model.IRI;
import org.semanticweb.owlapi.model.OWLAnnotationAssertionAxiom;
import org.semanticweb.owlapi.model.OWLAnnotationProperty;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLLiteral;

/** An OBO file's outline. Annotations are most of a file, so each is looked for only when asked. */
final class OboOutline implements SourceMap {
  private final Source source;
  private final SourceMap placed;
  private final Supplier<int[]> lineStarts = Suppliers.memoize(this::lineStarts);

  OboOutline(Source source, SourceMap placed) {
    this.source = source;
    this.placed = placed;
  }

  @Override
  public @Nullable Position term(IRI iri) {
    return placed.term(iri);
  }

  @Override
  public @Nullable Position axiom(OWLAxiom axiom) {
    Position known = placed.axiom(axiom);
    if (known != null
        || !(axiom instanceof OWLAnnotationAssertionAxiom assertion)
        || !(assertion.getSubject() instanceof IRI subject)) {
      return known;
    }
    Position stanza = term(subject);
    return stanza == null ? null : clause(stanza, assertion);
  }

  /** The line with the annotation's tag and value, or else the first with its tag. */
  private @Nullable Position clause(Position stanza, OWLAnnotationAssertionAxiom assertion) {
    String tag = tag(assertion.getProperty()) + ":";
    String value =
        assertion
            .literalValue()
            .map(OWLLiteral::getLiteral)
            .orElseGet(
                () -> assertion.getValue().toString().replaceFirst(".*[#/]", "").replace('_', ':'));
    int[] starts = lineStarts.get();
    Position found = null;
    for (int line = stanza.line(); line <= Math.min(stanza.endLine(), starts.length - 1); line++) {
      String text = source.text().substring(starts[line - 1], starts[line]).strip();
      if (text.startsWith(tag)) {
        String rest = text.substring(tag.length()).strip().replace("\\", "");
        if (rest.contains('"' + value + '"')
            || rest.equals(value)
            || rest.startsWith(value + " ")
            || rest.replace('_', ':').equals(value)) {
          return source.at(line, line);
        }
        found = found == null ? source.at(line, line) : found;
      }
    }
    return found;
  }

  private static String tag(OWLAnnotationProperty property) {
    if (property.toStringID().matches(".*#has\\w+Synonym")) {
      return "synonym";
    }
    String tag = OWLAPIOwl2Obo.owlObjectToTag(property);
    return tag == null || OBOFormatConstants.getTag(tag) == null ? "property_value" : tag;
  }

  private int[] lineStarts() {
    String text = source.text();
    IntStream.Builder starts = IntStream.builder().add(0);
    for (int end = text.indexOf('\n'); end >= 0; end = text.indexOf('\n', end + 1)) {
      starts.add(end + 1);
    }
    return starts.add(text.length()).build().toArray();
  }
}
