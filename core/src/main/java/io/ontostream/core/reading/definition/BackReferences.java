package io.ontostream.core.reading.definition;

import java.util.List;

/** Rules for words that complete a statement after it has closed. */
final class BackReferences {
  private BackReferences() {}

  /** Whether it is just the property of the values before it: "a seal | as a part". */
  static boolean isLateProperty(Statement statement) {
    Statement described = statement.describes;
    if (described == null
        || !statement.values.isEmpty()
        || !statement.amounts.isEmpty()
        || !statement.hasOwnProperty()) {
      return false;
    }
    return statement.cues.contains(Cue.VIA)
        ? statement.hasExactProperty() || described.properties.isEmpty()
        : described.properties.isEmpty() && statement.unread <= 1;
  }

  /** In "one seal and one motor, via has part", the property is that of the whole list. */
  static boolean lendProperty(Statement late, List<Statement> done) {
    Statement described = late.describes;
    if (described == null || !isLateProperty(late)) {
      return false;
    }
    described.end = late.end;
    for (int i = done.indexOf(described); i >= 0; i--) {
      Statement item = done.get(i);
      item.properties.clear();
      item.properties.addAll(late.properties);
      item.closeUp();
      if (!item.inherits || (i > 0 && done.get(i - 1).cues.contains(Cue.VIA))) {
        break;
      }
    }
    described.cues.add(Cue.VIA);
    return true;
  }

  /** In "one tag and one code, which must be strings", the type is that of the whole list. */
  static void lendType(Statement typed, List<Statement> done) {
    for (int i = done.size() - 1; i >= 0 && typed.cues.contains(Cue.MUST); i--) {
      Statement item = done.get(i);
      if (!item.values.isEmpty() || item.amounts.isEmpty()) {
        break;
      }
      item.values.addAll(typed.values);
      item.cues.add(Cue.MUST);
    }
  }

  /** "Has pump as its domain" names the relation after its values. False where it is not so. */
  static boolean relate(OpenStatement open, Relation relation) {
    Statement last = open.current.describes;
    if (last == null
        || !open.current.cues.contains(Cue.VIA)
        || !open.current.isBlank()
        || open.distance > 1
        || !last.properties.isEmpty()) {
      return false;
    }
    last.relation = relation;
    last.explicit = true;
    open.next();
    return true;
  }

  /**
   * What follows is the type of the values just spoken of: "one tag, which must be a string". False
   * where no property was spoken of.
   *
   * @param firmness MUST, or TYPED for a mere "of type"
   */
  static boolean type(OpenStatement open, Cue firmness) {
    Statement last = open.latest();
    if (last.relation != null || (last.properties.isEmpty() && last.amounts.isEmpty())) {
      return false;
    }
    if (last.values.isEmpty()) {
      open.done.remove(last);
      open.current = last;
    } else {
      open.nextLike(last);
    }
    open.current.cues.add(firmness);
    open.resume();
    return true;
  }
}
