package io.ontostream.core.answering.manuals;

import io.ontostream.events.Notice;
import io.ontostream.events.Passage;
import io.ontostream.events.PassageKind;
import java.util.ArrayList;
import java.util.List;

/** Tells which list, and which of its items, each passage belongs to. */
final class ListTracker {
  /** What has come since the last item. It joins the list if the steps then go on. */
  private final List<Passage> interruption = new ArrayList<>();

  private PassageKind kind = PassageKind.SENTENCE;
  private int list;
  private int item;
  private boolean inside;

  void heading() {
    item = 0;
    inside = false;
    interruption.clear();
  }

  void enter(Block.Text text, Notice notice) {
    // A warning's own bullets do not end the procedure that it stands in.
    boolean aside =
        notice != Notice.NONE
            && item > 0
            && kind == PassageKind.STEP
            && text.kind() == PassageKind.ITEM;
    if (text.depth() == 0 || (aside && text.depth() == 1)) {
      inside = false;
      return;
    } else if (text.depth() > 1 && item > 0) {
      return;
    }
    boolean goesOn =
        item > 0
            && text.kind() == kind
            && (text.number() == 0
                ? inside
                : text.number() > item || (inside && text.number() > 1));
    if (goesOn) {
      interruption.forEach(this::join);
    } else {
      list++;
      item = 0;
    }
    interruption.clear();
    kind = text.kind();
    item = Math.max(item + 1, text.number());
    inside = true;
  }

  void place(Passage passage) {
    inside &= passage.getKind() != PassageKind.ROW;
    if (inside) {
      join(passage);
    } else {
      interruption.add(passage);
    }
  }

  private void join(Passage passage) {
    passage.setList(list);
    passage.setItem(item);
  }
}
