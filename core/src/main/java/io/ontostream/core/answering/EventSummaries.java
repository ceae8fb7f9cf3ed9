package io.ontostream.core.answering;

import static java.util.stream.Collectors.joining;

import io.ontostream.core.answering.extract.Citations;
import io.ontostream.core.answering.extract.Quotes;
import io.ontostream.core.answering.search.Entry;
import io.ontostream.core.answering.search.Hit;
import io.ontostream.core.answering.search.Inquiry;
import io.ontostream.core.answering.search.Keyword;
import io.ontostream.core.answering.terms.TermIndex;
import io.ontostream.core.text.Amount;
import io.ontostream.core.text.Dimension;
import io.ontostream.events.AnswerOrigin;
import io.ontostream.events.PlantEvent;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.semanticweb.owlapi.model.OWLEntity;

/** Sums up what the manuals say of a piece of equipment and a reading that is out of bounds. */
final class EventSummaries {
  private static final int MAX_PASSAGES = 3;
  private static final double ACCOUNTED = 0.6;
  private static final Pattern NUMBER = Pattern.compile("(?<![\\w.-])-?\\d+(?:\\.\\d+)?");

  private EventSummaries() {}

  /** What to search for. The reading itself is in no manual, but whether it is high or low is. */
  static String topic(PlantEvent event) {
    return String.join(
            " ", words(event.getEquipment()), words(event.getReading()), direction(event))
        .strip();
  }

  /** The best passages that speak of both the equipment and what was read. */
  static Optional<Draft> summary(
      PlantEvent event, Inquiry inquiry, List<Hit> hits, TermIndex terms) {
    int equipmentEnd = words(event.getEquipment()).length();
    int readingEnd = equipmentEnd + 1 + words(event.getReading()).length();
    List<Dimension> units =
        Amount.in(event.getReading()).stream()
            .map(Amount::dimension)
            .filter(dimension -> dimension != Dimension.NUMBER)
            .toList();
    List<Entry> found =
        hits.stream()
            .filter(hit -> accounts(hit, inquiry, 0, equipmentEnd, true))
            .filter(
                hit ->
                    readingEnd > equipmentEnd + 1
                        ? accounts(hit, inquiry, equipmentEnd, readingEnd, false)
                        : Amount.in(hit.passage().getText()).stream()
                            .anyMatch(amount -> units.contains(amount.dimension())))
            .limit(MAX_PASSAGES)
            .map(Hit::entry)
            .toList();
    if (found.isEmpty()) {
      return Optional.empty();
    }
    String summary = found.stream().map(entry -> entry.passage().getText()).collect(joining(" "));
    return Optional.of(
        new Draft(
            AnswerOrigin.MANUALS,
            summary,
            "",
            Citations.choose(inquiry, found.get(0), "", terms).stream()
                .map(OWLEntity::toStringID)
                .toList(),
            found.stream().map(entry -> Quotes.within(entry.passage(), 0)).toList(),
            List.of()));
  }

  /** Whether a hit has the keywords between two places of the topic, or at least the last one. */
  private static boolean accounts(Hit hit, Inquiry inquiry, int from, int to, boolean lastOnly) {
    boolean accounted = true;
    for (int i = 0; i < inquiry.keywords().size(); i++) {
      Keyword keyword = inquiry.keywords().get(i);
      if (keyword.token().start() >= from && keyword.token().end() <= to) {
        accounted = (lastOnly || accounted) && hit.accounted().get(i) >= ACCOUNTED;
      }
    }
    return accounted;
  }

  /** The text without its amounts and tag numbers: "pump P-101" is a pump. */
  private static String words(String text) {
    StringBuilder rest = new StringBuilder(text);
    for (Amount amount : Amount.in(text)) {
      rest.replace(amount.start(), amount.end(), " ".repeat(amount.end() - amount.start()));
    }
    String untagged = rest.toString().replaceAll("\\b\\p{L}{1,3}-\\d\\w*", " ").strip();
    return (untagged.isEmpty() ? rest.toString() : untagged).replaceAll("\\s+", " ").strip();
  }

  private static String direction(PlantEvent event) {
    Matcher reading = NUMBER.matcher(event.getReading());
    Matcher limit = NUMBER.matcher(event.getLimit());
    if (reading.find() && limit.find()) {
      return Double.parseDouble(reading.group()) < Double.parseDouble(limit.group())
          ? "low"
          : "high";
    }
    return "";
  }
}
