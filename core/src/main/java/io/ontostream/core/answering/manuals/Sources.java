package io.ontostream.core.answering.manuals;

import com.google.common.collect.Iterables;
import io.ontostream.events.Passage;
import io.ontostream.events.Source;

/** Says where a quote stands, as a person would look it up. */
public final class Sources {
  private Sources() {}

  public static Source of(Passage passage, String quote) {
    String heading = Iterables.getLast(passage.getHeadings(), "");
    return new Source(
        passage.getDocument(), passage.getPage(), quote, heading, passage.getPrintedPage(), "");
  }

  /** For words from the part of a passage that has run on to the next page. */
  public static Source afterPageBreak(Passage passage, String quote) {
    Source source = of(passage, quote);
    source.setPage(passage.getPage() + 1);
    source.setPrintedPage(passage.getNextPrintedPage());
    return source;
  }
}
