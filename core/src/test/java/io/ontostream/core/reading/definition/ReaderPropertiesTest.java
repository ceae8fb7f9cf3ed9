package io.ontostream.core.reading.definition;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import io.ontostream.core.ontology.Damage;
import io.ontostream.core.ontology.LoadedOntology;
import io.ontostream.core.ontology.Loader;
import io.ontostream.core.ontology.ProjectFiles;
import io.ontostream.core.ontology.Term;
import io.ontostream.core.ontology.document.Syntax;
import io.ontostream.core.ontology.patch.RandomPlant;
import io.ontostream.core.reading.Claim;
import io.ontostream.core.review.Fixtures;
import io.ontostream.core.revision.Extractor;
import io.ontostream.core.verbalising.Verbaliser;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.semanticweb.owlapi.model.OWLAxiom;

class ReaderPropertiesTest {
  private final Verbaliser words = new Verbaliser(RandomPlant.VOCABULARY);
  private final DefinitionReader reader = new DefinitionReader(RandomPlant.VOCABULARY, List.of());

  @Test
  void readsBackWhatTheVerbaliserWrites() {
    var plant = new RandomPlant(1);
    for (int round = 0; round < Damage.rounds(200); round++) {
      OWLAxiom axiom = Fixtures.axiom("SubClassOf(:Boiler %s)".formatted(plant.restriction()));
      String sentence = words.english(axiom);

      assertThat(
              reader.read(sentence).stream()
                  .filter(claim -> claim.confidence() >= Claim.CONFIDENT)
                  .map(Claim::axiom))
          .as(sentence)
          .containsExactly(axiom);
    }
  }

  @Test
  void claimsOfADamagedDefinitionQuoteItAndNameOnlyTheTermsVocabulary() {
    List<Claim> all = new ArrayList<>();
    for (int seed = 0; seed < 4; seed++) {
      LoadedOntology ontology =
          Loader.load(
              ProjectFiles.ofText("plant.ofn", new RandomPlant(seed).in(Syntax.FUNCTIONAL)));
      for (Term term : Extractor.terms(ontology)) {
        String definition = term.axioms().stream().map(words::english).collect(joining(" "));
        Damage.fuzz(
            definition,
            40,
            text -> {
              for (Claim claim : DefinitionReader.read(term, text)) {
                assertThat(text).contains(claim.quote());
                assertThat(claim.axiom().signature().filter(entity -> !entity.isBuiltIn()))
                    .isSubsetOf(term.vocabulary().entities());
                all.add(claim);
              }
            });
      }
    }
    assertThat(all).hasSizeGreaterThan(500);
  }
}
