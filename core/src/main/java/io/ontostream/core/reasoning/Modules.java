package io.ontostream.core.reasoning;

import com.google.common.base.Suppliers;
import java.util.Collection;
import java.util.List;
import java.util.function.Supplier;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLEntity;
import org.semanticweb.owlapi.model.OWLObject;
import org.semanticweb.owlapi.modularity.locality.LocalityClass;
import org.semanticweb.owlapi.modularity.locality.SyntacticLocalityModuleExtractor;

/** Cuts from an ontology the few axioms that decide everything about some entities. */
public final class Modules {
  private final Supplier<SyntacticLocalityModuleExtractor> extractor;

  private Modules(List<OWLAxiom> axioms) {
    extractor =
        Suppliers.memoize(
            () -> new SyntacticLocalityModuleExtractor(LocalityClass.BOTTOM, axioms.stream()));
  }

  public static Modules of(Collection<? extends OWLAxiom> axioms) {
    return new Modules(
        axioms.stream().filter(OWLAxiom::isLogicalAxiom).map(OWLAxiom.class::cast).toList());
  }

  /** Their locality module, sorted. */
  public synchronized List<OWLAxiom> forSignature(Collection<? extends OWLEntity> entities) {
    return extractor.get().extract(entities.stream().map(OWLEntity.class::cast)).sorted().toList();
  }

  /** A theory that answers as the whole ontology would about the entities of the object. */
  public Theory about(OWLObject object) {
    return Theory.of(forSignature(object.getSignature()));
  }
}
