package io.ontostream.core.query.read;

import io.ontostream.core.query.plan.Selection;
import io.ontostream.core.query.plan.Selection.Level;
import io.ontostream.core.query.plan.Selector;
import java.util.List;
import java.util.stream.IntStream;

/** Words that say only that a question is about the whole graph. */
final class Scopes {
  private final Asked asked;
  private final Chart chart;
  private final Mentions mentions;
  private final Lexicon lexicon;
  private final Selector selector;

  Scopes(Asked asked, Chart chart, Mentions mentions, Lexicon lexicon, Selector selector) {
    this.asked = asked;
    this.chart = chart;
    this.mentions = mentions;
    this.lexicon = lexicon;
    this.selector = selector;
  }

  /** "In the ontology", "in our building", or the country that all of the graph lies in. */
  boolean isScope(Phrase head, int from, int to) {
    int start = to;
    while ((start > from && asked.tells(start - 1)) || (start == to && asked.is(start - 1, "us"))) {
      start--;
    }
    if (start == from || start == to || IntStream.range(from, start).anyMatch(asked::denies)) {
      return false;
    }
    int article = asked.isA(start - 1, "determiner") ? start - 1 : start;
    Link link = Link.of(asked, from, article, article, article);
    if (link == null
        || !asked.is(article - 1, "in", "of", "within", "across", "through", "throughout")) {
      return false;
    }
    boolean plain =
        link.words().stream().allMatch(at -> asked.isIdle(at) || asked.cues(at, "placed"));
    if (plain
        && IntStream.range(start, to)
            .allMatch(at -> asked.cues(at, "graph") || asked.cues(at, "bland"))
        && article < start) {
      return true;
    }
    boolean ours =
        asked.is(article, "my", "our", "this")
            || (asked.is(article, "the")
                && head.sort() instanceof Selection.OfClass kind
                && kind.level() == Level.MEMBERS);
    List<Phrase> named = chart.cell(start, to);
    if (plain
        && ours
        && !asked.isPlural(to - 1)
        && !named.isEmpty()
        && !named.get(0).classes().isEmpty()) {
      return selector.select(new Selection.OfClass(named.get(0).classes(), Level.MEMBERS)).size()
          <= 1;
    }
    return link.words().size() <= 1
        && IntStream.range(start, to).anyMatch(at -> !mentions.namesThing(at))
        && lexicon.isWhole(asked.words(start, to));
  }
}
