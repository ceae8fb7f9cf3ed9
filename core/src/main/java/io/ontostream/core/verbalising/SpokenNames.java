package io.ontostream.core.verbalising;

import static java.util.stream.Collectors.joining;

import io.ontostream.core.ontology.Vocabulary;
import io.ontostream.core.text.Recent;
import java.util.Locale;
import java.util.regex.Pattern;
import org.semanticweb.owlapi.model.OWLEntity;
import org.semanticweb.owlapi.model.OWLIndividual;
import org.semanticweb.owlapi.model.OWLObjectInverseOf;
import org.semanticweb.owlapi.model.OWLPropertyExpression;

/** Labels as words that can stand in a sentence. */
final class SpokenNames {
  private static final Pattern IDENTIFIER_BREAK =
      Pattern.compile("_+|(?<=[A-Za-z][a-z])(?=[A-Z])|(?<=[A-Z]{2})(?=[A-Z][a-z]{2})");
  private static final Pattern PROPERTY_BREAK =
      Pattern.compile("[\\s_-]+|" + IDENTIFIER_BREAK.pattern());

  // An ontology has few properties, and uses them in every other sentence.
  private static final Recent<String, String> PROPERTIES = new Recent<>(10);
  private static final Recent<String, Verb> VERBS = new Recent<>(10);

  private final Vocabulary vocabulary;

  private final boolean asWritten;

  SpokenNames(Vocabulary vocabulary, boolean asWritten) {
    this.vocabulary = vocabulary;
    this.asWritten = asWritten;
  }

  boolean areAsWritten() {
    return asWritten;
  }

  /** "heat exchanger" for HeatExchanger. A label that is already in words stays as written. */
  String of(OWLEntity entity) {
    String label = vocabulary.label(entity);
    if (entity.isOWLNamedIndividual()) {
      return label.replace('_', ' ');
    }
    if (entity.isOWLObjectProperty() || entity.isOWLDataProperty()) {
      return PROPERTIES.get(label, key -> words(key, PROPERTY_BREAK));
    }
    return asWritten || label.contains(" ") || entity.isOWLDatatype()
        ? label
        : words(label, IDENTIFIER_BREAK);
  }

  String of(OWLIndividual individual) {
    return individual.isNamed() ? of((OWLEntity) individual.asOWLNamedIndividual()) : "something";
  }

  /** A property or its inverse, quoted, for sentences about the property itself. */
  String quoted(OWLPropertyExpression property) {
    return property instanceof OWLObjectInverseOf inverse
        ? "the inverse of " + quoted(inverse.getInverse())
        : "'" + of((OWLEntity) property) + "'";
  }

  Verb verb(OWLPropertyExpression property) {
    if (property instanceof OWLObjectInverseOf inverse) {
      return verb(inverse.getInverse()).inverse();
    }
    String words = of((OWLEntity) property);
    return property.isDataPropertyExpression()
        ? Verb.ofAttribute(words)
        : VERBS.get(words, Verb::of);
  }

  private static String words(String label, Pattern breaks) {
    String words =
        breaks
            .splitAsStream(label)
            .filter(word -> !word.isEmpty())
            .map(SpokenNames::lowerUnlessAbbreviated)
            .collect(joining(" "));
    return words.isEmpty() ? label : words;
  }

  private static String lowerUnlessAbbreviated(String word) {
    boolean abbreviated =
        word.length() == 1
            || word.chars().skip(1).anyMatch(c -> Character.isUpperCase(c) || Character.isDigit(c));
    return abbreviated ? word : word.toLowerCase(Locale.ROOT);
  }
}
