package io.ontostream.core.ontology.syntax;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Throwables;
import com.google.common.collect.Interner;
import com.google.common.collect.Interners;
import io.ontostream.core.finding.Code;
import io.ontostream.core.finding.Defect;
import io.ontostream.core.ontology.axioms.AxiomCollector;
import io.ontostream.core.ontology.document.ExactSourceMap;
import io.ontostream.core.ontology.document.Remark;
import io.ontostream.core.ontology.document.Source;
import io.ontostream.core.ontology.input.Position;
import io.ontostream.events.Severity;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.obolibrary.obo2owl.OWLAPIObo2Owl;
import org.obolibrary.oboformat.model.Clause;
import org.obolibrary.oboformat.model.Frame;
import org.obolibrary.oboformat.model.OBODoc;
import org.obolibrary.oboformat.model.Xref;
import org.semanticweb.owlapi.model.IRI;
import org.semanticweb.owlapi.model.OWLAnnotation;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLClass;
import org.semanticweb.owlapi.model.OWLClassExpression;
import org.semanticweb.owlapi.model.OWLNamedObject;
import org.semanticweb.owlapi.model.OWLObjectProperty;

/**
 * OBO text, translated as the OWL API does it.
 *
 * @param used the ids that its logical clauses name
 * @param alternatives its terms' alternative ids
 */
record OboTranslation(
    List<OWLAxiom> axioms,
    List<OWLAnnotation> annotations,
    ExactSourceMap outline,
    List<Remark> remarks,
    Set<Object> used,
    Set<Object> alternatives) {
  static OboTranslation of(Source source) {
    return translate(source, false);
  }

  /** Leaves out what the header and the relations say, though they guide the translation. */
  static OboTranslation ofTerms(Source source) {
    return translate(source, true);
  }

  private static OboTranslation translate(Source source, boolean termsOnly) {
    OboStanzas parsed = new OboStanzas(source).parse();
    Set<Object> used = values(parsed.document, OboTranslation::isLogical);
    Set<Object> alternatives = values(parsed.document, clause -> clause.getTag().equals("alt_id"));

    Frame header = requireNonNull(parsed.document.getHeaderFrame());
    header.setClauses(
        header.getClauses().stream().filter(clause -> !clause.getTag().equals("import")).toList());
    var collector = new AxiomCollector();
    var translator = new Translator(source, collector, parsed, used, termsOnly);
    try {
      translator.convert(parsed.document, collector.target());
    } catch (RuntimeException e) {
      throw source.error(translator.line, Throwables.getRootCause(e).getMessage());
    }
    return new OboTranslation(
        collector.drain(),
        collector.header(),
        translator.outline,
        parsed.remarks,
        used,
        alternatives);
  }

  private static Set<Object> values(OBODoc document, Predicate<Clause> wanted) {
    Set<Object> values = new HashSet<>();
    for (Frame frame : document.getTermFrames()) {
      for (Clause clause : frame.getClauses()) {
        if (wanted.test(clause)) {
          values.addAll(clause.getValues());
        }
      }
    }
    return values;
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
  private static final class Translator extends OWLAPIObo2Owl {
    /** All pieces of a file use one object for a name, so that comparing two reads no text. */
    private static final Interner<IRI> SHARED = Interners.newWeakInterner();

    final ExactSourceMap outline = new ExactSourceMap(new HashMap<>(), new HashMap<>());
    private final Source source;
    private final AxiomCollector collector;
    private final OboStanzas parsed;
    private final Set<Object> used;
    private final Map<String, IRI> iris = new HashMap<>();
    private final Map<String, String> idSpaces = new HashMap<>();
    private final OboMacros macros;
    private boolean awaitingTerms;
    int line = 1;

    Translator(
        Source source,
        AxiomCollector collector,
        OboStanzas parsed,
        Set<Object> used,
        boolean termsOnly) {
      super(collector);
      this.source = source;
      this.collector = collector;
      this.awaitingTerms = termsOnly;
      this.parsed = parsed;
      this.used = used;
      Frame header = requireNonNull(parsed.document.getHeaderFrame());
      this.macros = new OboMacros(header);
      header.getClauses("idspace").stream()
          .map(OboMacros::words)
          .filter(words -> words.size() > 1)
          .forEach(words -> idSpaces.put(words.get(0), words.get(1)));
    }

    @Override
    public OWLClassExpression trTermFrame(Frame frame) {
      if (awaitingTerms) {
        awaitingTerms = false;
        collector.drain();
        outline.terms().clear();
        outline.axioms().clear();
      }
      enter(frame);
      frame.setClauses(
          frame.getClauses().stream().filter(clause -> !isSpareId(frame, clause)).toList());
      return super.trTermFrame(frame);
    }

    /**
     * An id would only repeat the IRI. An alternative id would become a retired class, which
     * matters only where an axiom uses it, so any other is only noted on its term.
     */
    private boolean isSpareId(Frame frame, Clause clause) {
      if (clause.getTag().equals("alt_id") && !used.contains(clause.getValue())) {
        add(trGenericClause(oboIdToIRI(frame.getId()), clause.getTag(), clause));
        return true;
      }
      return clause.getTag().equals("id");
    }

    @Override
    public @Nullable OWLNamedObject trTypedefFrame(Frame frame) {
      enter(frame);
      return super.trTypedefFrame(frame);
    }

    @Override
    protected @Nullable OWLAxiom trTermClause(OWLClass term, String tag, Clause clause) {
      if (tag.equals("xref") && clause.getValue() instanceof Xref xref) {
        macros
            .expand(term, xref.getIdref(), this::oboIdToIRI)
            .forEach(implied -> add(place(implied, List.of(clause))));
      }
      OWLAxiom axiom = super.trTermClause(term, tag, clause);
      return isLogical(clause) ? place(axiom, List.of(clause)) : axiom;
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
        int colon = id.indexOf(':');
        String space = colon < 0 ? null : idSpaces.get(id.substring(0, colon));
        iri =
            SHARED.intern(
                space == null
                    ? loadOboToIRI(id, inOboInOwl)
                    : IRI.create(space + id.substring(colon + 1)));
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
        IRI term = oboIdToIRI(frame.getId());
        outline.terms().put(term, stanza);
        List<Position> repeats = parsed.repeated.get(frame.getId());
        for (int index = 0; index < repeats.size(); index++) {
          String message =
              "An earlier stanza has the id %s too, so the two become one term. Give the newer one an id of its own."
                  .formatted(frame.getId());
          Defect defect =
              Defect.certain(Code.HOUSEKEEPING, Severity.WARNING, null, message)
                  .withVariant(index == 0 ? "" : "stanza " + index);
          parsed.remarks.add(new Remark(term, Remark.DUPLICATE_ID, defect, repeats.get(index)));
        }
      }
    }

    private @Nullable OWLAxiom place(@Nullable OWLAxiom axiom, Collection<Clause> clauses) {
      if (axiom != null) {
        IntSummaryStatistics lines = new IntSummaryStatistics();
        clauses.forEach(clause -> lines.accept(parsed.lines.getOrDefault(clause, line)));
        outline.add(axiom.getAxiomWithoutAnnotations(), source.at(lines.getMin(), lines.getMax()));
      }
      return axiom;
    }
  }
}
