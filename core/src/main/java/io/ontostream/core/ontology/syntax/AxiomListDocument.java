package io.ontostream.core.ontology.syntax;

import com.google.common.base.Strings;
import com.google.common.base.Suppliers;
import com.google.common.base.Throwables;
import com.google.common.collect.Lists;
import io.ontostream.core.ontology.axioms.AxiomCollector;
import io.ontostream.core.ontology.axioms.Axioms;
import io.ontostream.core.ontology.document.Declarations;
import io.ontostream.core.ontology.document.Document;
import io.ontostream.core.ontology.document.ExactSourceMap;
import io.ontostream.core.ontology.document.Memo;
import io.ontostream.core.ontology.document.Pieces;
import io.ontostream.core.ontology.document.Source;
import io.ontostream.core.ontology.document.SourceMap;
import io.ontostream.core.ontology.document.Subjects;
import io.ontostream.core.ontology.input.Position;
import io.ontostream.core.ontology.input.UnusableInputException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.semanticweb.owlapi.io.OWLParser;
import org.semanticweb.owlapi.io.OWLParserException;
import org.semanticweb.owlapi.io.StringDocumentSource;
import org.semanticweb.owlapi.model.IRI;
import org.semanticweb.owlapi.model.OWLAnnotation;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLEntity;

/**
 * A file that lists one axiom after another: functional syntax or OWL/XML. The parser gives them in
 * the file's order, so the nth axiom stands where the scanner saw the nth form.
 */
final class AxiomListDocument implements Document {
  private static final Pattern UNEXPECTED =
      Pattern.compile("Encountered unexpected token: ?(\".*\"|<EOF>)[\\s\\S]*?at line (\\d+)");

  /** The axioms, where each stands, and the ontology's own annotations. */
  private record Listing(
      List<OWLAxiom> axioms, List<Position> forms, List<OWLAnnotation> annotations) {}

  /** A piece's listing, which is empty where its anonymous individuals may be another's too. */
  private record Alone(Header header, Optional<Listing> listing) {}

  private final Source source;
  private final Header header;
  private final Supplier<Listing> listing;

  AxiomListDocument(
      Source source, String text, Header header, List<Position> forms, OWLParser parser) {
    this.source = source;
    this.header = header;
    this.listing = Suppliers.memoize(() -> parse(parser, text, forms));
  }

  private AxiomListDocument(Source source, Header header, Listing listing) {
    this.source = source;
    this.header = header;
    this.listing = Suppliers.ofInstance(listing);
  }

  /** Empty where the file must be read whole, which also gives any error its true place. */
  static Optional<Document> of(Source file, Pieces pieces, Memo memo) {
    List<Alone> read;
    try {
      read =
          pieces.all().parallelStream()
              .map(pieces::alone)
              .map(piece -> memo.get(piece, Alone.class, () -> alone(piece)))
              .toList();
    } catch (UnusableInputException reportedByTheWhole) {
      return Optional.empty();
    }
    var whole = new Listing(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
    for (int index = 0; index < read.size(); index++) {
      Listing piece = read.get(index).listing().orElse(null);
      if (piece == null
          || (index > 0
              && !(piece.annotations().isEmpty()
                  && read.get(index).header().imports().isEmpty()))) {
        return Optional.empty();
      }
      whole.axioms().addAll(piece.axioms());
      whole.forms().addAll(Lists.transform(piece.forms(), pieces.all().get(index)::inFile));
      whole.annotations().addAll(piece.annotations());
    }
    return Optional.of(new AxiomListDocument(file, read.get(0).header(), whole));
  }

  private static Alone alone(Source piece) {
    AxiomListDocument document = FunctionalScanner.scan(piece);
    return new Alone(
        document.header,
        Optional.of(document.listing.get())
            .filter(
                listed ->
                    listed.axioms().size() == listed.forms().size()
                        && listed.axioms().stream().noneMatch(Axioms::hasAnonymousIndividual)));
  }

  @Override
  public Header header() {
    return header;
  }

  @Override
  public Collection<OWLEntity> declarations() {
    return Declarations.in(listing.get().axioms());
  }

  @Override
  public Content read(Declarations known) {
    List<OWLAxiom> listed = listing.get().axioms();
    List<Position> forms = listing.get().forms();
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
    return new Content(listed, listing.get().annotations(), outline, List.of());
  }

  private Listing parse(OWLParser parser, String text, List<Position> forms) {
    var collector = new AxiomCollector();

    try {
      parser.parse(
          new StringDocumentSource(text, IRI.create(Source.BASE), null, null),
          collector.target(),
          collector.getOntologyLoaderConfiguration());
      return new Listing(collector.drain(), forms, collector.header());
    } catch (RuntimeException e) {
      // These parsers report some faults with whatever exception their code ran into.
      int read = collector.drain().size();
      throw failure(e, read < forms.size() ? forms.get(read).line() : 1);
    }
  }

  private UnusableInputException failure(RuntimeException failure, int nextLine) {
    String reason = Throwables.getRootCause(failure).getMessage();
    Matcher unexpected = UNEXPECTED.matcher(Strings.nullToEmpty(reason));
    if (unexpected.find()) {
      return source.error(
          Integer.parseInt(unexpected.group(2)), "did not expect " + unexpected.group(1));
    }
    if (failure instanceof OWLParserException located && located.getLineNumber() > 0) {
      return source.error(located.getLineNumber(), reason);
    }
    return source.error(nextLine, reason);
  }
}
