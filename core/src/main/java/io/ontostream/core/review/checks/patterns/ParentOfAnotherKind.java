package io.ontostream.core.review.checks.patterns;

import com.google.common.collect.Lists;
import io.ontostream.core.finding.Code;
import io.ontostream.core.finding.Defect;
import io.ontostream.core.linking.Name;
import io.ontostream.core.review.checks.words.Lemmas;
import io.ontostream.core.review.checks.words.Link;
import io.ontostream.core.review.checks.words.OpaqueId;
import io.ontostream.core.review.checks.words.Relatives;
import io.ontostream.core.review.checks.words.TermWords;
import io.ontostream.core.review.inspection.Description;
import io.ontostream.core.review.inspection.Index;
import io.ontostream.core.review.inspection.Lookup;
import io.ontostream.core.review.inspection.OntologyCheck;
import io.ontostream.core.text.Token;
import io.ontostream.core.text.Words;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.semanticweb.owlapi.model.OWLEntity;

/** A class is put under something of another kind altogether, of which it is more likely a part. */
public final class ParentOfAnotherKind implements OntologyCheck {
  private static final double LIKELIHOOD = 0.6;

  /** Words after which a name is where something is, or what it is of. */
  private static final Set<String> OF_A_WHOLE =
      Set.of("of", "in", "within", "inside", "on", "from");

  @Override
  public String id() {
    return "parent_of_another_kind";
  }

  @Override
  public List<Defect> defects(Description term, Lookup ontology) {
    List<Defect> defects = new ArrayList<>();
    for (Link link : Link.of(term)) {
      Description parent = ontology.describe(link.target());
      if (link.isParent()
          && !link.defines()
          && !OpaqueId.isNameless(parent)
          && !isCalledOne(term, parent)) {
        boolean whole = isSpokenOfAsWhole(term, parent);
        Optional<Description> kind = otherKind(term, parent, ontology);
        if (whole || kind.isPresent()) {
          String message =
              "“%s” is its parent, but %s. If it is a part of one, say so with a restriction."
                  .formatted(
                      parent.label(),
                      kind.map(
                              other -> "is of another kind than its parent “" + other.label() + "”")
                          .orElse("its words speak of that as something that it is in or of"));
          defects.add(
              Defect.warning(Code.WRONG_CLASS, LIKELIHOOD, link.axiom(), message)
                  .suspicionUnless(whole && kind.isPresent()));
        }
      }
    }
    return defects;
  }

  /** Whether the noun of its label, or of the definition's opening, is the parent's. */
  private static boolean isCalledOne(Description term, Description parent) {
    TermWords words = TermWords.of(term);
    List<String> opening = new ArrayList<>(TermWords.content(head(words.sentence())));
    words.names().forEach(name -> noun(name).ifPresent(opening::add));
    opening.removeAll(modifiers(words.label()));
    return TermWords.of(parent).names().stream()
        .flatMap(name -> noun(name).stream())
        .anyMatch(noun -> opening.stream().anyMatch(word -> Lemmas.areRelated(word, noun)));
  }

  private static Optional<String> noun(Name name) {
    return TermWords.content(head(name.tokens())).stream().reduce((first, last) -> last);
  }

  private static List<String> modifiers(List<Token> label) {
    List<String> words = TermWords.content(head(label));
    return words.isEmpty() ? words : words.subList(0, words.size() - 1);
  }

  /** The words up to the first preposition or relative pronoun, but for the "of" of "a kind of". */
  private static List<Token> head(List<Token> phrase) {
    for (int at = 1; at < phrase.size(); at++) {
      String word = phrase.get(at).word();
      if ((Words.isA("preposition", word) || Words.isA("relative", word))
          && !Words.isA("kind", phrase.get(at - 1).lemma())) {
        return phrase.subList(0, at);
      }
    }
    return phrase;
  }

  /** A portion of a thing may be a part of it, which a kind of it is not. */
  private static boolean isKindWord(String lemma) {
    return Words.isA("kind", lemma) && !lemma.equals("portion");
  }

  private static boolean isSpokenOfAsWhole(Description term, Description parent) {
    TermWords words = TermWords.of(term);
    List<String> name = Lists.transform(TermWords.of(parent).label(), Token::lemma);
    for (List<Token> text : List.of(words.label(), words.sentence())) {
      List<String> lemmas =
          text.stream()
              .filter(token -> !Words.isA("determiner", token.word()))
              .map(Token::lemma)
              .toList();
      int at = Collections.indexOfSubList(lemmas, name);
      if (at > 0
          && OF_A_WHOLE.contains(lemmas.get(at - 1))
          && !(at > 1 && isKindWord(lemmas.get(at - 2)))) {
        return true;
      }
    }
    return false;
  }

  /** Another parent with which this one has no ancestor in common, nor any other child. */
  private static Optional<Description> otherKind(
      Description term, Description parent, Lookup ontology) {
    if (term.toldParents().size() < 2) {
      return Optional.empty();
    }
    Set<OWLEntity> lineage = Relatives.lineage(parent.entity(), ontology);
    for (OWLEntity other : term.toldParents()) {
      Set<OWLEntity> others = Relatives.lineage(other, ontology);
      boolean atHome = OpaqueId.spaceOf(other).equals(OpaqueId.spaceOf(term.entity()));
      if (atHome
          && others.size() > 1
          && Collections.disjoint(lineage, others)
          && Relatives.others(term, ontology.find(Index.BY_PARENT, parent.entity()), ontology)
              .stream()
              .allMatch(
                  child ->
                      Collections.disjoint(Relatives.lineage(child.entity(), ontology), others))) {
        return Optional.of(ontology.describe(other));
      }
    }
    return Optional.empty();
  }
}
