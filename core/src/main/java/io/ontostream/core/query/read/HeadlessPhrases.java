package io.ontostream.core.query.read;

import io.ontostream.core.query.plan.Selector;
import io.ontostream.core.query.read.Phrase.Form;
import io.ontostream.core.text.WordNet;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Phrases that ask for what a link leads to, and name no class for it. */
final class HeadlessPhrases {
  private final Asked asked;
  private final Chart chart;
  private final Conjunctions conjunctions;
  private final Selector selector;

  HeadlessPhrases(Asked asked, Chart chart, Conjunctions conjunctions, Selector selector) {
    this.asked = asked;
    this.chart = chart;
    this.conjunctions = conjunctions;
    this.selector = selector;
  }

  /** "The maker of P-1", "what feeds P-1", "what P-1 feeds", "P-1's maker". */
  List<Phrase> read(int from, int to, boolean verbal) {
    List<Phrase> found = new ArrayList<>();
    for (int start = from; start < to; start++) {
      for (int end = start + 1; end <= to; end++) {
        boolean noun =
            end == to
                ? isNounOf(start)
                : start == from
                    && IntStream.range(end, to).allMatch(at -> asked.tells(at) && isNoun(at));
        boolean fits =
            verbal
                ? !noun
                    && start > from
                    && ((end == to
                            && IntStream.range(from, start)
                                .anyMatch(
                                    at ->
                                        WordNet.verb(asked.word(at)).isPresent()
                                            || (!asked.tells(at) && !asked.isA(at, "determiner"))))
                        || IntStream.range(from, start)
                            .anyMatch(at -> asked.isA(at, "auxiliary") || asked.is(at, "what")))
                : noun;
        List<Phrase> others =
            !fits || (start == from && end == to) ? List.of() : chart.cell(start, end);
        List<Link> links =
            others.isEmpty() ? List.of() : conjunctions.alternatives(from, start, end, to);
        if (!links.isEmpty()) {
          for (Phrase other : others) {
            chart.countJoin();
            if ((start == from && other.form() != Form.NAME && other.form() != Form.CLASS)
                || conjunctions.isContrast(other, start, end)) {
              continue;
            }
            // "Pump maker" may as well be a kind of maker.
            double doubt =
                other.form() == Form.CLAUSE
                    ? Doubt.STEP
                    : start == from && other.form() != Form.NAME ? Doubt.USUAL : 0;
            for (Phrase values :
                (verbal || asked.has("both")) && end == to && links.size() == 1
                    ? conjunctions.linkedToAll(links.get(0), other, asked.is(start - 1, "each"))
                    : conjunctions.values(links, other, asked.is(start - 1, "each"))) {
              found.add(
                  values.plus(
                      doubt
                          + (isOne(links.get(0)) && selector.select(values.selection()).size() > 1
                              ? Doubt.STEP
                              : 0)));
            }
          }
        }
      }
    }
    return found;
  }

  /** Whether a noun and its preposition end here: "the maker of the". */
  private boolean isNounOf(int end) {
    int at = end - 1;
    while (asked.isA(at, "determiner") || asked.cues(at, "bland")) {
      at--;
    }
    return asked.is(at, "of", "for", "in", "on", "at", "to", "from")
        && asked.tells(at - 1)
        && isNoun(at - 1);
  }

  private boolean isNoun(int at) {
    return !PropertyName.isParticiple(asked.word(at))
        && (WordNet.isNoun(asked.word(at)) || !WordNet.isWord(asked.word(at)));
  }

  /** "The highest point of the hills" is one, though each hill has a property of that name. */
  private boolean isOne(Link link) {
    return link.words().stream().anyMatch(at -> Degree.superlative(asked, at) != null)
        && link.words().stream().noneMatch(asked::isPlural)
        && IntStream.range(0, asked.size()).noneMatch(at -> asked.is(at, "each", "every"));
  }
}
