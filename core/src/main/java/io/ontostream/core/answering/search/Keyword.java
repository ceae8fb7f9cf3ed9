package io.ontostream.core.answering.search;

import io.ontostream.core.answering.text.Qualifier;
import io.ontostream.core.text.Stems;
import io.ontostream.core.text.Token;
import io.ontostream.core.text.embedding.Signs;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A word of a question that its answer has to account for.
 *
 * @param weight its share of the question's meaning; a question's weights add up to 1
 * @param forms how the manuals write it
 * @param initials what it would be short for, where it may be an abbreviation that nobody has
 *     explained
 */
public record Keyword(
    Token token,
    Role role,
    @Nullable Qualifier qualifier,
    double weight,
    List<Form> forms,
    @Nullable Pattern initials,
    Signs vector) {
  /** How much hangs on a word. */
  public enum Role {
    /** A manual may put it in many ways, or not at all: "use", "allowed". */
    LIGHT,
    /** It names a dimension, which a figure's unit says as well: "temperature", "how often". */
    MEASURE,
    PLAIN,
    /** It names a thing: it follows an article or a preposition, or is a class of the ontology. */
    THING,
    /** It is what is asked for, a qualifier, the action or its object, and can never be spared. */
    ESSENTIAL
  }

  /** One way to write a keyword: the same word, or else only one of like meaning. */
  public record Form(Stems wording, boolean same) {}

  /** Whether it names something, and does not only measure or qualify it. */
  public boolean names() {
    return role != Role.LIGHT
        && role != Role.MEASURE
        && (qualifier == null || !(qualifier.isSide() || qualifier.isLevel()));
  }

  /** Whether the text has the word itself, in any spelling or abbreviation. */
  public boolean isIn(Stems text) {
    for (Form form : forms) {
      if (form.same() && text.has(form.wording())) {
        return true;
      }
    }
    return false;
  }

  /** Whether the text has the word or a synonym. */
  public boolean isMeantIn(Stems text) {
    for (Form form : forms) {
      if (text.has(form.wording())) {
        return true;
      }
    }
    return false;
  }

  /** Whether the text has words in a row of which it is the initials: "high pressure" for "hp". */
  public boolean isSpelledIn(String text) {
    return initials != null && initials.matcher(text).find();
  }

  /** Whether the stem at a place of a text is, or is part of, a way to write it. */
  public boolean isAt(List<String> stems, int index) {
    for (Form form : forms) {
      List<String> wording = form.wording().stems();
      int start = index - wording.indexOf(stems.get(index));
      if (start <= index
          && start >= 0
          && start + wording.size() <= stems.size()
          && stems.subList(start, start + wording.size()).equals(wording)) {
        return true;
      }
    }
    return initials != null
        && IntStream.rangeClosed(Math.max(0, index - token.word().length() + 1), index)
            .anyMatch(i -> Abbreviations.spells(token.word(), stems, i));
  }

  public boolean isService() {
    return qualifier != null && qualifier.isService();
  }
}
