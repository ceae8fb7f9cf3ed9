package io.ontostream.core.ontology.document;

import com.google.common.hash.Hashing;
import io.ontostream.core.ontology.input.Position;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A large file, cut between its statements into small ones that can be read side by side. Where a
 * piece ends depends on its text alone, so an edit changes one piece.
 *
 * <p>A cut goes by the look of a line. If that line stands in a string or an element, the piece
 * before it does not parse, and the caller reads the file whole.
 */
public final class Pieces {
  /** A smaller file is read as quickly whole. */
  private static final int SMALLEST_FILE = 1 << 20;

  private static final int STATEMENTS_A_PIECE = 256;

  /**
   * @param prolog what each piece needs in front of it
   * @param opening a line that opens a statement, and parts none from its annotations
   * @param epilog what closes the prolog
   */
  private record Form(Pattern prolog, Pattern opening, String epilog) {
    Form(String prolog, String opening, String epilog) {
      this(Pattern.compile(prolog), Pattern.compile(opening), epilog);
    }
  }

  private static final Map<Syntax, Form> FORMS =
      Map.of(
          Syntax.TURTLE,
          new Form(
              "(?:\\s++|#.*+|(?i:@?prefix|@?base)\\s.*+)*+",
              "[<:\\w&&[^_]]\\S*+ ++(?:a|rdf:type) ",
              ""),
          // A document's limit on what its entities unfold to would hold for each piece alone.
          Syntax.RDF_XML,
          new Form(
              "(?:[^<]++|<\\?[^>]*+>|<!--(?s:.*?)-->)*+<rdf:RDF\\s(?:[^>\"']++|\"[^\"]*+\"|'[^']*+')*+>",
              "(?: {0,4}|\\t)<(?!owl:Axiom)[\\w:]++ rdf:about=",
              "</rdf:RDF>"),
          Syntax.FUNCTIONAL,
          new Form(
              "(?:\\s++|#.*+|Prefix\\s*+\\([^)]*+\\))*+Ontology\\s*+\\(",
              "Declaration\\(|# \\w++(?: Property)?: ",
              "\n)"));

  /**
   * The characters from {@code start} up to {@code end}, with {@code shift} lines between the
   * prolog and them.
   */
  public record Piece(int start, int end, int shift) {
    public Position inFile(Position position) {
      return new Position(position.file(), position.line() + shift, position.endLine() + shift);
    }
  }

  private final Source file;
  private final String prolog;
  private final String epilog;
  private final List<Piece> all = new ArrayList<>();

  private Pieces(Source file, Form form, int start) {
    this.file = file;
    String text = file.text();
    prolog = text.substring(0, start);
    epilog = form.epilog();
    Matcher opening = form.opening().matcher(text);
    int shift = 0;
    int lines = 0;
    boolean stated = false;
    for (int at = text.indexOf('\n', start) + 1; at > 0; at = text.indexOf('\n', at) + 1) {
      lines++;
      if (opening.region(at, text.length()).lookingAt()) {
        int end = text.indexOf('\n', at);
        if (stated && end > 0 && opensAPiece(text.substring(at, end))) {
          all.add(new Piece(start, at, shift));
          start = at;
          shift = lines;
        }
        stated = true;
      }
    }
    all.add(new Piece(start, text.length(), shift));
  }

  /** Empty where the file is small, or is not laid out as editors save one. */
  public static Optional<Pieces> of(Source file) {
    Form form = FORMS.get(file.syntax());
    if (form == null || file.text().length() < SMALLEST_FILE) {
      return Optional.empty();
    }
    Matcher prolog = form.prolog().matcher(file.text());
    return Optional.of(prolog)
        .filter(Matcher::lookingAt)
        .map(found -> new Pieces(file, form, found.end()))
        .filter(pieces -> pieces.all.size() > 1);
  }

  /** Whether a piece starts with the statement that has this line. */
  public static boolean opensAPiece(String line) {
    return Hashing.murmur3_32_fixed().hashInt(line.hashCode()).asInt() % STATEMENTS_A_PIECE == 0;
  }

  public List<Piece> all() {
    return all;
  }

  public int prologLines() {
    return Source.lineAt(prolog, prolog.length());
  }

  /** A piece as a file of its own. */
  public Source alone(Piece piece) {
    return closed(new StringBuilder(prolog).append(text(piece)), piece);
  }

  /** The file with only some of its pieces, each on the lines that it has there. */
  public Source only(Predicate<Piece> kept) {
    var text = new StringBuilder(prolog);
    Piece last = all.get(0);
    int lines = 0;
    for (int index = 0; index < all.size(); index++) {
      Piece piece = all.get(index);
      if (kept.test(piece)) {
        text.append("\n".repeat(piece.shift() - lines)).append(text(piece));
        lines = all.get(Math.min(index + 1, all.size() - 1)).shift();
        last = piece;
      }
    }
    return closed(text, last);
  }

  public String text(Piece piece) {
    return file.text().substring(piece.start(), piece.end());
  }

  private Source closed(StringBuilder text, Piece last) {
    return new Source(
        file.name(),
        file.syntax(),
        text.append(last.end() == file.text().length() ? "" : epilog).toString());
  }
}
