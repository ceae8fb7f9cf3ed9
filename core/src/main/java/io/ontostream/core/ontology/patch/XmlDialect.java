package io.ontostream.core.ontology.patch;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * RDF/XML, where each child of a top-level element is a statement about it, and OWL/XML, where each
 * top-level element is an axiom.
 */
record XmlDialect(boolean rdf) implements Dialect {
  private static final Pattern TAG =
      Pattern.compile(
          "<!--.*?-->|<!\\[CDATA\\[.*?]]>|<(/?)([\\w:.-]++)(?:[^>\"']++|\"[^\"]*+\"|'[^']*+')*+>",
          Pattern.DOTALL);
  private static final Pattern ABOUT = Pattern.compile("rdf:(?:about|ID)\\s*=\\s*[\"']([^\"']*)");
  private static final Pattern NAME = Pattern.compile("IRI\\s*=\\s*[\"']([^\"']*)");

  /** An element from its opening tag, which ends at {@code headEnd}, to its closing one. */
  private record Element(String name, int start, int headEnd, int end, List<Element> children) {}

  @Override
  public List<Part> parts(String text) {
    List<Part> parts = new ArrayList<>();
    for (Element root : elements(TAG.matcher(text))) {
      for (Element top : root.children) {
        Part.Block block = new Part.Block(top.start, top.end);
        Optional<String> about = first(ABOUT, text, top.start, top.headEnd);
        if (rdf && about.isPresent()) {
          parts.add(Part.of(text, block, about.get(), "", top.start, top.start, top.headEnd));
          top.children.forEach(
              child ->
                  parts.add(
                      Part.of(
                          text,
                          block,
                          about.get(),
                          child.name,
                          child.start,
                          child.start,
                          child.end)));
        } else {
          String subject =
              top.children.stream()
                  .filter(child -> !rdf && !child.name.startsWith("Annotation"))
                  .flatMap(child -> first(NAME, text, child.start, child.end).stream())
                  .findFirst()
                  .orElse("");
          parts.add(
              Part.of(text, block, subject, rdf ? "" : top.name, top.start, top.start, top.end));
        }
      }
    }
    return parts;
  }

  @Override
  public String insert(String text, Part anchor, String document, Part part) {
    if (!anchor.key().isEmpty()) {
      return Dialect.super.insert(text, anchor, document, part);
    }
    String head = anchor.in(text);
    String indent = "\n" + Dialect.indentation(text, anchor.start());
    String child = indent + "    " + part.in(document);
    Matcher tag = TAG.matcher(head);
    return head.endsWith("/>") && tag.find()
        ? Dialect.splice(
            text, anchor.end() - 2, anchor.end(), ">" + child + indent + "</" + tag.group(2) + ">")
        : Dialect.splice(text, anchor.end(), anchor.end(), child);
  }

  /** The elements up to the next closing tag, at which the matcher is left. */
  private static List<Element> elements(Matcher tag) {
    List<Element> elements = new ArrayList<>();
    while (tag.find() && !"/".equals(tag.group(1))) {
      String name = tag.group(2);
      if (name != null) {
        int start = tag.start();
        int headEnd = tag.end();
        List<Element> children = tag.group().endsWith("/>") ? List.of() : elements(tag);
        elements.add(new Element(name, start, headEnd, tag.end(), children));
      }
    }
    return elements;
  }

  private static Optional<String> first(Pattern attribute, String text, int start, int end) {
    return attribute
        .matcher(text)
        .region(start, end)
        .results()
        .map(found -> found.group(1))
        .findFirst();
  }
}
