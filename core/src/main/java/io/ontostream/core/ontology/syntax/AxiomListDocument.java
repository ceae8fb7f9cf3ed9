package io.ontostream.core.ontology.syntax;

import com.google.common.base.Strings;
import com.google.common.base.Suppliers;
import com.google.common.base.Throwables;
import io.ontostream.core.ontology.axioms.AxiomCollector;
import io.ontostream.core.ontology.document.Declarations;
import io.ontostream.core.ontology.document.Document;
import io.ontostream.core.ontology.document.ExactSourceMap;
import io.ontostream.core.ontology.document.Source;
import io.ontostream.core.ontology.document.SourceMap;
import io.ontostream.core.ontology.document.Subjects;
import io.ontostream.core.ontology.input.Position;
import io.ontostream.core.ontology.input.UnusableInputException;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.semanticweb.owlapi.io.OWLParser;
import org.semanticweb.owlapi.io.OWLParserException;
import org.semanticweb.owlapi.io.StringDocumentSource;
import org.semanticweb.owlapi.model.IRI;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLEntity;

/**
 * A file that lists one axiom after another: functional syntax or OWL/XML. The parser gives them in
 * the file's order, so the nth axiom stands where the scanner saw the nth form.
 */
final class AxiomListDocument implements Document {
  private static final Pattern UNEXPECTED =
      Pattern.compile("Encountered unexpected token: ?(\".*\"|<EOF>)[\\s\\S]*?at line (\\d+)");

  private final Source source;
  private final Header header;
  private final List<Position> forms;
  private final AxiomCollector collector = new AxiomCollector();
  private final Supplier<List<OWLAxiom>> axioms;

  AxiomListDocument(
      Source source, String text, Header header, List<Position> forms, OWLParser parser) {
    this.source = source;
    this.header = header;
    this.forms = forms;
    this.axioms = Suppliers.memoize(() -> parse(parser, text));
  }

  @Override
  public Header header() {
    return header;
  }

  @Override
  public Collection<OWLEntity> declarations() {
    return Declarations.in(axioms.get());
  }

  @Override
  public Content read(Declarations known) {
    List<OWLAxiom> listed = axioms.get();
    var outline = new ExactSourceMap(new HashMap<>(), new HashMap<>());
    IRI previous = null;
    int runStart = 0;
    for (int index = 0; index < Math.min(listed.size(), forms.size()); index++) {
      Position form = forms.get(index);
      outline.axioms().putIfAbsent(listed.get(index).getAxiomWithoutAnnotations(), form);
      IRI subject = Subjects.first(listed.get(index));
      if (subject != null) {
        runStart = subject.equals(previous) ? runStart : form.line();
        outline.terms().merge(subject, source.at(runStart, form.endLine()), SourceMap::longer);
      }
      previous = subject;
    }
    for (int index = 0; index < Math.min(listed.size(), forms.size()); index++) {
      for (IRI subject : Subjects.all(listed.get(index))) {
        outline.terms().putIfAbsent(subject, forms.get(index));
      }
    }
    return new Content(listed, collector.header(), outline, List.of());
  }

  private List<OWLAxiom> parse(OWLParser parser, String text) {

    try {
      parser.parse(
          new StringDocumentSource(text, IRI.create(Source.BASE), null, null),
          collector.target(),
          collector.getOntologyLoaderConfiguration());
      return collector.drain();
    } catch (RuntimeException e) {
      // These parsers report some faults with whatever exception their code ran into.
      throw failure(e, collector.drain().size());
    }
  }

  private UnusableInputException failure(RuntimeException failure, int axiomsRead) {
    String reason = Throwables.getRootCause(failure).getMessage();
    Matcher unexpected = UNEXPECTED.matcher(Strings.nullToEmpty(reason));
    if (unexpected.find()) {
      return source.error(
          Integer.parseInt(unexpected.group(2)), "did not expect " + unexpected.group(1));
    }
    if (failure instanceof OWLParserException located && located.getLineNumber() > 0) {
      return source.error(located.getLineNumber(), reason);
    }
    return source.error(axiomsRead < forms.size() ? forms.get(axiomsRead).line() : 1, reason);
  }
}
