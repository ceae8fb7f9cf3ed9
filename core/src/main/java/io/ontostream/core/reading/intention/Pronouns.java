package io.ontostream.core.reading.intention;

/** Tells the pronoun "one", which counts nothing, from the number. */
final class Pronouns {
  private Pronouns() {}

  /** "Every used one", "is the one thing", "one of these" after a choice, "it must have one". */
  static boolean isOne(Scene scene, Prose.Figure figure) {
    Prose prose = scene.prose();
    int index = figure.first();
    if (!figure.bare() || !prose.word(index).equals("one")) {
      return false;
    }
    boolean standsForNoun =
        prose.word(index - 2).matches("every|each|the|a|an|any")
            && prose.token(index - 1).isContent()
            && !prose.word(index - 1).matches(".*s|second|extra|additional|further|single");
    boolean singlesOut =
        prose.word(index - 1).equals("the") && prose.word(index - 2).matches("is|are");
    boolean chooses =
        prose.word(index + 1).equals("of")
            && (scene.frame().filler().spots().size() > 1
                || scene.says(TurnsOfPhrase.OTHER_VALUES));
    boolean refersBack =
        prose.word(index - 1).matches("has|have|needs?|gets?")
            && scene.frame().anchor() < index
            && (index + 1 == prose.size() || prose.token(index + 1).isMark())
            && prose.figures().size() == 1
            && !scene.says(TurnsOfPhrase.NO_MORE);
    return standsForNoun || singlesOut || chooses || refersBack;
  }
}
