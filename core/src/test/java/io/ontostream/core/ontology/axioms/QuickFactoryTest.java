package io.ontostream.core.ontology.axioms;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Iterables;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.semanticweb.owlapi.model.OWLClass;
import org.semanticweb.owlapi.model.OWLClassExpression;
import org.semanticweb.owlapi.model.OWLDataFactory;
import org.semanticweb.owlapi.model.OWLEntity;
import org.semanticweb.owlapi.model.OWLObject;
import org.semanticweb.owlapi.model.OWLObjectProperty;
import uk.ac.manchester.cs.owl.owlapi.OWLDataFactoryImpl;

class QuickFactoryTest {
  private final List<OWLObject> quick = objects(new QuickFactory());
  private final List<OWLObject> stock = objects(new OWLDataFactoryImpl());

  @Test
  void findsTheSameSignaturesAndHashesAsTheOwlApi() {
    for (int i = 0; i < stock.size(); i++) {
      assertThat(quick.get(i)).hasSameHashCodeAs(stock.get(i));
      assertThat(quick.get(i).signature().toList()).isEqualTo(stock.get(i).signature().toList());
      assertThat(quick.get(i).classesInSignature().toList())
          .isEqualTo(stock.get(i).classesInSignature().toList());
      assertThat(quick.get(i).getNestedClassExpressions())
          .isEqualTo(stock.get(i).getNestedClassExpressions());
      for (OWLEntity entity : Iterables.filter(stock, OWLEntity.class)) {
        assertThat(quick.get(i).containsEntityInSignature(entity))
            .isEqualTo(stock.get(i).containsEntityInSignature(entity));
      }
    }
  }

  @Test
  void comparesWithItsOwnObjectsAndTheOwlApisAsTheOwlApiDoes() {
    for (List<OWLObject> others : List.of(objects(new QuickFactory()), stock)) {
      for (int i = 0; i < stock.size(); i++) {
        for (int j = 0; j < stock.size(); j++) {
          assertThat(quick.get(i).equals(others.get(j))).isEqualTo(i == j);
          assertThat(others.get(j).equals(quick.get(i))).isEqualTo(i == j);
          assertThat(Integer.signum(quick.get(i).compareTo(others.get(j))))
              .isEqualTo(Integer.signum(stock.get(i).compareTo(stock.get(j))));
        }
      }
    }
  }

  private static List<OWLObject> objects(OWLDataFactory factory) {
    OWLClass pump = factory.getOWLClass("http://example.org/Pump");
    OWLClass seal = factory.getOWLClass("http://example.org/parts#Seal");
    OWLObjectProperty has = factory.getOWLObjectProperty("http://example.org/Has");
    OWLObjectProperty punned = factory.getOWLObjectProperty(pump.getIRI());
    OWLClassExpression sealed = factory.getOWLObjectSomeValuesFrom(has, seal);
    return List.of(
        pump,
        seal,
        has,
        punned,
        sealed,
        factory.getOWLClass(factory.getOWLThing().getIRI()),
        factory.getOWLObjectSomeValuesFrom(punned, seal),
        factory.getOWLObjectSomeValuesFrom(has, pump),
        factory.getOWLObjectSomeValuesFrom(has, sealed),
        factory.getOWLSubClassOfAxiom(pump, seal),
        factory.getOWLSubClassOfAxiom(seal, pump),
        factory.getOWLSubClassOfAxiom(pump, sealed),
        factory.getOWLSubClassOfAxiom(pump, sealed, List.of(factory.getRDFSComment("Always."))));
  }
}
