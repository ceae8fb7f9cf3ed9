package io.ontostream.core.ontology.project;

import static java.util.Objects.requireNonNullElse;

import com.google.common.collect.Range;
import com.google.common.collect.RangeSet;
import com.google.common.collect.TreeRangeSet;
import com.google.common.primitives.Ints;
import com.google.common.primitives.Longs;
import io.ontostream.core.finding.Code;
import io.ontostream.core.ontology.document.Declarations;
import io.ontostream.core.ontology.document.Document;
import io.ontostream.core.ontology.document.Memo;
import io.ontostream.core.ontology.input.UnusableInputException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import org.semanticweb.owlapi.model.OWLAnnotation;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLDatatypeDefinitionAxiom;
import org.semanticweb.owlapi.model.OWLDatatypeRestriction;
import org.semanticweb.owlapi.model.OWLFacetRestriction;
import org.semanticweb.owlapi.model.OWLLiteral;

/**
 * The numbers that a project has allotted to its editors, as Protégé reads them.
 *
 * @param prefix the IRI up to the number
 * @param digits how many a number has; 0 where the file does not say
 */
public record IdRanges(String file, String prefix, int digits, RangeSet<Long> allotted) {
  private static final String OBO = "http://purl.obolibrary.org/obo/";
  private static final String DIGITS = OBO + "IAO_0000596";
  private static final String IDS_FOR = OBO + "IAO_0000598";
  private static final String PREFIX = OBO + "IAO_0000599";

  static IdRanges read(FileTree tree, String file) {
    Document document = new Documents(tree, new Memo()).open(file).document();
    Document.Content content =
        document.read(new Declarations(new HashSet<>(document.declarations()), false));
    Map<String, String> header = new HashMap<>();
    for (OWLAnnotation annotation : content.annotations()) {
      header.put(
          annotation.getProperty().toStringID(),
          annotation
              .literalValue()
              .map(OWLLiteral::getLiteral)
              .orElse(annotation.getValue().toString()));
    }
    RangeSet<Long> allotted = TreeRangeSet.create();
    for (OWLAxiom axiom : content.axioms()) {
      if (axiom instanceof OWLDatatypeDefinitionAxiom range
          && range.getDataRange() instanceof OWLDatatypeRestriction bounds) {
        allotted.addAll(numbers(bounds));
      }
    }
    if (allotted.isEmpty() || !(header.containsKey(PREFIX) || header.containsKey(IDS_FOR))) {
      throw new UnusableInputException(
          Code.INVALID_SETTINGS, "It gives no prefix of ids, or no range.", file, null);
    }
    return new IdRanges(
        file,
        header.getOrDefault(PREFIX, OBO + header.get(IDS_FOR) + "_"),
        requireNonNullElse(Ints.tryParse(header.getOrDefault(DIGITS, "")), 0),
        allotted);
  }

  private static RangeSet<Long> numbers(OWLDatatypeRestriction bounds) {
    RangeSet<Long> numbers = TreeRangeSet.create(List.of(Range.<Long>all()));
    for (OWLFacetRestriction bound : bounds.facetRestrictionsAsList()) {
      Long limit = Longs.tryParse(bound.getFacetValue().getLiteral());
      if (limit != null) {
        switch (bound.getFacet()) {
          case MIN_INCLUSIVE -> numbers.remove(Range.lessThan(limit));
          case MIN_EXCLUSIVE -> numbers.remove(Range.atMost(limit));
          case MAX_INCLUSIVE -> numbers.remove(Range.greaterThan(limit));
          case MAX_EXCLUSIVE -> numbers.remove(Range.atLeast(limit));
          default -> {}
        }
      }
    }
    return numbers;
  }
}
