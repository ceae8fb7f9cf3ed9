package io.ontostream.core.ontology.patch;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Range;
import com.google.common.collect.TreeRangeSet;
import io.ontostream.core.finding.Edit;
import io.ontostream.core.ontology.Owners;
import io.ontostream.core.ontology.document.Subjects;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.semanticweb.owlapi.model.OWLEntity;

/**
 * Makes many edits to a long text. An editor parses all of its text at each step, so it is given
 * only the stretch that an edit concerns, between the file's head and its tail.
 */
final class Excerpts {
  /** A longer stretch, between two terms far apart, would swallow those of the other edits. */
  private static final int LONGEST = 50_000;

  private final String text;
  private final List<Part> parts;
  private final ListMultimap<String, Integer> bySubject = ArrayListMultimap.create();

  Excerpts(String text, Dialect dialect) {
    this.text = text;
    this.parts = dialect.parts(text);
    for (int index = 0; index < parts.size(); index++) {
      Part part = parts.get(index);
      for (String subject : part.subject().isEmpty() ? part.words() : Set.of(part.subject())) {
        bySubject.put(subject, index);
      }
    }
  }

  /** The text, after the editor has been given each stretch with the edits that lie in it. */
  String edited(List<Edit> edits, BiFunction<String, List<Edit>, String> editor) {
    if (parts.isEmpty()) {
      return editor.apply(text, edits);
    }
    Map<Boolean, List<Edit>> near =
        edits.stream()
            .collect(
                Collectors.partitioningBy(
                    edit -> span(edit).upperEndpoint() - span(edit).lowerEndpoint() <= LONGEST));
    return editor.apply(
        inStretches(near.getOrDefault(true, List.of()), editor),
        near.getOrDefault(false, List.of()));
  }

  private String inStretches(List<Edit> edits, BiFunction<String, List<Edit>, String> editor) {
    List<Range<Integer>> spans = edits.stream().map(this::span).toList();
    String head = text.substring(0, start(0));
    String tail = text.substring(parts.get(parts.size() - 1).block().end());
    StringBuilder edited = new StringBuilder(text.length());
    int copied = 0;
    for (Range<Integer> stretch : TreeRangeSet.create(spans).asRanges()) {
      List<Edit> within =
          IntStream.range(0, edits.size())
              .filter(index -> stretch.encloses(spans.get(index)))
              .mapToObj(edits::get)
              .toList();
      String before = text.substring(stretch.lowerEndpoint(), stretch.upperEndpoint());
      String after = editor.apply(head + before + tail, within);
      edited.append(text, copied, stretch.lowerEndpoint());
      edited.append(after, head.length(), Math.max(head.length(), after.length() - tail.length()));
      copied = stretch.upperEndpoint();
    }
    return edited.append(text, copied, text.length()).toString();
  }

  /** From the first statement about its terms to the last, with the blank nodes that follow. */
  private Range<Integer> span(Edit edit) {
    IntSummaryStatistics found =
        Stream.concat(edit.remove().stream(), edit.add().stream())
            .flatMap(
                axiom ->
                    axiom.isAnnotationAxiom()
                        ? Subjects.all(axiom).stream()
                        : Owners.of(axiom).stream().map(OWLEntity::getIRI))
            .flatMap(term -> bySubject.get(Part.localName(term.toString())).stream())
            .mapToInt(Integer::intValue)
            .summaryStatistics();
    int last = found.getCount() == 0 ? parts.size() - 1 : found.getMax();
    while (last + 1 < parts.size() && parts.get(last + 1).subject().isEmpty()) {
      last++;
    }
    return Range.closed(
        start(found.getCount() == 0 ? 0 : found.getMin()), parts.get(last).block().end());
  }

  /** Where the block before ends, since a statement is cut out with the white space before it. */
  private int start(int index) {
    return index > 0
        ? parts.get(index - 1).block().end()
        : text.substring(0, parts.get(0).block().start()).stripTrailing().length();
  }
}
