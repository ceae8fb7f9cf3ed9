package io.ontostream.core.linking;

import static io.ontostream.core.ontology.axioms.Axioms.FACTORY;

import com.google.common.collect.ImmutableSet;
import io.ontostream.core.ontology.Vocabulary;
import io.ontostream.core.text.Token;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.semanticweb.owlapi.model.OWLEntity;
import org.semanticweb.owlapi.vocab.XSDVocabulary;

/** The names that OWL itself gives, such as xsd:string and owl:Thing, which no ontology labels. */
public final class BuiltIns {
  /** These need no prefix; "real", "long" or "name" alone are just English. */
  private static final ImmutableSet<String> PLAIN =
      ImmutableSet.of("string", "integer", "decimal", "boolean", "float", "literal");

  private static final Vocabulary NO_LABELS = new Vocabulary(Map.of());
  private static final Linker LINKER =
      new Linker(
          NO_LABELS,
          Stream.<OWLEntity>concat(
                  Arrays.stream(XSDVocabulary.values()).map(FACTORY::getOWLDatatype),
                  Stream.of(
                      FACTORY.getTopDatatype(),
                      FACTORY.getOWLThing(),
                      FACTORY.getOWLTopObjectProperty(),
                      FACTORY.getOWLTopDataProperty()))
              .flatMap(entity -> Name.all(entity, NO_LABELS).stream())
              .toList());

  private BuiltIns() {}

  public static List<Mention> at(String text, List<Token> tokens, int first) {
    Token token = tokens.get(first);
    return token.joint() == Token.Joint.COLON
            || PLAIN.contains(token.lemma())
            || token.word().equals("non")
        ? LINKER.longestAt(text, tokens, first)
        : List.of();
  }
}
