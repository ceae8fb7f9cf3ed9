package io.ontostream.core.ontology.syntax;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Suppliers;
import com.google.common.base.Throwables;
import io.ontostream.core.ontology.AxiomCollector;
import io.ontostream.core.ontology.Position;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.obolibrary.obo2owl.OWLAPIObo2Owl;
import org.obolibrary.oboformat.model.Clause;
import org.obolibrary.oboformat.model.Frame;
import org.obolibrary.oboformat.model.OBODoc;
import org.semanticweb.owlapi.model.IRI;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLClass;
import org.semanticweb.owlapi.model.OWLClassExpression;
import org.semanticweb.owlapi.model.OWLEntity;
import org.semanticweb.owlapi.model.OWLNamedObject;
import org.semanticweb.owlapi.model.OWLObjectProperty;

/** A file in OBO format, translated as the OWL API does it. */
final class OboDocument implements Document {
  private static final String LIBRARY = "http://purl.obolibrary.org/obo/";
  private static final Pattern HEADER_TAG =
      Pattern.compile("\\s*(ontology|import):\\s*([^\\s!{]+)");

  private final Source source;
  private final Supplier<Content> content = Suppliers.memoize(this::translate);

  OboDocument(Source source) {
    this.source = source;
  }

  @Override
  public Header header() {
    var header = new Header();
    List<String> lines =
        source.text().lines().takeWhile(line -> !line.strip().startsWith("[")).toList();
    for (int index = 0; index < lines.size(); index++) {
      Matcher tag = HEADER_TAG.matcher(lines.get(index));
      if (tag.lookingAt()) {
        String value = tag.group(2);
        String iri =
            value.contains(":") || Syntax.isOntologyName(value) ? value : LIBRARY + value + ".owl";
        if (tag.group(1).equals("import")) {
          header.imports().put(iri, index + 1);
        } else {
          header.iris().add(iri);
        }
      }
    }
    return header;
  }

  @Override
  public Collection<OWLEntity> declarations() {
    return Declarations.in(content.get().axioms());
  }

  @Override
  public Content read(Declarations known) {
    return content.get();
  }

  private Content translate() {
    OboStanzas parsed = new OboStanzas(source).parse();
    dropUnusedIds(parsed.document);
    Frame header = requireNonNull(parsed.document.getHeaderFrame());
    header.setClauses(
        header.getClauses().stream().filter(clause -> !clause.getTag().equals("import")).toList());
    var collector = new AxiomCollector();
    var translator = new Translator(collector, parsed);
    try {
      translator.convert(parsed.document, collector.target());
    } catch (RuntimeException e) {
      throw source.error(translator.line, Throwables.getRootCause(e).getMessage());
    }
    return new Content(collector.drain(), translator.outline, parsed.remarks);
  }

  /**
   * An id would only repeat the IRI. An alternative id becomes a retired class, which matters only
   * where an axiom uses it.
   */
  private static void dropUnusedIds(OBODoc document) {
    Set<Object> used = new HashSet<>();
    for (Frame frame : document.getTermFrames()) {
      for (Clause clause : frame.getClauses()) {
        if (isLogical(clause)) {
          used.addAll(clause.getValues());
        }
      }
    }
    for (Frame frame : document.getTermFrames()) {
      frame.setClauses(
          frame.getClauses().stream()
              .filter(clause -> !clause.getTag().equals("id"))
              .filter(
                  clause -> !clause.getTag().equals("alt_id") || used.contains(clause.getValue()))
              .toList());
    }
  }

  private static boolean isLogical(Clause clause) {
    return switch (clause.getTag()) {
      case "is_a",
          "relationship",
          "intersection_of",
          "union_of",
          "equivalent_to",
          "disjoint_from" ->
          true;
      default -> false;
    };
  }

  /** Notes which clause each axiom comes from. */
  private final class Translator extends OWLAPIObo2Owl {
    final ExactOutline outline = new ExactOutline(new HashMap<>(), new HashMap<>());
    private final OboStanzas parsed;
    private final Map<String, IRI> iris = new HashMap<>();
    int line = 1;

    Translator(AxiomCollector collector, OboStanzas parsed) {
      super(collector);
      this.parsed = parsed;
    }

    @Override
    public OWLClassExpression trTermFrame(Frame frame) {
      enter(frame);
      return super.trTermFrame(frame);
    }

    @Override
    public @Nullable OWLNamedObject trTypedefFrame(Frame frame) {
      enter(frame);
      return super.trTypedefFrame(frame);
    }

    @Override
    protected @Nullable OWLAxiom trTermClause(OWLClass term, String tag, Clause clause) {
      OWLAxiom axiom = super.trTermClause(term, tag, clause);
      return isLogical(clause) || tag.equals("def") ? place(axiom, List.of(clause)) : axiom;
    }

    @Override
    protected @Nullable OWLAxiom trTypedefClause(
        OWLObjectProperty property, String tag, Clause clause) {
      return place(super.trTypedefClause(property, tag, clause), List.of(clause));
    }

    @Override
    protected @Nullable OWLAxiom trIntersectionOf(OWLClass term, Collection<Clause> clauses) {
      return place(super.trIntersectionOf(term, clauses), clauses);
    }

    @Override
    protected @Nullable OWLAxiom trUnionOf(OWLClass term, Collection<Clause> clauses) {
      return place(super.trUnionOf(term, clauses), clauses);
    }

    /** The inherited cache is small, and costs more than it saves. */
    @Override
    public IRI oboIdToIRI(String id, boolean inOboInOwl) {
      IRI iri = inOboInOwl ? null : iris.get(id);
      if (iri == null) {
        iri = loadOboToIRI(id, inOboInOwl);
        if (!inOboInOwl) {
          iris.put(id, iri);
        }
      }
      return iri;
    }

    private void enter(Frame frame) {
      Position stanza = parsed.stanzas.get(frame.getId());
      if (stanza != null) {
        line = stanza.line();
        outline.terms().put(oboIdToIRI(frame.getId()), stanza);
      }
    }

    private @Nullable OWLAxiom place(@Nullable OWLAxiom axiom, Collection<Clause> clauses) {
      if (axiom != null) {
        IntSummaryStatistics lines = new IntSummaryStatistics();
        clauses.forEach(clause -> lines.accept(parsed.lines.getOrDefault(clause, line)));
        outline
            .axioms()
            .putIfAbsent(
                axiom.getAxiomWithoutAnnotations(), source.at(lines.getMin(), lines.getMax()));
      }
      return axiom;
    }
  }
}
