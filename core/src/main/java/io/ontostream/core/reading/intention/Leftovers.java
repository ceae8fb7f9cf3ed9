package io.ontostream.core.reading.intention;

import com.google.common.collect.ImmutableSet;
import io.ontostream.core.ontology.told.ToldIndex;
import io.ontostream.core.text.Numerals;
import io.ontostream.core.text.Token;
import io.ontostream.core.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.semanticweb.owlapi.model.OWLClass;
import org.semanticweb.owlapi.model.OWLObject;

/** Finds words that narrow a rule or add to it, and that a frame does not account for. */
record Leftovers(Terms terms, ToldIndex outline, Wording wording) {
  /** These open a phrase that narrows the noun in front of them. */
  private static final ImmutableSet<String> NARROWING =
      ImmutableSet.of("made", "that", "which", "who", "whose", "with", "without", "from", "of");

  @Nullable String doubt(Frame frame) {
    Likeness likeness = new Likeness(terms, outline, wording);
    List<Token> known = new ArrayList<>();
    Stream.of(frame.subjects(), List.of(frame.property()), frame.fillers())
        .<OWLObject>flatMap(List::stream)
        .flatMap(OWLObject::signature)
        .flatMap(
            term ->
                term instanceof OWLClass type ? outline.lineage(type).stream() : Stream.of(term))
        .forEach(term -> known.addAll(likeness.words(term)));
    wording.spans().forEach(span -> known.addAll(span.tokens()));
    return Stream.concat(
            wording.strays().stream().map(Span::tokens),
            Stream.concat(wording.subjects().stream(), wording.fillers().stream())
                .map(noun -> narrowing(noun, frame)))
        .filter(
            words ->
                words.stream()
                    .anyMatch(word -> isTelling(word) && Likeness.among(word, known) == 0))
        .map(words -> Doubted.unread(Wording.words(words)))
        .findFirst()
        .orElse(null);
  }

  /** "... made of gold", unless the phrase goes on to the rule's own verb or filler. */
  private List<Token> narrowing(Span noun, Frame frame) {
    List<Token> phrase =
        noun.after(Integer.MAX_VALUE - noun.last() - 1).stream()
            .takeWhile(word -> !word.isMark() && !Words.isA("conjunction", word.word()))
            .toList();
    boolean bounds =
        frame.property().isDataPropertyExpression()
            && phrase.stream().anyMatch(word -> Numerals.at(List.of(word), 0) != null);
    if (phrase.isEmpty()
        || bounds
        || !(NARROWING.contains(phrase.get(0).word()) || placesAtTerm(noun, phrase))) {
      return List.of();
    }
    List<Token> marked = wording.spans().flatMap(span -> span.tokens().stream()).toList();
    List<Token> own = phrase.stream().takeWhile(word -> !marked.contains(word)).toList();
    boolean relative = Words.isA("relative", phrase.get(0).word());
    return relative && own.size() < phrase.size() ? List.of() : own;
  }

  /** "A seal on its motor", but not "a driver on board". */
  private boolean placesAtTerm(Span noun, List<Token> phrase) {
    return Words.isA("place", phrase.get(0).word())
        && terms.namesIn(wording.text()).stream()
            .anyMatch(name -> name.first() > noun.last() && name.first() <= noun.last() + 3);
  }

  private static boolean isTelling(Token word) {
    return word.isContent()
        && Numerals.at(List.of(word), 0) == null
        && !Words.isA("vague noun", word.word())
        && !Words.isA("verb of having", word.word());
  }
}
