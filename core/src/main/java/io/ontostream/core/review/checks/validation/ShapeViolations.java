package io.ontostream.core.review.checks.validation;

import static io.ontostream.core.ontology.axioms.Axioms.FACTORY;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Iterables;
import com.google.common.collect.Streams;
import io.ontostream.core.ontology.LoadedOntology;
import io.ontostream.core.ontology.axioms.Axioms;
import io.ontostream.core.ontology.document.Memo;
import io.ontostream.core.ontology.document.Source;
import io.ontostream.core.ontology.input.UnusableInputException;
import io.ontostream.core.ontology.project.Conventions.RuleFile;
import io.ontostream.core.ontology.project.TreePaths;
import io.ontostream.core.ontology.syntax.Scanners;
import io.ontostream.core.ontology.syntax.rdf.RdfDocument;
import io.ontostream.core.query.graph.Sparql;
import io.ontostream.core.review.checks.validation.Violations.Violation;
import io.ontostream.core.review.inspection.ClassifiedOntology;
import io.ontostream.core.review.inspection.RevisionCheck;
import io.ontostream.events.Severity;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.rdf4j.model.IRI;
import org.eclipse.rdf4j.model.Statement;
import org.eclipse.rdf4j.model.Value;
import org.eclipse.rdf4j.model.vocabulary.OWL;
import org.eclipse.rdf4j.model.vocabulary.RDF;
import org.eclipse.rdf4j.model.vocabulary.SHACL;

/**
 * Validates the ontology against a repository's SHACL shapes. They see the imports too, whose
 * classes they may need, but only what the judged files describe is validated.
 */
public final class ShapeViolations implements RevisionCheck {
  public static final String ID = "shacl_violation";

  /** For all the shapes together. */
  private static final Duration ALLOWED = Duration.ofMinutes(1);

  private static final int MOST_SAID = 8;

  @Override
  public String id() {
    return ID;
  }

  @Override
  public void inspect(ClassifiedOntology revision, Reporter reporter) {
    LoadedOntology ontology = revision.ontology();
    if (ontology.conventions().shapes().isEmpty()) {
      return;
    }
    var violations = new Violations(revision, reporter);
    // One file's shapes may build on another's.
    var shapes = new Triples();
    Map<RuleFile, Triples> files = new LinkedHashMap<>();
    for (RuleFile file : ontology.conventions().shapes()) {
      try {
        Triples own = read(file);
        own.matching(null, null, null)
            .forEach(each -> shapes.add(each.getSubject(), each.getPredicate(), each.getObject()));
        files.put(file, own);
      } catch (UnusableInputException e) {
        violations.notRun(
            file,
            "Line %s: %s"
                .formatted(e.problems().get(0).getLine(), e.problems().get(0).getMessage()));
      }
    }
    Triples data = RdfMapping.of(ontology.axioms().stream(), ontology.headers());
    var validator = new Shapes(shapes, data, data.readableFor(ALLOWED));
    Set<Value> headers = data.subjects(RDF.TYPE, OWL.ONTOLOGY);
    Predicate<Value> judged =
        node ->
            !data.isDescribedName(node)
                || violations.term(node) != null
                || violations.position(node) != null
                || headers.contains(node);
    files.forEach(
        (file, own) -> {
          Set<Value> stated =
              ImmutableSet.copyOf(
                  Iterables.transform(own.matching(null, null, null), Statement::getSubject));
          List<Violation> found = new ArrayList<>();
          Set<String> refusals = new TreeSet<>(Shapes.unsupported(own));
          for (Value shape : stated) {
            try {
              validator.targets(shape).stream()
                  .filter(
                      focus ->
                          answerable(
                                  focus,
                                  shapes.objects(shape, SHACL.TARGET_OBJECTS_OF),
                                  data,
                                  ontology)
                              .map(data::owner)
                              .anyMatch(judged))
                  .forEach(
                      focus ->
                          validator
                              .validate(shape, focus)
                              .forEach(result -> found.add(violation(file, result, shapes, data))));
            } catch (Sparql.Refused | Shapes.Malformed e) {
              refusals.add(String.valueOf(e.getMessage()));
            }
          }
          violations.report(file, found);
          refusals.forEach(reason -> violations.notRun(file, reason));
        });
  }

  /** A name that no file describes is the concern of what gives it as the value of a target. */
  private static Stream<Value> answerable(
      Value focus, Collection<Value> targeted, Triples data, LoadedOntology ontology) {
    boolean loose =
        focus.isIRI()
            && ontology.position(FACTORY.getOWLClass(Axioms.iri(focus.stringValue()))) == null;
    return Stream.concat(
        Stream.of(focus),
        targeted.stream()
            .filter(property -> loose && property.isIRI())
            .flatMap(property -> data.subjects((IRI) property, focus).stream()));
  }

  private static Triples read(RuleFile file) {
    Source source = Source.of(file.path(), file.text().getBytes(UTF_8));
    if (Scanners.whole(source, new Memo()) instanceof RdfDocument document) {
      return RdfMapping.of(document, file.path());
    }
    throw source.error(1, "shapes are read from Turtle, RDF/XML or JSON-LD");
  }

  /** What is said of it tells one blank node from the next. */
  private static String words(Value focus, Triples data) {
    return data.isDescribedName(focus)
        ? "It"
        : !focus.isBNode()
            ? "The value " + Violations.words(focus)
            : Streams.stream(data.matching(focus, null, null))
                .map(
                    said ->
                        said.getPredicate().getLocalName()
                            + " "
                            + Violations.words(said.getObject()))
                .sorted()
                .limit(MOST_SAID)
                .collect(Collectors.joining("; ", "The blank node [", "]"));
  }

  private static Violation violation(
      RuleFile file, Shapes.Result result, Triples shapes, Triples data) {
    Severity severity =
        SHACL.INFO.equals(shapes.object(result.shape(), SHACL.SEVERITY_PROP))
            ? Severity.NOTE
            : file.level();
    Value path = shapes.object(result.shape(), SHACL.PATH);
    String said =
        shapes.objects(result.shape(), SHACL.MESSAGE).stream()
            .map(Value::stringValue)
            .sorted()
            .findFirst()
            .map(text -> " " + text)
            .orElse("");
    String message =
        "%s breaks a shape of %s: %s%s%s.%s"
            .formatted(
                words(result.focus(), data),
                TreePaths.name(file.path()),
                result.constraint(),
                path != null && path.isIRI() ? " on " + Violations.words(path) : "",
                result.value() == null || result.value().equals(result.focus())
                    ? ""
                    : ", with " + Violations.words(result.value()),
                result.message().isEmpty() ? said : " " + result.message());
    List<Value> values =
        result.value() == null
            ? List.of()
            : Stream.of(result.value(), path).filter(Objects::nonNull).toList();
    return new Violation(data.owner(result.focus()), values, severity, message);
  }
}
