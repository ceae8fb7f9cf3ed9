package io.ontostream.core.answering.extract;

import static java.util.Comparator.comparingDouble;

import com.google.common.collect.Lists;
import io.ontostream.core.answering.search.Entry;
import io.ontostream.core.answering.search.Inquiry;
import io.ontostream.core.answering.search.Keyword;
import io.ontostream.core.answering.statements.Reading;
import io.ontostream.core.answering.terms.Named;
import io.ontostream.core.answering.terms.TermIndex;
import io.ontostream.core.text.Stems;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.semanticweb.owlapi.model.OWLEntity;

/** Chooses the few terms that a question and its answer are about. */
public final class Citations {
  private static final int MAX_TERMS = 3;

  private Citations() {}

  /**
   * The units, and then the narrowest classes that the question names or shares a word with. Where
   * there is none, the first that the passage or its headings name.
   */
  public static List<OWLEntity> choose(Reading reading, Entry entry) {
    Inquiry inquiry = reading.inquiry();
    TermIndex terms = reading.scope().holdings().terms();
    Set<OWLEntity> chosen = new LinkedHashSet<>();
    reading
        .scope()
        .unitsOf(entry.manual())
        .forEach(unit -> terms.find(unit.iri()).ifPresent(chosen::add));
    List<OWLEntity> asked = classes(inquiry.named(), terms);
    List<OWLEntity> said =
        classes(terms.link(entry.passage().getText() + ". " + entry.nearestHeading()), terms);
    List<OWLEntity> central =
        Stream.concat(
                asked.stream(), said.stream().filter(term -> askedShare(term, inquiry, terms) > 0))
            .distinct()
            .sorted(
                comparingDouble((OWLEntity term) -> askedShare(term, inquiry, terms)).reversed())
            .toList();
    central.stream()
        .filter(
            term ->
                central.stream()
                    .noneMatch(
                        other ->
                            !other.equals(term) && terms.taxonomy().lineage(other).contains(term)))
        .limit(Math.max(1, MAX_TERMS - chosen.size()))
        .forEach(chosen::add);
    if (chosen.isEmpty()) {
      Stream.concat(
              said.stream(),
              classes(
                  terms.link(String.join(". ", Lists.reverse(entry.passage().getHeadings()))),
                  terms)
                  .stream())
          .limit(1)
          .forEach(chosen::add);
    }
    return List.copyOf(chosen);
  }

  /** The classes that a query's words name, for a refusal to point to. */
  public static List<OWLEntity> classes(List<Named> named, TermIndex terms) {
    return named.stream()
        // In "water hammer", "water" only qualifies the next word.
        .filter(
            name ->
                terms.label(name.term()).contains(" ")
                    || named.stream()
                        .noneMatch(
                            next -> next.start() == name.end() + 1 && next.term().isOWLClass()))
        .map(Named::term)
        .filter(term -> term.isOWLClass() && !terms.vocabulary().isDeprecated(term))
        .distinct()
        .toList();
  }

  private static double askedShare(OWLEntity term, Inquiry inquiry, TermIndex terms) {
    Stems label = Stems.of(terms.label(term));
    return inquiry.share(
        keyword -> keyword.role() != Keyword.Role.LIGHT && keyword.isMeantIn(label));
  }
}
