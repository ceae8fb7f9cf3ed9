package io.ontostream.core.reading.intention;

import io.ontostream.core.ontology.told.ValueBounds;
import io.ontostream.core.reading.Quantity;
import io.ontostream.core.text.Token;
import io.ontostream.core.text.Tokenizer;
import java.util.List;
import org.semanticweb.owlapi.model.OWLDataProperty;
import org.semanticweb.owlapi.model.OWLPropertyRange;

/** Tells a number that bounds a value ("at least 18 years") from one that counts values. */
final class Measures {
  private Measures() {}

  static boolean isValueBound(Scene scene, Counting.Count count) {
    Frame frame = scene.frame();
    OWLPropertyRange type = frame.filler().type();
    if (!(frame.property() instanceof OWLDataProperty property)
        || !(type.isTopEntity() || ValueBounds.isNumeric(type))) {
      return false;
    }
    Prose prose = scene.prose();
    int next = count.figure().last() + 1;
    if (next < prose.size() && TurnsOfPhrase.UNIT.has(prose.symbol(next))) {
      return true;
    }
    boolean countsNoun =
        frame.filler().spots().stream()
            .anyMatch(spot -> count.figure().equals(scene.roles().figure(spot)));
    List<Token> name = Tokenizer.tokens(scene.label(property));
    Token head = name.get(name.size() - 1);
    // "numberOfFloors" and "credits" hold a count as their value; "phoneNumber" does not.
    boolean holdsCount =
        (head.word().endsWith("s") && !head.word().equals(head.lemma()))
            || name.stream()
                .anyMatch(
                    word ->
                        !(word.equals(head) && word.word().equals("number"))
                            && TurnsOfPhrase.TALLY.has(TurnsOfPhrase.symbol(word.word())));
    if (countsNoun || head.word().equals(prose.word(next))) {
      return holdsCount && !type.isTopEntity();
    }
    Quantity quantity = count.interval().quantity();
    boolean saysOne = quantity.max() == 1 && count.interval().number().scale() <= 0;
    return !saysOne && !type.isTopEntity();
  }
}
