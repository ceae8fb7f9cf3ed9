package io.ontostream.core.ontology;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.HashMultiset;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Maps;
import com.google.common.collect.Multiset;
import com.google.common.collect.Ordering;
import com.google.common.hash.Hashing;
import io.ontostream.core.ontology.axioms.Axioms;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.semanticweb.owlapi.model.HasObject;
import org.semanticweb.owlapi.model.OWLAnnotationAssertionAxiom;
import org.semanticweb.owlapi.model.OWLAxiom;

/**
 * Names each anonymous individual after what is said of it. Parsers make up new ids at each load,
 * so that equal files would otherwise give unequal axioms.
 */
final class AnonymousIndividuals {
  // Strings and IRIs are matched only so that nothing within them is taken for an id.
  private static final Pattern TOKEN =
      Pattern.compile("\"(?:[^\"\\\\]++|\\\\.)*+\"|<[^>]*+>|_:[^\\s()]++");
  private static final int ROUNDS = 8;

  private final List<Template> templates;
  private final ListMultimap<String, Template> uses = ArrayListMultimap.create();

  private AnonymousIndividuals(List<OWLAxiom> axioms) {
    templates = axioms.stream().map(Template::of).toList();
    templates.forEach(template -> template.ids().forEach(id -> uses.put(id, template)));
  }

  /** The same axioms, with their anonymous individuals renamed. */
  static List<OWLAxiom> canonical(List<OWLAxiom> axioms) {
    Map<Boolean, List<OWLAxiom>> parts =
        axioms.parallelStream().collect(Collectors.partitioningBy(Axioms::hasAnonymousIndividual));
    var individuals =
        new AnonymousIndividuals(requireNonNull(parts.get(true)).stream().distinct().toList());
    Map<String, String> names = individuals.names();
    List<OWLAxiom> renamed = new ArrayList<>(requireNonNull(parts.get(false)));
    renamed.addAll(
        Axioms.read(individuals.templates.stream().map(template -> template.fill(names)).toList()));
    return renamed;
  }

  /** Each round takes in what lies one link further. Those that stay alike are then numbered. */
  private Map<String, String> names() {
    Map<String, Long> hashes = Map.of();
    for (int round = 0; round < ROUNDS; round++) {
      Map<String, Long> known = hashes;
      hashes =
          Maps.toMap(
              uses.keySet(),
              id -> uses.get(id).stream().mapToLong(use -> use.hash(id, known)).sum());
    }
    Multiset<Long> taken = HashMultiset.create();
    Map<String, String> names = new HashMap<>();
    // Ids grow in the order of the file, which keeps alike neighbours in step.
    for (String id :
        Ordering.from(Comparator.comparingInt(String::length))
            .compound(Ordering.<String>natural())
            .sortedCopy(uses.keySet())) {
      long hash = hashes.getOrDefault(id, 0L);
      names.put(id, "_:a" + Long.toHexString(hash) + "n" + taken.add(hash, 1));
    }
    return names;
  }

  /**
   * An axiom's text, cut at its ids.
   *
   * @param ordered false where the ids may stand in a set, whose order hangs on their old names
   */
  private record Template(List<String> pieces, List<String> ids, long shape, boolean ordered) {
    static Template of(OWLAxiom axiom) {
      String text = Axioms.write(axiom);
      List<String> pieces = new ArrayList<>();
      List<String> ids = new ArrayList<>();
      int start = 0;
      for (Matcher token = TOKEN.matcher(text); token.find(); ) {
        if (text.charAt(token.start()) == '_') {
          pieces.add(text.substring(start, token.start()));
          ids.add(token.group());
          start = token.end();
        }
      }
      pieces.add(text.substring(start));
      long shape =
          Hashing.farmHashFingerprint64().hashUnencodedChars(String.join("_", pieces)).asLong();
      return new Template(
          pieces,
          ids,
          shape,
          axiom instanceof HasObject || axiom instanceof OWLAnnotationAssertionAxiom);
    }

    /** What the axiom says, as seen from one of its individuals. */
    long hash(String self, Map<String, Long> known) {
      long hash = shape;
      for (String id : ids) {
        hash = (ordered ? 31 * hash : hash) + (id.equals(self) ? 1 : known.getOrDefault(id, 0L));
      }
      return Hashing.murmur3_128().hashLong(hash).asLong();
    }

    String fill(Map<String, String> names) {
      var text = new StringBuilder(pieces.get(0));
      for (int index = 0; index < ids.size(); index++) {
        text.append(names.get(ids.get(index))).append(pieces.get(index + 1));
      }
      return text.toString();
    }
  }
}
