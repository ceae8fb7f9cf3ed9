package io.ontostream.core.ontology.input;

import io.ontostream.core.finding.Code;

/** The most that a review takes on. Input past a limit is refused before it is parsed. */
public final class Limits {
  /** For one file, after decompression. */
  public static final int FILE_BYTES = 256 << 20;

  /** For all the files of a review, after decompression. */
  public static final long PROJECT_BYTES = 1L << 30;

  /** Brackets, elements or blank nodes within one another. */
  public static final int NESTING = 200;

  /** Declared entities, imported ones included. */
  public static final int TERMS = 1_000_000;

  private Limits() {}

  /** Refuses a file that is too large. */
  public static void checkSize(String file, long bytes) {
    if (bytes > FILE_BYTES) {
      throw exceeded("The file holds more than 256 MB. Split it into modules.", file);
    }
  }

  public static void checkProjectSize(String file, long bytes) {
    if (bytes > PROJECT_BYTES) {
      throw exceeded("With this file the project holds more than 1 GB. Review it in parts.", file);
    }
  }

  public static void checkTerms(String file, int terms) {
    if (terms > TERMS) {
      throw exceeded("With this file the project has more than 1,000,000 terms.", file);
    }
  }

  public static void checkNesting(String file, int line, int depth) {
    if (depth > NESTING) {
      throw new UnusableInputException(
          Code.LIMIT_EXCEEDED,
          "This is nested more than " + NESTING + " levels deep. Name some of its parts.",
          file,
          line);
    }
  }

  private static UnusableInputException exceeded(String message, String file) {
    return new UnusableInputException(Code.LIMIT_EXCEEDED, message, file, null);
  }
}
