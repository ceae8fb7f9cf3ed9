package io.ontostream.core.answering;

import static java.util.stream.Collectors.joining;

import io.ontostream.core.answering.search.Entry;
import io.ontostream.core.answering.terms.Named;
import io.ontostream.core.answering.terms.TermIndex;
import io.ontostream.events.Answer;
import io.ontostream.events.AnswerOrigin;
import io.ontostream.events.AnswerStatus;
import io.ontostream.events.Passage;
import io.ontostream.events.PassageKind;
import io.ontostream.events.Query;
import io.ontostream.events.Source;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.semanticweb.owlapi.model.OWLEntity;

/** Words an answer, or a refusal, for the operator who reads it. */
final class Replies {
  private static final int MAX_SHOWN_CITATIONS = 12;

  private final TermIndex terms;
  private final Function<Source, List<List<Entry>>> findQuote;

  Replies(TermIndex terms, Function<Source, List<List<Entry>>> findQuote) {
    this.terms = terms;
    this.findQuote = findQuote;
  }

  /** Shows each quoted sentence whole, so that no "not" or condition is cut from it. */
  Answer answered(Query query, Draft draft) {
    List<String> lines = new ArrayList<>();
    List<OWLEntity> cited =
        draft.terms().stream().flatMap(iri -> terms.find(iri).stream()).toList();
    lines.add((draft.answer() + " " + citations(cited)).strip());
    if (!draft.explanation().isBlank()) {
      lines.add(draft.explanation().strip());
    }
    Set<Integer> shown = new HashSet<>();
    for (Source source : draft.sources()) {
      String sentences =
          findQuote.apply(source).get(0).stream()
              .filter(entry -> shown.add(entry.id()))
              .map(Entry::passage)
              .map(Replies::inContext)
              .collect(joining(" "));
      if (!sentences.isEmpty()) {
        lines.add("“" + sentences + "” (" + place(source) + ")");
      }
    }
    Answer answer = reply(query, AnswerStatus.ANSWERED, String.join("\n", lines));
    answer.setAnswer(draft.answer());
    answer.setTerms(draft.terms());
    answer.setSources(draft.sources());
    answer.setAxioms(draft.axioms());
    answer.setOrigin(draft.origin());
    return answer;
  }

  Answer declined(Query query, String reason, List<Named> named, @Nullable Source nearest) {
    List<OWLEntity> near =
        named.stream().map(Named::term).filter(OWLEntity::isOWLClass).distinct().toList();
    String text = reason;
    if (!near.isEmpty()) {
      text += " Nearest terms: " + near.stream().map(terms::label).collect(joining(", ")) + ".";
    }
    if (nearest != null) {
      text +=
          "\nNearest passage, not an answer: “" + nearest.getQuote() + "” (" + place(nearest) + ")";
    }
    Answer answer = reply(query, AnswerStatus.DECLINED, text);
    answer.setNearest(nearest);
    answer.setNearestTerms(near.stream().map(OWLEntity::toStringID).toList());
    return answer;
  }

  private String citations(List<OWLEntity> cited) {
    return cited.stream().limit(MAX_SHOWN_CITATIONS).map(terms::citation).collect(joining(" "));
  }

  /** A row means nothing without its column names. */
  private static String inContext(Passage passage) {
    boolean named = passage.getCells().stream().anyMatch(cell -> !cell.getColumn().isEmpty());
    return passage.getKind() == PassageKind.ROW && named
        ? passage.getCells().stream()
            .map(cell -> cell.getColumn() + ": " + cell.getValue())
            .collect(joining("; ", "", "."))
        : passage.getText();
  }

  private static String place(Source source) {
    return source.getDocument() + (source.getPage() == null ? "" : ", page " + source.getPage());
  }

  private static Answer reply(Query query, AnswerStatus status, String text) {
    return new Answer(
        query.getId(),
        query.getProject(),
        0L,
        Queries.words(query),
        status,
        "",
        text,
        List.of(),
        List.of(),
        List.of(),
        null,
        List.of(),
        AnswerOrigin.NONE,
        null);
  }
}
