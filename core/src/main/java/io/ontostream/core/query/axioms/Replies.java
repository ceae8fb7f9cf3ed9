package io.ontostream.core.query.axioms;

import static io.ontostream.core.ontology.axioms.Axioms.FACTORY;

import io.ontostream.core.reasoning.Entailment;
import io.ontostream.events.Reply;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import org.semanticweb.owlapi.model.OWLAsymmetricObjectPropertyAxiom;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLClassExpression;
import org.semanticweb.owlapi.model.OWLObjectComplementOf;
import org.semanticweb.owlapi.model.OWLSubClassOfAxiom;
import org.semanticweb.owlapi.model.OWLSubClassOfAxiomSetShortCut;
import org.semanticweb.owlapi.model.OWLSubClassOfAxiomShortCut;
import org.semanticweb.owlapi.model.OWLSubObjectPropertyOfAxiom;
import org.semanticweb.owlapi.model.OWLSymmetricObjectPropertyAxiom;

/** A reasoner's reply to "does this axiom hold?". */
public final class Replies {
  private Replies() {}

  /** Yes where the axiom is entailed, no where its contrary is, and otherwise not stated. */
  public static Reply to(OWLAxiom axiom, Function<OWLAxiom, Entailment> entails) {
    Entailment holds = entails.apply(axiom);
    if (holds != Entailment.NOT_ENTAILED) {
      return holds == Entailment.ENTAILED ? Reply.YES : Reply.UNDECIDED;
    }
    Reply reply = Reply.NOT_STATED;
    for (OWLAxiom contrary : contraries(axiom)) {
      Entailment refuted = entails.apply(contrary);
      if (refuted == Entailment.ENTAILED) {
        return Reply.NO;
      }
      reply = refuted == Entailment.UNDECIDED ? Reply.UNDECIDED : reply;
    }
    return reply;
  }

  public static String inWords(Reply reply) {
    return reply.name().toLowerCase(Locale.ROOT).replace('_', ' ');
  }

  /** The contrary of "every A is a B" is "no A is a B". Any one of these refutes the axiom. */
  private static List<? extends OWLAxiom> contraries(OWLAxiom axiom) {
    if (axiom instanceof OWLSubClassOfAxiom subclass) {
      OWLClassExpression parent = subclass.getSuperClass();
      OWLClassExpression opposite =
          parent instanceof OWLObjectComplementOf not
              ? not.getOperand()
              : parent.getObjectComplementOf();
      return List.of(FACTORY.getOWLSubClassOfAxiom(subclass.getSubClass(), opposite));
    }
    if (axiom instanceof OWLSubClassOfAxiomShortCut shortcut) {
      return contraries(shortcut.asOWLSubClassOfAxiom());
    }
    if (axiom instanceof OWLSubClassOfAxiomSetShortCut shortcut) {
      return shortcut.asOWLSubClassOfAxioms().stream()
          .sorted()
          .flatMap(part -> contraries(part).stream())
          .toList();
    }
    if (axiom instanceof OWLSymmetricObjectPropertyAxiom symmetric) {
      return List.of(FACTORY.getOWLAsymmetricObjectPropertyAxiom(symmetric.getProperty()));
    }
    if (axiom instanceof OWLAsymmetricObjectPropertyAxiom asymmetric) {
      return List.of(FACTORY.getOWLSymmetricObjectPropertyAxiom(asymmetric.getProperty()));
    }
    if (axiom instanceof OWLSubObjectPropertyOfAxiom sub) {
      return List.of(
          FACTORY.getOWLDisjointObjectPropertiesAxiom(
              sub.getSubProperty(), sub.getSuperProperty()));
    }
    return List.of();
  }
}
