package io.ontostream.core.answering.manuals;

/** Gathers runs of text, of which some are raised or lowered, into what a reader sees. */
final class StyledText {
  enum Height {
    LEVEL,
    RAISED,
    LOWERED
  }

  private final StringBuilder text = new StringBuilder();

  /** Editors split "-4" into runs at will, so runs of one height are written together. */
  private final StringBuilder run = new StringBuilder();

  private Height height = Height.LEVEL;

  void add(String words) {
    add(words, Height.LEVEL);
  }

  void add(String words, Height next) {
    if (next != height) {
      endRun();
      height = next;
    }
    run.append(words);
  }

  /** The text so far, with its white space folded. It then starts afresh. */
  String take() {
    endRun();
    String words = Block.fold(text.toString());
    text.setLength(0);
    return words;
  }

  private void endRun() {
    text.append(
        switch (height) {
          case LEVEL -> run;
          case RAISED -> Scripts.raised(run.toString());
          case LOWERED -> Scripts.lowered(text, run.toString());
        });
    run.setLength(0);
  }
}
