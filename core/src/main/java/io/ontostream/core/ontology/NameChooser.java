package io.ontostream.core.ontology;

import com.google.common.collect.ImmutableMap;
import io.ontostream.core.ontology.project.Settings;
import io.ontostream.events.EntityKind;
import io.ontostream.events.Naming;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.semanticweb.owlapi.model.IRI;
import org.semanticweb.owlapi.model.OWLAnnotationAssertionAxiom;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLEntity;
import org.semanticweb.owlapi.model.OWLLiteral;

/** Chooses each entity's label, synonyms and definition from its annotations. */
final class NameChooser {
  private static final String RDFS = "http://www.w3.org/2000/01/rdf-schema#";
  private static final String SKOS = "http://www.w3.org/2004/02/skos/core#";
  private static final String OBO = "http://purl.obolibrary.org/obo/";
  private static final String OBO_IN_OWL = "http://www.geneontology.org/formats/oboInOwl#";

  private static final List<String> LABELS = List.of(RDFS + "label", SKOS + "prefLabel");
  // Broad, narrow and related synonyms name other things, so a text that uses one means another.
  private static final List<String> SYNONYMS =
      List.of(
          SKOS + "altLabel",
          OBO_IN_OWL + "hasExactSynonym",
          OBO + "IAO_0000118",
          OBO + "IAO_0000111");
  private static final List<String> DEFINITIONS = List.of(OBO + "IAO_0000115", SKOS + "definition");
  private static final List<String> DESCRIPTIONS =
      List.of(
          "http://purl.org/dc/terms/description",
          "http://purl.org/dc/elements/1.1/description",
          RDFS + "comment");
  private static final IRI COMMENT = IRI.create(RDFS + "comment");
  private static final IRI OBO_DEFINITION = IRI.create(DEFINITIONS.get(0));
  private static final Pattern OPAQUE = Pattern.compile("\\d.*\\d|^.?\\d$");
  private static final Pattern OWN_DEFINITION =
      Pattern.compile(
          "(?i)(has|natural.?language|textual|text|english)?.?(definition|elucidation)");
  private static final Pattern OWN_SYNONYM =
      Pattern.compile("(?i)(has)?.?(synonym|abbreviation|acronym|alternative.?(term|label|name))");

  private final Settings settings;
  private final Map<IRI, List<OWLAnnotationAssertionAxiom>> bySubject = new HashMap<>();
  private final Set<IRI> deprecated = new HashSet<>();
  private final Map<IRI, Integer> labelRanks = ranks(LABELS);
  private final Map<IRI, Integer> synonymRanks = ranks(SYNONYMS);
  private final Map<IRI, Integer> definitionRanks;
  private final boolean definedInOurLanguage;

  NameChooser(Collection<OWLAxiom> axioms, Settings settings) {
    this.settings = settings;
    Map<IRI, Integer> uses = new HashMap<>();
    for (OWLAxiom axiom : axioms) {
      if (axiom instanceof OWLAnnotationAssertionAxiom assertion
          && assertion.getSubject() instanceof IRI subject
          && assertion.getValue() instanceof OWLLiteral value
          && !value.getLiteral().isBlank()) {
        bySubject.computeIfAbsent(subject, key -> new ArrayList<>()).add(assertion);
        uses.merge(assertion.getProperty().getIRI(), 1, Integer::sum);
        if (assertion.getProperty().isDeprecated()
            && Set.of("true", "1").contains(value.getLiteral())) {
          deprecated.add(subject);
        }
      }
    }
    named(OWN_SYNONYM, uses.keySet()).forEach(iri -> synonymRanks.put(IRI.create(iri), 0));
    definitionRanks =
        ranks(
            settings.definitionProperties().isEmpty()
                ? recognisedDefinitions(uses)
                : settings.definitionProperties());
    definedInOurLanguage =
        bySubject.values().stream()
            .flatMap(List::stream)
            .anyMatch(
                assertion ->
                    definitionRanks.containsKey(assertion.getProperty().getIRI())
                        && languageRank(assertion) < otherLanguage());
  }

  Vocabulary vocabulary(List<OWLEntity> entities) {
    return new Vocabulary(
        entities.parallelStream()
            .collect(ImmutableMap.toImmutableMap(entity -> entity, this::naming)));
  }

  Naming naming(OWLEntity entity) {
    IRI iri = entity.getIRI();
    String label = label(iri);
    return new Naming(
        iri.toString(), kind(entity), label, synonyms(iri, label), deprecated.contains(iri));
  }

  /** The assertion that defines it: language counts first, then the property. */
  @Nullable OWLAnnotationAssertionAxiom definition(IRI iri) {
    return best(iri, definitionRanks);
  }

  static OWLLiteral value(OWLAnnotationAssertionAxiom assertion) {
    return (OWLLiteral) assertion.getValue();
  }

  /** Composed, as macOS stores accents apart from their letters and a word must match itself. */
  static String text(OWLAnnotationAssertionAxiom assertion) {
    return Normalizer.normalize(value(assertion).getLiteral().strip(), Normalizer.Form.NFC);
  }

  private List<String> recognisedDefinitions(Map<IRI, Integer> uses) {
    List<String> properties = new ArrayList<>(DEFINITIONS);
    properties.addAll(named(OWN_DEFINITION, uses.keySet()));
    properties.addAll(DESCRIPTIONS);
    // Where OBO's conventions rule, a comment is an editor's remark and defines nothing.
    if (uses.getOrDefault(OBO_DEFINITION, 0) > uses.getOrDefault(COMMENT, 0)) {
      properties.remove(COMMENT.toString());
    }
    return properties;
  }

  private List<String> named(Pattern name, Set<IRI> properties) {
    return properties.stream()
        .filter(iri -> name.matcher(label(iri)).matches() || name.matcher(localName(iri)).matches())
        .map(IRI::toString)
        .sorted()
        .toList();
  }

  private String label(IRI iri) {
    OWLAnnotationAssertionAxiom label = best(iri, labelRanks);
    if (label == null) {
      return localName(iri);
    }
    // Definitions are read against labels, so a name in words serves better than a translation.
    boolean translation = definedInOurLanguage && languageRank(label) == otherLanguage();
    return translation && !OPAQUE.matcher(localName(iri)).find() ? localName(iri) : text(label);
  }

  private List<String> synonyms(IRI iri, String label) {
    return bySubject.getOrDefault(iri, List.of()).stream()
        .filter(
            assertion ->
                synonymRanks.containsKey(assertion.getProperty().getIRI())
                    || labelRanks.containsKey(assertion.getProperty().getIRI()))
        .filter(assertion -> languageRank(assertion) < otherLanguage())
        .map(NameChooser::text)
        .filter(name -> !name.equals(label))
        .distinct()
        .sorted()
        .toList();
  }

  private @Nullable OWLAnnotationAssertionAxiom best(IRI iri, Map<IRI, Integer> ranks) {
    OWLAnnotationAssertionAxiom best = null;
    for (OWLAnnotationAssertionAxiom assertion : bySubject.getOrDefault(iri, List.of())) {
      if (ranks.containsKey(assertion.getProperty().getIRI())
          && (best == null || preference(ranks).compare(assertion, best) < 0)) {
        best = assertion;
      }
    }
    return best;
  }

  private Comparator<OWLAnnotationAssertionAxiom> preference(Map<IRI, Integer> ranks) {
    return Comparator.comparingInt(this::languageRank)
        .thenComparing(assertion -> ranks.get(assertion.getProperty().getIRI()))
        .thenComparing(assertion -> !value(assertion).hasLang())
        .thenComparing(assertion -> value(assertion).getLiteral())
        .thenComparing(Comparator.naturalOrder());
  }

  /** Text with no tag is taken for English, which is the last resort of any list of languages. */
  private int languageRank(OWLAnnotationAssertionAxiom assertion) {
    String tag = value(assertion).hasLang() ? value(assertion).getLang() : "en";
    List<String> languages = settings.languages();
    for (int rank = 0; rank < languages.size(); rank++) {
      if (isIn(tag, languages.get(rank))) {
        return rank;
      }
    }
    return isIn(tag, "en") ? languages.size() : otherLanguage();
  }

  private int otherLanguage() {
    return settings.languages().size() + 1;
  }

  private static boolean isIn(String tag, String language) {
    return tag.equalsIgnoreCase(language)
        || tag.toLowerCase(Locale.ROOT).startsWith(language.toLowerCase(Locale.ROOT) + "-");
  }

  /** IRI.getShortForm drops leading digits, which would make "3WayValve" a "WayValve". */
  static String localName(IRI iri) {
    String text = iri.toString();
    int end = text.endsWith("/") || text.endsWith("#") ? text.length() - 1 : text.length();
    int start = Math.max(text.lastIndexOf('#', end - 1), text.lastIndexOf('/', end - 1));
    return text.substring((start < 0 ? text.lastIndexOf(':', end - 1) : start) + 1, end);
  }

  private static Map<IRI, Integer> ranks(List<String> properties) {
    Map<IRI, Integer> ranks = new HashMap<>();
    properties.forEach(property -> ranks.putIfAbsent(IRI.create(property), ranks.size()));
    return ranks;
  }

  private static EntityKind kind(OWLEntity entity) {
    if (entity.isOWLClass()) {
      return EntityKind.CLASS;
    } else if (entity.isOWLObjectProperty()) {
      return EntityKind.OBJECT_PROPERTY;
    } else if (entity.isOWLDataProperty()) {
      return EntityKind.DATA_PROPERTY;
    } else if (entity.isOWLAnnotationProperty()) {
      return EntityKind.ANNOTATION_PROPERTY;
    }
    return entity.isOWLDatatype() ? EntityKind.DATATYPE : EntityKind.INDIVIDUAL;
  }
}
