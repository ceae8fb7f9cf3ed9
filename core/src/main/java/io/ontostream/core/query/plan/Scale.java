package io.ontostream.core.query.plan;

import java.util.Collection;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.eclipse.rdf4j.model.Value;

/** How a literal is read as a number, here and in SPARQL alike. */
public enum Scale {
  /** By its text, since SPARQL casts neither a year nor a literal of an unknown type. */
  NUMBER("([-+]?\\d*\\.?\\d+(?:[eE][-+]?\\d+)?)", "xsd:double(STR(%s))"),
  /** "450 cfm" and "1,200 kg". All the values that are compared have the same unit. */
  AMOUNT(
      "(-?\\d[\\d,]*(?:\\.\\d+)?) ?([^\\d\\s,.:-]\\S*)?",
      "xsd:double(REPLACE(STR(%s), \",| ?[^0-9,.-].*\", \"\"))"),
  DAY("(\\d{4}-\\d\\d-\\d\\d).*", "xsd:double(REPLACE(SUBSTR(STR(%s), 1, 10), \"-\", \"\"))"),
  YEAR("(\\d{4})-\\d\\d-\\d\\d.*", "xsd:double(SUBSTR(STR(%s), 1, 4))");

  private final Pattern form;
  private final String cast;

  Scale(String form, String cast) {
    this.form = Pattern.compile(form);
    this.cast = cast;
  }

  /** The scale on which all the values lie, if there is one. */
  public static Optional<Scale> of(Collection<Value> values) {
    return Stream.of(NUMBER, AMOUNT, DAY)
        .filter(scale -> !values.isEmpty() && values.stream().allMatch(scale::reads))
        .filter(scale -> values.stream().map(Scale::unit).distinct().count() == 1)
        .findFirst();
  }

  /** What follows the figure, or nothing. */
  public static String unit(Value value) {
    Matcher amount = AMOUNT.form.matcher(value.stringValue());
    return amount.matches() && amount.group(2) != null && !NUMBER.reads(value)
        ? amount.group(2)
        : "";
  }

  public boolean reads(Value value) {
    return value.isLiteral() && form.matcher(value.stringValue()).matches();
  }

  OptionalDouble read(Value value) {
    Matcher parts = form.matcher(value.stringValue());
    return value.isLiteral() && parts.matches()
        ? OptionalDouble.of(Double.parseDouble(parts.group(1).replaceAll(",|(?<=\\d)-", "")))
        : OptionalDouble.empty();
  }

  String cast(String variable) {
    return cast.formatted(variable);
  }
}
