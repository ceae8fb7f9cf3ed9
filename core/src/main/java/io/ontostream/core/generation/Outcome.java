package io.ontostream.core.generation;

/** What became of a model's reply, or of one item in it. */
public enum Outcome {
  ACCEPTED,
  /** The model said that it has nothing to offer. */
  DECLINED,
  /** The server failed, or the deadline passed. */
  UNAVAILABLE,
  /** Not JSON, cut short, or not of the form that was asked for. */
  MALFORMED,
  /** It has a term, quote, number or word that the prompt's data does not. */
  INVENTED,
  /** The reasoner or the citation gate does not bear it out. */
  UNSUPPORTED,
  /** The prompt was past the limit, and no model was asked. */
  TOO_LONG
}
