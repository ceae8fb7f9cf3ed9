package io.ontostream.core.ontology.project;

import io.ontostream.core.ontology.Limits;
import io.ontostream.core.ontology.UnusableInputException;
import io.ontostream.core.ontology.syntax.Document;
import io.ontostream.core.ontology.syntax.Source;
import io.ontostream.core.ontology.syntax.Syntax;
import io.ontostream.core.review.Code;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Opens each ontology file of a tree at most once. */
public final class Documents {
  public record Opened(Syntax syntax, Document document, Document.Header header) {}

  private final FileTree tree;
  private final Map<String, Opened> opened = new HashMap<>();
  private final Map<String, List<String>> iris = new HashMap<>();
  private long characters;

  public Documents(FileTree tree) {
    this.tree = tree;
  }

  public Opened open(String file) {
    Opened known = opened.get(file);
    if (known == null) {
      byte[] content = tree.read(file);
      if (content == null) {
        throw new UnusableInputException(
            Code.UNREADABLE_INPUT, "The commit has no such file.", file, null);
      }
      Source source = Source.of(file, content);
      characters += source.text().length();
      Limits.checkProjectSize(file, characters);
      Document document = source.open();
      known = new Opened(source.syntax(), document, document.header());
      opened.put(file, known);
    }
    return known;
  }

  /**
   * The names that a file gives its ontology. A file that nothing is known to need fails no review,
   * so one that cannot be read has none.
   */
  List<String> iris(String file) {
    return iris.computeIfAbsent(
        file,
        key -> {
          try {
            return open(file).header().iris();
          } catch (UnusableInputException e) {
            return List.of();
          }
        });
  }
}
