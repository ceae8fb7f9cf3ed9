package io.ontostream.core.answering;

import io.ontostream.core.answering.scope.Holdings;
import io.ontostream.core.answering.scope.Scope;
import io.ontostream.core.answering.scope.Subject;
import io.ontostream.core.answering.scope.Subjects;
import io.ontostream.core.answering.search.ManualIndex;
import io.ontostream.core.answering.search.Respelling;
import io.ontostream.core.answering.statements.Reading;
import io.ontostream.core.answering.text.Keys;
import io.ontostream.core.answering.text.Question;
import io.ontostream.core.text.Identifiers;
import io.ontostream.core.text.Identifiers.Identifier;
import io.ontostream.events.PlantEvent;
import io.ontostream.events.Query;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A query as the manuals see it: first whose it is, and then what it asks.
 *
 * @param question what is left once the unit's name is taken out
 * @param measured the reading that it reports, if any
 */
record Request(Scope scope, Question question, @Nullable Measurement measured, ManualIndex index) {
  static Request of(Query query, Holdings holdings, ManualIndex index) {
    Function<String, String> respelled = text -> Respelling.of(text, holdings.terms(), index);
    PlantEvent event = Queries.event(query);
    String equipment = respelled.apply(Queries.equipment(query));
    Subject given = Subjects.in(equipment, List.of(), holdings);
    String asked =
        respelled.apply(event == null ? Queries.words(query) : Queries.folded(event.getReading()));
    Subject subject = Subjects.in(asked, given.units(), holdings);
    String rest = subject.rest();
    if (subject.units().isEmpty() && !given.unknown().isEmpty()) {
      subject = given;
    } else if (given.units().isEmpty()
        && !equipment.isEmpty()
        && (event != null || !Subjects.hasTag(asked, holdings))) {
      // Where the ontology has no such unit, its name is so many more words to be accounted for.
      String name = withoutFreeTag(equipment, holdings, index);
      rest = event == null ? rest + " for " + name : name + ", " + rest;
    } else if (event != null) {
      rest = given.rest().replaceAll("\\bit\\b", "") + " " + rest;
    }
    Question question = Question.of(rest);
    boolean reports =
        event == null ? Measurement.isReportedBy(question) : index.codes().in(rest).isEmpty();
    Measurement measured =
        reports
            ? Measurement.in(rest, event == null ? "" : Queries.folded(event.getLimit()))
                .orElse(null)
            : null;
    return new Request(
        new Scope(subject, holdings, index),
        event == null ? question : Question.forRemedy(measured == null ? rest : measured.symptom()),
        measured,
        index);
  }

  Outcome answer() {
    if (!scope.subject().unknown().isEmpty()) {
      return Outcome.settled("No unit is called “" + scope.subject().unknown() + "”.");
    }
    Outcome compared = measured == null ? null : new EventAnswers(measured, scope, index).answer();
    if (compared != null && (compared.draft() != null || question.asking().isEmpty())) {
      return compared;
    }
    return new ManualAnswers(reading()).answer();
  }

  Reading reading() {
    return Reading.of(question, scope, index);
  }

  /**
   * "Filter F-201" is just the filter, where neither the ontology nor a manual tags anything so.
   */
  private static String withoutFreeTag(String equipment, Holdings holdings, ManualIndex index) {
    for (Identifier tag : Identifiers.in(equipment)) {
      String kind = equipment.substring(0, tag.start()) + equipment.substring(tag.end());
      String series = Keys.series(tag.key());
      if (!holdings.hasUnits()
          && !kind.isBlank()
          && index.manuals().stream()
              .flatMap(manual -> index.vocabulary(manual).stream())
              .map(Keys::series)
              .noneMatch(series::equals)) {
        return kind;
      }
    }
    return equipment;
  }
}
