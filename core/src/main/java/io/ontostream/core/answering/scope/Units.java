package io.ontostream.core.answering.scope;

import static java.util.stream.Collectors.toSet;

import io.ontostream.core.answering.terms.TermIndex;
import io.ontostream.core.answering.text.Lexicon;
import io.ontostream.core.query.graph.Individuals;
import io.ontostream.core.query.graph.Individuals.Attribute;
import io.ontostream.core.query.graph.Individuals.Tie;
import io.ontostream.core.text.Identifiers;
import io.ontostream.core.text.Token;
import io.ontostream.core.text.Tokenizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.semanticweb.owlapi.model.OWLEntity;

/** Reads the units from an ontology's individuals, by what its properties' names say. */
public final class Units {
  private static final Pattern FILE =
      Pattern.compile("(?i).*\\.(?:pdf|docx?|html?|md|markdown|txt|xlsx|csv|tsv)(?:#.*)?");

  private final Individuals individuals;
  private final Map<String, Set<String>> roles = new HashMap<>();

  private Units(TermIndex terms) {
    individuals = terms.individuals();
  }

  static List<Unit> of(TermIndex terms) {
    Units units = new Units(terms);
    return units.individuals.all().stream()
        .flatMap(one -> units.read(one, terms).stream())
        .toList();
  }

  /** What the ontology says of a unit, as "name: value". */
  public static List<String> facts(Unit unit, TermIndex terms) {
    List<String> facts = new ArrayList<>();
    for (OWLEntity individual : terms.find(unit.iri()).stream().toList()) {
      terms.individuals().types(individual).stream()
          .limit(1)
          .forEach(type -> facts.add("is a: " + terms.label(type)));
      terms
          .individuals()
          .attributes(individual)
          .forEach(fact -> facts.add(fact.name() + ": " + fact.text()));
      terms.individuals().ties(individual).stream()
          .filter(tie -> !tie.incoming())
          .forEach(tie -> facts.add(tie.name() + ": " + terms.label(tie.other())));
    }
    return facts;
  }

  private Optional<Unit> read(OWLEntity individual, TermIndex terms) {
    List<String> names = new ArrayList<>(individuals.names(individual));
    String local = individual.getIRI().getShortForm();
    if (local.matches("\\p{Lu}.*\\d.*")) {
      names.add(local);
    }
    names.addAll(values(individual, "tag"));
    List<String> models = values(individual, "model");
    List<String> makers = values(individual, "maker");
    List<String> files = files(individual);
    Set<String> linked = new LinkedHashSet<>();
    Set<String> wholes = new LinkedHashSet<>();
    for (Tie tie : individuals.ties(individual)) {
      linked.add(tie.other().toStringID());
      if (tells(tie.name(), "piece") && tie.incoming() != tells(tie.name(), "of")) {
        wholes.add(tie.other().toStringID());
      } else if (!tie.incoming() && tells(tie.name(), "model")) {
        models.addAll(values(tie.other(), "model"));
        makers.addAll(values(tie.other(), "maker"));
        files.addAll(files(tie.other()));
      }
    }
    Set<OWLEntity> classes =
        individuals.types(individual).stream().map(terms.taxonomy()::preferred).collect(toSet());
    // A class may be a model: "ES-80 pump".
    classes.stream()
        .map(terms::label)
        .filter(label -> !Identifiers.in(label).isEmpty())
        .sorted()
        .forEach(models::add);
    boolean tagged = names.stream().anyMatch(Units::isTag);
    boolean described =
        individuals.ties(individual).stream()
            .anyMatch(
                tie ->
                    tie.incoming() && (tells(tie.name(), "model") || tells(tie.name(), "manual")));
    return names.isEmpty() || described || (!tagged && models.isEmpty() && files.isEmpty())
        ? Optional.empty()
        : Optional.of(
            new Unit(
                individual.toStringID(),
                names.get(0),
                names,
                models,
                makers,
                files,
                classes,
                linked,
                wholes));
  }

  /** Texts, and the names of linked individuals, under the properties that tell a role. */
  private List<String> values(OWLEntity individual, String role) {
    List<String> values = new ArrayList<>();
    individuals.attributes(individual).stream()
        .filter(fact -> tells(fact.name(), role))
        .map(Attribute::text)
        .forEach(values::add);
    linkedAs(individual, role).forEach(other -> values.addAll(individuals.names(other)));
    values.removeIf(value -> value.length() < 2);
    return values;
  }

  private List<String> files(OWLEntity individual) {
    List<String> files = values(individual, "manual");
    Stream.concat(Stream.of(individual), linkedAs(individual, "manual"))
        .flatMap(
            holder ->
                Stream.concat(
                    Stream.of(holder.toStringID()),
                    individuals.attributes(holder).stream().map(Attribute::text)))
        .filter(FILE.asMatchPredicate())
        .forEach(files::add);
    // A page on the web says something of an individual, but does not make it a unit.
    individuals.seeAlso(individual).stream()
        .filter(FILE.asMatchPredicate())
        .filter(file -> !file.matches("(?i)https?:.*\\.html?(?:#.*)?"))
        .forEach(files::add);
    return files;
  }

  private Stream<OWLEntity> linkedAs(OWLEntity individual, String role) {
    return individuals.ties(individual).stream()
        .filter(tie -> !tie.incoming() && tells(tie.name(), role))
        .map(Tie::other);
  }

  private boolean tells(String property, String role) {
    return roles
        .computeIfAbsent(
            property, name -> Tokenizer.tokens(name).stream().map(Token::word).collect(toSet()))
        .stream()
        .anyMatch(word -> word.equals(role) || Lexicon.isA(role, word));
  }

  private static boolean isTag(String name) {
    return Identifiers.withoutFormulas(name).matches("(?=.*\\p{L}).*\\d.*");
  }
}
