package io.ontostream.core.reading.definition;

import io.ontostream.core.linking.Name;
import io.ontostream.core.reading.Claim;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.semanticweb.owlapi.model.OWLEntity;

/**
 * Reads the ends of a property defined by variables: "x feeds y iff x is a pump and y is a tank".
 */
final class Variables {
  private static final double TYPED = 0.85;

  /** "a", "A" and "I" are words more often than variables. */
  private static final String VARIABLE = "([b-zB-HJ-Z]\\d?)";

  private static final Pattern HEAD =
      Pattern.compile(
          "(?:(?i:holds between) )?"
              + VARIABLE
              + " [^.,;:]{1,80}? "
              + VARIABLE
              + ",? (?:iff|if and only if|=def\\.?|when)[ :,]");

  /** From here on, what is said of a variable need not always hold. */
  private static final Pattern UNSURE =
      Pattern.compile("\\.\\s|\\b(?:or|either|if|unless|not|following|may|typically)\\b");

  private static final Pattern END_OF_TYPE =
      Pattern.compile("\\s*(?:$|[.,;&]|and\\b|that\\b|which\\b|such that\\b)");

  private Variables() {}

  static Stream<Claim> claims(Reading reading, OWLEntity term) {
    Matcher head = HEAD.matcher(reading.text());
    if (!term.isOWLObjectProperty() || !head.lookingAt() || head.group(1).equals(head.group(2))) {
      return Stream.empty();
    }
    return Stream.concat(
        typeOf(reading, head.group(1), head.end(), new Fact(term, Relation.DOMAIN, term)),
        typeOf(reading, head.group(2), head.end(), new Fact(term, Relation.RANGE, term)));
  }

  private static Stream<Claim> typeOf(Reading reading, String variable, int from, Fact end) {
    String text = reading.text();
    Matcher unsure = UNSURE.matcher(text);
    int sureUpTo = unsure.find(from) ? unsure.start() : text.length();
    Matcher typed =
        Pattern.compile("\\b" + variable + " is an? ").matcher(text).region(from, sureUpTo);
    if (!typed.find()) {
      return Stream.empty();
    }
    return reading.chunks().stream()
        .filter(chunk -> chunk.start() == typed.end())
        .filter(chunk -> END_OF_TYPE.matcher(text.substring(chunk.end())).lookingAt())
        .flatMap(
            chunk ->
                Stream.ofNullable(
                    chunk instanceof Chunk.Named name ? name.reading(OWLEntity::isOWLClass) : null))
        .filter(type -> type.score() > Name.SHORTENED)
        .flatMap(
            type ->
                Stream.ofNullable(end.withTarget(type.entity()).axiom())
                    .map(
                        axiom ->
                            new Claim(axiom, text.substring(typed.start(), type.end()), TYPED)));
  }
}
