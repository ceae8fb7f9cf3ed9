package io.ontostream.core.ontology.document;

import com.google.common.collect.ImmutableList;
import io.ontostream.core.finding.Code;
import io.ontostream.core.ontology.input.UnusableInputException;
import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The syntaxes that are read. Those that people edit by hand come first. */
public enum Syntax {
  MANCHESTER("Manchester syntax", "(Prefix|Ontology|Class|(Object|Data)Property):\\s", "omn"),
  FUNCTIONAL("functional syntax", "(Prefix|Ontology)\\s*\\(", "ofn"),
  TURTLE(
      "Turtle",
      "(?i)@prefix|@base|(prefix|base)\\s|<[^\\s>]*[/#][^\\s>]*>\\s+[<a]",
      "ttl",
      "nt",
      "n3"),
  OBO("OBO", "(format-version|data-version|ontology):|\\[(Term|Typedef)]", "obo"),
  OWL_XML("OWL/XML", "(?!)", "owx"),
  RDF_XML("RDF/XML", "<[?!]|<[\\w:.-]+\\s+[\\w:.-]+\\s*=", "rdf", "rdfs"),
  JSON_LD("JSON-LD", "\\{|\\[\\s*\\{", "jsonld");

  private static final Pattern COMMENTS = Pattern.compile("(?:\\s++|[#!][^\\n]*+)*+");

  private final String title;
  private final Pattern opening;
  private final ImmutableList<String> extensions;

  Syntax(String title, String opening, String... extensions) {
    this.title = title;
    this.opening = Pattern.compile(opening);
    this.extensions = ImmutableList.copyOf(extensions);
  }

  public String title() {
    return title;
  }

  /** Whether a file with that name is meant to be an ontology. */
  public static boolean isOntologyName(String name) {
    return extension(name).equals("owl") || ofName(name).isPresent();
  }

  /** Whether a text is what Git holds in the place of a large file. */
  public static boolean isLfsPointer(String text) {
    return text.startsWith("version https://git-lfs.github.com/spec/");
  }

  /** In lower case, and looking past a final {@code .gz}. */
  public static String extension(String name) {
    String plain = name.toLowerCase(Locale.ROOT).replaceFirst("\\.gz$", "");
    return plain.substring(plain.lastIndexOf('.') + 1);
  }

  /**
   * Settles on one syntax, by how the text opens and failing that by the name. Trying parsers in
   * turn would read a broken file as another syntax, and pass it as an empty ontology.
   */
  static Syntax of(String name, String text) {
    if (isLfsPointer(text)) {
      throw new UnusableInputException(
          Code.UNREADABLE_INPUT,
          "This is a Git LFS pointer, not the file itself. Fetch the file with `git lfs pull`, or commit it to Git: a commit's LFS files are never fetched.",
          name,
          1);
    }
    Matcher comments = COMMENTS.matcher(text);
    int start = comments.lookingAt() ? comments.end() : 0;
    if (start == text.length()) {
      throw new UnusableInputException(Code.SYNTAX_ERROR, "The file is empty.", name, 1);
    }
    Syntax syntax =
        Arrays.stream(values())
            .filter(each -> each.opening.matcher(text).region(start, text.length()).lookingAt())
            .findFirst()
            .or(() -> ofName(name))
            .orElseThrow(
                () ->
                    new UnusableInputException(
                        Code.SYNTAX_ERROR,
                        "This is not an ontology in RDF/XML, Turtle, OWL/XML, functional, Manchester, OBO or JSON-LD syntax.",
                        name,
                        Source.lineAt(text, start)));
    return syntax == RDF_XML || syntax == OWL_XML ? ofXml(name, text) : syntax;
  }

  private static Syntax ofXml(String name, String text) {
    Xml.Root root = Xml.root(name, text);
    return switch (root.isNode() ? "RDF" : root.name()) {
      case "RDF" -> RDF_XML;
      case "Ontology" -> OWL_XML;
      default ->
          throw new UnusableInputException(
              Code.SYNTAX_ERROR,
              "This XML is not an ontology: it opens with <%s>, not <rdf:RDF> or <Ontology>."
                  .formatted(root.name()),
              name,
              root.line());
    };
  }

  private static Optional<Syntax> ofName(String name) {
    String extension = extension(name);
    return Arrays.stream(values()).filter(each -> each.extensions.contains(extension)).findFirst();
  }
}
