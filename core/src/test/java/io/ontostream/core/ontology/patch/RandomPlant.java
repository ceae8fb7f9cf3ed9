package io.ontostream.core.ontology.patch;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.ImmutableList;
import com.google.common.hash.Hashing;
import io.ontostream.core.ontology.Vocabulary;
import io.ontostream.core.ontology.document.Syntax;
import io.ontostream.core.review.Fixtures;
import io.ontostream.core.verbalising.Verbaliser;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.vocab.Namespaces;

/** A small random ontology whose definitions now and then say something else than its axioms. */
public final class RandomPlant {
  public static final ImmutableList<Syntax> SYNTAXES =
      ImmutableList.of(
          Syntax.FUNCTIONAL, Syntax.TURTLE, Syntax.MANCHESTER, Syntax.RDF_XML, Syntax.OWL_XML);
  private static final ImmutableList<String> CLASSES =
      ImmutableList.of("Machine", "Pump", "Boiler", "Valve", "Motor", "Seal", "Spring", "Filter");
  private static final String DECLARATIONS =
      CLASSES.stream().map("Declaration(Class(:%s))\n"::formatted).collect(joining())
          + """
          Declaration(ObjectProperty(:hasPart))
          Declaration(ObjectProperty(:isDrivenBy))
          Declaration(DataProperty(:hasSpeed))
          """;
  public static final Vocabulary VOCABULARY = Fixtures.vocabulary(Fixtures.axioms(DECLARATIONS));

  private final Random random;
  private final Map<String, List<OWLAxiom>> terms = new TreeMap<>();

  public RandomPlant(long seed) {
    random = new Random(Hashing.murmur3_128().hashLong(seed).asLong());
    CLASSES.forEach(this::describe);
  }

  /** Describes one of its classes anew. */
  public void edit() {
    describe(name());
  }

  public List<OWLAxiom> axioms() {
    return Stream.concat(
            Fixtures.axioms(DECLARATIONS).stream(), terms.values().stream().flatMap(List::stream))
        .distinct()
        .toList();
  }

  /** The text that Protégé would save. */
  public String in(Syntax syntax) {
    Map<String, String> prefixes = new TreeMap<>(Map.of(":", Fixtures.NAMESPACE));
    Stream.of(Namespaces.OWL, Namespaces.RDF, Namespaces.RDFS, Namespaces.XSD)
        .forEach(
            namespace -> prefixes.put(namespace.getPrefixName() + ":", namespace.getPrefixIRI()));
    return Renderings.scratch(axioms(), syntax, prefixes);
  }

  /** A restriction with one quantifier, of the kinds that a plain sentence can state. */
  public String restriction() {
    String property = pick(":hasPart", ":isDrivenBy");
    String filler = ":" + name();
    return switch (random.nextInt(8)) {
      case 0, 1 -> "ObjectAllValuesFrom(%s %s)".formatted(property, filler);
      case 2 ->
          "Object%sCardinality(%d %s %s)"
              .formatted(pick("Min", "Max", "Exact"), 2 + random.nextInt(2), property, filler);
      case 3 -> "ObjectComplementOf(ObjectSomeValuesFrom(%s %s))".formatted(property, filler);
      default -> "ObjectSomeValuesFrom(%s %s)".formatted(property, filler);
    };
  }

  private void describe(String name) {
    int place = CLASSES.indexOf(name);
    String parent = place == 0 ? "Machine" : CLASSES.get(random.nextInt(place));
    String meant = restriction();
    String stated = random.nextInt(3) == 0 ? slip(meant) : meant;
    String note = random.nextInt(4) == 0 ? "Annotation(rdfs:comment \"See <a>; b, #2 & c.\") " : "";
    String definition =
        new Verbaliser(VOCABULARY)
            .english(Fixtures.axiom("SubClassOf(:%s %s)".formatted(name, meant)));
    List<String> lines = new ArrayList<>();
    lines.add("AnnotationAssertion(rdfs:comment :%s \"%s\")".formatted(name, definition));
    if (place > 0 && random.nextInt(4) == 0) {
      lines.add(
          "EquivalentClasses(%s:%s ObjectIntersectionOf(:%s %s))"
              .formatted(note, name, parent, stated));
    } else {
      lines.add("SubClassOf(%s:%s %s)".formatted(note, name, stated));
      lines.add(place > 0 ? "SubClassOf(:%s :%s)".formatted(name, parent) : "");
    }
    lines.add(
        switch (random.nextInt(16)) {
          case 0, 1 ->
              place > 1 ? "DisjointClasses(:%s :%s)".formatted(name, CLASSES.get(place - 1)) : "";
          case 2 -> "ObjectProperty%s(:isDrivenBy :%s)".formatted(pick("Domain", "Range"), name);
          case 3 -> "SubClassOf(:%s DataHasValue(:hasSpeed \"9\"^^xsd:integer))".formatted(name);
          case 4, 5 -> "SubClassOf(:%s %s)".formatted(name, restriction());
          default -> "";
        });
    terms.put(name, Fixtures.axioms(String.join("\n", lines)));
  }

  private String slip(String meant) {
    return switch (random.nextInt(3)) {
      case 0 ->
          meant.contains("Some") ? meant.replace("Some", "All") : meant.replace("All", "Some");
      case 1 -> "ObjectSomeValuesFrom(:hasPart ObjectComplementOf(:%s))".formatted(name());
      default -> restriction();
    };
  }

  private String name() {
    return CLASSES.get(random.nextInt(CLASSES.size()));
  }

  private String pick(String... options) {
    return options[random.nextInt(options.length)];
  }
}
