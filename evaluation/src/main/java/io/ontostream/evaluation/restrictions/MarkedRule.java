package io.ontostream.evaluation.restrictions;

import static io.ontostream.core.ontology.axioms.Axioms.FACTORY;

import com.google.common.base.CharMatcher;
import com.google.common.base.Preconditions;
import com.google.common.base.Splitter;
import com.google.common.collect.Lists;
import io.ontostream.core.ontology.told.Expressions;
import io.ontostream.core.ontology.told.Restriction;
import io.ontostream.core.ontology.told.Restriction.Kind;
import io.ontostream.core.reading.Interval;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.semanticweb.owlapi.model.IRI;
import org.semanticweb.owlapi.model.OWLClass;
import org.semanticweb.owlapi.model.OWLPropertyExpression;

/**
 * A line of the corpus's rules.psv: a sentence with the rule that it states. It builds that rule's
 * axioms by itself, and not as the reader would.
 *
 * @param remarks the letters after the sense in the line's label
 */
record MarkedRule(
    String sense,
    String remarks,
    String text,
    OWLClass subject,
    OWLClass parent,
    OWLPropertyExpression property,
    List<OWLClass> fillers,
    OWLClass kind,
    List<Integer> numbers) {
  private static final Pattern MARKS = Pattern.compile("[{}\\[\\]<>]|#!?");
  private static final Splitter WORDS = Splitter.on(CharMatcher.anyOf(" ,")).omitEmptyStrings();

  static List<MarkedRule> read(Path file) {
    try {
      return Files.readAllLines(file).stream()
          .skip(1)
          .filter(line -> !line.isBlank() && !line.startsWith("#"))
          .map(MarkedRule::parse)
          .toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static MarkedRule parse(String line) {
    List<String> fields = Splitter.on('|').splitToList(line);
    Preconditions.checkArgument(fields.size() == 6, "A rule has six fields: %s", line);
    List<String> label = WORDS.splitToList(fields.get(0));
    String remarks = label.size() > 1 ? label.get(1) : "";
    List<OWLClass> subject = WORDS.splitToStream(fields.get(2)).map(MarkedRule::named).toList();
    List<OWLClass> values = WORDS.splitToStream(fields.get(4)).map(MarkedRule::named).toList();
    IRI property = named(fields.get(3)).getIRI();
    return new MarkedRule(
        label.get(0),
        remarks,
        MARKS.matcher(fields.get(1)).replaceAll(""),
        subject.get(0),
        subject.get(1),
        values.isEmpty()
            ? FACTORY.getOWLDataProperty(property)
            : FACTORY.getOWLObjectProperty(property),
        values.subList(0, Math.max(0, values.size() - 1)),
        values.isEmpty() ? FACTORY.getOWLThing() : values.get(values.size() - 1),
        WORDS.splitToStream(fields.get(5)).map(Integer::valueOf).toList());
  }

  static OWLClass named(String name) {
    return FACTORY.getOWLClass("http://rules.example/o#" + name);
  }

  boolean has(char remark) {
    return remarks.indexOf(remark) >= 0;
  }

  List<Restriction> restrictions() {
    return restrictions(0);
  }

  /** With each number raised by so much. */
  List<Restriction> restrictions(int raised) {
    int least = least() + raised;
    int most = most() + raised;
    if (has('V')) {
      Interval from = Interval.from(BigDecimal.valueOf(least), false);
      Interval upTo = Interval.upTo(BigDecimal.valueOf(most), false);
      Interval bounds =
          sense.equals("MIN") ? from : sense.equals("MAX") ? upTo : from.completedBy(upTo);
      return List.of(Restriction.some(property, bounds.dataRange(FACTORY.getIntegerOWLDatatype())));
    }
    Restriction some = some();
    List<Restriction> all =
        new ArrayList<>(
            switch (sense) {
              case "SOME", "BOTH" ->
                  has('A') ? Lists.transform(fillers, some::with) : List.of(some);
              case "ONLY" -> List.of();
              case "MIN" -> List.of(some.with(Kind.MIN, least));
              case "MAX", "NONE" -> List.of(some.with(Kind.MAX, most));
              case "EXACT" -> List.of(some.with(Kind.EXACTLY, least));
              case "RANGE" -> List.of(some.with(Kind.MIN, least), some.with(Kind.MAX, most));
              default -> throw new IllegalArgumentException("No case can be made of " + sense);
            });
    if (sense.equals("ONLY") || sense.equals("BOTH") || has('C')) {
      all.add(some.with(Kind.ONLY, 0));
    }
    return all;
  }

  /** What cannot be true together with the rule. */
  Restriction contrary() {
    Restriction some = has('V') ? restrictions().get(0) : some();
    if (has('V')) {
      return some.with(Kind.MAX, 0);
    }
    return switch (sense) {
      case "ONLY" -> some.with(Expressions.anyOf(fillers).getObjectComplementOf());
      case "MAX", "NONE" -> some.with(Kind.MIN, most() + 1);
      default -> some.with(Kind.MAX, least() - 1);
    };
  }

  private int least() {
    return numbers.isEmpty() ? 1 : numbers.get(0);
  }

  private int most() {
    return numbers.isEmpty() ? 0 : numbers.get(numbers.size() - 1);
  }

  Restriction some() {
    return Restriction.some(property, Expressions.anyOf(fillers));
  }
}
