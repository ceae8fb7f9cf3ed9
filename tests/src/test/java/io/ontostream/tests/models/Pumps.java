package io.ontostream.tests.models;

import static io.ontostream.tests.models.MockModel.says;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.collect.Streams;
import io.ontostream.tests.harness.Plant;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Small inputs, and a faithful model's replies to them. */
public final class Pumps {
  static final String GERMAN = "Eine Pumpe hat mindestens eine Dichtung.";

  /**
   * The reader cannot read its definition, which asks for a seal where the axiom only allows one.
   */
  public static final String UNREAD =
      Plant.FAULTY.replace("\"A pump has at least one seal.\"", "\"" + GERMAN + "\"@de");

  static final String SOME_SEAL =
      "'subject':'Pump','relation':'some','property':'hasPart','objects':['Seal'],'number':0";

  private static final String MANUAL =
      """
      # Pump manual

      The seal of the pump is replaced every 500 hours.

      The valve must not be opened while the pump runs.
      """;

  private Pumps() {}

  static MockModel.Response reads(String quote, String statement) {
    return says("{'claims':[{'quote':'" + quote + "'," + statement + "}],'sufficient':false}");
  }

  public static MockModel.Response readsGerman() {
    return reads("hat mindestens eine Dichtung", SOME_SEAL);
  }

  /** A reply to an intention about a pump's parts. */
  static MockModel.Response readsRule(String sense, String filler, String most) {
    return says(
        "{'lacking':'','rules':[{'subject':'Pump','property':'hasPart','inverse':false,'fillers':['%s'],'sense':'%s','least':'','most':'%s','remarks':[]}]}"
            .formatted(filler, sense, most));
  }

  /** Picks the passage that has the quote, or else the first. */
  static MockModel.Response answers(MockModel.Call call, String quote, String answer)
      throws IOException {
    String passage =
        call.data().findValues("passages").stream()
            .flatMap(section -> section.properties().stream())
            .filter(one -> one.getValue().asText().contains(quote))
            .map(Map.Entry::getKey)
            .findFirst()
            .orElse("1");
    return says("{'passages':[" + passage + "],'answer':'" + answer + "','search':''}");
  }

  static Path manuals(Path folder) throws IOException {
    Path manuals = Files.createDirectories(folder.resolve("manuals"));
    Files.writeString(manuals.resolve("pump.md"), MANUAL);
    return manuals;
  }

  /** So many classes, each with a definition of its own that the reader cannot read. */
  static String unreadClasses(String name, int count) {
    return Plant.with(
        Plant.SOUND,
        IntStream.range(0, count)
            .mapToObj(
                i ->
                    "SubClassOf(:%s%d :Valve) AnnotationAssertion(skos:definition :%1$s%2$d \"Ein Ventil der Bauart %1$s %2$d.\"@de)"
                        .formatted(name, i))
            .collect(joining("\n")));
  }

  /** The findings of a term's line that carry a model's name. */
  static List<JsonNode> byModel(JsonNode term) {
    return Streams.stream(term.get("findings"))
        .filter(finding -> finding.hasNonNull("model"))
        .toList();
  }
}
