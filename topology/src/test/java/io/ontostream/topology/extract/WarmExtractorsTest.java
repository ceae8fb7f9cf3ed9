package io.ontostream.topology.extract;

import static org.assertj.core.api.Assertions.assertThat;

import io.ontostream.core.ontology.ProjectFiles;
import io.ontostream.core.ontology.Term;
import java.util.List;
import org.junit.jupiter.api.Test;

class WarmExtractorsTest {
  private static final String PUMP = "<urn:o#Pump> a owl:Class .";
  private static final String PUMP_AND_FAN = PUMP + " <urn:o#Fan> a owl:Class .";

  private final WarmExtractors extractors = new WarmExtractors();

  @Test
  void stillFindsTheEditsOfARevisionThatComesAgainAfterAnAbortedTransaction() {
    edited(1, PUMP);

    assertThat(edited(2, PUMP_AND_FAN)).containsExactly("Fan");
    assertThat(edited(2, PUMP_AND_FAN)).contains("Fan");
    assertThat(edited(3, PUMP_AND_FAN)).isEmpty();
  }

  private List<String> edited(long serial, String turtle) {
    var extracted =
        extractors.extract(
            "plant", serial, ProjectFiles.ofText("o.ttl", turtle), step -> {}, () -> {});
    return extracted.extraction().terms().values().stream()
        .filter(extracted.edits()::include)
        .map(Term::label)
        .toList();
  }
}
