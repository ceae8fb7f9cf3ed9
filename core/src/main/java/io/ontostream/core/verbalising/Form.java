package io.ontostream.core.verbalising;

/** The form of a verb: "it has", "they have", "it must have". */
public enum Form {
  SINGULAR("is", "does not "),
  PLURAL("are", "do not "),
  BASE("be", "not ");

  private final String be;
  private final String not;

  Form(String be, String not) {
    this.be = be;
    this.not = not;
  }

  String be() {
    return be;
  }

  /** The negation, in this form, of a predicate that is given in its base form. */
  String negate(String base) {
    return this != BASE && base.startsWith("be ") ? be + " not " + base.substring(3) : not + base;
  }
}
