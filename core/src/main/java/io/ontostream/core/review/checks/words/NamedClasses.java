package io.ontostream.core.review.checks.words;

import com.google.common.collect.Lists;
import io.ontostream.core.linking.Linker;
import io.ontostream.core.linking.Name;
import io.ontostream.core.review.inspection.Description;
import io.ontostream.core.review.inspection.Index;
import io.ontostream.core.review.inspection.Lookup;
import io.ontostream.core.text.Token;
import java.util.ArrayList;
import java.util.List;

/** Finds the classes whose names are runs of a label's words. */
public final class NamedClasses {
  /** Each live class under its names. */
  public static final Index<String> BY_NAME =
      type ->
          type.entity().isOWLClass() && !type.isDeprecated()
              ? Lists.transform(TermWords.of(type).names(), Name::key)
              : List.of();

  private static final int LONGEST_NAME = 8;

  /** A class, and the words of the label that name it. */
  public record Named(Description type, List<String> words) {}

  private NamedClasses() {}

  /** The longest first. */
  public static List<Named> inLabel(Description term, Lookup ontology) {
    List<Token> label = TermWords.of(term).label();
    // "SteamPipe" is made of names, which the "mRNA" of a label in words is not.
    boolean isIdentifier =
        label.stream().skip(1).allMatch(word -> word.joint() == Token.Joint.IDENTIFIER);
    List<Named> found = new ArrayList<>();
    for (int length = Math.min(LONGEST_NAME, label.size() - 1); length > 0; length--) {
      for (int from = 0; from + length <= label.size(); from++) {
        List<Token> run = label.subList(from, from + length);
        boolean whole =
            isIdentifier
                || (Linker.mayStartAt(label, from) && Linker.mayEndAt(label, from + length - 1));
        if (whole && run.get(0).isContent()) {
          ontology.find(BY_NAME, Name.key(run)).stream()
              .filter(type -> !type.equals(term.entity()))
              .forEach(
                  type -> found.add(new Named(ontology.describe(type), TermWords.content(run))));
        }
      }
    }
    return found;
  }
}
