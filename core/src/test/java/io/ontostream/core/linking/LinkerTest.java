package io.ontostream.core.linking;

import static io.ontostream.core.ontology.axioms.Axioms.FACTORY;
import static org.assertj.core.api.Assertions.assertThat;

import io.ontostream.core.ontology.Vocabulary;
import io.ontostream.events.EntityKind;
import io.ontostream.events.Naming;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.semanticweb.owlapi.model.OWLClass;
import org.semanticweb.owlapi.model.OWLEntity;

class LinkerTest {
  private final Map<OWLEntity, Naming> namings = new LinkedHashMap<>();

  @Test
  void prefersTheLongestName() {
    type("pump");
    type("feed pump");

    assertThat(linked("The feed pump drives another pump."))
        .containsExactly("feed pump = feed pump", "pump = pump");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "BatteryBox",
        "battery_box",
        "battery boxes",
        "Battery-Box",
        "batterybox",
        "accumulators"
      })
  void findsANameHoweverItIsWritten(String written) {
    type("BatteryBox", "accumulator");

    assertThat(linked("See " + written + ".")).containsExactly(written + " = BatteryBox");
  }

  @ParameterizedTest
  @ValueSource(strings = {"a non-metal", "hasMetal", "metal:Alloy", "an ion", "we can", "C++"})
  void findsNoNameInWordsThatOnlyContainOne(String text) {
    Stream.of("metal", "anion", "CAN", "C").forEach(this::type);

    assertThat(linked(text)).isEmpty();
  }

  @Test
  void passesOverARetiredNamesake() {
    OWLClass retired = FACTORY.getOWLClass("urn:retired");
    namings.put(retired, new Naming("urn:retired", EntityKind.CLASS, "gauge", List.of(), true));
    type("pressure gauge", "gauge");

    assertThat(linked("the gauge")).containsExactly("gauge = pressure gauge");
  }

  @Test
  void findsSlipsAndAbbreviationsOnlyWhenAskedTo() {
    type("air handling unit");
    type("heat exchanger");
    String text = "Both AHUs have a heat exchnager, ahu.";

    assertThat(linked(text)).isEmpty();
    assertThat(linker().linkLoosely(text))
        .allMatch(mention -> mention.score() <= 0.7)
        .map(mention -> show(text, mention))
        .containsExactly("AHUs = air handling unit", "heat exchnager = heat exchanger");
  }

  @Test
  void ranksNamesByTheHybridScore() {
    Stream.of("supply air temperature sensor", "return air damper", "chiller").forEach(this::type);

    assertThat(nearest("supply temp. sensor", HybridScore.LEXICAL))
        .containsExactly("supply air temperature sensor");
    assertThat(nearest("fire door", HybridScore.LEXICAL)).isEmpty();
  }

  @Test
  void embeddingsFindWhatLettersMiss() {
    Stream.of("motor vehicle", "motor winding").forEach(this::type);

    assertThat(nearest("motorcar", HybridScore.LEXICAL)).isEmpty();
    assertThat(nearest("motorcar", HybridScore.SEMANTIC)).first().isEqualTo("motor vehicle");
  }

  private void type(String label, String... synonyms) {
    String iri = "urn:term:" + namings.size();
    namings.put(
        FACTORY.getOWLClass(iri),
        new Naming(iri, EntityKind.CLASS, label, List.of(synonyms), false));
  }

  private Linker linker() {
    return new Linker(new Vocabulary(namings));
  }

  private List<String> linked(String text) {
    return linker().link(text).stream().map(mention -> show(text, mention)).toList();
  }

  private List<String> nearest(String phrase, HybridScore score) {
    return linker().nearest(phrase, score).stream()
        .map(mention -> namings.get(mention.entity()).getLabel())
        .toList();
  }

  private String show(String text, Mention mention) {
    return text.substring(mention.start(), mention.end())
        + " = "
        + namings.get(mention.entity()).getLabel();
  }
}
