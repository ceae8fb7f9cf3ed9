package io.ontostream.core.reading.definition;

import io.ontostream.core.linking.Mention;
import java.util.ArrayList;
import java.util.List;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLEntity;

/** A text, cut into chunks and parsed into statements, with the axioms that guide its reading. */
record Reading(String text, List<Chunk> chunks, List<Statement> statements, List<OWLAxiom> axioms) {

  /** The words of a statement, verbatim. */
  String quote(Statement statement) {
    return text.substring(Math.max(statement.start, 0), statement.end);
  }

  Bounds bounds() {
    return new Bounds(axioms);
  }

  /** Each place where the text may name an entity. */
  List<Mention> mentions(OWLEntity entity) {
    List<Mention> mentions = new ArrayList<>();
    for (Chunk chunk : chunks) {
      Mention mention = chunk instanceof Chunk.Named name ? name.reading(entity::equals) : null;
      if (mention != null) {
        mentions.add(mention);
      }
    }
    return mentions;
  }

  /** The chunks from a statement's start to the end of its sentence, or to a gloss on it. */
  List<Chunk> restOfClause(Statement statement) {
    return chunks.stream()
        .filter(chunk -> chunk.start() >= statement.start)
        .takeWhile(chunk -> !chunk.is(Cue.STOP) && !chunk.is(Cue.GLOSS))
        .toList();
  }
}
