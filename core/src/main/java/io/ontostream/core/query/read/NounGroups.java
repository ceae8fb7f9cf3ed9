package io.ontostream.core.query.read;

import static java.util.Objects.requireNonNull;

import io.ontostream.core.query.plan.Selection;
import io.ontostream.core.query.plan.Selection.Level;
import io.ontostream.core.query.plan.Selector;
import io.ontostream.core.query.read.Phrase.Form;
import io.ontostream.core.text.WordNet;
import io.ontostream.core.verbalising.Nouns;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.eclipse.rdf4j.model.Value;

/** Nouns that make one phrase with no link between them. */
final class NounGroups {
  private final Asked asked;
  private final Chart chart;
  private final Mentions mentions;
  private final Joins joins;
  private final Selector selector;

  NounGroups(Asked asked, Chart chart, Mentions mentions, Joins joins, Selector selector) {
    this.asked = asked;
    this.chart = chart;
    this.mentions = mentions;
    this.joins = joins;
    this.selector = selector;
  }

  /** Names side by side: "the pump P-1", "Acme pumps", "Springfield, Ohio". */
  void compounds(Phrase first, int split, int to, List<Phrase> found) {
    boolean called = asked.is(split, "named", "called", "of", ",");
    Link bare = requireNonNull(Link.of(asked, split, split, split, split));
    for (Phrase second :
        first.form() == Form.CATEGORY ? chart.cell(split, to) : List.<Phrase>of()) {
      if (second.form() == Form.CATEGORY && second.sort().equals(first.sort())) {
        found.add(
            new Phrase(
                new Selection.Both(second.selection(), first.selection()),
                first.sort(),
                Form.CATEGORY,
                second.doubt()));
      }
    }
    boolean simple = first.form() == Form.CLASS || first.form() == Form.NAME;
    for (Phrase second :
        simple ? chart.phrases(called ? split + 1 : split, to) : List.<Phrase>of()) {
      if (!Set.of(Form.CLASS, Form.NAME, Form.CATEGORY).contains(second.form())
          || (asked.isA(split, "determiner") && !called)) {
        continue;
      }
      chart.countJoin();
      Phrase name = first.form() == Form.NAME ? first : second;
      Phrase type = first.form() == Form.NAME ? second : first;
      double doubt = first.doubt() + second.doubt();
      if (type.form() == Form.NAME && Math.max(first.doubt(), second.doubt()) > Doubt.USUAL) {
        // One person's first name and another's last name are nobody's.
        continue;
      }
      if (name.form() == Form.NAME && type.form() == Form.CLASS && !asked.isPossessive(split - 1)) {
        List<Value> kept =
            selector.select(name.selection()).stream()
                .filter(selector.select(type.sort())::contains)
                .toList();
        boolean plural =
            asked.isPlural(first.form() == Form.CLASS ? split - 1 : to - 1)
                && !asked.is(split, "named", "called");
        if (!kept.isEmpty() && !plural) {
          // Two names that bear each other out are surer than one.
          found.add(
              new Phrase(
                  new Selection.Named(kept),
                  name.sort(),
                  Form.NAME,
                  doubt + (asked.is(split, "of") ? Doubt.SLIGHT : -Doubt.SLIGHT)));
        }
      }
      if (first.form() == Form.CLASS && second.form() == Form.CLASS && !called) {
        if (selector.select(second.sort()).containsAll(selector.select(first.sort()))) {
          found.add(first.plus(second.doubt() + Doubt.TIE));
          continue;
        } else if (selector.overlap(first.sort(), second.sort())) {
          found.add(
              joins.restricted(second, bare, first.widened(second), first.doubt() + Doubt.USUAL));
          continue;
        }
      }
      boolean headFirst = second.form() == Form.NAME;
      if (!called || (asked.is(split, ",", "named", "called") && headFirst)) {
        for (Phrase joined :
            joins.narrow(headFirst ? first : second, bare, headFirst ? second : first, false)) {
          if (!selector.select(joined.selection()).isEmpty() || !headFirst) {
            found.add(joined.plus(Doubt.SLIGHT * 2));
          }
        }
      }
    }
  }

  /** "Certified pumps", by a property that is true or false. */
  List<Phrase> qualified(int from, int split, int to) {
    Link quality = Link.of(asked, from, split, split, split);
    if (quality == null
        || quality.words().size() != split - from
        || mentions.properties(quality.words()).isEmpty()) {
      return List.of();
    }
    return chart.cell(split, to).stream()
        .filter(head -> head.form() == Form.CLASS)
        .flatMap(head -> joins.having(head, quality, false).stream())
        .filter(Chart::isOfTruth)
        .toList();
  }

  /** "Software tools", "VAV boxes": a mass noun or an abbreviation with a word to count it by. */
  List<Phrase> counted(int from, int to) {
    String head = asked.word(to - 2);
    return asked.cues(to - 1, "counting")
            && (!WordNet.isWord(head) || Nouns.indefinite(head).equals(head))
        ? chart.cell(from, to - 1).stream()
            .filter(phrase -> phrase.form() == Form.CLASS)
            .map(phrase -> phrase.plus(mentions.namesThing(to - 1) ? Doubt.STEP : Doubt.SLIGHT))
            .toList()
        : List.of();
  }

  /** "Kinds of pump", "pump types". */
  List<Phrase> kinds(int from, int to) {
    List<Phrase> named = new ArrayList<>();
    if (asked.cues(from, "kinds")) {
      named.addAll(chart.phrases(asked.is(from + 1, "of") ? from + 2 : from + 1, to));
    } else if (asked.cues(to - 1, "kinds")) {
      named.addAll(chart.cell(from, to - 1));
    }
    boolean several = asked.isPlural(asked.cues(from, "kinds") ? from : to - 1);
    List<Phrase> found = new ArrayList<>();
    for (Phrase phrase : named) {
      if (phrase.form() == Form.CLASS && phrase.selection() instanceof Selection.OfClass kind) {
        boolean hasKinds =
            !selector.select(new Selection.OfClass(kind.classes(), Level.KINDS)).isEmpty();
        found.add(
            kind.level() == Level.KINDS
                ? phrase.plus(hasKinds ? -Doubt.USUAL : Doubt.TIE)
                : phrase.plus(Doubt.USUAL));
      } else if (phrase.form() == Form.NAME
          && !selector.select(Selection.related(Chart.BROADER, phrase.selection())).isEmpty()) {
        Selection narrower = Selection.related(Chart.BROADER, phrase.selection());
        found.add(new Phrase(narrower, phrase.sort(), Form.NARROWED, phrase.doubt()));
      } else if (phrase.form() == Form.NAME
          || (phrase.form() != Form.CLAUSE && !several && phrase.form() != Form.CLASS)) {
        Selection types = new Selection.Types(phrase.selection());
        found.add(new Phrase(types, types, Form.VALUES, phrase.doubt() + Doubt.USUAL));
      } else if (phrase.sort() instanceof Selection.OfClass kind && kind.level() == Level.MEMBERS) {
        Selection types = new Selection.Types(phrase.selection());
        found.add(new Phrase(types, types, Form.VALUES, phrase.doubt()));
      }
    }
    return found;
  }
}
