package io.ontostream.core.verbalising;

/** The object of a verb, and its grammatical number. */
record NounPhrase(String text, boolean plural) {
  static NounPhrase one(String text) {
    return new NounPhrase(text, false);
  }

  static NounPhrase many(String text) {
    return new NounPhrase(text, true);
  }
}
