package io.ontostream.core.query;

import static java.util.stream.Collectors.toSet;

import io.ontostream.core.linking.Linker;
import io.ontostream.core.linking.Mention;
import io.ontostream.core.ontology.Vocabulary;
import io.ontostream.core.query.read.Asked;
import io.ontostream.core.reading.Claim;
import io.ontostream.core.reading.definition.DefinitionReader;
import io.ontostream.core.text.Token;
import io.ontostream.core.text.Tokenizer;
import io.ontostream.core.text.Words;
import io.ontostream.core.verbalising.Verbaliser;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLEntity;
import org.semanticweb.owlapi.model.OWLSubClassOfAxiom;

/** Reads a yes/no question by turning it into a statement for the reader. */
final class Claims {
  private static final Pattern QUESTION =
      Pattern.compile(
          "(?i)(?:is it (?:true|required|the case) that |(is|are|does|do|must|can) )(.+?)\\s*\\??");
  private static final Pattern DETERMINER =
      Pattern.compile("(?i)^(an?|any|some|every|each|all|the) ");

  /** Words that give a question its form, and so need not name anything. */
  private static final Set<String> FORMAL =
      Tokenizer.tokens(
              """
              always necessarily least most exactly more fewer less only kind type sort subclass
              subproperty class property value instance disjoint mutually exclusive equivalent same
              inverse domain range transitive symmetric asymmetric reflexive irreflexive functional
              classified required never ever also""")
          .stream()
          .map(token -> Words.stem(token.word()))
          .collect(toSet());

  private final Linker linker;
  private final DefinitionReader reader;
  private final Verbaliser words;
  private final Vocabulary vocabulary;

  Claims(Vocabulary vocabulary) {
    this.vocabulary = vocabulary;
    this.linker = new Linker(vocabulary);
    this.reader = new DefinitionReader(vocabulary, List.of());
    this.words = new Verbaliser(vocabulary);
  }

  /** Nothing, unless every word of the question is accounted for. */
  Optional<Meaning> read(String question) {
    Matcher form = QUESTION.matcher(question);
    if (!form.matches()) {
      return Optional.empty();
    }
    String auxiliary = form.group(1) == null ? "" : form.group(1).toLowerCase(Locale.ROOT);
    String rest = form.group(2);
    List<Mention> mentions = linker.link(rest);
    // An axiom speaks of every member, and "is any pump red" of some.
    boolean ofSome = !auxiliary.equals("can") && rest.matches("(?i)(?:any|some) .*");
    if (mentions.isEmpty() || ofSome) {
      return Optional.empty();
    }
    String statement =
        auxiliary.isEmpty() ? rest : statement(auxiliary, rest, mentions.get(0).end());
    List<OWLAxiom> axioms =
        reader.read(statement).stream()
            .filter(claim -> claim.confidence() >= Claim.CONFIDENT)
            .map(Claim::axiom)
            .toList();
    return axioms.isEmpty()
            || dropsOnly(rest, axioms)
            || !ignoredWords(rest, mentions, axioms).isEmpty()
        ? Optional.empty()
        : Optional.of(new Meaning.Axiomatic(axioms, auxiliary.equals("can")));
  }

  private boolean dropsOnly(String text, List<OWLAxiom> axioms) {
    Asked asked = new Asked(text);
    return asked.anyCues(0, asked.size(), "excluding")
        && axioms.stream()
            .noneMatch(
                axiom ->
                    !(axiom instanceof OWLSubClassOfAxiom)
                        || new Asked(words.manchester(axiom)).has("only", "max", "exactly"));
  }

  /** The auxiliary goes back behind the subject, which ends with the first name. */
  private static String statement(String auxiliary, String rest, int subjectEnd) {
    String subject = rest.substring(0, subjectEnd);
    String predicate = rest.substring(subjectEnd);
    return switch (auxiliary) {
      case "can" ->
          "No "
              + DETERMINER.matcher(subject).replaceFirst("")
              + predicate.replaceFirst("^( ever| also)* be ", " is ");
      case "does", "do" -> subject + " must" + predicate;
      default -> subject + " " + auxiliary + predicate;
    };
  }

  /** A reading that skips a word answers another question: "a blue vessel" is not "a vessel". */
  private List<String> ignoredWords(String text, List<Mention> mentions, List<OWLAxiom> axioms) {
    Set<OWLEntity> used = axioms.stream().flatMap(OWLAxiom::signature).collect(toSet());
    Set<String> said =
        Stream.concat(
                axioms.stream()
                    .flatMap(axiom -> Stream.of(words.english(axiom), words.manchester(axiom))),
                used.stream().flatMap(entity -> vocabulary.synonyms(entity).stream()))
            .flatMap(sentence -> Tokenizer.tokens(sentence).stream())
            .map(token -> Words.stem(token.word()))
            .collect(toSet());
    return Tokenizer.tokens(text).stream()
        .filter(Token::isContent)
        .filter(
            token ->
                !FORMAL.contains(Words.stem(token.word()))
                    && !said.contains(Words.stem(token.word())))
        .filter(
            token ->
                mentions.stream()
                    .noneMatch(
                        name ->
                            used.contains(name.entity())
                                && name.start() <= token.start()
                                && token.end() <= name.end()))
        .map(Token::word)
        .toList();
  }
}
