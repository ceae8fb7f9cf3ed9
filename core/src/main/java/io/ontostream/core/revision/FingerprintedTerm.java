package io.ontostream.core.revision;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Iterables;
import com.google.common.hash.Hasher;
import com.google.common.hash.Hashing;
import io.ontostream.core.ontology.Definition;
import io.ontostream.core.ontology.Term;
import io.ontostream.core.ontology.Vocabulary;
import io.ontostream.core.review.Checks;
import io.ontostream.events.Detail;
import io.ontostream.events.Naming;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLEntity;

/**
 * A term as it is handed on for review.
 *
 * @param undecided why it was handed on without its axioms and definition, or null where it was not
 */
record FingerprintedTerm(Term term, String fingerprint, @Nullable String undecided) {

  /** A reviewed term holds its axioms in three notations, and must fit in Kafka's 1 MB too. */
  private static final int MAX_OWN_BYTES = 200_000;

  private static final int MAX_RECORD_BYTES = 700_000;
  private static final int FINGERPRINT_LENGTH = 32;

  static FingerprintedTerm of(
      Node node, @Nullable Definition definition, Context context, List<Detail> details) {
    List<Digested<?>> own = new ArrayList<>();
    own.add(node.naming);
    if (definition != null) {
      own.add(Digested.of(definition, definition.language() + "\0" + definition.text()));
    }
    node.own.forEach(statement -> own.add(statement.content));

    List<Digested<?>> around = new ArrayList<>();
    List<Statement> statements = context.statements();
    statements.forEach(statement -> around.add(statement.content));
    ImmutableMap.Builder<OWLEntity, Naming> namings = ImmutableMap.builder();
    for (Node entity : context.entities()) {
      Digested<Naming> naming = context.naming(entity);
      around.add(naming);
      namings.put(entity.entity, naming.value());
    }

    String fingerprint = fingerprint(own, around, details);
    if (size(own) > MAX_OWN_BYTES) {
      return oversized(
          node, details, fingerprint, "Its names, definition and axioms", size(own), MAX_OWN_BYTES);
    } else if (size(own) + size(around) > MAX_RECORD_BYTES) {
      return oversized(
          node,
          details,
          fingerprint,
          "Its axioms and those around it",
          size(own) + size(around),
          MAX_RECORD_BYTES);
    }
    Vocabulary vocabulary = new Vocabulary(namings.buildOrThrow());
    return new FingerprintedTerm(
        new Term(
            node.entity, definition, axioms(node.own), axioms(statements), vocabulary, details),
        fingerprint,
        null);
  }

  private static FingerprintedTerm oversized(
      Node node, List<Detail> details, String fingerprint, String what, long size, int limit) {
    Naming naming = Vocabulary.bare(node.naming.value());
    return new FingerprintedTerm(
        new Term(
            node.entity,
            null,
            List.of(),
            List.of(),
            new Vocabulary(Map.of(node.entity, naming)),
            details),
        fingerprint,
        "%s was not reviewed. %s take %d kB, and the limit is %d kB."
            .formatted(naming.getLabel(), what, size / 1000, limit / 1000));
  }

  private static String fingerprint(
      List<Digested<?>> own, List<Digested<?>> around, List<Detail> details) {
    Hasher hasher = Hashing.sha256().newHasher().putInt(Checks.VERSION).putInt(own.size());
    Iterables.concat(own, around).forEach(part -> hasher.putBytes(part.digest().asBytes()));
    for (Detail detail : details) {
      String text =
          String.join("\0", detail.getProperty(), detail.getValue(), detail.getQualifiers(), "");
      hasher.putString(text, UTF_8);
    }
    return hasher.hash().toString().substring(0, FINGERPRINT_LENGTH);
  }

  private static long size(List<Digested<?>> parts) {
    return parts.stream().mapToLong(Digested::size).sum();
  }

  private static List<OWLAxiom> axioms(List<Statement> statements) {
    return statements.stream().map(Statement::axiom).toList();
  }
}
