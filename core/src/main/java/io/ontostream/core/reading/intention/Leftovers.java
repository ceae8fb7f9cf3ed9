package io.ontostream.core.reading.intention;

import static java.util.stream.Collectors.toSet;

import com.google.common.collect.ImmutableSet;
import io.ontostream.core.ontology.told.Condition;
import io.ontostream.core.ontology.told.ToldIndex;
import io.ontostream.core.text.Negations;
import io.ontostream.core.text.Numerals;
import io.ontostream.core.text.Token;
import io.ontostream.core.text.Tokenizer;
import io.ontostream.core.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.semanticweb.owlapi.model.OWLClass;
import org.semanticweb.owlapi.model.OWLEntity;
import org.semanticweb.owlapi.model.OWLObject;

/**
 * Finds words that narrow a rule or add to it, and that a frame does not account for. Reasons are
 * passed over, and so are remarks that name no other term and do not go on with the rule.
 */
final class Leftovers {
  /** These open a phrase that narrows the noun in front of them. */
  private static final ImmutableSet<String> NARROWING =
      ImmutableSet.of("made", "that", "which", "who", "whose", "with", "without", "from", "of");

  /** "So does ...", "like all ...": the rule once more, of another subject. */
  private static final Pattern ECHO =
      Pattern.compile(
          "\\b((so|as|nor) (do|does|is|are|must|has|have)|as (all|well)|other way)\\b|^(\\w+ )?like ");

  private static final Pattern ADDITION = Pattern.compile("\\b(along|together) with|to mention\\b");

  /**
   * A clause with a subject of its own, as in "and we like it so", does not go on with the rule.
   */
  private static final Pattern OWN_SUBJECT =
      Pattern.compile("\\w+ (\\w+ )?(i|we|you|he|she|that|this|there)\\b|\\w+ (the|most) ");

  private static final Pattern OTHER_KINDS = Pattern.compile("\\b(others?|else)\\b");

  /** "In our model" and "for safety reasons" say where the rule is from, and set no bounds. */
  private static final Pattern SETTING =
      Pattern.compile(
          "(?!.*\\b(our|my|we|i|this|every|each|all|any|reasons?|sake|safety|fact|practice|short|general|principle)\\b)"
              + "(during|at|in|on|until|till|since|after|before|from|under|outside|inside|within|near|for|without) .*");

  private static final Pattern PLACE_WORD =
      Pattern.compile("\\w+(side|doors|shore|stairs|night|days)");

  private final Terms terms;
  private final ToldIndex outline;
  private final Wording wording;
  private final Frame frame;
  private final List<OWLEntity> candidates;
  private final Likeness likeness;
  private final List<Span> clauses;
  private final Set<OWLEntity> own;
  private final List<Token> known = new ArrayList<>();

  Leftovers(
      Terms terms, ToldIndex outline, Wording wording, List<OWLEntity> candidates, Frame frame) {
    this.terms = terms;
    this.outline = outline;
    this.wording = wording;
    this.frame = frame;
    this.candidates = candidates;
    this.likeness = new Likeness(terms, outline, wording);
    this.clauses = Clauses.binding(wording);
    this.own =
        Stream.of(frame.subjects(), List.of(frame.property()), frame.fillers())
            .<OWLObject>flatMap(List::stream)
            .flatMap(OWLObject::signature)
            .flatMap(
                term ->
                    term instanceof OWLClass type
                        ? outline.lineage(type).stream()
                        : Stream.of(term))
            .collect(toSet());
    own.forEach(term -> known.addAll(likeness.words(term)));
    Stream.concat(wording.spans(), wording.genus().stream())
        .forEach(span -> known.addAll(span.tokens()));
  }

  @Nullable String doubt() {
    Stream<List<Token>> changing =
        Stream.of(
                wording.strays().stream()
                    .filter(stray -> clauses.stream().anyMatch(stray::overlaps))
                    .map(Span::tokens)
                    .filter(this::tells),
                Stream.concat(wording.subjects().stream(), wording.fillers().stream())
                    .map(this::narrowing)
                    .filter(this::tells),
                wording.fillers().stream().map(this::modifiers).filter(this::tells),
                wording.fillers().stream().map(this::narrowerRole),
                wording.fillers().stream().map(this::listed).filter(this::tells),
                wording.spans().map(this::everyOne),
                Stream.of(nounLikeAModal(), describingOne(), setting()),
                otherUnits(),
                otherDoer(),
                otherClasses(),
                clauses.stream().map(this::qualifying),
                clauses.stream().map(this::distributive))
            .flatMap(phrases -> phrases)
            .filter(words -> !words.isEmpty());
    return Stream.concat(
            changing.map(words -> Doubted.unread(Wording.words(words))),
            clauses.stream().filter(this::addsRule).map(rule -> Doubted.further(rule.written())))
        .findFirst()
        .orElse(null);
  }

  /** "... made of gold", unless the phrase goes on to the rule's own verb or filler. */
  private List<Token> narrowing(Span noun) {
    List<Token> phrase =
        noun.after(noun.all().size()).stream()
            .takeWhile(word -> !word.isMark() && !Words.isA("conjunction", word.word()))
            .toList();
    if (phrase.isEmpty() || boundsValue(phrase) || !NARROWING.contains(phrase.get(0).word())) {
      return List.of();
    }
    List<Token> unmarked = phrase.stream().takeWhile(word -> !isMarked(word)).toList();
    boolean relative = Words.isA("relative", phrase.get(0).word());
    return relative && unmarked.size() < phrase.size() ? List.of() : unmarked;
  }

  /** The "in winter" with which a text opens limits its rule to a time, a place or a case. */
  private List<Token> setting() {
    List<Token> opening = new ArrayList<>();
    for (Token word : wording.tokens()) {
      boolean opensSubject =
          Words.isA("determiner", word.word()) && opening.stream().anyMatch(Token::isContent);
      if (isMarked(word) || word.isMark() || opensSubject) {
        break;
      }
      opening.add(word);
    }
    boolean setOff =
        opening.size() < wording.tokens().size()
            && wording.tokens().get(opening.size()).word().equals(",");
    String words = Wording.words(opening);
    return (SETTING.matcher(words).matches() || (setOff && PLACE_WORD.matcher(words).matches()))
            && tells(opening)
        ? opening
        : List.of();
  }

  /** The "meat" of "meat, eggs or milk", where the model marked only the rest. */
  private List<Token> listed(Span filler) {
    return terms.namesIn(wording.text()).stream()
        .filter(name -> wording.spans().noneMatch(name::overlaps))
        .filter(name -> name.last() < filler.first())
        .filter(name -> Wording.words(name.upTo(filler)).matches(",( an?)?"))
        .filter(name -> wording.subjects().stream().anyMatch(one -> one.last() < name.first()))
        .flatMap(name -> name.tokens().stream())
        .toList();
  }

  /** A class that the rule names, and that the frame has no place for. */
  private Stream<List<Token>> otherClasses() {
    boolean fillerIsNamed =
        frame.anyFiller().signature().anyMatch(term -> likeness.share(term, wording.tokens()) > 0);
    List<Token> named =
        fillerIsNamed
            ? known
            : own.stream().flatMap(term -> likeness.words(term).stream()).toList();
    return clauses.stream()
        .filter(this::isOwn)
        .flatMap(this::namesIn)
        .filter(name -> terms.named(name).stream().allMatch(OWLEntity::isOWLClass))
        .map(Span::tokens)
        .filter(name -> name.stream().allMatch(word -> Likeness.among(word, named) == 0));
  }

  /** In "a hotel has two doors per floor" the model takes the floor for what has them. */
  private Stream<List<Token>> otherDoer() {
    return terms.namesIn(wording.text()).stream()
        .filter(name -> name.first() <= 1 && wording.spans().noneMatch(name::overlaps))
        .filter(
            name ->
                wording.subjects().stream()
                    .anyMatch(one -> Wording.words(one.before(1)).equals("per")))
        .map(Span::tokens)
        .filter(this::tells);
  }

  /** "A will" and "a can" are things, though the model passes over such words. */
  private List<Token> nounLikeAModal() {
    List<Token> words = wording.tokens();
    return IntStream.range(1, words.size())
        .filter(at -> words.get(at - 1).word().matches("a|the|every"))
        .filter(at -> words.get(at).word().matches("will|can|may|must"))
        .filter(at -> wording.spans().noneMatch(span -> span.tokens().contains(words.get(at))))
        .mapToObj(words::get)
        .toList();
  }

  /** The "oral" of "an oral one", where the frame has only the exam. */
  private List<Token> describingOne() {
    List<Token> named = own.stream().flatMap(term -> likeness.words(term).stream()).toList();
    List<Token> words = wording.tokens();
    return IntStream.range(1, words.size() - 1)
        .filter(
            at -> words.get(at - 1).word().matches("an?") && words.get(at + 1).word().equals("one"))
        .filter(at -> clauses.stream().anyMatch(clause -> clause.tokens().contains(words.get(at))))
        .mapToObj(words::get)
        .filter(word -> isTelling(word) && Likeness.among(word, named) == 0)
        .toList();
  }

  private Stream<List<Token>> otherUnits() {
    return frame
        .property()
        .signature()
        .filter(OWLEntity::isOWLDataProperty)
        .flatMap(term -> Units.otherThan(likeness.words(term), wording))
        .map(Tokenizer::tokens);
  }

  /** No restriction can say that a train stops at every station. */
  private List<Token> everyOne(Span noun) {
    List<Token> before = noun.before(1);
    // With a number in front, as in "two pilots sit in every cockpit", it is the rule's subject.
    boolean follows =
        Stream.concat(wording.subjects().stream(), wording.fillers().stream())
            .filter(one -> one.last() < noun.first())
            .anyMatch(one -> one.first() <= 1 && !isNumber(wording.tokens().get(0)));
    boolean ends = noun.after(1).stream().allMatch(Token::isMark);
    return follows && ends && Wording.words(before).matches("every|each|all") ? before : List.of();
  }

  /** "As a spare part" says more than "has part" does. */
  private List<Token> narrowerRole(Span filler) {
    List<Token> after = filler.after(filler.all().size());
    if (after.isEmpty() || !after.get(0).word().equals("as")) {
      return List.of();
    }
    List<Token> role =
        after.stream()
            .skip(1)
            .dropWhile(word -> Words.isA("determiner", word.word()))
            .takeWhile(Token::isContent)
            .toList();
    List<Token> named = own.stream().flatMap(term -> likeness.words(term).stream()).toList();
    List<Token> further =
        role.stream().filter(word -> isTelling(word) && Likeness.among(word, named) == 0).toList();
    return further.size() < role.size() ? further : List.of();
  }

  /** What stands between a filler and its article or number: "an empty", "four pairs of". */
  private List<Token> modifiers(Span filler) {
    List<Token> before = filler.before(filler.first());
    int first = before.size();
    while (first > 0
        && !isMarked(before.get(first - 1))
        && !isNumber(before.get(first - 1))
        && (before.get(first - 1).isContent() || before.get(first - 1).word().equals("of"))) {
      first--;
    }
    boolean opened =
        first > 0
            && (isNumber(before.get(first - 1))
                || Words.isA("determiner", before.get(first - 1).word())
                || before.get(first - 1).word().matches("only|but"));
    return opened && !endsNumber(filler.first() - 1)
        ? before.subList(first, before.size())
        : List.of();
  }

  /** A proviso, or what follows the filler in its own clause: "at the stern". */
  private List<Token> qualifying(Span clause) {
    List<Token> words = clause.tokens();
    if (!isOwn(clause)) {
      boolean limits = Words.isA("proviso", words.get(0).word()) && goesOn(clause);
      // A word or two right after the filler describe it: "an anchor (steel)".
      boolean describes =
          Wording.words(words).matches("(an? )?\\w+(?<!ly|inclusive)( ones?)?")
              && wording.fillers().stream()
                  .anyMatch(
                      filler ->
                          filler.last() < clause.first()
                              && filler.upTo(clause).stream().allMatch(Token::isMark));
      return (limits || describes) && tells(words) && !boundsValue(words) ? words : List.of();
    }
    int end = wording.spans().filter(clause::overlaps).mapToInt(Span::last).max().orElseThrow() + 1;
    List<Token> tail = clause.all().subList(Math.min(end, clause.last() + 1), clause.last() + 1);
    // What a value must be, such as "positive", is a bound in words.
    boolean ofValue = frame.property().isDataPropertyExpression();
    return (ofValue || wording.fillers().stream().anyMatch(filler -> filler.last() + 1 == end))
            && tells(tail)
            && (ofValue || !Words.isA("auxiliary", tail.get(0).word()))
            && !boundsValue(tail)
        ? tail
        : List.of();
  }

  private boolean addsRule(Span clause) {
    List<Token> words = clause.tokens();
    String said = Wording.words(words);
    if (isOwn(clause)) {
      // The model may mark the verb of "..., which must be painted" as the property.
      return Words.isA("relative", words.get(0).word())
          && Stream.concat(wording.subjects().stream(), wording.fillers().stream())
              .noneMatch(clause::overlaps)
          && own.stream().allMatch(term -> likeness.share(term, words) == 0)
          && words.stream().anyMatch(Leftovers::isTelling);
    }
    boolean repeats = ECHO.matcher(said).find() && !OWN_SUBJECT.matcher(said).lookingAt();
    boolean adds =
        ADDITION.matcher(said).find()
            || words.stream().anyMatch(word -> Words.isA("echo", word.word()));
    boolean follows =
        Words.isA("sequel", words.get(0).word())
            && goesOn(clause)
            && wording.spans().anyMatch(span -> span.last() < clause.first());
    // The sense accounts for "and no other cargo" and for "plus whatever else".
    boolean unread = repeats || ((adds || follows) && !OTHER_KINDS.matcher(said).find());
    return namesOtherTerm(clause)
        || ((repeats || adds) && widensSubject(clause))
        || (unread && tells(words) && !boundsValue(words));
  }

  private boolean isOwn(Span clause) {
    return wording.spans().anyMatch(clause::overlaps);
  }

  /** Whether it stands next to a clause of the rule, and speaks of the same things. */
  private boolean goesOn(Span clause) {
    return !OWN_SUBJECT.matcher(Wording.words(clause.tokens())).lookingAt()
        && clauses.stream()
            .filter(this::isOwn)
            .anyMatch(rule -> rule.upTo(clause).stream().allMatch(Token::isMark));
  }

  /** A kind of filler counts even where its words stand apart: "all turbines are offshore". */
  private boolean namesOtherTerm(Span clause) {
    return namesIn(clause).anyMatch(name -> tells(name.tokens()))
        || candidates.stream()
            .filter(term -> term.isOWLClass() && !own.contains(term))
            .filter(term -> outline.isA(term.asOWLClass(), frame.anyFiller()))
            .anyMatch(kind -> likeness.share(kind, clause.tokens()) == 1);
  }

  /** "... as do all ships" holds with the rule only where the subject has it from that class. */
  private boolean widensSubject(Span clause) {
    OWLClass subject = frame.subjects().get(0);
    List<Condition> written = outline.conditions(subject, frame.property());
    return namesIn(clause)
        .flatMap(name -> terms.named(name).stream().limit(1))
        .filter(term -> term instanceof OWLClass type && outline.isA(subject, type))
        .filter(term -> !term.equals(subject))
        .anyMatch(
            wider ->
                Negations.anyIn(clause.tokens())
                    || Wording.words(clause.tokens()).contains("unlike")
                    || written.stream()
                        .anyMatch(
                            condition -> !outline.isA(wider.asOWLClass(), condition.owner())));
  }

  private Stream<Span> namesIn(Span clause) {
    return terms.namesIn(wording.text()).stream().filter(clause::overlaps);
  }

  /** "Per deck", "on each side". */
  private List<Token> distributive(Span clause) {
    List<Token> words = clause.tokens();
    for (int at = 0; at < words.size() - 1; at++) {
      boolean placed =
          words.get(at).word().equals("per")
              || (at > 0 && Words.isA("preposition", words.get(at - 1).word()));
      List<Token> phrase = words.subList(at, at + 2);
      if (placed
          && Words.isA("distributive", words.get(at).word())
          && (tells(phrase) || countsOthers(words.get(at + 1)))
          && !boundsValue(words)) {
        return phrase;
      }
    }
    return List.of();
  }

  private static boolean countsOthers(Token word) {
    return (isNumber(word) && !word.word().equals("one")) || Words.isA("anyone", word.word());
  }

  /** What stands beside a value's number is its unit. */
  private boolean boundsValue(List<Token> words) {
    return frame.property().isDataPropertyExpression()
        && words.stream().anyMatch(Leftovers::isNumber);
  }

  /** Of "a pair of", each word is the number's. */
  private boolean endsNumber(int token) {
    return IntStream.rangeClosed(0, token)
        .mapToObj(first -> Numerals.at(wording.tokens(), first))
        .anyMatch(numeral -> numeral != null && numeral.last() == token);
  }

  private boolean isMarked(Token word) {
    return wording.marks(wording.tokens().indexOf(word));
  }

  private boolean tells(List<Token> words) {
    return words.stream().anyMatch(word -> isTelling(word) && Likeness.among(word, known) == 0);
  }

  private static boolean isNumber(Token word) {
    return Numerals.at(List.of(word), 0) != null;
  }

  private static boolean isTelling(Token word) {
    return word.isContent()
        && !isNumber(word)
        && Stream.of("vague noun", "verb of having", "rule talk")
            .noneMatch(kind -> Words.isA(kind, word.word()) || Words.isA(kind, word.lemma()));
  }
}
