package io.ontostream.core.ontology.syntax.rdf;

import io.ontostream.core.ontology.axioms.Axioms;
import io.ontostream.core.ontology.document.Declarations;
import io.ontostream.core.ontology.document.Document;
import io.ontostream.core.ontology.document.MatchingSourceMap;
import io.ontostream.core.ontology.document.Memo;
import io.ontostream.core.ontology.document.Pieces;
import io.ontostream.core.ontology.document.Remark;
import io.ontostream.core.ontology.document.Source;
import io.ontostream.core.ontology.document.Syntax;
import io.ontostream.core.ontology.input.UnusableInputException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.semanticweb.owlapi.model.IRI;
import org.semanticweb.owlapi.model.OWLAnnotation;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLEntity;

/**
 * A large RDF file, read piece by piece: in parallel, and only where it has changed since the last
 * load. Pieces whose triples bear on each other's meaning are read together.
 */
public final class RdfPieces implements Document {
  /**
   * What is kept of a piece's triples.
   *
   * @param nodes all that have an IRI
   * @param described the subjects, the sources of annotated axioms, and the labels of blank nodes
   */
  record Scan(
      Header header,
      Collection<OWLEntity> declarations,
      List<IRI> nodes,
      Set<Object> described,
      int lastDirectiveLine,
      boolean hasOntology) {}

  /** A piece's axioms, or those of several. */
  record Translation(
      List<OWLAxiom> axioms,
      List<OWLAnnotation> annotations,
      MatchingSourceMap outline,
      List<Remark> remarks) {
    Content content() {
      return new Content(axioms, annotations, outline, remarks);
    }
  }

  /** All that a piece's translation depends on. */
  private record Key(Source piece, List<OWLEntity> kinds, boolean complete) {}

  /** A translation that holds whatever the other pieces say, unless they guess at its nodes. */
  private record Alone(Optional<Translation> translation) {}

  private final class Part {
    final Pieces.Piece place;
    final Source source;
    final Scan scan;
    private @Nullable RdfDocument parsed;

    Part(Pieces.Piece place) {
      this.place = place;
      source = pieces.alone(place);
      scan = memo.get(source, Scan.class, () -> parsed().scan());
    }

    private RdfDocument parsed() {
      if (parsed == null) {
        parsed = new RdfDocument(source);
      }
      return parsed;
    }

    Optional<Translation> alone(Declarations known) {
      List<OWLEntity> kinds = new ArrayList<>();
      scan.nodes().forEach(node -> kinds.addAll(known.of(node)));
      Alone alone =
          memo.get(
              new Key(source, kinds, known.complete()),
              Alone.class,
              () ->
                  new Alone(
                      Optional.of(parsed().translate(known))
                          .filter(
                              read ->
                                  standsAlone(read)
                                      && parsed().guessed(read.axioms(), known).isEmpty())));
      parsed = null;
      return alone.translation();
    }
  }

  private final Source file;
  private final Pieces pieces;
  private final Memo memo;
  private final List<Part> parts;

  private RdfPieces(Source file, Pieces pieces, Memo memo) {
    this.file = file;
    this.pieces = pieces;
    this.memo = memo;
    parts = pieces.all().parallelStream().map(Part::new).toList();
  }

  /** Empty where the file must be read whole, which also gives any error its true place. */
  public static Optional<Document> of(Source file, Pieces pieces, Memo memo) {
    try {
      Source sample = pieces.alone(pieces.all().get(pieces.all().size() / 2));
      // Where little is declared, each piece guesses at what the others mention.
      if (memo.get(sample, Scan.class, () -> new RdfDocument(sample).scan())
              .declarations()
              .isEmpty()
          // The parser refuses an id that it has seen before.
          || (file.syntax() == Syntax.RDF_XML && file.text().contains(":ID="))) {
        return Optional.empty();
      }
      return Optional.of(new RdfPieces(file, pieces, memo))
          .filter(RdfPieces::hasItsHeaderFirst)
          .map(Document.class::cast);
    } catch (UnusableInputException reportedByTheWhole) {
      return Optional.empty();
    }
  }

  private boolean hasItsHeaderFirst() {
    return parts.stream().allMatch(part -> part.scan.lastDirectiveLine() < pieces.prologLines())
        && parts.stream().skip(1).noneMatch(part -> part.scan.hasOntology());
  }

  /** Some remarks are made once a file, and anonymous individuals are named in a file's order. */
  private static boolean standsAlone(Translation piece) {
    return piece.remarks().isEmpty()
        && piece.axioms().stream().noneMatch(Axioms::hasAnonymousIndividual);
  }

  @Override
  public Header header() {
    Header first = parts.get(0).scan.header();
    Map<String, String> prefixes = new LinkedHashMap<>();
    parts.forEach(part -> part.scan.header().prefixes().forEach(prefixes::putIfAbsent));
    return new Header(first.iris(), first.imports(), prefixes);
  }

  @Override
  public Collection<OWLEntity> declarations() {
    return parts.stream().flatMap(part -> part.scan.declarations().stream()).toList();
  }

  @Override
  public Content read(Declarations known) {
    try {
      return join(known);
    } catch (UnusableInputException reportedByTheWhole) {
      return new RdfDocument(file).read(known);
    }
  }

  private Content join(Declarations known) {
    Map<Pieces.Piece, Translation> apart = new ConcurrentHashMap<>();
    Set<Part> sharing = sharing();
    parts.parallelStream()
        .filter(part -> !sharing.contains(part))
        .forEach(part -> part.alone(known).ifPresent(alone -> apart.put(part.place, alone)));
    parts.forEach(part -> part.parsed = null);
    Translation rest;
    List<Pieces.Piece> drawnIn = List.of();
    do {
      drawnIn.forEach(apart::remove);
      var together = new RdfDocument(pieces.only(piece -> !apart.containsKey(piece)));
      rest = together.translate(known);
      Set<IRI> guessed = together.guessed(rest.axioms(), known);
      drawnIn =
          parts.stream()
              .filter(
                  part ->
                      !guessed.isEmpty()
                          && apart.containsKey(part.place)
                          && !Collections.disjoint(guessed, part.scan.nodes()))
              .map(part -> part.place)
              .toList();
    } while (!drawnIn.isEmpty());
    List<OWLAxiom> axioms = new ArrayList<>(rest.axioms());
    for (Pieces.Piece piece : pieces.all()) {
      Translation alone = apart.get(piece);
      if (alone != null) {
        axioms.addAll(alone.axioms());
        rest.outline().addAll(alone.outline(), piece::inFile);
      }
    }
    return new Content(axioms, rest.annotations(), rest.outline(), rest.remarks());
  }

  /** The piece with the header, and those that describe a node between them. */
  private Set<Part> sharing() {
    Set<Part> sharing = new HashSet<>(Set.of(parts.get(0)));
    Map<Object, Part> homes = new HashMap<>();
    for (Part part : parts) {
      for (Object node : part.scan.described()) {
        Part home = homes.putIfAbsent(node, part);
        if (home != null) {
          sharing.addAll(List.of(home, part));
        }
      }
    }
    return sharing;
  }
}
