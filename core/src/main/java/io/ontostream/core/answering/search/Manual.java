package io.ontostream.core.answering.search;

import com.google.common.io.Files;
import io.ontostream.events.FrontMatter;
import org.jspecify.annotations.Nullable;

/** One document, whose passages are the entries from {@code first} up to {@code end}. */
public record Manual(String path, String title, FrontMatter front, int first, int end) {
  /** Its title and its file's name, which between them say what it is about. */
  public String name() {
    return title + " ; " + Files.getNameWithoutExtension(path).replace('_', ' ');
  }

  /** "revision C", "the edition of 2024-03", or empty. */
  public String edition() {
    if (!front.getRevision().isEmpty()) {
      return "revision " + front.getRevision();
    }
    return front.getDate().isEmpty() ? "" : "the edition of " + front.getDate();
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Manual manual && path.equals(manual.path);
  }

  @Override
  public int hashCode() {
    return path.hashCode();
  }
}
