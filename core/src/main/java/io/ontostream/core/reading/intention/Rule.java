package io.ontostream.core.reading.intention;

import static io.ontostream.core.ontology.axioms.Axioms.FACTORY;
import static java.util.Objects.requireNonNull;

import io.ontostream.core.ontology.told.Condition;
import io.ontostream.core.ontology.told.Restriction;
import io.ontostream.core.ontology.told.Restriction.Kind;
import io.ontostream.core.ontology.told.ToldIndex;
import io.ontostream.core.ontology.told.ValueBounds;
import io.ontostream.core.reading.Claim;
import io.ontostream.core.reading.Interval;
import io.ontostream.core.reading.Quantity;
import io.ontostream.core.reading.intention.Interpretation.Latitude;
import io.ontostream.core.text.Negations;
import io.ontostream.core.text.Numerals;
import io.ontostream.core.text.Token;
import io.ontostream.core.text.Tokenizer;
import io.ontostream.core.text.Words;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.semanticweb.owlapi.model.OWLClass;
import org.semanticweb.owlapi.model.OWLClassExpression;
import org.semanticweb.owlapi.model.OWLDataRange;
import org.semanticweb.owlapi.model.OWLDatatype;

/**
 * A statement about the terms of a frame.
 *
 * @param genus the class that the text calls the subject a kind of
 * @param form what the wording leaves open
 */
public record Rule(Statement statement, Frame frame, @Nullable OWLClass genus, Set<Form> form) {
  private static final Pattern SUFFICES =
      Pattern.compile("(?i)\\b(enough|suffic\\w+|will do|single|(just|only) (one|1|an?))\\b");

  private static final Pattern UNBOUNDED =
      Pattern.compile(
          "(?i)\\b(any (number|amount)|no (\\w+ )?(limit|bound|maximum|cap|ceiling)|as many|however many|unlimited|unbounded|arbitrar\\w+)\\b");

  private static final Pattern FORBIDS =
      Pattern.compile("(?i)\\b((must|may|shall|should|can) ?n[o']t|can't|never)\\b");
  private static final Pattern DEMANDS =
      Pattern.compile("(?i)\\b(must|shall|(needs?|has|have) to) be \\w+ by\\b");
  private static final Pattern EXACTING =
      Pattern.compile("(?i)\\b(exact|precise|only|just|no|neither)");
  private static final Pattern OFFERS = Pattern.compile("\\b(may|can|up to)\\b");

  /** Where English does not choose between two ways of writing a rule. */
  public enum Form {
    /** "A pump is a machine that ...": a subclass axiom or a definition. */
    MAY_DEFINE,
    /** "The age must be 18 or more": with "some" or with "only". */
    MAY_LACK_VALUE
  }

  /** Whether the statement can be made of these terms: only data have values to bound. */
  public boolean isSound() {
    Interval interval = statement.interval();
    if (statement.has(Remark.VALUE)) {
      return interval != null && frame.property().isDataPropertyExpression();
    }
    return interval == null ? !statement.sense().isCount() : interval.isCount();
  }

  /** The rule that some mean by the same words. */
  Optional<Rule> otherSide(String text) {
    return aboveDeniedNumber(text).or(() -> fromDemandedNumber(text));
  }

  /** "Must be signed by two" is also said where three may sign. */
  private Optional<Rule> fromDemandedNumber(String text) {
    return Optional.ofNullable(statement.interval())
        .filter(
            count ->
                statement.sense() == Sense.EXACT
                    && !statement.has(Remark.VALUE)
                    && count.number().intValue() > 1)
        .filter(count -> DEMANDS.matcher(text).find() && !EXACTING.matcher(text).find())
        .map(
            count ->
                new Rule(
                    Statement.counting(Interval.from(count.number(), false)), frame, genus, form));
  }

  /** Where a text denies one count, with no word of more or less, the rule that demands more. */
  private Optional<Rule> aboveDeniedNumber(String text) {
    Interval interval = statement.interval();
    if (statement.sense() != Sense.MAX || interval == null || statement.has(Remark.VALUE)) {
      return Optional.empty();
    }
    BigDecimal denied = BigDecimal.valueOf(interval.quantity().max() + 1L);
    List<Token> words = Tokenizer.tokens(text);
    boolean bare =
        Negations.anyIn(words)
            && words.stream()
                .noneMatch(
                    word ->
                        word.word().equals("than")
                            || (Words.isA("limit", word.word()) && !word.word().matches("must|as")))
            && IntStream.range(0, words.size())
                .mapToObj(at -> Numerals.at(words, at))
                .anyMatch(numeral -> numeral != null && numeral.value().compareTo(denied) == 0);
    return bare
        ? Optional.of(new Rule(Statement.counting(Interval.from(denied, true)), frame, genus, form))
        : Optional.empty();
  }

  /** Anything is allowed by a property that is never used, while another may rule the thing out. */
  @Nullable String doubt(ToldIndex outline) {
    OWLClass subject = frame.subjects().get(0);
    Predicate<Condition> bears =
        written ->
            outline.isA(subject, written.owner())
                && written.restriction().filler().equals(frame.anyFiller());
    return statement.sense().isPermission()
            && frame.property().isObjectPropertyExpression()
            && outline.conditions(subject, frame.property()).isEmpty()
            && outline.conditions().stream().anyMatch(bears)
        ? "The axioms link these two by another property. Name the one that you mean."
        : null;
  }

  List<Interpretation> writings(ToldIndex outline, String text) {
    if (statement.sense().isPermission()) {
      List<Interpretation.Permission> permissions =
          frame.subjects().stream()
              .flatMap(
                  type ->
                      permitted(ceiling(type, outline, text), text)
                          .map(one -> new Interpretation.Permission(type, one, text)))
              .toList();
      return List.of(new Interpretation(List.of(), permissions, Set.of()));
    }
    List<List<Restriction>> ways = statement.has(Remark.VALUE) ? bounded(outline, text) : counts();
    return ways.stream()
        .map(
            way ->
                frame.subjects().stream()
                    .flatMap(
                        subject -> way.stream().map(one -> new Claim(one.on(subject), text, 1)))
                    .toList())
        .map(claims -> new Interpretation(claims, List.of(), latitude(text)))
        .toList();
  }

  /** "Needs two pilots" is said of "at least two" and of "exactly two" alike. */
  private List<List<Restriction>> counts() {
    List<Restriction> plain = required();
    if (statement.sense() != Sense.NEED) {
      return List.of(plain);
    }
    return List.of(
        plain,
        plain.stream()
            .map(one -> one.kind() == Kind.MIN ? one.with(Kind.EXACTLY, one.count()) : one)
            .toList());
  }

  private List<Restriction> required() {
    Restriction some = some();
    Sense sense = statement.sense();
    List<Restriction> all = new ArrayList<>();
    if (sense == Sense.NONE) {
      all.add(denial(some));
    } else if (statement.has(Remark.JOINT) && !sense.isCount()) {
      frame.fillers().forEach(filler -> all.add(some.with(filler)));
    } else if (sense != Sense.ONLY) {
      all.addAll(counted(some));
    }
    if (sense == Sense.ONLY || sense == Sense.BOTH || statement.has(Remark.CLOSED)) {
      all.add(some.with(Kind.ONLY, 0));
    }
    return all;
  }

  /** "Is not vaccinated" sets a flag to false. */
  private static Restriction denial(Restriction some) {
    return some.filler().equals(FACTORY.getOWLDataOneOf(FACTORY.getOWLLiteral(true)))
        ? some.with(FACTORY.getOWLDataOneOf(FACTORY.getOWLLiteral(false)))
        : some.with(Kind.MAX, 0);
  }

  private List<Restriction> counted(Restriction some) {
    Interval interval = statement.interval();
    Quantity count = interval == null ? Quantity.SOME : interval.quantity();
    if (count.equals(Quantity.SOME)) {
      return List.of(some);
    } else if (count.min() == count.max() && count.min() > 0) {
      return List.of(some.with(Kind.EXACTLY, count.min()));
    } else if (count.max() == Quantity.ANY) {
      return List.of(some.with(Kind.MIN, count.min()));
    }
    Restriction most = some.with(Kind.MAX, count.max());
    return count.min() == 0 ? List.of(most) : List.of(some.with(Kind.MIN, count.min()), most);
  }

  /**
   * The quantifier that the author chose comes first, so that a repair keeps it. With none chosen,
   * "must not exceed" bounds every value.
   */
  private List<List<Restriction>> bounded(ToldIndex outline, String text) {
    List<Restriction> some = List.of(valued());
    List<Restriction> only = List.of(valued().with(Kind.ONLY, 0));
    if (statement.has(Remark.ZERO)) {
      return List.of(only);
    } else if (!form.contains(Form.MAY_LACK_VALUE)) {
      return List.of(some);
    }
    List<Condition> written = outline.conditions(frame.subjects().get(0), frame.property());
    boolean universal =
        written.isEmpty()
            ? FORBIDS.matcher(text).find()
            : written.stream().anyMatch(condition -> condition.restriction().isUniversal());
    return universal ? List.of(only, some) : List.of(some, only);
  }

  private Restriction valued() {
    OWLDatatype type =
        frame.anyFiller() instanceof OWLDatatype given && ValueBounds.isNumeric(given)
            ? given
            : FACTORY.getIntegerOWLDatatype();
    return some().with(requireNonNull(statement.interval()).dataRange(type));
  }

  /** The count that "several" goes beyond. "Any number" goes beyond whatever limit is written. */
  private int ceiling(OWLClass subject, ToldIndex outline, String text) {
    return outline.conditions(subject, frame.property()).stream()
        .map(Condition::restriction)
        .filter(
            found -> outline.isA(frame.anyFiller(), found.filler()) || found.filler().isTopEntity())
        .mapToInt(Restriction::atMost)
        .filter(most -> most != Restriction.UNBOUNDED && UNBOUNDED.matcher(text).find())
        .reduce(1, Math::max);
  }

  private Stream<Restriction> permitted(int ceiling, String text) {
    Restriction some = some();
    Restriction none = some.with(Kind.MAX, 0);
    if (statement.sense() == Sense.FREE) {
      // What is optional is allowed, too.
      return text.matches("(?is).*\\boptional.*") ? Stream.of(none, some) : Stream.of(none);
    } else if (statement.sense() == Sense.OPEN) {
      return Stream.of(
          some.with(
              some.filler() instanceof OWLClassExpression type
                  ? type.getObjectComplementOf()
                  : FACTORY.getOWLDataComplementOf((OWLDataRange) some.filler())));
    } else if (statement.interval() != null) {
      return statement.has(Remark.VALUE) ? Stream.of(valued()) : counted(some).stream();
    }
    Restriction least =
        statement.has(Remark.MORE) || ceiling > 1 ? some.with(Kind.MIN, ceiling + 1) : some;
    Stream<Restriction> each = frame.fillers().stream().map(least::with);
    return statement.has(Remark.ZERO) ? Stream.concat(each, Stream.of(none)) : each;
  }

  /** "Up to two" and "may have at most two" leave a choice; "may not have three" only forbids. */
  private static boolean offers(String text) {
    List<Token> words = Tokenizer.tokens(text);
    return !Negations.anyIn(words) && OFFERS.matcher(Wording.words(words)).find();
  }

  private Restriction some() {
    return Restriction.some(frame.property(), frame.anyFiller());
  }

  private Set<Latitude> latitude(String text) {
    Set<Latitude> latitude = EnumSet.noneOf(Latitude.class);
    if (statement.has(Remark.MORE)
        || (statement.sense() == Sense.MIN && !statement.has(Remark.VALUE))) {
      latitude.add(Latitude.SEVERAL_VALUES);
    }
    if (statement.has(Remark.ZERO)) {
      latitude.add(Latitude.NO_VALUE);
    } else if (statement.sense() == Sense.MAX && !statement.has(Remark.VALUE) && offers(text)) {
      latitude.add(Latitude.FEWER_VALUES);
    }
    if (statement.sense() == Sense.SOME && SUFFICES.matcher(text).find()) {
      latitude.add(Latitude.SINGLE_VALUE);
    }
    if (statement.has(Remark.OTHER_KINDS)) {
      latitude.add(Latitude.OTHER_VALUES);
    }
    if (statement.has(Remark.OTHER_SUBJECTS)) {
      latitude.add(Latitude.OTHER_SUBJECTS);
    }
    return latitude;
  }
}
