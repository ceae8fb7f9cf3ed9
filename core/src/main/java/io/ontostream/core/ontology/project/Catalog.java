package io.ontostream.core.ontology.project;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import io.ontostream.core.ontology.document.Source;
import io.ontostream.core.ontology.document.Xml;
import java.net.URLDecoder;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.xml.sax.Attributes;

/**
 * An OASIS XML catalog's entries for URIs. The JDK's resolver is not used: it opens catalogs by
 * their addresses, and those of a commit have none.
 */
public final class Catalog extends Xml.Handler {
  public static final String USUAL_NAME = "catalog-v001.xml";

  private final String file;
  private final ListMultimap<String, String> exact = ArrayListMultimap.create();
  private final ListMultimap<String, String> rewrites = ArrayListMultimap.create();
  private final ListMultimap<String, String> suffixes = ArrayListMultimap.create();
  private final ListMultimap<String, String> delegates = ArrayListMultimap.create();
  private final List<String> next = new ArrayList<>();
  private final Deque<String> bases = new ArrayDeque<>(List.of(""));

  Catalog(String file, byte[] content) {
    super(file);
    this.file = file;
    Xml.parse(Source.text(file, content), this);
  }

  public static boolean isCatalog(String file) {
    return TreePaths.name(file).matches("catalog([-_.].*)?\\.xml");
  }

  /**
   * What the catalog maps an IRI to, as written: relative paths, or other IRIs. An exact entry
   * comes before the longest rewrite, and that before the longest suffix.
   */
  List<String> targets(String iri) {
    Stream<String> rewritten =
        longestFirst(rewrites, iri::startsWith)
            .limit(1)
            .map(start -> rewrites.get(start).get(0) + iri.substring(start.length()));
    Stream<String> bySuffix =
        longestFirst(suffixes, iri::endsWith).limit(1).map(end -> suffixes.get(end).get(0));
    return Stream.concat(
            exact.get(Imports.plain(iri)).stream(), Stream.concat(rewritten, bySuffix).limit(1))
        .toList();
  }

  /** The catalogs to ask after this one, as written: those delegated to, or else the next. */
  List<String> further(String iri) {
    List<String> delegated =
        longestFirst(delegates, iri::startsWith)
            .flatMap(start -> delegates.get(start).stream())
            .toList();
    return delegated.isEmpty() ? next : delegated;
  }

  /** The path of a target; null for one that is not within the tree. */
  @Nullable String path(String target) {
    String folder = TreePaths.folder(file);
    String relative = target.replaceFirst("^file:(?!/)", "");
    try {
      return TreePaths.resolve(folder, URLDecoder.decode(relative.replace("+", "%2B"), UTF_8));
    } catch (IllegalArgumentException notPercentEncoded) {
      return TreePaths.resolve(folder, relative);
    }
  }

  @Override
  protected void start(String element, Attributes attributes) {
    bases.push(resolved(requireNonNullElse(attributes.getValue("xml:base"), "")));
    switch (element) {
      case "uri" -> {
        String name = attributes.getValue("name");
        add(exact, name == null ? null : Imports.plain(name), attributes.getValue("uri"));
      }
      case "rewriteURI" ->
          add(
              rewrites,
              attributes.getValue("uriStartString"),
              attributes.getValue("rewritePrefix"));
      case "uriSuffix" ->
          add(suffixes, attributes.getValue("uriSuffix"), attributes.getValue("uri"));
      case "delegateURI" ->
          add(delegates, attributes.getValue("uriStartString"), attributes.getValue("catalog"));
      case "nextCatalog" ->
          Stream.ofNullable(attributes.getValue("catalog")).map(this::resolved).forEach(next::add);
      default -> {}
    }
  }

  @Override
  protected void end(String element) {
    bases.pop();
  }

  private void add(
      ListMultimap<String, String> entries, @Nullable String key, @Nullable String target) {
    if (key != null && target != null) {
      entries.put(key, resolved(target));
    }
  }

  /** A reference replaces the last step of its base. */
  private String resolved(String reference) {
    String base = bases.element();
    return reference.contains(":") || reference.startsWith("/")
        ? reference
        : base.substring(0, base.lastIndexOf('/') + 1) + reference;
  }

  private static Stream<String> longestFirst(
      ListMultimap<String, String> entries, Predicate<String> matches) {
    return entries.keySet().stream()
        .filter(matches)
        .sorted(Comparator.comparing(String::length).reversed());
  }
}
