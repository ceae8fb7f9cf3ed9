package io.ontostream.core.verbalising;

import io.ontostream.core.ontology.Vocabulary;
import java.io.StringWriter;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.semanticweb.owlapi.manchestersyntax.renderer.ManchesterOWLSyntaxObjectRenderer;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLCardinalityRestriction;
import org.semanticweb.owlapi.model.OWLClassExpression;
import org.semanticweb.owlapi.model.OWLDatatype;
import org.semanticweb.owlapi.model.OWLDatatypeDefinitionAxiom;
import org.semanticweb.owlapi.model.OWLEntity;
import org.semanticweb.owlapi.model.OWLObject;
import org.semanticweb.owlapi.model.OWLPropertyExpression;
import org.semanticweb.owlapi.model.OWLPropertyRange;
import org.semanticweb.owlapi.util.ShortFormProvider;

/** Puts axioms and class expressions into words. Cheap to make, and safe to share. */
public final class Verbaliser {
  private static final Pattern LINE_BREAK = Pattern.compile("\\s*\\n\\s*");

  private final Vocabulary vocabulary;
  private final SpokenNames names;
  private final Phrases phrases;

  public Verbaliser(Vocabulary vocabulary) {
    this(vocabulary, false);
  }

  private Verbaliser(Vocabulary vocabulary, boolean asWritten) {
    this.vocabulary = vocabulary;
    this.names = new SpokenNames(vocabulary, asWritten);
    this.phrases = new Phrases(names);
  }

  /**
   * Calls classes and datatypes exactly what the ontology does, so that a reader can look them up.
   */
  public static Verbaliser withLabelsAsWritten(Vocabulary vocabulary) {
    return new Verbaliser(vocabulary, true);
  }

  /** "Every pump has at least one seal as a part." */
  public String english(OWLAxiom axiom) {
    return capitalised(clause(axiom)) + ".";
  }

  /** The sentence with no capital and no full stop, to go inside another. */
  public String clause(OWLAxiom axiom) {
    return axiom.accept(new Clauses(names, phrases, this::manchester));
  }

  /** "a pump that has at least one seal as a part", or "an integer above 5". */
  public String phrase(OWLPropertyRange type) {
    return phrases.indefinite(type);
  }

  /** "pump that has at least one seal as a part", to follow "every", "no" or "the". */
  public String noun(OWLPropertyRange type) {
    return phrases.noun(type, false);
  }

  /** "pumps that have at least one seal as a part". */
  public String plural(OWLPropertyRange type) {
    return phrases.noun(type, true);
  }

  /** "has at least one seal as a part", or "is a machine". */
  public String predicate(OWLClassExpression type, Form form) {
    return phrases.predicate(type, form);
  }

  /** "has <i>object</i> as a part". */
  public String relation(OWLPropertyExpression property, Form form, String object) {
    return names.verb(property).with(form, NounPhrase.one(object));
  }

  /** "does every pump have a seal" or "is every pump a machine", given "every pump". */
  public String question(String subject, OWLClassExpression type) {
    String base = phrases.predicate(type, Form.BASE);
    if (Phrases.isListOfPredicates(type) && (base.startsWith("be ") || base.contains(" be "))) {
      return "must " + subject + " " + base;
    }
    return base.startsWith("be ")
        ? "is " + subject + base.substring(2)
        : "does " + subject + " " + base;
  }

  /** "Which parts does a pump have?" or "What is a pump driven by?", given "a pump". */
  public String openQuestion(String subject, OWLPropertyExpression property) {
    return names.verb(property).question(subject);
  }

  /** The label in plain words: "heat exchanger" for HeatExchanger. */
  public String name(OWLEntity entity) {
    return names.of(entity);
  }

  /** Manchester syntax on one line, with labels for IRIs and without annotations. */
  public String manchester(OWLObject object) {
    return manchester(object, this::manchesterName);
  }

  /** The same with names of the caller's choice. */
  public static String manchester(OWLObject object, ShortFormProvider names) {
    if (object instanceof OWLDatatypeDefinitionAxiom definition) {
      // The OWL API writes nothing for it.
      return manchester(definition.getDatatype(), names)
          + " EquivalentTo "
          + manchester(definition.getDataRange(), names);
    }
    StringWriter text = new StringWriter();
    OWLObject bare = object instanceof OWLAxiom axiom ? axiom.getAxiomWithoutAnnotations() : object;
    bare.accept(new ManchesterOWLSyntaxObjectRenderer(text, names));
    return LINE_BREAK.matcher(text.toString()).replaceAll(" ").strip();
  }

  /** "at least two". */
  public static String quantity(OWLCardinalityRestriction<?> bound) {
    return Phrases.quantity(bound);
  }

  /** "a, b and c". */
  public static String all(Stream<String> items) {
    return Phrases.list(items, "and");
  }

  public static String capitalised(String text) {
    return text.isEmpty() ? text : Character.toUpperCase(text.charAt(0)) + text.substring(1);
  }

  private String manchesterName(OWLEntity entity) {
    if (entity instanceof OWLDatatype type) {
      return Values.prefixed(type).orElseGet(() -> vocabulary.label(type));
    }
    String label = vocabulary.label(entity);
    return label.contains(" ") ? "'" + label.replace("'", "\\'") + "'" : label;
  }
}
