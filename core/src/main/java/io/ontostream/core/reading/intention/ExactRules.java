package io.ontostream.core.reading.intention;

import com.google.common.base.CharMatcher;
import io.ontostream.core.reading.Interval;
import io.ontostream.core.reading.Quantities;
import io.ontostream.core.text.Numerals;
import io.ontostream.core.text.Token;
import io.ontostream.core.text.Tokenizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.semanticweb.owlapi.model.OWLClass;

/**
 * Reads a sentence of the form "every pump has two seals and is driven by a motor", where each word
 * is a name of the ontology or a word of this grammar. Anything else is left to the trained model.
 */
final class ExactRules {
  /** A rule's statement and the words of its terms. */
  record Clause(Statement statement, Wording wording, @Nullable OWLClass genus) {}

  private enum Mood {
    PLAIN,
    DENIED,
    WAIVED,
    PERMITTED
  }

  private static final Pattern EVERY = words("all the|all|every|each|any|an?|the");
  private static final Pattern NO = words("no");
  private static final Pattern NOT_EVERY = words("not (every|each|all)");
  private static final Pattern WITHOUT = words("without");
  private static final Pattern MUST =
      words("(must|shall|should|(has|have|needs?) to)( always)?|always");
  private static final Pattern MAY = words("may|can");
  private static final Pattern MUST_NOT =
      words("(must|shall|should|may|can) (not|never)|(does|do) not|never");
  private static final Pattern NEED_NOT = words("need not|(does|do) not (have|need) to");
  private static final Pattern BE = words("is|are|be");
  private static final Pattern HAVE = words("has|have");
  private static final Pattern NOT = words("not|never");
  private static final Pattern ARTICLE = words("an?");
  private static final Pattern SOME = words("an?|some|any");
  private static final Pattern RELATIVE = words("that|which|who");
  private static final Pattern AND = words("(, )?and|,");
  private static final Pattern OR = words("(, )?or( an?)?");
  private static final Pattern COMMA = words(",( an?)?");
  private static final Pattern AS = words("as( an?)?");
  private static final Pattern END = Pattern.compile("([.!] )?$");

  /** Quantities that need the rest of the sentence: "only two", "no other", "two or six". */
  private static final Pattern VAGUE =
      Pattern.compile(
          "^(only|just|an?|several|multiple|limited|restricted) .|^(several|multiple)$|\\w or (?!more|fewer|less)| (of|other)$");

  private final String text;
  private final List<Token> tokens;
  private final Terms terms;
  private int at;

  private ExactRules(String text, Terms terms) {
    this.text = text;
    this.tokens = Tokenizer.tokens(text);
    this.terms = terms;
  }

  /** The rules of the text; none unless every word is accounted for. */
  static List<Clause> read(String text, Terms terms) {
    return new ExactRules(text, terms).sentence();
  }

  private List<Clause> sentence() {
    Mood scope = take(NOT_EVERY) ? Mood.WAIVED : take(NO) ? Mood.DENIED : Mood.PLAIN;
    take(scope == Mood.PLAIN ? EVERY : END);
    Span subject = name();
    if (subject == null) {
      return List.of();
    }
    if (scope == Mood.DENIED && take(WITHOUT)) {
      return neverWithout(subject);
    }
    OWLClass genus = scope == Mood.PLAIN ? genus() : null;
    List<Clause> clauses = new ArrayList<>();
    boolean plain = scope == Mood.PLAIN;
    do {
      Mood mood = mood();
      plain &= mood == Mood.PLAIN;
      List<Span> verbs = verb();
      boolean borrows = verbs.isEmpty() && !clauses.isEmpty() && plain;
      if (borrows) {
        verbs = clauses.get(clauses.size() - 1).wording().verbs();
      }
      boolean only =
          verbs.stream()
              .flatMap(verb -> verb.tokens().stream())
              .anyMatch(word -> word.word().equals("only"));
      // "Is driven only by two motors" may limit the kind or the number.
      Optional<Statement> quantity =
          only
              ? quantity(Mood.PLAIN)
                  .filter(Statement.of(Sense.SOME)::equals)
                  .map(some -> Statement.of(Sense.ONLY))
              : quantity(scope == Mood.DENIED ? scope : mood);
      Optional<Statement> statement = quantity.flatMap(said -> under(scope, mood, said));
      List<Span> fillers = fillers();
      if (verbs.isEmpty() || statement.isEmpty() || fillers.isEmpty()) {
        return List.of();
      } else if (borrows
          && clauses.get(clauses.size() - 1).statement().sense() == Sense.NONE
          && statement.get().sense() != Sense.NONE) {
        // In "has no seal and gasket", the "no" may reach the gasket.
        return List.of();
      }
      Wording wording = new Wording(text, List.of(subject), withRole(verbs), fillers, List.of());
      clauses.add(new Clause(statement.get(), wording, genus));
      // How far "not" and "only" reach over an "and" is for no grammar to say.
      plain &= statement.get().sense() != Sense.ONLY;
    } while (plain && take(AND));
    return take(END) && at == tokens.size() ? clauses : List.of();
  }

  /** "No pump without a seal as a part": the role at its end names the property. */
  private List<Clause> neverWithout(Span subject) {
    take(ARTICLE);
    List<Span> fillers = fillers();
    int role = take(AS) ? at : tokens.size();
    int last = tokens.size() - (tokens.get(tokens.size() - 1).word().matches("[.!]") ? 2 : 1);
    if (fillers.isEmpty() || role > last || !terms.endsProperty(tokens.subList(role, last + 1))) {
      return List.of();
    }
    List<Span> verbs = List.of(new Span(text, tokens, role, last));
    return List.of(
        new Clause(
            Statement.of(Sense.SOME),
            new Wording(text, List.of(subject), verbs, fillers, List.of()),
            null));
  }

  /** "... is a machine that". */
  private @Nullable OWLClass genus() {
    int start = at;
    if (take(BE)) {
      take(ARTICLE);
      Span name = name();
      if (name != null && take(RELATIVE) && terms.named(name).get(0) instanceof OWLClass genus) {
        return genus;
      }
    }
    at = start;
    return null;
  }

  private Mood mood() {
    int start = at;
    if (take(NEED_NOT)) {
      return Mood.WAIVED;
    } else if (take(MUST_NOT) || (take(BE) && take(NOT))) {
      return Mood.DENIED;
    }
    at = start;
    return !take(MUST) && take(MAY) ? Mood.PERMITTED : Mood.PLAIN;
  }

  private static Optional<Statement> under(Mood scope, Mood mood, Statement said) {
    // "No pump may have" forbids, but "no pump must have" may only waive.
    if (scope != Mood.PLAIN && mood != Mood.PLAIN && mood != Mood.PERMITTED) {
      return Optional.empty();
    }
    return switch (scope == Mood.PLAIN ? mood : scope) {
      case PLAIN -> Optional.of(said);
      case DENIED -> said.denied();
      case WAIVED -> said.waived().filter(waived -> mood != Mood.PERMITTED);
      case PERMITTED -> said.permitted();
    };
  }

  /** "Has", or the whole name of a property. */
  private List<Span> verb() {
    int start = at;
    take(BE);
    int last = terms.lastOfVerb(tokens, at);
    int first = at;
    if (last >= 0) {
      at = last + 1;
      return List.of(new Span(text, tokens, first, last));
    }
    at = start;
    return take(HAVE) ? List.of(new Span(text, tokens, start, start)) : List.of();
  }

  /** "... as a part", which ends the name of "has part". */
  private List<Span> withRole(List<Span> verbs) {
    int start = at;
    if (take(AS) && at < tokens.size() && terms.endsProperty(tokens.subList(at, at + 1))) {
      at++;
      return List.of(verbs.get(0), new Span(text, tokens, at - 1, at - 1));
    }
    at = start;
    return verbs;
  }

  private Optional<Statement> quantity(Mood mood) {
    Quantities.Found found = at < tokens.size() ? Quantities.at(tokens, at) : null;
    if (found == null) {
      boolean none = !take(SOME) && take(NO);
      return Optional.of(Statement.of(none ? Sense.NONE : Sense.SOME));
    }
    String said = Wording.words(tokens.subList(at, found.last() + 1));
    Numerals.Numeral numeral = Numerals.at(tokens, at);
    at = found.last() + 1;
    Interval interval = found.interval();
    if (numeral != null && numeral.last() == found.last()) {
      // What cannot have three cannot have four.
      if (mood == Mood.DENIED && numeral.value().intValue() > 1) {
        interval = Interval.from(numeral.value(), false);
      }
    } else if (mood == Mood.PERMITTED && interval != null && interval.isPoint()) {
      // "May have exactly four" is said of what must have four, too.
      return Optional.empty();
    }
    if (VAGUE.matcher(said).find() || (interval != null && !interval.isCount())) {
      return Optional.empty();
    }
    return interval != null
        ? Optional.of(Statement.counting(interval))
        : Optional.of(Statement.of(found.quantity().only() ? Sense.ONLY : Sense.SOME));
  }

  private List<Span> fillers() {
    List<Span> fillers = new ArrayList<>();
    do {
      Span name = name();
      if (name == null) {
        return List.of();
      }
      fillers.add(name);
    } while (take(OR) || takeCommaOfChoice());
    return fillers;
  }

  /** The commas of "a seal, a ring or a gasket" are each an "or". */
  private boolean takeCommaOfChoice() {
    int start = at;
    boolean more = take(COMMA) && name() != null && (take(OR) || takeCommaOfChoice());
    at = start;
    return more && take(COMMA);
  }

  private @Nullable Span name() {
    Span name = at < tokens.size() ? terms.nameAt(text, tokens, at) : null;
    at = name == null ? at : name.last() + 1;
    return name;
  }

  /** Moves past the words if they come next. */
  private boolean take(Pattern words) {
    String rest = at == tokens.size() ? "" : Wording.words(tokens.subList(at, tokens.size())) + " ";
    Matcher next = words.matcher(rest);
    boolean found = next.lookingAt();
    at += found ? CharMatcher.is(' ').countIn(next.group()) : 0;
    return found;
  }

  private static Pattern words(String choices) {
    return Pattern.compile("(" + choices + ") ");
  }
}
