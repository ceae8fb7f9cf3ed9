package io.ontostream.core.questions;

import io.ontostream.core.finding.Code;

/**
 * What is wrong with an accepted question.
 *
 * @param what the rest of a sentence that begins with the question
 */
record Failure(Code code, String what) {
  static String differs(String expected, String actual) {
    return "must be answered \"%s\", but the answer is \"%s\".".formatted(expected, actual);
  }
}
