package io.ontostream.core.ontology.syntax;

import com.google.common.base.Suppliers;
import io.ontostream.core.ontology.document.Declarations;
import io.ontostream.core.ontology.document.Document;
import io.ontostream.core.ontology.document.Memo;
import io.ontostream.core.ontology.document.Source;
import io.ontostream.core.ontology.document.Syntax;
import java.util.Collection;
import java.util.List;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.semanticweb.owlapi.model.OWLEntity;

/** A file in OBO format. */
final class OboDocument implements Document {
  private static final String LIBRARY = "http://purl.obolibrary.org/obo/";
  private static final Pattern HEADER_TAG =
      Pattern.compile("\\s*(ontology|import):\\s*([^\\s!{]+)");

  private static final Pattern VERSION_TAG = Pattern.compile("\\s*data-version:\\s*([^\\s!{]+)");

  private final Source source;
  private final Memo memo;
  private final Supplier<Content> content = Suppliers.memoize(this::translate);

  OboDocument(Source source, Memo memo) {
    this.memo = memo;
    this.source = source;
  }

  @Override
  public Header header() {
    var header = new Header();
    List<String> lines =
        source.text().lines().takeWhile(line -> !line.strip().startsWith("[")).toList();
    for (int index = 0; index < lines.size(); index++) {
      Matcher tag = HEADER_TAG.matcher(lines.get(index));
      if (tag.lookingAt()) {
        String value = tag.group(2);
        String iri =
            value.contains(":") || Syntax.isOntologyName(value) ? value : LIBRARY + value + ".owl";
        if (tag.group(1).equals("import")) {
          header.imports().put(iri, index + 1);
        } else {
          header.iris().add(iri);
        }
      }
    }
    // The OWL API makes a version IRI of it in this way.
    lines.stream()
        .map(VERSION_TAG::matcher)
        .filter(tag -> tag.lookingAt() && header.iris().size() == 1)
        .findFirst()
        .ifPresent(
            tag ->
                header
                    .iris()
                    .add(
                        header
                            .iris()
                            .get(0)
                            .replaceFirst(
                                "([^/]+)\\.owl$",
                                "$1/" + Matcher.quoteReplacement(tag.group(1)) + "/$1.owl")));
    return header;
  }

  @Override
  public Collection<OWLEntity> declarations() {
    return Declarations.in(content.get().axioms());
  }

  @Override
  public Content read(Declarations known) {
    return content.get();
  }

  private Content translate() {
    return OboPieces.translate(source, memo)
        .orElseGet(
            () -> {
              OboTranslation whole = OboTranslation.of(source);
              return new Content(
                  whole.axioms(),
                  whole.annotations(),
                  new OboOutline(source, whole.outline()),
                  whole.remarks());
            });
  }
}
