package io.ontostream.core.linking;

import io.ontostream.core.ontology.Vocabulary;
import io.ontostream.core.text.Token;
import io.ontostream.core.text.Tokenizer;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.semanticweb.owlapi.model.OWLEntity;

/** One way to write an entity's name, and how surely that wording means the entity. */
public record Name(OWLEntity entity, String text, List<Token> tokens, double score, String key) {
  private static final double SYNONYM = 0.93;
  private static final double IDENTIFIER = 0.95;
  public static final double SHORTENED = 0.85;
  private static final Pattern QUALIFIER = Pattern.compile("\\([^()]*\\)$");

  Name(OWLEntity entity, String text, List<Token> tokens, double score) {
    this(entity, text, tokens, score, key(tokens));
  }

  /** The label, the synonyms, a readable identifier, and the ways in which prose shortens them. */
  public static List<Name> all(OWLEntity entity, Vocabulary vocabulary) {
    List<Name> names = new ArrayList<>();
    String label = vocabulary.label(entity);
    addWithVariants(names, entity, label, 1);
    for (String synonym : vocabulary.synonyms(entity)) {
      addWithVariants(names, entity, synonym, SYNONYM);
    }
    String identifier = entity.getIRI().getRemainder().orElse(label);
    if (!identifier.equals(label) && identifier.chars().noneMatch(Character::isDigit)) {
      addWithVariants(names, entity, identifier, IDENTIFIER);
    }
    return names;
  }

  /** The lemmas with no spaces, so that "data set" and "dataset" have one key. */
  public static String key(List<Token> tokens) {
    StringBuilder key = new StringBuilder();
    tokens.forEach(token -> key.append(token.lemma()));
    return key.toString();
  }

  public boolean isProperty() {
    return isProperty(entity);
  }

  public static boolean isProperty(OWLEntity entity) {
    return entity.isOWLObjectProperty() || entity.isOWLDataProperty();
  }

  private static void addWithVariants(
      List<Name> names, OWLEntity entity, String text, double score) {
    Name name = new Name(entity, text, Tokenizer.split(text), score);
    if (name.tokens.stream().allMatch(Token::isMark)) {
      return;
    }
    names.add(name);
    // "filter (air)" is written "filter".
    if (text.endsWith(")") && text.contains(" (")) {
      String bare = QUALIFIER.matcher(text).replaceFirst("").strip();
      names.add(new Name(entity, bare, Tokenizer.split(bare), score * SHORTENED));
    }
    // "is part of" is written "a seal, part of a pump".
    if (name.isProperty() && name.tokens.size() > 2 && name.tokens.get(0).lemma().equals("is")) {
      names.add(
          new Name(entity, text, name.tokens.subList(1, name.tokens.size()), score * SHORTENED));
    }
  }
}
