package io.ontostream.core.answering.terms;

import com.google.common.base.Splitter;
import com.google.common.collect.Lists;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.semanticweb.owlapi.model.IRI;

/** A short name for the ontology that an IRI belongs to, the same however its file was saved. */
final class Prefixes {
  private static final Pattern OBO = Pattern.compile("/([A-Za-z]+)_\\d+$");
  private static final Pattern TELLING =
      Pattern.compile(
          "(?i)(?!(?:www|ontology|ontologies|onto|schema|core|terms|owl|vocab)$)[a-z][\\w-]{2,}");

  private Prefixes() {}

  static String of(IRI iri) {
    Matcher obo = OBO.matcher(iri);
    if (obo.find()) {
      return obo.group(1);
    }
    List<String> steps =
        Splitter.onPattern("[/#:]").omitEmptyStrings().splitToList(iri.getNamespace());
    return Lists.reverse(steps.subList(Math.min(1, steps.size()), steps.size())).stream()
        .flatMap(step -> Splitter.on('.').splitToStream(step))
        .filter(TELLING.asMatchPredicate())
        .findFirst()
        .orElse("ontology");
  }
}
