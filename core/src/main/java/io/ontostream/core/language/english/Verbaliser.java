package io.ontostream.core.language.english;

import io.ontostream.core.ontology.Vocabulary;
import java.io.StringWriter;
import java.util.regex.Pattern;
import org.semanticweb.owlapi.manchestersyntax.renderer.ManchesterOWLSyntaxObjectRenderer;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLClassExpression;
import org.semanticweb.owlapi.model.OWLEntity;
import org.semanticweb.owlapi.model.OWLObject;
import org.semanticweb.owlapi.model.OWLPropertyExpression;
import org.semanticweb.owlapi.model.OWLPropertyRange;
import org.semanticweb.owlapi.vocab.Namespaces;

/** Puts axioms and class expressions into words. Cheap to make, and safe to share. */
public final class Verbaliser {
  private static final Pattern LINE_BREAK = Pattern.compile("\\s*\\n\\s*");

  private final Vocabulary vocabulary;
  private final Names names;
  private final Phrases phrases;

  public Verbaliser(Vocabulary vocabulary) {
    this.vocabulary = vocabulary;
    this.names = new Names(vocabulary);
    this.phrases = new Phrases(names);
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

  /** The label in plain words: "heat exchanger" for HeatExchanger. */
  public String name(OWLEntity entity) {
    return names.of(entity);
  }

  /** Manchester syntax on one line, with labels for IRIs and without annotations. */
  public String manchester(OWLObject object) {
    StringWriter text = new StringWriter();
    OWLObject bare = object instanceof OWLAxiom axiom ? axiom.getAxiomWithoutAnnotations() : object;
    bare.accept(new ManchesterOWLSyntaxObjectRenderer(text, this::manchesterName));
    return LINE_BREAK.matcher(text.toString()).replaceAll(" ").strip();
  }

  public static String capitalised(String text) {
    return text.isEmpty() ? text : Character.toUpperCase(text.charAt(0)) + text.substring(1);
  }

  private String manchesterName(OWLEntity entity) {
    if (entity.isOWLDatatype()
        && entity.getIRI().toString().startsWith(Namespaces.XSD.toString())) {
      return "xsd:" + entity.getIRI().getShortForm();
    }
    String label = vocabulary.label(entity);
    return label.contains(" ") ? "'" + label.replace("'", "\\'") + "'" : label;
  }
}
