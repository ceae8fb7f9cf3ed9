package io.ontostream.core.answering.manuals;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.collect.ImmutableSet;
import io.ontostream.core.text.Sentences;
import io.ontostream.core.text.Tokenizer;
import io.ontostream.events.Cell;
import io.ontostream.events.Notice;
import io.ontostream.events.Passage;
import io.ontostream.events.PassageKind;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;

/** Cuts blocks into passages, and gives each the headings and the lead-in that govern it. */
final class PassageCutter {
  private static final int MAX_CONTEXT_CHARS = 300;
  private static final int MAX_CELLS = 200;
  private static final ImmutableSet<String> ANAPHORS =
      ImmutableSet.of(
          "this",
          "these",
          "it",
          "they",
          "that",
          "those",
          "such",
          "its",
          "their",
          "otherwise",
          "however",
          "also",
          "thus",
          "therefore",
          "consequently",
          "instead",
          "then",
          "default");

  private final String document;
  private final String title;
  private final Map<Integer, String> folios = new HashMap<>();
  private final NavigableMap<Integer, String> headings = new TreeMap<>();

  /** The last sentence at each list depth; depth 0 is the paragraph above the list. */
  private final NavigableMap<Integer, String> leads = new TreeMap<>();

  private final ListTracker lists = new ListTracker();
  private final List<Passage> passages = new ArrayList<>();
  private List<String> openHeadings = List.of();
  private int block;
  private int table;
  private String caption = "";
  private Notice box = Notice.NONE;

  /** The notice whose colon leads to the bullets that follow. */
  private Notice leading = Notice.NONE;

  private PassageCutter(String document, List<Block> blocks) {
    this.document = document;
    title = shortened(Imprint.title(blocks));
    for (Block next : blocks) {
      if (next instanceof Block.Folio folio) {
        folios.put(folio.page(), folio.number());
      }
    }
  }

  static List<Passage> passages(String document, List<Block> read) {
    List<Block> blocks = Notices.joined(read);
    var cutter = new PassageCutter(document, blocks);
    for (int i = 0; i < blocks.size(); i++) {
      cutter.add(blocks.get(i), i == 0 ? "" : Block.words(blocks.get(i - 1)));
    }
    cutter.passages.stream().limit(1).forEach(first -> first.setFrontMatter(Imprint.of(blocks)));
    Footnotes.attach(cutter.passages);
    return cutter.passages;
  }

  /** A gap in the blocks' numbers tells that a heading or the like stands between two passages. */
  private void add(Block next, String above) {
    if (next instanceof Block.Heading heading) {
      headings.tailMap(heading.level(), true).clear();
      headings.put(heading.level(), shortened(heading.text()));
      openHeadings = headings.values().stream().filter(text -> !text.isEmpty()).toList();
      leads.clear();
      lists.heading();
      leading = Notice.NONE;
      block += 2;
    } else if (next instanceof Block.Table opened) {
      table++;
      boolean captioned = opened.caption().isEmpty() && Tables.isCaption(above);
      caption = shortened(captioned ? above : opened.caption());
      block += 2;
    } else if (next instanceof Block.Row row) {
      addRow(row);
      block++;
    } else if (next instanceof Block.Text text) {
      addSentences(text);
      block++;
    } else if (next instanceof Block.Box opened) {
      box = opened.notice();
    } else if (next instanceof Block.Gap) {
      block += 2;
    }
  }

  private void addRow(Block.Row row) {
    // So wide a row is a listing, and each of its passages would search all of its cells.
    List<Cell> cells = row.cells().size() > MAX_CELLS ? List.of() : row.cells();
    List<String> parts = Sentences.bounded(row.text());
    for (String part : parts) {
      Passage passage =
          append(PassageKind.ROW, row.page(), leads.getOrDefault(0, ""), part.strip());
      passage.setTable(table);
      passage.setCaption(caption);
      passage.setNotice(box == Notice.NONE ? Notices.opened(row.text()) : box);
      // Each part of a long row keeps the first cell, which says what the row is about.
      passage.setCells(
          cells.stream()
              .filter(
                  cell ->
                      parts.size() == 1
                          || cell.equals(cells.get(0))
                          || part.contains(cell.getValue()))
              .toList());
    }
  }

  private void addSentences(Block.Text text) {
    leads.tailMap(text.depth(), true).clear();
    Map.Entry<Integer, String> lead = leads.lastEntry();
    leading = text.kind() == PassageKind.ITEM ? leading : Notice.NONE;
    Notice notice = box == Notice.NONE ? leading : box;
    lists.enter(text, notice);
    int page = text.page();
    String before = "";
    for (String sentence :
        Tables.isCaption(text.text())
            ? Sentences.bounded(text.text())
            : Sentences.of(text.text())) {
      boolean leans = !before.isEmpty() && leansBack(sentence);
      boolean turned = sentence.charAt(0) == Block.PAGE_BREAK;
      Notice opened = Notices.opened(sentence);
      notice = opened == Notice.NONE ? notice : opened;
      Passage passage =
          append(
              text.kind(),
              turned ? page + 1 : page,
              leans ? before : lead == null ? "" : lead.getValue(),
              sentence.strip());
      passage.setDepth(text.depth());
      passage.setNotice(notice);
      page += CharMatcher.is(Block.PAGE_BREAK).countIn(sentence);
      before = shortened(sentence);
      leads.put(text.depth(), before);
    }
    leading = text.text().endsWith(":") ? notice : leading;
  }

  private Passage append(PassageKind kind, int page, String lead, String text) {
    if (passages.size() == Manuals.MAX_PASSAGES) {
      throw Manuals.tooLarge(document, "100,000 sentences");
    }
    int pageBreak = text.indexOf(Block.PAGE_BREAK) + 1;
    Passage passage =
        Passage.newBuilder()
            .setDocument(document)
            .setPosition(passages.size())
            .setBlock(block)
            .setPage(page == 0 ? null : page)
            .setPageBreak(pageBreak)
            .setPrintedPage(folios.getOrDefault(page, ""))
            .setNextPrintedPage(pageBreak == 0 ? "" : folios.getOrDefault(page + 1, ""))
            .setKind(kind)
            .setTitle(title)
            .setHeadings(openHeadings)
            .setLead(lead)
            .setText(text.replace(Block.PAGE_BREAK, ' '))
            .build();
    lists.place(passage);
    passages.add(passage);
    return passage;
  }

  /**
   * "It must stay below 5 bar" and "The default is 3" have their subject in the sentence before.
   */
  private static boolean leansBack(String sentence) {
    return Tokenizer.tokens(sentence).stream()
        .filter(token -> !token.isMark())
        .limit(2)
        .anyMatch(token -> ANAPHORS.contains(token.word()));
  }

  private static String shortened(String context) {
    return Ascii.truncate(Block.fold(context), MAX_CONTEXT_CHARS, "…");
  }
}
