package io.ontostream.core.answering.manuals;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import io.ontostream.core.answering.text.Lexicon;
import io.ontostream.core.text.Sentences;
import io.ontostream.core.text.Tokenizer;
import io.ontostream.events.Cell;
import io.ontostream.events.Passage;
import io.ontostream.events.PassageKind;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Cuts blocks into passages, and gives each the headings and the lead-in that govern it. */
final class PassageCutter {
  private static final int MAX_CONTEXT_CHARS = 300;
  private static final int MAX_CELLS = 200;

  private final String document;
  private final String title;
  private final NavigableMap<Integer, String> headings = new TreeMap<>();

  /** The last sentence at each list depth; depth 0 is the paragraph above the list. */
  private final NavigableMap<Integer, String> leads = new TreeMap<>();

  private final List<Passage> passages = new ArrayList<>();
  private List<String> openHeadings = List.of();
  private int block;

  private PassageCutter(String document, String title) {
    this.document = document;
    this.title = title;
  }

  static List<Passage> passages(String document, List<Block> blocks) {
    String title =
        blocks.stream()
            .limit(5)
            .flatMap(PassageCutter::headingText)
            .findFirst()
            .map(PassageCutter::shortened)
            .orElse("");
    PassageCutter outline = new PassageCutter(document, title);
    blocks.forEach(outline::add);
    return outline.passages;
  }

  private static Stream<String> headingText(Block block) {
    return block instanceof Block.Heading heading ? Stream.of(heading.text()) : Stream.empty();
  }

  private void add(Block next) {
    if (next instanceof Block.Heading heading) {
      headings.tailMap(heading.level(), true).clear();
      headings.put(heading.level(), shortened(heading.text()));
      openHeadings = headings.values().stream().filter(text -> !text.isEmpty()).toList();
      leads.clear();
    } else if (next instanceof Block.Row row) {
      String lead = leads.getOrDefault(0, "");
      // So wide a row is a listing, and each of its passages would search all of its cells.
      List<Cell> cells = row.cells().size() > MAX_CELLS ? List.of() : row.cells();
      Sentences.bounded(row.text())
          .forEach(part -> add(PassageKind.ROW, row.page(), lead, part, cells));
    } else if (next instanceof Block.Text text) {
      addSentences(text);
    }
    // A gap in the numbers tells that a heading stands between two passages.
    block += next instanceof Block.Heading || next instanceof Block.Gap ? 2 : 1;
  }

  private void addSentences(Block.Text text) {
    leads.tailMap(text.depth(), true).clear();
    Map.Entry<Integer, String> lead = leads.lastEntry();
    int page = text.page();
    String before = "";
    for (String sentence : Sentences.of(text.text())) {
      boolean leans = !before.isEmpty() && leansBack(sentence);
      boolean turned = sentence.charAt(0) == Block.PAGE_BREAK;
      add(
          text.kind(),
          turned ? page + 1 : page,
          leans ? before : lead == null ? "" : lead.getValue(),
          sentence.strip(),
          List.of());
      page += CharMatcher.is(Block.PAGE_BREAK).countIn(sentence);
      before = shortened(sentence);
      leads.put(text.depth(), before);
    }
  }

  private void add(PassageKind kind, int page, String lead, String text, List<Cell> cells) {
    if (passages.size() == Manuals.MAX_PASSAGES) {
      throw Manuals.tooLarge(document, "100,000 sentences");
    }
    passages.add(
        new Passage(
            document,
            passages.size(),
            block,
            page == 0 ? null : page,
            text.indexOf(Block.PAGE_BREAK) + 1,
            kind,
            title,
            openHeadings,
            lead,
            text.replace(Block.PAGE_BREAK, ' '),
            cells.stream().filter(cell -> text.contains(cell.getValue())).toList(),
            ByteBuffer.allocate(0),
            ByteBuffer.allocate(0)));
  }

  /**
   * "It must stay below 5 bar" and "The default is 3" have their subject in the sentence before.
   */
  private static boolean leansBack(String sentence) {
    return Tokenizer.tokens(sentence).stream()
        .filter(token -> !token.isMark())
        .limit(2)
        .anyMatch(token -> Lexicon.isA("anaphor", token.word()));
  }

  private static String shortened(String context) {
    return Ascii.truncate(Block.fold(context), MAX_CONTEXT_CHARS, "…");
  }
}
