package io.ontostream.core.revision;

import com.google.common.collect.Streams;
import io.ontostream.core.ontology.LoadedOntology;
import io.ontostream.core.ontology.OntologyHeader;
import io.ontostream.events.Detail;
import io.ontostream.events.EntityKind;
import io.ontostream.events.ManifestEntry;
import io.ontostream.events.Naming;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** A manifest's entry for each judged file's ontology. Rules go with the first. */
final class Headers {
  private static final String OWL = "http://www.w3.org/2002/07/owl#";

  private static final String UNREAD = "urn:ontostream:detail#unread";

  private Headers() {}

  static List<ManifestEntry> entries(LoadedOntology ontology, Details details) {
    List<ManifestEntry> entries = new ArrayList<>();
    Set<String> taken = new HashSet<>();
    for (OntologyHeader header : ontology.headers()) {
      List<String> iris = header.iris();
      String name = !iris.isEmpty() && taken.add(iris.get(0)) ? iris.get(0) : header.file();
      // The prefix keeps it from being found in place of an entity with the same IRI.
      var naming = new Naming("header " + name, EntityKind.INDIVIDUAL, name, List.of(), false);
      ManifestEntry entry = Entries.bare(naming, List.of());
      entry.setHeader(true);
      entry.setFile(header.file());
      entry.setLine(header.line());
      entry.setDetails(
          DetailText.fitted(
              Streams.concat(
                  iris.stream().limit(1).map(iri -> link("ontologyIRI", iri)),
                  iris.stream().skip(1).map(iri -> link("versionIRI", iri)),
                  header.imports().stream().map(iri -> link("imports", iri)),
                  header.annotations().stream().map(details::of),
                  header.unread().stream().map(text -> DetailText.of(UNREAD, text, List.of())),
                  entries.isEmpty() ? details.general() : Stream.empty())));
      entries.add(entry);
    }
    return entries;
  }

  private static Detail link(String property, String iri) {
    return DetailText.of(OWL + property, iri, List.of());
  }
}
