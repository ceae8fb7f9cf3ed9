package io.ontostream.core.linking;

import com.google.common.base.Suppliers;
import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.ListMultimap;
import io.ontostream.core.ontology.Vocabulary;
import io.ontostream.core.text.Token;
import io.ontostream.core.text.Token.Joint;
import io.ontostream.core.text.Tokenizer;
import io.ontostream.core.text.Words;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.semanticweb.owlapi.model.OWLEntity;

/** Finds where a text names the entities of a vocabulary. Thread-safe. */
public final class Linker {
  /** A key word that more properties than this share points to none of them. */
  private static final int TELLING = 4;

  /** The share of its score that a name keeps when written in another case or number. */
  private static final double INFLECTED = 0.98;

  private static final double MISSPELT = 0.7;
  private static final int SLOTS_A_NAME = 256;
  private static final ImmutableSet<String> SEPARATORS = ImmutableSet.of(",", "and", "or");

  private final Map<String, List<Name>> names = new HashMap<>();

  /** By hash, whether a key may start so. Where two collide, a lookup only goes on for nothing. */
  private final BitSet starts = new BitSet();

  private final int slots;

  private final Supplier<ListMultimap<String, LooseName>> propertiesByKeyWord =
      Suppliers.memoize(this::indexProperties);
  private final Supplier<NearNames> near =
      Suppliers.memoize(
          () ->
              new NearNames(new TreeMap<>(names).values().stream().flatMap(List::stream).toList()));
  private final Vocabulary vocabulary;

  public Linker(Vocabulary vocabulary) {
    this(
        vocabulary,
        vocabulary.entities().stream()
            .flatMap(entity -> Name.all(entity, vocabulary).stream())
            .toList());
  }

  public Linker(Vocabulary vocabulary, List<Name> all) {
    this.vocabulary = vocabulary;
    slots = Integer.highestOneBit(all.size() + 1) * SLOTS_A_NAME;
    for (Name name : all) {
      if (!name.entity().isOWLAnnotationProperty()) {
        names.computeIfAbsent(name.key(), key -> new ArrayList<>(1)).add(name);
        int hash = 0;
        for (int at = 0; at < name.key().length(); at++) {
          hash = 31 * hash + name.key().charAt(at);
          starts.set(hash & (slots - 1));
        }
      }
    }
  }

  /** For one text alone. Of a context's hundreds of names, only those in it are worth indexing. */
  public static Linker forText(Vocabulary vocabulary, String text, Predicate<Name> wanted) {
    String lemmas = Name.key(Tokenizer.tokens(text));
    List<Name> present = new ArrayList<>();
    for (EntityNames entity : EntityNames.all(vocabulary)) {
      for (Name name : entity.exact()) {
        if (lemmas.contains(name.key()) && wanted.test(name)) {
          present.add(name);
        }
      }
    }
    return new Linker(vocabulary, present);
  }

  /**
   * The longest names in a text, from left to right: labels, synonyms and identifiers, in any case
   * and number. Words that name several entities give a mention for each, the likeliest first.
   */
  public List<Mention> link(String text) {
    return link(text, Tokenizer.tokens(text));
  }

  /**
   * Every entity that the reader may need for a text: those it names, and properties it hints at.
   */
  public Set<OWLEntity> entitiesFor(String text) {
    if (text.length() > Tokenizer.LONGEST_TEXT) {
      return Set.of();
    }
    List<Token> tokens = Tokenizer.tokens(text);
    Set<OWLEntity> entities = new LinkedHashSet<>();
    Set<String> nouns = new LinkedHashSet<>();
    for (Mention mention : link(text, tokens)) {
      entities.add(mention.entity());
      tokens.stream()
          .filter(token -> token.end() == mention.end())
          .forEach(token -> nouns.add(token.lemma()));
    }
    addListed(entities, tokens, nouns);
    List<String> stems = LooseName.stems(tokens);
    for (int first = 0; first < tokens.size(); first++) {
      List<LooseName> hinted = propertiesByKeyWord.get().get(stems.get(first));
      for (LooseName name : hinted) {
        if ((name.score() == LooseName.WHOLE || hinted.size() <= TELLING)
            && name.lastToken(tokens, stems, first) >= 0) {
          entities.add(name.entity());
        }
      }
    }
    return entities;
  }

  /**
   * The mentions of {@link #link}, and of misspelt names and abbreviations, which score 0.7 at
   * most.
   */
  public List<Mention> linkLoosely(String text) {
    List<Token> tokens = Tokenizer.tokens(text);
    Set<Mention> spelt = Set.copyOf(link(text, tokens));
    List<Mention> mentions = new ArrayList<>();
    BitSet covered = new BitSet();
    for (Mention found : link(text, tokens.stream().map(near.get()::corrected).toList())) {
      mentions.add(
          spelt.contains(found)
              ? found
              : new Mention(found.entity(), found.start(), found.end(), found.score() * MISSPELT));
      covered.set(found.start(), found.end());
    }
    for (Token token : tokens) {
      if (!covered.get(token.start())) {
        near.get().abbreviation(text, token).ifPresent(mentions::add);
      }
    }
    mentions.sort(Comparator.comparingInt(Mention::start));
    return mentions;
  }

  /** The entities whose names are most like a whole phrase, the likeliest first. */
  public List<Mention> nearest(String phrase, HybridScore score) {
    return near.get().nearest(phrase, score);
  }

  private List<Mention> link(String text, List<Token> tokens) {
    List<Mention> mentions = new ArrayList<>();
    int covered = 0;
    for (int first = 0; first < tokens.size(); first++) {
      if (tokens.get(first).start() >= covered) {
        for (Mention mention : longestAt(text, tokens, first)) {
          mentions.add(mention);
          covered = mention.end();
        }
      }
    }
    return mentions;
  }

  /** The entities with the longest name that starts at a token. */
  public List<Mention> longestAt(String text, List<Token> tokens, int first) {
    List<Mention> longest = List.of();
    if (!mayStartAt(tokens, first)) {
      return longest;
    }
    String key = "";
    for (int last = first; last < tokens.size(); last++) {
      key = key.concat(tokens.get(last).lemma());
      if (!starts.get(key.hashCode() & (slots - 1))) {
        break;
      }
      List<Name> named = names.get(key);
      if (named != null && mayEndAt(tokens, last)) {
        List<Mention> found = mentions(named, text, tokens.subList(first, last + 1));
        longest = found.isEmpty() ? longest : found;
      }
    }
    return longest;
  }

  private List<Mention> mentions(List<Name> candidates, String text, List<Token> words) {
    int start = words.get(0).start();
    int end = words.get(words.size() - 1).end();
    String written = text.substring(start, end);
    List<Mention> found = new ArrayList<>(1);
    for (Name name : candidates) {
      if (fits(name, written, words)
          && found.stream().noneMatch(mention -> mention.entity().equals(name.entity()))) {
        double score = name.score() * (written.equals(name.text()) ? 1 : INFLECTED);
        found.add(new Mention(name.entity(), start, end, score));
      }
    }
    if (found.size() > 1) {
      if (!found.stream().allMatch(mention -> vocabulary.isDeprecated(mention.entity()))) {
        found.removeIf(mention -> vocabulary.isDeprecated(mention.entity()));
      }
      found.sort(Comparator.comparingDouble(Mention::score).reversed());
    }
    return found;
  }

  /** Keys ignore case and spaces, yet "an ion" is no anion and "can" is no CAN bus. */
  private static boolean fits(Name name, String written, List<Token> words) {
    boolean respaced = words.size() != name.tokens().size();
    if (respaced
        && (words.get(0).isFunctionWord() || words.get(words.size() - 1).isFunctionWord())) {
      return false;
    }
    if (hasColon(words.subList(1, words.size())) && !hasColon(name.tokens())) {
      return false;
    }
    return name.isProperty()
        || words.stream().anyMatch(Token::isContent)
        || (written.length() > 1
            && written.equals(name.text())
            && Character.isUpperCase(written.charAt(0)));
  }

  /** In "a gate, ball or globe valve", the first two are valves as well. */
  private void addListed(Set<OWLEntity> entities, List<Token> tokens, Set<String> nouns) {
    for (int next = 1; next < tokens.size(); next++) {
      String item = "";
      boolean separator = SEPARATORS.contains(tokens.get(next).word());
      for (int first = next - 1;
          separator && first >= Math.max(0, next - 2) && tokens.get(first).isContent();
          first--) {
        item = tokens.get(first).lemma().concat(item);
        for (String noun : nouns) {
          names.getOrDefault(item + noun, List.of()).forEach(name -> entities.add(name.entity()));
        }
      }
    }
  }

  private ListMultimap<String, LooseName> indexProperties() {
    ListMultimap<String, LooseName> index = ArrayListMultimap.create();
    vocabulary.entities().stream()
        .filter(Name::isProperty)
        .flatMap(property -> LooseName.all(property, vocabulary).stream())
        .forEach(name -> index.put(name.stems().get(0), name));
    return index;
  }

  private static boolean hasColon(List<Token> tokens) {
    return tokens.stream().anyMatch(token -> token.joint() == Joint.COLON);
  }

  /** A name does not start inside an identifier, and "non-metal" does not name metal. */
  public static boolean mayStartAt(List<Token> tokens, int index) {
    Joint joint = tokens.get(index).joint();
    return joint != Joint.IDENTIFIER
        && !(joint == Joint.HYPHEN && Words.isA("negating prefix", tokens.get(index - 1).word()));
  }

  /** A name does not end inside an identifier, and "time:Instant" does not name time. */
  public static boolean mayEndAt(List<Token> tokens, int index) {
    Joint next = index + 1 < tokens.size() ? tokens.get(index + 1).joint() : Joint.NONE;
    return next == Joint.NONE || next == Joint.HYPHEN;
  }
}
