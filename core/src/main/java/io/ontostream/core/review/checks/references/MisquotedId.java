package io.ontostream.core.review.checks.references;

import io.ontostream.core.finding.Code;
import io.ontostream.core.finding.Defect;
import io.ontostream.core.linking.Name;
import io.ontostream.core.ontology.Definition;
import io.ontostream.core.review.checks.words.Lemmas;
import io.ontostream.core.review.checks.words.NamedClasses;
import io.ontostream.core.review.checks.words.OpaqueId;
import io.ontostream.core.review.checks.words.Relatives;
import io.ontostream.core.review.checks.words.TermWords;
import io.ontostream.core.review.inspection.Description;
import io.ontostream.core.review.inspection.Lookup;
import io.ontostream.core.review.inspection.OntologyCheck;
import io.ontostream.core.text.Token;
import io.ontostream.core.text.Tokenizer;
import io.ontostream.events.Severity;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.semanticweb.owlapi.model.EntityType;
import org.semanticweb.owlapi.model.OWLEntity;

/** A definition gives an id in brackets that belongs to another term than the words before it. */
public final class MisquotedId implements OntologyCheck {
  private static final Pattern QUOTED =
      Pattern.compile("[(\\[]\\s?([A-Za-z]{2,12})[:_](\\d{3,12})\\s?[)\\]]");

  /** How many words before the id may be its name. */
  private static final int LONGEST_NAME = 8;

  @Override
  public String id() {
    return "misquoted_id";
  }

  @Override
  public List<Defect> defects(Description term, Lookup ontology) {
    Definition definition = term.definition();
    if (definition == null || term.isDeprecated() || !TermWords.of(term).isDefined()) {
      return List.of();
    }
    List<Defect> defects = new ArrayList<>();
    for (Matcher quoted = QUOTED.matcher(definition.text()); quoted.find(); ) {
      OpaqueId id = new OpaqueId("", quoted.group(1), quoted.group(2));
      List<Token> before = phraseAtEnd(definition.text().substring(0, quoted.start()));
      String quote = quoted.group();
      KnownIds.meant(id, EntityType.CLASS, ontology)
          .flatMap(owner -> compare(id, owner, before, ontology))
          .ifPresent(defect -> defects.add(defect.withQuote(quote)));
    }
    return defects;
  }

  private static Optional<Defect> compare(
      OpaqueId id, Description owner, List<Token> before, Lookup ontology) {
    Lemmas words = new Lemmas(before);
    TermWords names = TermWords.of(owner);
    boolean isNamed =
        names.names().stream()
            .anyMatch(name -> TermWords.content(name.tokens()).stream().allMatch(words::has));
    if (before.stream().noneMatch(Token::isContent) || isNamed) {
      return Optional.empty();
    }
    String opening =
        "The definition gives the id %s, which is “%s”".formatted(id.written(), owner.label());
    for (int from = 0; from < before.size(); from++) {
      // These words may be the end of the owner's own name, whose start is spelt otherwise.
      if (TermWords.content(before.subList(from, before.size())).stream()
          .allMatch(names::isNamedWith)) {
        break;
      }
      for (OWLEntity other :
          ontology.find(NamedClasses.BY_NAME, Name.key(before.subList(from, before.size())))) {
        if (OpaqueId.spaceOf(other).equals(OpaqueId.spaceOf(owner.entity()))
            && !Relatives.lineage(owner.entity(), ontology).contains(other)) {
          String message =
              "%s, for “%s”, which is %s."
                  .formatted(
                      opening,
                      ontology.describe(other).label(),
                      OpaqueId.of(other).orElseThrow().written());
          return Optional.of(Defect.certain(Code.HOUSEKEEPING, Severity.WARNING, null, message));
        }
      }
    }
    long shared = names.labelWords().stream().filter(words::has).count();
    return 2 * shared > names.labelWords().size()
        ? Optional.empty()
        : Optional.of(
            Defect.certain(
                    Code.HOUSEKEEPING, Severity.WARNING, null, opening + ", after other words.")
                .asSuspicion());
  }

  /** The last words of a text, back to its last punctuation mark. */
  private static List<Token> phraseAtEnd(String text) {
    List<Token> tokens = Tokenizer.split(text);
    int from = tokens.size();
    while (from > 0
        && tokens.size() - from < LONGEST_NAME
        && !".;:)]".contains(tokens.get(from - 1).word())) {
      from--;
    }
    return tokens.subList(from, tokens.size());
  }
}
