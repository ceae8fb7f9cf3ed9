package io.ontostream.core.ontology.project;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Strings;
import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import io.ontostream.core.ontology.document.Source;
import io.ontostream.core.ontology.document.Xml;
import java.net.URLDecoder;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.xml.sax.Attributes;

/** An OASIS XML catalog, as Protégé and ROBOT write them. */
public final class Catalog extends Xml.Handler {
  public static final String USUAL_NAME = "catalog-v001.xml";

  private final String folder;
  private final ListMultimap<String, String> exact = ArrayListMultimap.create();
  private final Map<String, String> rewrites = new LinkedHashMap<>();
  private final Deque<String> bases = new ArrayDeque<>(List.of(""));

  Catalog(String file, byte[] content) {
    super(file);
    folder = TreePaths.folder(file);
    Xml.parse(Source.text(file, content), this);
  }

  public static boolean isCatalog(String file) {
    return TreePaths.name(file).matches("catalog([-_.].*)?\\.xml");
  }

  /** What the catalog maps an IRI to, as written: relative paths, or other IRIs. */
  List<String> targets(String iri) {
    List<String> targets = new ArrayList<>(exact.get(Imports.plain(iri)));
    rewrites.forEach(
        (start, replacement) -> {
          if (iri.startsWith(start)) {
            targets.add(replacement + iri.substring(start.length()));
          }
        });
    return targets;
  }

  /** The path of a target; null for one that is not within the tree. */
  @Nullable String path(String target) {
    String relative = target.replaceFirst("^file:(?!/)", "");
    try {
      return TreePaths.resolve(folder, URLDecoder.decode(relative.replace("+", "%2B"), UTF_8));
    } catch (IllegalArgumentException notPercentEncoded) {
      return TreePaths.resolve(folder, relative);
    }
  }

  @Override
  protected void start(String element, Attributes attributes) {
    String base = bases.element() + Strings.nullToEmpty(attributes.getValue("xml:base"));
    bases.push(base);
    String name = attributes.getValue("name");
    String uri = attributes.getValue("uri");
    String start = attributes.getValue("uriStartString");
    String prefix = attributes.getValue("rewritePrefix");
    if (name != null && uri != null) {
      exact.put(Imports.plain(name), uri.contains(":") ? uri : base + uri);
    } else if (start != null && prefix != null) {
      rewrites.put(start, base + prefix);
    }
  }

  @Override
  protected void end(String element) {
    bases.pop();
  }
}
