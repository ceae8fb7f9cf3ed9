package io.ontostream.core.ontology.syntax;

import static io.ontostream.core.ontology.axioms.Axioms.FACTORY;

import io.ontostream.core.ontology.axioms.AxiomCollector;
import io.ontostream.core.ontology.document.Declarations;
import io.ontostream.core.ontology.document.Document;
import io.ontostream.core.ontology.document.Source;
import io.ontostream.core.ontology.input.UnusableInputException;
import io.ontostream.core.ontology.syntax.Lexer.Token;
import io.ontostream.core.ontology.syntax.ManchesterFrames.Item;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.semanticweb.owlapi.manchestersyntax.parser.ManchesterOWLSyntaxParserImpl;
import org.semanticweb.owlapi.manchestersyntax.renderer.ParserException;
import org.semanticweb.owlapi.model.EntityType;
import org.semanticweb.owlapi.model.IRI;
import org.semanticweb.owlapi.model.OWLEntity;
import org.semanticweb.owlapi.model.OntologyConfigurator;

/** A file in Manchester syntax, whose parser must know what each name is before it meets it. */
final class ManchesterDocument implements Document {
  private static final Set<String> QUANTIFIERS =
      Set.of("some", "only", "value", "min", "max", "exactly", "Self");
  private static final Set<String> CLASS_SECTIONS =
      Set.of("Domain:", "Range:", "Types:", "DisjointClasses:", "EquivalentClasses:");

  private static final Pattern NEXT_WORD = Pattern.compile("(?:\\s++|#[^\\n]*+)*+(\\S+)");

  private final Source source;
  private final ManchesterFrames frames;

  ManchesterDocument(Source source) {
    this.source = source;
    this.frames = new ManchesterFrames(source);
  }

  @Override
  public Header header() {
    return frames.header;
  }

  @Override
  public Collection<OWLEntity> declarations() {
    return frames.declarations;
  }

  @Override
  public Content read(Declarations known) {
    var parser = new Parser();
    Set<String> met = new HashSet<>();
    for (Item item : frames.items) {
      for (int index = 0; index < item.tokens().size(); index++) {
        String name = item.tokens().get(index).text();
        IRI iri = met.add(name) ? frames.iri(item.tokens().get(index)) : null;
        if (iri == null) {
          continue;
        }
        known.of(iri).forEach(entity -> parser.introduce(name, entity.getEntityType()));
        if (!known.complete() && known.of(iri).isEmpty() && !iri.isReservedVocabulary()) {
          parser.introduce(name, guess(item, index));
        }
      }
    }
    var collector = new AxiomCollector();
    try {
      parser.setStringToParse(source.text());
      parser.parseOntology(collector.target());
    } catch (ParserException e) {
      throw failure(e, known);
    } catch (RuntimeException e) {
      throw source.error(parser.line(), e.getMessage());
    }
    return new Content(collector.drain(), collector.header(), frames.outline, List.of());
  }

  /** What a name that a missing import may declare is, judged by where it stands. */
  private static EntityType<?> guess(Item item, int index) {
    List<Token> tokens = item.tokens();
    String before = index > 0 ? tokens.get(index - 1).text() : "";
    if (before.equals("^")) {
      return EntityType.DATATYPE;
    } else if (item.section().equals("Annotations:")) {
      return index == 0 ? EntityType.ANNOTATION_PROPERTY : EntityType.NAMED_INDIVIDUAL;
    } else if (item.section().equals("Facts:")) {
      return index == tokens.size() - 1 ? EntityType.NAMED_INDIVIDUAL : property(tokens, index + 1);
    } else if (index + 1 < tokens.size() && QUANTIFIERS.contains(tokens.get(index + 1).text())) {
      boolean counts = tokens.get(index + 1).text().matches("min|max|exactly");
      return property(tokens, index + (counts ? 3 : 2));
    } else if (before.equals("inverse") || (index > 1 && tokens.get(index - 2).is("inverse"))) {
      return EntityType.OBJECT_PROPERTY;
    } else if (before.equals("value")
        || before.equals("{")
        || (before.equals(",") && tokens.get(index).depth() > 0)) {
      return EntityType.NAMED_INDIVIDUAL;
    }
    return item.frame() == null || CLASS_SECTIONS.contains(item.section())
        ? EntityType.CLASS
        : item.frame().getEntityType();
  }

  private static EntityType<?> property(List<Token> tokens, int filler) {
    return filler < tokens.size()
            && tokens.get(filler).text().matches("(?s)[\"\\d-].*|xsd:.*|rdfs:Literal|true|false")
        ? EntityType.DATA_PROPERTY
        : EntityType.OBJECT_PROPERTY;
  }

  private UnusableInputException failure(ParserException failure, Declarations known) {
    String text = source.text();
    String found = failure.getCurrentToken();
    if (found.equals("|EOF|")) {
      return source.error(Integer.MAX_VALUE, "the file ends too early");
    }
    int offset = Math.min(failure.getStartPos(), text.length());
    // After a class's name, the parser blames the name for whatever it cannot read next.
    Matcher next =
        NEXT_WORD
            .matcher(text)
            .region(Math.min(offset + found.length(), text.length()), text.length());
    if (text.substring(0, offset).stripTrailing().endsWith("Class:")
        && frames.iri(new Token(found, 0, 0, 0)) != null
        && next.lookingAt()) {
      found = next.group(1);
      offset = next.start(1);
    }
    int line = Source.lineAt(text, offset);
    IRI iri = found.endsWith(":") ? null : frames.iri(new Token(found, line, line, 0));
    boolean nameExpected =
        failure.isClassNameExpected()
            || failure.isObjectPropertyNameExpected()
            || failure.isAnnotationPropertyNameExpected()
            || failure.isIndividualNameExpected();
    return source.error(
        line,
        iri != null && nameExpected && known.of(iri).isEmpty()
            ? found + " is not declared; give it a frame of its own"
            : "did not expect \"" + found + "\"");
  }

  private final class Parser extends ManchesterOWLSyntaxParserImpl {
    Parser() {
      super(new OntologyConfigurator(), FACTORY);
    }

    void introduce(String name, EntityType<?> kind) {
      Map<EntityType<?>, Set<String>> names =
          Map.of(
              EntityType.CLASS, classNames,
              EntityType.OBJECT_PROPERTY, objectPropertyNames,
              EntityType.DATA_PROPERTY, dataPropertyNames,
              EntityType.ANNOTATION_PROPERTY, annotationPropertyNames,
              EntityType.DATATYPE, dataTypeNames);
      names.getOrDefault(kind, individualNames).add(name);
    }

    int line() {
      return Source.lineAt(
          source.text(), Math.min(getLastToken().getPos(), source.text().length()));
    }
  }
}
