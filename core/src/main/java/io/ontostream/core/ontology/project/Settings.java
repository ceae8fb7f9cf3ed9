package io.ontostream.core.ontology.project;

import static java.util.Objects.requireNonNullElse;

import io.ontostream.events.Severity;
import java.util.List;
import java.util.Map;

/**
 * A project's {@code ontostream.yaml}, with a default for all that it leaves out.
 *
 * @param source files and folders, from the project's root, that make up the ontology of a folder
 * @param definitionProperties IRIs, the preferred first; empty to have them recognised
 * @param languages tags of the labels and definitions to use, the preferred first
 * @param severities the severity to give each finding or problem with that main code or check's id
 * @param importsOnly files and folders, from the project's root, whose terms are not judged
 * @param questions the file of accepted questions, for {@link ProjectFiles#nearest}
 * @param inject whether the injector may make training examples of this project's terms
 */
public record Settings(
    List<String> source,
    List<String> definitionProperties,
    List<String> languages,
    Map<String, Severity> severities,
    List<Suppression> suppressions,
    List<String> importsOnly,
    String questions,
    boolean inject,
    Reasoning reasoning) {
  public static final String FILE_NAME = "ontostream.yaml";
  public static final Settings DEFAULT =
      new Settings(
          List.of(),
          List.of(),
          List.of("en"),
          Map.of(),
          List.of(),
          List.of(),
          "ontostream-questions.txt",
          false,
          Reasoning.UNSET);

  /** A justified exception: findings with that code or check on that term do not count. */
  public record Suppression(String code, String term, String reason, String file, int line) {
    /**
     * The IRI of its term, which may be written with one of these prefixes, each with its colon.
     */
    public String iri(Map<String, String> prefixes) {
      String prefix = term.substring(0, term.indexOf(':') + 1);
      String namespace = prefixes.get(prefix);
      return namespace == null || term.contains("://")
          ? requireNonNullElse(SettingsFile.wellKnown(term), term)
          : namespace + term.substring(prefix.length());
    }
  }
}
