package io.ontostream.core.answering.terms;

import static com.google.common.collect.ImmutableMultiset.toImmutableMultiset;
import static io.ontostream.core.ontology.axioms.Axioms.FACTORY;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.google.common.base.CharMatcher;
import com.google.common.collect.Multiset;
import com.google.common.collect.Multisets;
import io.ontostream.core.answering.text.Lexicon;
import io.ontostream.core.text.Sentences;
import io.ontostream.core.text.Stems;
import io.ontostream.core.text.Token;
import io.ontostream.core.text.Words;
import io.ontostream.core.verbalising.Verbaliser;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLClassAssertionAxiom;
import org.semanticweb.owlapi.model.OWLEntity;

/** Answers about one term: what it is, what else it is called, and what is above and below it. */
final class Descriptions {
  private static final int SHORT_DEFINITION = 300;
  private static final Pattern MADE_OF =
      Pattern.compile(
          "\\b(?:(?:consist\\w*|composed|made up|comprised|made) of|compris\\w+|contain\\w*"
              + "|includ\\w+|uses|with|that has) ");

  private final TermIndex terms;

  Descriptions(TermIndex terms) {
    this.terms = terms;
  }

  Optional<Deduction> definition(Named named, TermQuestion asked) {
    OWLEntity term = named.term();
    boolean abbreviated = isAbbreviated(named, asked);
    return text(term)
        .map(text -> defined(term, (abbreviated ? terms.label(term) + ": " : "") + opening(text)))
        .or(() -> abbreviated ? names(asked) : Optional.empty());
  }

  Deduction undefined(OWLEntity term) {
    return new Deduction(
        "not stated",
        "The ontology has this term, but does not define it.",
        List.of(term),
        List.of());
  }

  Optional<Deduction> difference(OWLEntity first, OWLEntity second) {
    if (text(first).isEmpty() || text(second).isEmpty()) {
      return Optional.empty();
    }
    List<OWLEntity> both = List.of(first, second);
    return Optional.of(
        new Deduction(
            both.stream()
                .map(term -> terms.label(term) + ": " + opening(text(term).orElseThrow()))
                .collect(joining("; ")),
            "",
            both,
            both.stream().flatMap(term -> placing(term).stream()).toList()));
  }

  /** The parts that the definition lists, where no axiom does. */
  Optional<Deduction> parts(OWLEntity term) {
    for (String sentence : text(term).map(Sentences::of).orElse(List.of())) {
      Matcher cue = MADE_OF.matcher(sentence);
      if (cue.find()) {
        return Optional.of(defined(term, bare(sentence.substring(cue.end()))));
      }
    }
    return Optional.empty();
  }

  /** The sentence of the definition that has every other word of the question. */
  Optional<Deduction> fromDefinition(TermQuestion asked) {
    OWLEntity term = asked.subject(0);
    List<String> stems =
        asked.rest().stream()
            .map(Token::word)
            .filter(word -> !Lexicon.isA("light", word))
            .map(Words::stem)
            .toList();
    return text(term).map(Sentences::of).orElse(List.of()).stream()
        .filter(sentence -> !stems.isEmpty() && Stems.of(sentence).stems().containsAll(stems))
        .filter(sentence -> asked.question().dimension() == null || sentence.matches(".*\\d.*"))
        .findFirst()
        .map(sentence -> defined(term, bare(sentence)));
  }

  /** The one class whose definition has most of a description's words, and at least a share. */
  Optional<Deduction> described(TermQuestion asked, double share) {
    List<String> stems =
        asked.question().tokens().stream()
            .filter(
                token -> !TermQuestion.isFrameWord(token) && !Lexicon.isA("light", token.word()))
            .map(token -> Words.stem(token.word()))
            .distinct()
            .toList();
    List<Multiset.Entry<OWLEntity>> best =
        Multisets.copyHighestCountFirst(
                stems.stream().flatMap(terms::definedWith).collect(toImmutableMultiset()))
            .entrySet()
            .asList();
    boolean clear =
        !best.isEmpty()
            && best.get(0).getCount() >= Math.max(2, share * stems.size())
            && (best.size() == 1 || best.get(0).getCount() > best.get(1).getCount());
    if (!clear) {
      return Optional.empty();
    }
    OWLEntity term = requireNonNull(best.get(0).getElement());
    return Optional.of(defined(term, terms.label(term)));
  }

  /** The full name for an abbreviation, the abbreviation for a full name, or all other names. */
  Optional<Deduction> names(TermQuestion asked) {
    Named named = asked.subjects().get(0);
    Stems written = Stems.of(asked.question().text().substring(named.start(), named.end()));
    boolean abbreviated = isAbbreviated(named, asked);
    List<String> others =
        terms.names(named.term()).stream()
            .filter(name -> !Stems.of(name).equals(written))
            .filter(name -> !asked.has("expansion") || Taxonomy.isAbbreviation(name) != abbreviated)
            .limit(abbreviated ? 1 : Long.MAX_VALUE)
            .toList();
    if (others.isEmpty()) {
      return Optional.empty();
    }
    OWLEntity term = named.term();
    String answer = String.join(", ", others);
    return Optional.of(
        new Deduction(
            answer,
            text(term).orElse(""),
            List.of(term),
            named.written().equals(term)
                ? placing(term)
                : List.of(
                    FACTORY.getOWLEquivalentClassesAxiom(
                        named.written().asOWLClass(), term.asOWLClass()))));
  }

  Optional<Deduction> children(OWLEntity term) {
    List<OWLEntity> children = terms.taxonomy().children(term);
    return listed(term, children, children.stream().map(child -> below(child, term)).toList());
  }

  Optional<Deduction> parents(OWLEntity term) {
    if (term.isOWLNamedIndividual()) {
      List<OWLAxiom> assertions =
          terms.axioms(List.of(term)).stream()
              .filter(
                  axiom ->
                      axiom instanceof OWLClassAssertionAxiom is
                          && is.getClassExpression().isNamed())
              .toList();
      return listed(
          term,
          assertions.stream().<OWLEntity>flatMap(OWLAxiom::classesInSignature).toList(),
          assertions);
    }
    return listed(term, terms.taxonomy().parents(term), placing(term));
  }

  private Optional<Deduction> listed(OWLEntity term, List<OWLEntity> found, List<OWLAxiom> axioms) {
    return found.isEmpty()
        ? Optional.empty()
        : Optional.of(
            new Deduction(
                found.stream().map(terms::label).collect(joining(", ")),
                terms.english(axioms),
                Stream.concat(Stream.of(term), found.stream()).toList(),
                axioms));
  }

  private Deduction defined(OWLEntity term, String answer) {
    String definition = text(term).orElseThrow();
    return new Deduction(
        answer,
        answer.endsWith(bare(definition)) ? "" : Verbaliser.capitalised(definition),
        List.of(term),
        placing(term));
  }

  private List<OWLAxiom> placing(OWLEntity term) {
    return terms.taxonomy().parents(term).stream().map(parent -> below(term, parent)).toList();
  }

  private Optional<String> text(OWLEntity term) {
    return terms
        .definition(term)
        .map(text -> CharMatcher.whitespace().trimAndCollapseFrom(text, ' '))
        .filter(text -> !text.isEmpty());
  }

  private boolean isAbbreviated(Named named, TermQuestion asked) {
    Stems written = Stems.of(asked.question().text().substring(named.start(), named.end()));
    return !Taxonomy.isAbbreviation(terms.label(named.term()))
        && terms.names(named.term()).stream()
            .anyMatch(name -> Taxonomy.isAbbreviation(name) && Stems.of(name).equals(written));
  }

  private static OWLAxiom below(OWLEntity child, OWLEntity parent) {
    return FACTORY.getOWLSubClassOfAxiom(child.asOWLClass(), parent.asOWLClass());
  }

  /** The first sentence, and those after it while they stay short. */
  private static String opening(String definition) {
    StringBuilder opening = new StringBuilder();
    for (String sentence : Sentences.of(definition)) {
      if (!opening.isEmpty() && opening.length() + sentence.length() > SHORT_DEFINITION) {
        break;
      }
      opening.append(sentence);
    }
    return bare(opening.toString());
  }

  private static String bare(String sentence) {
    return CharMatcher.anyOf(". ").trimTrailingFrom(sentence.strip());
  }
}
