package io.ontostream.core.answering.terms;

import io.ontostream.core.answering.text.Lexicon;
import io.ontostream.core.answering.text.Question;
import io.ontostream.core.answering.text.Question.Wanted;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.semanticweb.owlapi.model.OWLClass;
import org.semanticweb.owlapi.model.OWLEntity;

/** Decides whether a question is about the ontology itself, and what it asks of it. */
public final class OntologyAnswers {
  private static final double NEARLY_ALL_WORDS = 0.85;
  private static final double MOST_WORDS = 0.6;
  private static final Pattern NAMING =
      Pattern.compile(
          "(?i)\\b(?:do (?:you|we|they) call|(?:name|term|word|class) (?:for|of)|which (?:term|class)"
              + "|(?:thing|device|equipment) that)\\b|\\bcalled\\W*$");

  private final TermIndex terms;
  private final TermQuestion asked;
  private final Descriptions descriptions;
  private final Relations relations;

  public OntologyAnswers(Question question, List<Named> named, TermIndex terms) {
    this.terms = terms;
    asked = TermQuestion.of(question, named, terms);
    descriptions = new Descriptions(terms);
    relations = new Relations(terms, asked);
  }

  /** The answer to a question that is plainly about the ontology. */
  public Optional<Deduction> sure() {
    return named()
        .or(
            () ->
                asksForName() ? descriptions.described(asked, NEARLY_ALL_WORDS) : Optional.empty());
  }

  private boolean asksForName() {
    return !asked.has("duty") && NAMING.matcher(asked.question().text()).find();
  }

  private Optional<Deduction> named() {
    if (asked.subjects().isEmpty() || asked.has("duty")) {
      return Optional.empty();
    }
    if (asked.subjects().size() == 1 && asked.reads("(?:whats|what is|what) an? X(?= $)")) {
      return descriptions.definition(asked.subjects().get(0), asked);
    }
    Optional<Deduction> answer = asked.rest().isEmpty() ? answer() : relations.byVerb();
    return answer.isEmpty() && asked.isGeneral() && asked.rest().size() <= 1 ? inGeneral() : answer;
  }

  /** The answer to one that may be about the ontology, for when the manuals have none. */
  public Optional<Deduction> likely() {
    return looselyNamed()
        .or(() -> asksForName() ? descriptions.described(asked, MOST_WORDS) : Optional.empty());
  }

  /** These frames are so plainly about the ontology that an unknown word does not unsettle them. */
  private boolean toleratesRest() {
    return asked.rest().size() == 1
        && asked.question().dimension() == null
        && !Character.isDigit(asked.rest().get(0).word().charAt(0))
        && asked.subjects().stream()
            .noneMatch(
                name ->
                    asked.rest().get(0).start() == name.end() + 1
                        || asked.rest().get(0).end() + 1 == name.start())
        && asked.reads(
            "(?:kinds|types|sorts|varieties|subclasses|subtypes) of X|stands? for|short for"
                + "|(?:kind|type|sort|form) of (?:\\w+ )?X(?<=X .{1,60}X)|X .*(?:under|as) (?:\\w+ )?X"
                + "|category|superclass|define|definition|(?:whats|what is) an? X");
  }

  private Optional<Deduction> looselyNamed() {
    if (asked.subjects().isEmpty() || asked.has("duty")) {
      return Optional.empty();
    }
    if (toleratesRest()
        || asked.rest().stream().allMatch(token -> Lexicon.isA("light", token.word()))) {
      Optional<Deduction> answer =
          answer()
              .or(() -> asksWhatItIs() ? descriptions.parents(asked.subject(0)) : Optional.empty())
              .or(relations::unstated)
              .or(
                  () ->
                      asked.rest().isEmpty() && asksWhatItIs()
                          ? Optional.of(descriptions.undefined(asked.subject(0)))
                          : Optional.empty());
      if (answer.isPresent()) {
        return answer;
      }
    }
    return asked.subjects().size() == 1 && asked.question().wanted() != Wanted.YES_OR_NO
        ? descriptions.fromDefinition(asked)
        : Optional.empty();
  }

  /** "How does a pump work", "what does a gauge measure", "does a pump have a lid". */
  private Optional<Deduction> inGeneral() {
    if (asked.subjects().size() > 1) {
      return asked.rest().isEmpty() ? relations.unstated() : Optional.empty();
    }
    if (asked.reads("how does an? X work|why (?:\\w+ ){0,2}(?:have|need|use) an? X")) {
      return descriptions.definition(asked.subjects().get(0), asked);
    }
    return asked.reads("what does an? X") ? descriptions.fromDefinition(asked) : Optional.empty();
  }

  private Optional<Deduction> answer() {
    boolean yesOrNo = asked.question().wanted() == Wanted.YES_OR_NO && !asked.isOpen();
    if (asked.subjects().size() == 2) {
      return aboutTwo(
          yesOrNo || asked.reads("or what") || !asked.reads("whats?|which|how|why|who|where|when"));
    }
    boolean placing =
        asked.has("kinds")
            || asked.has("parent")
            || asked.reads("ontology|hierarchy|taxonomy|defined?");
    return asked.subjects().size() == 1 && (asked.isOpen() || (placing && !yesOrNo))
        ? aboutOne(asked.subject(0))
        : relations.byParts();
  }

  private Optional<Deduction> aboutOne(OWLEntity subject) {
    if (asked.has("expansion") || asked.has("alias")) {
      Optional<Deduction> names = descriptions.names(asked);
      if (names.isPresent()) {
        return names;
      }
    }
    if (asked.has("kinds")
        || asked.reads(
            "(?:under|below|beneath|counts? as|list|name) (?:\\w+ ){0,3}X|X (?:are there|exist|do we have|(?:\\w+ ){0,3}into)")) {
      return asked.has("part") ? relations.byParts() : descriptions.children(subject);
    }
    if (asked.has("parent")
        || asked.has("under")
        || (asked.has("kind") && !asked.reads("(?:kind|type|sort) of X|the X (?:kind|type)"))
        || asked.question().wanted() == Wanted.PLACE) {
      return descriptions.parents(subject);
    }
    if (asked.has("part")
        || asked.has("holding")
        || asked.reads("(?:whats|what|is|goes) in(?:to)? \\w* ?X")) {
      return relations.byParts().or(() -> descriptions.parts(subject));
    }
    return asksWhatItIs()
        ? descriptions.definition(asked.subjects().get(0), asked)
        : Optional.empty();
  }

  /** "What is a setpoint" asks for a definition, and "what is the setpoint" for a value. */
  private boolean asksWhatItIs() {
    return asked.subjects().size() == 1
        && !asked.has("kind")
        && !asked.has("kinds")
        && !asked.has("part")
        && !asked.reads("(?:what|which) X")
        && (asked.rest().isEmpty() || asked.reads("define|definition|(?:whats|what is) an? X"))
        && (asked.has("define")
            || (asked.isOpen()
                && (asked.question().dimension() == null
                    || !asked.reads("(?:the|our|my) X(?! (?:for|do))")))
            || !asked.reads("(?:the|our|my) X|how|why|who|where|when|is|are|can|do|does"));
  }

  /** "What kind of machine is a pump", "which machines count as pumps". */
  private Optional<Deduction> placing(OWLEntity first, OWLEntity second) {
    boolean firstIsAbove = terms.taxonomy().lineage(second).contains(first);
    if (firstIsAbove && asked.reads("(?:which|what) X (?:\\w+ )?(?:as|under)")) {
      return descriptions.children(second);
    }
    if (!asked.has("kind") && !asked.has("parent")) {
      return Optional.empty();
    }
    return firstIsAbove || terms.taxonomy().lineage(first).contains(second)
        ? descriptions.parents(firstIsAbove ? second : first)
        : Optional.empty();
  }

  private Optional<Deduction> aboutTwo(boolean yesOrNo) {
    OWLEntity first = asked.subject(0);
    OWLEntity second = asked.subject(1);
    if (asked.has("difference")) {
      return descriptions.difference(first, second);
    }
    if (asked.has("part") || asked.has("holding") || asked.reads("comes? with")) {
      return relations.byParts();
    }
    if (!yesOrNo) {
      return placing(first, second);
    }
    if (!(second instanceof OWLClass type)
        || asked.reads("X (?:\\w+ )?(?:in|on|at|to|for|from|with|by|near|of) (?:\\w+ )?X")
        || !asked.reads("is|are|be|as|under|same|counts?|belongs?|considered")) {
      return Optional.empty();
    }
    Subsumptions subsumptions = new Subsumptions(terms);
    if (asked.has("same") || asked.has("alias")) {
      return subsumptions.same(asked.subjects().get(0), asked.subjects().get(1));
    }
    return asked.reads("(?<!or )not|never") ? Optional.empty() : subsumptions.isA(first, type);
  }
}
