package io.ontostream.core.ontology;

import io.ontostream.core.finding.Code;
import io.ontostream.core.finding.Defect;
import io.ontostream.core.ontology.document.Document;
import io.ontostream.core.ontology.document.Remark;
import io.ontostream.core.ontology.input.Position;
import java.util.List;
import org.semanticweb.owlapi.model.IRI;
import org.semanticweb.owlapi.model.OWLAnnotation;

/**
 * What a judged file says of its ontology.
 *
 * @param iris the ontology's IRI and then its version IRI, as far as it has them
 * @param unread what it says that became no axiom, so that a diff can show an edit of that too
 * @param top whether no other file of the project imports it
 */
public record OntologyHeader(
    String file,
    int line,
    List<String> iris,
    List<String> imports,
    List<OWLAnnotation> annotations,
    List<String> unread,
    boolean top) {
  static OntologyHeader of(
      String file, Document.Header header, Document.Content content, boolean top) {
    Position stated =
        header.iris().isEmpty() ? null : content.outline().term(IRI.create(header.iris().get(0)));
    return new OntologyHeader(
        file,
        stated == null ? 1 : stated.line(),
        List.copyOf(header.iris()),
        List.copyOf(header.imports().keySet()),
        content.annotations(),
        content.remarks().stream()
            .map(Remark::defect)
            .filter(defect -> defect.codes().contains(Code.NOT_UNDERSTOOD))
            .map(Defect::message)
            .toList(),
        top);
  }
}
