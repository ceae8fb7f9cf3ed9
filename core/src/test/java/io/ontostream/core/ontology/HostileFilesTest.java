package io.ontostream.core.ontology;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.net.httpserver.HttpServer;
import io.ontostream.core.ontology.axioms.Axioms;
import io.ontostream.core.ontology.input.Limits;
import io.ontostream.core.ontology.input.UnusableInputException;
import io.ontostream.events.Problem;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class HostileFilesTest {
  private static final String RDF =
      "<rdf:RDF xmlns:rdf='http://www.w3.org/1999/02/22-rdf-syntax-ns#' xmlns:a='a:'><a:B rdf:about='a:b'><a:c>%s</a:c></a:B></rdf:RDF>";
  private static final String OWL =
      "<Ontology xmlns='http://www.w3.org/2002/07/owl#'>%s</Ontology>";

  @Test
  void fetchesNothingThatAFileNames() throws IOException {
    var requests = new AtomicInteger();
    HttpServer server =
        HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    server.createContext(
        "/",
        exchange -> {
          requests.incrementAndGet();
          exchange.close();
        });
    server.start();
    String url = "http://localhost:" + server.getAddress().getPort() + "/x";
    try {
      for (String text :
          List.of(
              "@prefix : <a:> . :o a owl:Ontology ; owl:imports <URL> .",
              "Ontology(<a:o> Import(<URL>))",
              "Ontology: <a:o> Import: <URL>",
              "format-version: 1.2\nimport: URL\n",
              "<!DOCTYPE Ontology SYSTEM 'URL'>" + OWL.formatted("<Import>URL</Import>"))) {
        assertThat(load(text.replace("URL", url)).problems())
            .as(text)
            .extracting(Problem::getCode)
            .containsExactly("MISSING_IMPORT");
      }
      assertThat(load("<!DOCTYPE rdf:RDF SYSTEM '" + url + "'>" + RDF.formatted("c")).problems())
          .extracting(Problem::getCode)
          .containsExactly("UNDECIDED");
      for (String text :
          List.of(
              "<!DOCTYPE r [<!ENTITY e SYSTEM 'URL'>]>" + RDF.formatted("&e;"),
              "<!DOCTYPE r [<!ENTITY % e SYSTEM 'URL'> %e;]>" + OWL.formatted(""),
              "{\"@context\": [\"URL\"], \"@id\": \"a:b\"}",
              "{\"@context\": {\"@import\": \"URL\"}, \"@id\": \"a:b\"}",
              "{\"@context\": {\"p\": {\"@id\": \"a:p\", \"@context\": \"URL\"}}, \"p\": {}}")) {
        assertThatThrownBy(() -> load(text.replace("URL", url)), text)
            .hasMessageContaining("never");
      }
    } finally {
      server.stop(0);
    }
    assertThat(requests).hasValue(0);
  }

  static Stream<String> pastALimit() {
    int deep = 5000;
    String turtle = Samples.TURTLE_PREFIXES + ":A rdfs:subClassOf ";
    return Stream.of(
        turtle + "[ owl:complementOf ".repeat(deep) + ":B" + " ]".repeat(deep) + " .",
        turtle + "(".repeat(deep) + ")".repeat(deep) + " .",
        turtle + "_:a . _:a owl:complementOf _:a .",
        turtle + "[ owl:unionOf _:l ] . _:l rdf:first :B ; rdf:rest _:l .",
        turtle
            + "_:n0 ."
            + IntStream.range(0, 60)
                .mapToObj(n -> " _:n%d owl:unionOf (_:n%d _:n%2$d) .".formatted(n, n + 1))
                .collect(Collectors.joining()),
        "Ontology(SubClassOf(<a:a> "
            + "ObjectComplementOf(".repeat(deep)
            + "<a:b>"
            + ")".repeat(deep + 2),
        "Ontology: Class: <a:a> SubClassOf: " + "not (".repeat(deep) + "<a:a>" + ")".repeat(deep),
        OWL.formatted("<ObjectComplementOf>".repeat(deep) + "</ObjectComplementOf>".repeat(deep)),
        RDF.formatted("<a:B><a:c>".repeat(deep) + "</a:c></a:B>".repeat(deep)),
        "{\"a:p\":".repeat(deep) + "1" + "}".repeat(deep),
        "<!DOCTYPE r [<!ENTITY a 'lol'><!ENTITY b '&a;&a;&a;&a;'>]>" + RDF.formatted("&b;"));
  }

  @ParameterizedTest(name = "{index}")
  @MethodSource("pastALimit")
  void refusesWhatNestsOrUnfoldsWithoutBound(String text) {
    assertThatThrownBy(() -> load(text))
        .isInstanceOfSatisfying(
            UnusableInputException.class,
            e -> assertThat(e.problems().get(0).getCode()).isEqualTo("LIMIT_EXCEEDED"));
  }

  @Test
  void readsDeepAndLongExpressionsWithinTheLimit() {
    String deep = "[ a owl:Class ; owl:complementOf ".repeat(150) + ":B" + " ]".repeat(150);
    String wide =
        IntStream.range(0, 3000)
            .mapToObj(n -> ":C" + n)
            .collect(Collectors.joining(" ", "[ a owl:Class ; owl:unionOf (", ") ]"));

    assertThat(
            Samples.turtle(":A rdfs:subClassOf " + deep + ", " + wide + " .")
                .merged()
                .getLogicalAxiomCount())
        .isEqualTo(2);
  }

  @Test
  void readsALongListThatIsWrittenAsNestedCells() {
    String turtle =
        ":p a owl:DatatypeProperty ; rdfs:range [ a rdfs:Datatype ; owl:oneOf "
            + IntStream.range(0, 500)
                .mapToObj(n -> "[ rdf:first " + n + " ; rdf:rest ")
                .collect(Collectors.joining())
            + "rdf:nil"
            + " ]".repeat(501)
            + " .";

    assertThat(Samples.turtle(turtle).merged().logicalAxioms().map(Axioms::write))
        .singleElement()
        .asString()
        .contains("\"499\"");
  }

  @Test
  void refusesAFileThatUnzipsPastTheLimit() throws IOException {
    byte[] megabyte = Samples.gzip(new byte[1 << 20]);
    var bomb = new ByteArrayOutputStream();
    for (int count = 0; count <= Limits.FILE_BYTES >> 20; count++) {
      bomb.write(megabyte);
    }

    assertThatThrownBy(() -> Loader.load(Samples.file("a.ttl.gz", bomb.toByteArray())))
        .hasMessageContaining("more than 256 MB");
  }

  private static LoadedOntology load(String text) {
    return Loader.load(ProjectFiles.ofText("a.owl", text));
  }
}
