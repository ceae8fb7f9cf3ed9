package io.ontostream.core.ontology.syntax;

import io.ontostream.core.ontology.document.Document;
import io.ontostream.core.ontology.document.ExactSourceMap;
import io.ontostream.core.ontology.document.Memo;
import io.ontostream.core.ontology.document.Pieces;
import io.ontostream.core.ontology.document.Remark;
import io.ontostream.core.ontology.document.Source;
import io.ontostream.core.ontology.input.Position;
import io.ontostream.core.ontology.input.UnusableInputException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.semanticweb.owlapi.model.OWLAxiom;

/**
 * Translates a large OBO file as runs of term stanzas, in parallel. Where a run ends depends on its
 * text alone, so an edit changes one run, and the translations of the others are used again.
 */
final class OboPieces {

  // These change with each release, or are long, and bear on no term.
  private static final Pattern INERT =
      Pattern.compile("(?m)^(data-version|date|saved-by|auto-generated-by|remark|owl-axioms):.*");

  /** Term stanzas, with the number of lines above them. */
  private record Piece(String text, int offset) {}

  /** All that a piece's translation depends on. */
  private record Key(String file, String preamble, String terms) {}

  private final Source source;
  private final List<Piece> pieces = new ArrayList<>();

  /** The file with its term stanzas blanked out. */
  private final StringBuilder rest = new StringBuilder();

  /** Whether each stanza opens at the very start of its line, where it is looked for. */
  private boolean regular = true;

  private OboPieces(Source source) {
    this.source = source;
    String text = source.text();
    int start = 0;
    int lines = 0;
    while (start < text.length()) {
      boolean terms = isTerm(start);
      int end = nextStanza(start);
      while (end < text.length() && isTerm(end) == terms && !(terms && opensPiece(end))) {
        end = nextStanza(end);
      }
      String part = text.substring(start, end);
      int length = lineCount(part);
      if (terms) {
        pieces.add(new Piece(part, lines));
      }
      rest.append(terms ? "\n".repeat(length) : part);
      lines += length;
      start = end;
    }
  }

  /** Empty where the file must be read whole: it is small or broken, or its pieces interact. */
  static Optional<Document.Content> translate(Source source, Memo memo) {

    OboPieces file = new OboPieces(source);
    try {
      return file.pieces.size() < 2 || !file.regular ? Optional.empty() : file.translate(memo);
    } catch (UnusableInputException reportedByTheWhole) {
      return Optional.empty();
    }
  }

  private Optional<Document.Content> translate(Memo memo) {
    OboTranslation head = OboTranslation.of(part(rest.toString()));
    String preamble =
        INERT
            .matcher(rest)
            .replaceAll("")
            .lines()
            .filter(line -> !line.isBlank())
            .collect(Collectors.joining("\n", "", "\n"));
    List<OboTranslation> translations =
        pieces.parallelStream()
            .map(
                piece ->
                    memo.get(
                        new Key(source.name(), preamble, piece.text()),
                        OboTranslation.class,
                        () -> OboTranslation.ofTerms(part(preamble + piece.text()))))
            .toList();

    List<OWLAxiom> axioms = new ArrayList<>(head.axioms());
    List<Remark> remarks = new ArrayList<>(head.remarks());
    ExactSourceMap outline = head.outline();
    Set<Object> used = new HashSet<>();
    Set<Object> alternatives = new HashSet<>();
    int terms = outline.terms().size();
    int above = lineCount(preamble);
    for (int index = 0; index < pieces.size(); index++) {
      OboTranslation piece = translations.get(index);
      int shift = pieces.get(index).offset() - above;
      axioms.addAll(piece.axioms());
      piece.outline().terms().forEach((iri, at) -> outline.terms().put(iri, moved(at, shift)));
      piece.outline().axioms().forEach((axiom, at) -> outline.add(axiom, moved(at, shift)));
      piece.remarks().stream()
          .filter(remark -> remark.position().line() > above)
          .forEach(
              remark ->
                  remarks.add(
                      new Remark(
                          remark.subject(),
                          remark.check(),
                          remark.defect(),
                          moved(remark.position(), shift))));
      terms += piece.outline().terms().size();
      used.addAll(piece.used());
      alternatives.addAll(piece.alternatives());
    }
    remarks.sort(Comparator.comparingInt(remark -> remark.position().line()));
    // Two stanzas of one term are merged, and an alternative id counts where any axiom uses it.
    boolean apart = terms == outline.terms().size() && Collections.disjoint(used, alternatives);
    return apart
        ? Optional.of(
            new Document.Content(
                axioms, head.annotations(), new OboOutline(source, outline), remarks))
        : Optional.empty();
  }

  private Source part(String text) {
    return new Source(source.name(), source.syntax(), text);
  }

  private Position moved(Position position, int lines) {
    return source.at(position.line() + lines, position.endLine() + lines);
  }

  private boolean isTerm(int stanza) {
    return source.text().startsWith("[Term]", stanza);
  }

  /** Decided by the line after "[Term]", which holds the id. */
  private boolean opensPiece(int stanza) {
    int id = endOfLine(stanza);
    return Pieces.opensAPiece(source.text().substring(id, endOfLine(id)));
  }

  private int nextStanza(int from) {
    int next = endOfLine(from);
    while (next < source.text().length() && source.text().charAt(next) != '[') {
      int end = endOfLine(next);
      regular &=
          !Character.isWhitespace(source.text().charAt(next))
              || !source.text().substring(next, end).strip().startsWith("[");
      next = end;
    }
    return next;
  }

  private int endOfLine(int from) {
    int end = source.text().indexOf('\n', from);
    return end < 0 ? source.text().length() : end + 1;
  }

  private static int lineCount(String text) {
    int lines = 0;
    for (int end = text.indexOf('\n'); end >= 0; end = text.indexOf('\n', end + 1)) {
      lines++;
    }
    return lines;
  }
}
