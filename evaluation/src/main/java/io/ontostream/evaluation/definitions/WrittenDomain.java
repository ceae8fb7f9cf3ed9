package io.ontostream.evaluation.definitions;

import static com.google.common.base.Preconditions.checkArgument;
import static io.ontostream.core.ontology.axioms.Axioms.FACTORY;
import static java.util.stream.Collectors.joining;

import com.google.common.base.CaseFormat;
import com.google.common.base.Splitter;
import com.google.common.io.MoreFiles;
import io.ontostream.core.finding.Code;
import io.ontostream.core.ontology.ProjectFiles;
import io.ontostream.core.ontology.axioms.Axioms;
import io.ontostream.core.ontology.input.TextFiles;
import io.ontostream.core.ontology.input.UnusableInputException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.semanticweb.owlapi.apibinding.OWLManager;
import org.semanticweb.owlapi.expression.ShortFormEntityChecker;
import org.semanticweb.owlapi.manchestersyntax.parser.ManchesterOWLSyntax;
import org.semanticweb.owlapi.manchestersyntax.renderer.ParserException;
import org.semanticweb.owlapi.model.IRI;
import org.semanticweb.owlapi.model.OWLEntity;
import org.semanticweb.owlapi.util.BidirectionalShortFormProviderAdapter;
import org.semanticweb.owlapi.util.SimpleShortFormProvider;

/** One file of our own corpus, in the format that {@code corpora/definitions/README.md} gives. */
final class WrittenDomain {
  private static final Map<String, Code> MARKS =
      Map.of(
          "missing",
          Code.MISSING_AXIOM,
          "undefined",
          Code.UNDEFINED_AXIOM,
          "operator",
          Code.MISUSED_OPERATOR,
          "term",
          Code.WRONG_TERM);
  private static final Pattern MARKED =
      Pattern.compile("(" + String.join("|", MARKS.keySet()) + "): (.*)");
  private static final Pattern NAME = Pattern.compile("(?<![\\w:])[A-Za-z]\\w*+(?!:)");
  private static final Pattern NOT_A_SUBCLASS_AXIOM =
      Pattern.compile("(EquivalentTo|DisjointWith|Domain|Range|InverseOf|SubPropertyOf) ");
  private static final Splitter FIELDS = Splitter.on('|').trimResults();

  private final String name;
  private final Set<String> dataProperties = new HashSet<>();
  private final Map<String, OWLEntity> entities = new TreeMap<>();
  private final BidirectionalShortFormProviderAdapter known =
      new BidirectionalShortFormProviderAdapter(new SimpleShortFormProvider());
  private final List<DefinitionCase> cases = new ArrayList<>();

  WrittenDomain(Path file) {
    name = MoreFiles.getNameWithoutExtension(file);
    int number = 0;
    for (String line : TextFiles.read(file).lines().toList()) {
      number++;
      try {
        read(line);
      } catch (ParserException | IllegalArgumentException e) {
        throw new UnusableInputException(
            Code.SYNTAX_ERROR, String.valueOf(e.getMessage()), file.toString(), number);
      }
    }
  }

  String name() {
    return name;
  }

  List<DefinitionCase> cases() {
    return cases;
  }

  /** Declarations and labels. */
  ProjectFiles vocabulary() {
    return ProjectFiles.ofText(
        name + ".ofn",
        entities.values().stream()
            .flatMap(
                entity ->
                    Stream.of(
                        FACTORY.getOWLDeclarationAxiom(entity),
                        FACTORY.getOWLAnnotationAssertionAxiom(
                            entity.getIRI(), FACTORY.getRDFSLabel(label(entity)))))
            .map(Axioms::write)
            .collect(joining("\n", "Ontology(\n", "\n)\n")));
  }

  private void read(String line) {
    if (line.startsWith("data:")) {
      names(line).forEach(dataProperties::add);
    } else if (line.startsWith("names:")) {
      names(line).forEach(this::entity);
    } else if (!line.isBlank() && !line.startsWith("#")) {
      cases.add(example(FIELDS.splitToList(line)));
    }
  }

  private DefinitionCase example(List<String> fields) {
    checkArgument(fields.size() >= 3, "A case needs a term, axioms and a definition.");
    String term = fields.get(0);
    List<String> axioms = new ArrayList<>();
    String type = "ALIGNED";
    String target = null;
    for (String written : Splitter.on(';').trimResults().split(fields.get(1))) {
      Matcher marked = MARKED.matcher(written);
      if (marked.matches()) {
        type = String.valueOf(MARKS.get(marked.group(1)));
        target = axiom(term, marked.group(2));
        if (MARKS.get(marked.group(1)) != Code.MISSING_AXIOM) {
          axioms.add(target);
        }
      } else {
        axioms.add(axiom(term, written));
      }
    }
    return new DefinitionCase(
        name + "/" + term,
        name,
        entity(term).toStringID(),
        fields.get(2),
        axioms,
        type,
        target,
        fields.subList(3, fields.size()),
        List.of(),
        null);
  }

  private String axiom(String term, String predicate) {
    Matcher keyword = NOT_A_SUBCLASS_AXIOM.matcher(predicate);
    String text =
        term
            + " "
            + (keyword.lookingAt() ? keyword.replaceFirst("$1: ") : "SubClassOf: " + predicate);
    names(text).forEach(this::entity);
    var parser = OWLManager.createManchesterParser();
    parser.setOWLEntityChecker(new ShortFormEntityChecker(known));
    parser.setStringToParse(text);
    return Axioms.write(parser.parseAxiom());
  }

  private static Stream<String> names(String text) {
    return NAME.matcher(text)
        .results()
        .map(found -> found.group())
        .filter(
            word ->
                Stream.of(ManchesterOWLSyntax.values())
                    .noneMatch(key -> key.keyword().equals(word)));
  }

  private OWLEntity entity(String word) {
    IRI iri = IRI.create("http://example.org/" + name + "#" + word);
    OWLEntity entity;
    if (Character.isUpperCase(word.charAt(0))) {
      entity = FACTORY.getOWLClass(iri);
    } else {
      entity =
          dataProperties.contains(word)
              ? FACTORY.getOWLDataProperty(iri)
              : FACTORY.getOWLObjectProperty(iri);
    }
    entities.put(word, entity);
    known.add(entity);
    return entity;
  }

  private static String label(OWLEntity entity) {
    return CaseFormat.UPPER_CAMEL
        .to(CaseFormat.LOWER_UNDERSCORE, entity.getIRI().getShortForm())
        .replace('_', ' ');
  }
}
