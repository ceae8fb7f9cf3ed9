package io.ontostream.core.ontology.project;

import io.ontostream.core.finding.Code;
import io.ontostream.core.ontology.document.Document;
import io.ontostream.core.ontology.document.Memo;
import io.ontostream.core.ontology.document.Pieces;
import io.ontostream.core.ontology.document.Source;
import io.ontostream.core.ontology.document.Syntax;
import io.ontostream.core.ontology.input.Limits;
import io.ontostream.core.ontology.input.UnusableInputException;
import io.ontostream.core.ontology.syntax.Scanners;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/** Opens each ontology file of a tree at most once. */
public final class Documents {
  public record Opened(Syntax syntax, Document document, Document.Header header) {}

  private final FileTree tree;
  private final Memo memo;
  private final Map<String, Opened> opened = new HashMap<>();
  private final Map<String, Source> sources = new HashMap<>();
  private final Set<String> unreadable = new HashSet<>();
  private long characters;

  public Documents(FileTree tree, Memo memo) {
    this.memo = memo;
    this.tree = tree;
  }

  public Opened open(String file) {
    Opened known = opened.get(file);
    if (known == null) {
      Source source = source(file);
      Document document = Scanners.scan(source, memo);
      known = new Opened(source.syntax(), document, document.header());
      opened.put(file, known);
    }
    return known;
  }

  /**
   * For a file that the review may not need: its header, or an empty one where it cannot be read or
   * lacks the words without which its header is of no interest.
   */
  public Document.Header headerIfItHolds(String file, Predicate<String> mayMatter) {
    try {
      if (!unreadable.contains(file) && mayMatter.test(source(file).text())) {
        return open(file).header();
      }
    } catch (UnusableInputException e) {
      unreadable.add(file);
    }
    return new Document.Header();
  }

  /** A file's imports, for which only those pieces of a large file are read that may have one. */
  public Map<String, Integer> imports(String file, Predicate<String> mayImport) {
    try {
      Optional<Source> excerpt =
          Pieces.of(source(file))
              .map(
                  pieces ->
                      pieces.only(
                          piece -> piece.shift() == 0 || mayImport.test(pieces.text(piece))));
      if (excerpt.isPresent()) {
        return Scanners.whole(excerpt.get(), memo).header().imports();
      }
    } catch (UnusableInputException cutAmissOrBroken) {
      // The whole file tells which.
    }
    return headerIfItHolds(file, mayImport).imports();
  }

  private Source source(String file) {
    Source source = sources.get(file);
    if (source == null) {
      byte[] content = tree.read(file);
      if (content == null) {
        throw new UnusableInputException(
            Code.UNREADABLE_INPUT, "The commit has no such file.", file, null);
      }
      source = Source.of(file, content);
      characters += source.text().length();
      Limits.checkProjectSize(file, characters);
      sources.put(file, source);
    }
    return source;
  }

  /** Among copies of one ontology, the one that people edit comes first. */
  Comparator<String> preference() {
    return Comparator.comparing((String file) -> !FileNames.isEditFile(file))
        .thenComparing(FileNames::isMarked)
        .thenComparing(file -> !file.matches("(.*/)?(src|sources?|edits?)/.*"))
        .thenComparing(FileNames.NEWEST_FIRST)
        .thenComparing(file -> open(file).syntax())
        .thenComparing(Comparator.naturalOrder());
  }
}
