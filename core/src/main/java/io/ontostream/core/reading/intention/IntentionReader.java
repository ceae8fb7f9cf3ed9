package io.ontostream.core.reading.intention;

import com.google.common.collect.Lists;
import io.ontostream.core.ontology.Vocabulary;
import io.ontostream.core.ontology.told.ToldIndex;
import io.ontostream.core.ontology.told.ValueBounds;
import io.ontostream.core.text.Languages;
import io.ontostream.core.text.Sentences;
import io.ontostream.core.text.Token;
import io.ontostream.core.text.Tokenizer;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.semanticweb.owlapi.model.OWLClass;
import org.semanticweb.owlapi.model.OWLDatatype;
import org.semanticweb.owlapi.model.OWLEntity;

/**
 * Reads a rule in English. What it says of a property's values comes from the words alone; the
 * axioms only help to tell which terms the words are about. Safe to share among threads.
 */
public final class IntentionReader {
  public static final int LONGEST = 2000;

  private static final String TOO_LONG = "Give one rule at a time, in at most about 90 words.";

  /** A reading that is less likely than this is not worth the reasoner's time. */
  private static final double NEGLIGIBLE = 0.02;

  /** Enough that axioms which meet such a reading are not called wrong, and no more. */
  private static final double OTHER_SIDE = 0.45;

  private static final Pattern DEFINING_END =
      Pattern.compile("(?i),? and (nothing|nobody|no one) else is( one)?[.!]?\\s*$");

  /**
   * "Can do with one" and "may be under 18" set no ceiling, and "cannot do with one" is no denial.
   */
  private static final Pattern MAKES_DO =
      Pattern.compile(
          "(?i)\\b(can|cannot|can't|may|could) (\\w+ ){1,3}with (only |just )?(a single|one)\\b"
              + "|(?<!only )\\b(can|may|could) (be (under|below)|(?!not|only)\\w+ (fewer|less) than)\\b");

  private static final Pattern SOME_OF_THEM =
      Pattern.compile(
          "[,;(] ?(and )?(at least |exactly )?(one|two|three|\\d+) of (whom|which|them)\\b");

  /** The tokenizer would part these into two numbers. */
  private static final Pattern SPLIT_NUMBER =
      Pattern.compile("\\d ?[/⁄] ?\\d(?<!24/7)|\\d[\\h'’]\\d{3}\\b|[¼½¾]");

  private final Terms terms;
  private final Function<Set<OWLEntity>, ToldIndex> outlines;
  private final boolean guesses;

  private IntentionReader(
      Vocabulary vocabulary, Function<Set<OWLEntity>, ToldIndex> outlines, boolean guesses) {
    this.terms = new Terms(vocabulary);
    this.outlines = outlines;
    this.guesses = guesses;
  }

  /**
   * One that also knows words of like meaning.
   *
   * @param outlines gives the axioms that bear on some terms
   */
  public static IntentionReader of(
      Vocabulary vocabulary, Function<Set<OWLEntity>, ToldIndex> outlines) {
    return new IntentionReader(vocabulary, outlines, true);
  }

  /** One that takes no word for a name that it only resembles in meaning. */
  public static IntentionReader literal(Vocabulary vocabulary, ToldIndex outline) {
    return new IntentionReader(vocabulary, terms -> outline, false);
  }

  public Understanding read(String text) {
    if (text.length() > LONGEST) {
      return Understanding.none("It is longer than %d characters. %s".formatted(LONGEST, TOO_LONG));
    } else if (Tokenizer.tokens(text).stream().noneMatch(Token::isContent)
        || !Languages.isEnglish(text, "")) {
      return Understanding.none("Write one rule, in English.");
    } else if (!guesses && terms.namesIn(text).isEmpty()) {
      return Understanding.none("It names no term.");
    } else if (SPLIT_NUMBER.matcher(text).find()) {
      return Understanding.none("Write each number plainly, as in 0.5 or 10000.");
    } else if (SOME_OF_THEM.matcher(text).find()) {
      return Understanding.none("It counts some of the values apart. Give one rule at a time.");
    } else if (MAKES_DO.matcher(text).find()) {
      return Understanding.none("Say “at least”, “at most” or “may have”.");
    }
    // The model takes these words for a limit on the values.
    String rule = DEFINING_END.matcher(text).replaceFirst(".");
    Set<Remark> remarks = rule.equals(text) ? Set.of() : Set.of(Remark.DEFINES);
    String plain =
        Sides.plain(
            rule.replaceAll("(?<![\\w.])\\.(?=\\d)", "0.").replaceAll("(?<=\\p{L} )–(?=\\d)", "-"),
            terms);
    return exactly(plain, remarks)
        .or(() -> Tagger.tag(plain).map(tagging -> decoded(tagging, remarks)))
        .orElseGet(() -> Understanding.none("It is too long. " + TOO_LONG));
  }

  private Optional<Understanding> exactly(String text, Set<Remark> remarks) {
    List<ExactRules.Clause> clauses = ExactRules.read(text, terms);
    if (clauses.isEmpty() || LogicalWords.waives(text)) {
      return Optional.empty();
    }
    Set<OWLEntity> like = new TreeSet<>();
    clauses.forEach(clause -> like.addAll(terms.like(clause.wording())));
    ToldIndex outline = outlines.apply(like);
    List<Likely<Doubted<List<Rule>>>> found =
        List.of(new Likely<>(new Doubted<>(List.of(), null), 1));
    for (ExactRules.Clause clause : clauses) {
      Set<Rule.Form> form = clause.genus() == null ? Set.of() : Set.of(Rule.Form.MAY_DEFINE);
      List<Likely<Doubted<Frame>>> frames =
          new Framer(terms, outline, like, clause.wording(), null, false).frames();
      found =
          Likely.ranked(
              found.stream()
                  .flatMap(
                      earlier ->
                          earlier.then(
                              rules ->
                                  Lists.transform(
                                      frames,
                                      one ->
                                          one.map(
                                              frame ->
                                                  new Doubted<>(
                                                          Stream.concat(
                                                                  rules.value().stream(),
                                                                  Stream.of(
                                                                      new Rule(
                                                                          clause
                                                                              .statement()
                                                                              .with(remarks),
                                                                          frame.value(),
                                                                          clause.genus(),
                                                                          form)))
                                                              .toList(),
                                                          rules.doubt())
                                                      .doubting(frame.doubt())))))
                  .filter(one -> one.probability() >= NEGLIGIBLE));
    }
    // "Has 5 age" is no count that anyone means.
    boolean countsData =
        clauses.stream().anyMatch(clause -> clause.statement().sense().isCount())
            && found.stream()
                .flatMap(one -> one.value().value().stream())
                .anyMatch(
                    rule ->
                        rule.frame().property().isDataPropertyExpression()
                            && rule.statement().interval() != null
                            && rule.statement().interval().number().intValue() > 1);
    return found.isEmpty() || countsData
        ? Optional.empty()
        : Optional.of(understood(found.stream(), outline, text));
  }

  private Understanding decoded(Tagging tagging, Set<Remark> remarks) {
    if (tagging.of(Sense.MANY) > 0.5) {
      return bySentence(tagging.text());
    } else if (tagging.of(Sense.OTHER) > Reading.SURE) {
      return Understanding.none("It states nothing that a restriction on one class can.");
    }
    Wording wording = tagging.wording();
    if (wording.isConverse() && remarks.isEmpty()) {
      return Understanding.none(
          "It says what is enough to be of a class, and not what each member must have. For both, say “if and only if”.");
    } else if (wording.judgesOnACondition() && remarks.isEmpty()) {
      return Understanding.none(
          "It holds on a condition. Say what each member must or must not have.");
    }
    Set<OWLEntity> like = terms.like(wording);
    ToldIndex outline = outlines.apply(like);
    Framer framer = new Framer(terms, outline, like, wording, tagging, guesses);
    List<Likely<Doubted<Frame>>> frames = framer.frames();
    if (frames.isEmpty()) {
      return Understanding.none(framer.obstacle());
    }
    Optional<Span> genus = wording.genus();
    OWLClass kind =
        genus.stream()
            .flatMap(span -> terms.named(span).stream())
            .filter(OWLEntity::isOWLClass)
            .map(OWLEntity::asOWLClass)
            .findFirst()
            .orElse(null);
    String otherGenus =
        genus
            .filter(span -> kind == null && !Referents.isVague(span))
            .map(span -> Doubted.lacking(span.written()))
            .orElse(null);
    Set<Rule.Form> form = EnumSet.allOf(Rule.Form.class);
    form.removeIf(open -> open == Rule.Form.MAY_DEFINE ? genus.isEmpty() : wording.demandsAValue());
    Decoder decoder = new Decoder(tagging, wording);
    return understood(
        frames.stream()
            .flatMap(
                one ->
                    one.then(
                        frame ->
                            Lists.transform(
                                decoder.statements(
                                    frame.value().property().isDataPropertyExpression(),
                                    frame.value().anyFiller() instanceof OWLDatatype type
                                        && ValueBounds.isNumeric(type)),
                                said ->
                                    said.map(
                                        statement ->
                                            new Doubted<>(
                                                    List.of(
                                                        new Rule(
                                                            statement.with(remarks),
                                                            frame.value(),
                                                            kind,
                                                            form)),
                                                    frame.doubt())
                                                .doubting(decoder.doubt(statement))
                                                .doubting(
                                                    statement.with(remarks).has(Remark.DEFINES)
                                                        ? otherGenus
                                                        : null)
                                                .doubting(LogicalWords.doubt(wording, statement))
                                                .doubting(Sides.doubt(wording, statement))
                                                .doubting(
                                                    framer.doubt(frame.value(), statement)))))),
        outline,
        wording.text());
  }

  /** Several rules are read where each has a sentence of its own, and is read surely. */
  private Understanding bySentence(String text) {
    List<String> sentences = Sentences.of(text);
    List<Likely<Reading>> parts =
        sentences.size() == 1
            ? List.of()
            : sentences.stream()
                .flatMap(sentence -> read(sentence.strip()).readings().stream().limit(1))
                .toList();
    if (parts.size() < sentences.size()) {
      return Understanding.none("It states several rules. Give one at a time.");
    }
    return new Understanding(
        List.of(
            new Likely<>(
                Reading.joined(Lists.transform(parts, Likely::value)),
                parts.stream().mapToDouble(Likely::probability).reduce(1, (a, b) -> a * b))),
        null);
  }

  /** "Cannot have three" mostly means fewer, but is also said of what must have four. */
  private static Stream<Likely<Doubted<List<Rule>>>> withOtherSide(
      Likely<Doubted<List<Rule>>> reading, String text) {
    List<Rule> rules = reading.value().value();
    Stream<Likely<Doubted<List<Rule>>>> other =
        rules.stream()
            .filter(only -> rules.size() == 1)
            .flatMap(rule -> rule.otherSide(text).stream())
            .map(
                rule ->
                    new Likely<>(
                        new Doubted<>(List.of(rule), "Say “at most” or “at least”."),
                        reading.probability() * OTHER_SIDE));
    return Stream.concat(Stream.of(reading), other);
  }

  private static Understanding understood(
      Stream<Likely<Doubted<List<Rule>>>> found, ToldIndex outline, String text) {
    return new Understanding(
        Likely.ranked(
                found
                    .filter(one -> one.value().value().stream().allMatch(Rule::isSound))
                    .flatMap(one -> withOtherSide(one, text))
                    .map(
                        one ->
                            one.map(
                                rules ->
                                    Reading.of(rules.value(), outline, text)
                                        .doubting(rules.doubt())
                                        .doubting(rules.value().get(0).doubt(outline)))))
            .stream()
            .filter(reading -> reading.probability() >= NEGLIGIBLE)
            .toList(),
        null);
  }
}
