package io.ontostream.core.answering;

import static java.util.stream.Collectors.joining;

import io.ontostream.core.answering.search.Entry;
import io.ontostream.core.answering.search.ManualIndex;
import io.ontostream.core.answering.statements.Match;
import io.ontostream.core.answering.statements.Rows;
import io.ontostream.core.answering.terms.Named;
import io.ontostream.core.answering.terms.TermIndex;
import io.ontostream.core.ontology.axioms.Axioms;
import io.ontostream.core.query.Result;
import io.ontostream.core.text.Stems;
import io.ontostream.core.verbalising.Verbaliser;
import io.ontostream.events.Answer;
import io.ontostream.events.AnswerOrigin;
import io.ontostream.events.AnswerStatus;
import io.ontostream.events.Query;
import io.ontostream.events.Source;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.eclipse.rdf4j.model.Value;
import org.jspecify.annotations.Nullable;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLEntity;

/** Words an answer, or a refusal, for the operator who reads it. */
final class Replies {
  private static final int MAX_SHOWN_CITATIONS = 12;
  private static final int MAX_SHOWN_FACTS = 8;

  private final TermIndex terms;
  private final Supplier<ManualIndex> manuals;
  private final long revision;

  Replies(TermIndex terms, Supplier<ManualIndex> manuals, long revision) {
    this.terms = terms;
    this.manuals = manuals;
    this.revision = revision;
  }

  /** Shows each quoted sentence whole, so that no "not" or condition is cut from it. */
  Answer answered(Query query, Draft draft) {
    List<String> lines = new ArrayList<>();
    String said = draft.preface() + draft.answer();
    String citations =
        draft.terms().stream()
            .flatMap(iri -> terms.find(iri).stream())
            .limit(MAX_SHOWN_CITATIONS)
            .map(terms::citation)
            .collect(joining(" "));
    lines.add((said + " " + citations).strip());
    Set<Entry> shown = new HashSet<>();
    for (Source source : draft.sources()) {
      List<Entry> quoted = manuals.get().pages().find(source).get(0);
      source.setEdition(quoted.get(0).manual().edition());
      String sentences =
          ManualAnswers.sentences(quoted.stream().filter(shown::add).map(Replies::inContext));
      if (!sentences.isEmpty()) {
        lines.add("“" + sentences + "” (" + place(source) + ")");
      }
    }
    if (!draft.note().isBlank()) {
      lines.add(draft.note().strip());
    }
    Stems read = Stems.of(String.join(" ; ", lines));
    List<String> absent =
        draft.unread().stream().filter(word -> !read.has(Stems.of(word))).toList();
    if (!absent.isEmpty()) {
      lines.add("The manual does not use the words " + Match.quoted(absent) + " here.");
    }
    return reply(query, AnswerStatus.ANSWERED, String.join("\n", lines))
        .setAnswer(said)
        .setTerms(draft.terms())
        .setSources(draft.sources())
        .setUnread(draft.unread())
        .setOrigin(draft.origin())
        .build();
  }

  /** The answer, then how the question was read, then the first facts that bear it out. */
  Answer found(Query query, Result.Found found) {
    List<OWLEntity> cited =
        found.terms().stream().flatMap(term -> terms.find(term.stringValue()).stream()).toList();
    List<OWLAxiom> shown =
        found.facts().stream().filter(OWLAxiom::isLogicalAxiom).limit(MAX_SHOWN_FACTS).toList();
    Verbaliser words =
        new Verbaliser(
            terms.questions().graph().vocabulary(shown.stream().flatMap(OWLAxiom::signature)));
    String text =
        Stream.of(
                found.answer()
                    + " "
                    + cited.stream()
                        .limit(MAX_SHOWN_CITATIONS)
                        .map(terms::citation)
                        .collect(joining(" ")),
                "Read as: " + found.reading() + ".",
                shown.stream().map(words::english).collect(joining(" ")))
            .map(String::strip)
            .filter(line -> !line.isEmpty())
            .collect(joining("\n"));
    return reply(query, AnswerStatus.ANSWERED, text)
        .setAnswer(found.answer())
        .setTerms(cited.stream().map(OWLEntity::toStringID).toList())
        .setAxioms(found.facts().stream().map(Axioms::write).toList())
        .setValues(found.values().stream().map(Value::stringValue).toList())
        .setQuery(found.query())
        .setReading(found.reading())
        .setOrigin(AnswerOrigin.ONTOLOGY)
        .build();
  }

  Answer declined(Query query, String reason, @Nullable Source nearest) {
    List<OWLEntity> near =
        Queries.isTooLong(query)
            ? List.of()
            : terms.linkLoosely(Queries.words(query)).stream()
                .map(Named::term)
                .filter(term -> term.isOWLClass() || term.isOWLNamedIndividual())
                .distinct()
                .toList();
    String text = reason;
    if (nearest != null) {
      text +=
          "\nNearest passage, not an answer: “" + nearest.getQuote() + "” (" + place(nearest) + ")";
    }
    return reply(query, AnswerStatus.DECLINED, text)
        .setNearest(nearest)
        .setNearestTerms(near.stream().map(OWLEntity::toStringID).toList())
        .build();
  }

  /** A row means nothing without its column names. */
  private static String inContext(Entry entry) {
    return entry.passage().getCells().isEmpty()
        ? entry.passage().getText()
        : Rows.whole(entry, column -> false).wording();
  }

  /** As a person would look it up: by the number on the page, where it has one. */
  private static String place(Source source) {
    String page =
        source.getPrintedPage().isEmpty()
            ? Objects.toString(source.getPage(), "")
            : source.getPrintedPage();
    return Stream.of(
            source.getDocument(), source.getHeading(), page.isEmpty() ? "" : "page " + page)
        .filter(part -> !part.isEmpty())
        .collect(joining(", "));
  }

  private Answer.Builder reply(Query query, AnswerStatus status, String text) {
    return Answer.newBuilder()
        .setId(query.getId())
        .setProject(query.getProject())
        .setRevision(revision)
        .setQuestion(Queries.words(query))
        .setStatus(status)
        .setText(text);
  }
}
