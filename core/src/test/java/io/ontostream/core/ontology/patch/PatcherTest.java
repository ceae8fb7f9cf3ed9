package io.ontostream.core.ontology.patch;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Iterables;
import io.ontostream.core.finding.Edit;
import io.ontostream.core.ontology.ProjectFiles;
import io.ontostream.core.ontology.axioms.Axioms;
import io.ontostream.core.ontology.document.Memo;
import io.ontostream.core.ontology.document.Syntax;
import io.ontostream.core.ontology.patch.Patcher.Version;
import io.ontostream.core.review.Fixtures;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.semanticweb.owlapi.vocab.Namespaces;

class PatcherTest {
  private static final String PLANT =
      """
      Declaration(Class(:Pump))
      Declaration(Class(:Seal))
      Declaration(Class(:Motor))
      Declaration(Class(:Valve))
      Declaration(Class(:Machine))
      Declaration(ObjectProperty(:hasPart))
      SubClassOf(:Pump :Machine)
      SubClassOf(:Pump ObjectSomeValuesFrom(:hasPart :Motor))
      SubClassOf(:Pump ObjectAllValuesFrom(:hasPart :Seal))
      SubClassOf(Annotation(rdfs:comment "A valve has a seal.") :Valve ObjectAllValuesFrom(:hasPart :Seal))
      EquivalentClasses(:Motor ObjectIntersectionOf(:Machine ObjectMinCardinality(2 :hasPart :Valve)))
      ObjectPropertyDomain(:hasPart :Pump)
      """;

  private static final List<Edit> EDITS =
      List.of(
          edit(
              "SubClassOf(:Pump ObjectAllValuesFrom(:hasPart :Seal))",
              "SubClassOf(:Pump ObjectSomeValuesFrom(:hasPart :Seal))"),
          edit(
              "SubClassOf(Annotation(rdfs:comment \"A valve has a seal.\") :Valve ObjectAllValuesFrom(:hasPart :Seal))",
              "SubClassOf(Annotation(rdfs:comment \"A valve has a seal.\") :Valve ObjectSomeValuesFrom(:hasPart :Seal))"),
          edit(
              "EquivalentClasses(:Motor ObjectIntersectionOf(:Machine ObjectMinCardinality(2 :hasPart :Valve)))",
              "SubClassOf(:Motor :Machine)\nSubClassOf(:Motor ObjectMinCardinality(2 :hasPart :Valve))"),
          edit(
              "ObjectPropertyDomain(:hasPart :Pump)",
              "ObjectPropertyDomain(:hasPart ObjectUnionOf(:Machine :Valve))"),
          edit("", "SubClassOf(:Seal ObjectMaxCardinality(500 :hasPart owl:Thing))"));

  @ParameterizedTest
  @EnumSource(names = {"TURTLE", "MANCHESTER", "FUNCTIONAL", "RDF_XML", "OWL_XML"})
  void patchesEachSyntaxAsProtegeSavesIt(Syntax syntax) {
    Version version =
        version(
            "plant",
            Renderings.scratch(
                Fixtures.axioms(PLANT),
                syntax,
                Map.of(
                    ":",
                    Fixtures.NAMESPACE,
                    "owl:",
                    Namespaces.OWL.toString(),
                    "rdf:",
                    Namespaces.RDF.toString(),
                    "rdfs:",
                    Namespaces.RDFS.toString(),
                    "xsd:",
                    Namespaces.XSD.toString())));

    Version original = version;
    for (Edit edit : EDITS) {
      version = Patcher.apply(version, edit).orElseThrow(() -> new AssertionError(edit));

      assertThat(version.ontology().merged().getAxioms())
          .containsAll(edit.add())
          .noneMatch(edit.remove()::contains);
    }
    assertThat(text(Patcher.apply(original, EDITS, new Memo()).after()))
        .as("all at once")
        .isEqualTo(text(version));
  }

  @Test
  void changesOnlyTheFaultyWordsAndKeepsCommentsAndLineEnds() {
    String text =
        """
        \uFEFF@prefix : <http://plant.example/o#> .
        PREFIX owl: <http://www.w3.org/2002/07/owl#>
        PREFIX rdfs: <http://www.w3.org/2000/01/rdf-schema#>
        # Pumps; see the manual.
        :hasPart a owl:ObjectProperty ; rdfs:domain :Pump . :Seal a owl:Class .
        :Pump a owl:Class ;
          rdfs:comment "Moves fluids; e.g., water." ;
          rdfs:subClassOf :Machine, :Seal .
        """
            .replace("\n", "\r\n");

    Version patched =
        Patcher.apply(version("plant.ttl", text), edit("SubClassOf(:Pump :Seal)", ""))
            .orElseThrow();

    assertThat(text(patched)).isEqualTo(text.replace(":Machine, :Seal", ":Machine"));
  }

  @Test
  void patchesOboWithItsShortNamesAndLabels() {
    String text =
        """
        format-version: 1.2
        ontology: pl

        [Term]
        id: PL:1
        name: pump
        relationship: has_part PL:3 ! motor

        [Term]
        id: PL:2
        name: seal

        [Term]
        id: PL:3
        name: motor

        [Typedef]
        id: has_part
        name: has part
        xref: BFO:0000051
        """;
    String axiom =
        "SubClassOf(<%sPL_1> ObjectSomeValuesFrom(<%<sBFO_0000051> <%<sPL_N>))"
            .formatted("http://purl.obolibrary.org/obo/");
    Edit edit =
        new Edit(
            List.of(Axioms.read(axiom.replace("_N", "_3"))),
            List.of(Axioms.read(axiom.replace("_N", "_2"))));

    assertThat(text(Patcher.apply(version("pl.obo", text), edit).orElseThrow()))
        .isEqualTo(text.replace("PL:3 ! motor", "PL:2 ! seal"));
    String inverse =
        axiom.replace("_N", "_2").replaceFirst("<[^<]*BFO_\\d+>", "ObjectInverseOf($0)");
    assertThat(
            Patcher.apply(
                version("pl.obo", text), new Edit(List.of(), List.of(Axioms.read(inverse)))))
        .isEmpty();
  }

  @Test
  void declinesWhatTheSyntaxCannotBePatchedWith() {
    Version json =
        version(
            "plant.jsonld",
            "{\"@id\": \"http://plant.example/o#Pump\", \"@type\": \"http://www.w3.org/2002/07/owl#Class\"}");

    assertThat(Patcher.apply(json, edit("", "SubClassOf(:Pump :Machine)"))).isEmpty();
  }

  private static Edit edit(String remove, String add) {
    return new Edit(Fixtures.axioms(remove), Fixtures.axioms(add));
  }

  private static Version version(String name, String text) {
    return Version.of(ProjectFiles.ofText(name, text));
  }

  private static String text(Version version) {
    return new String(Iterables.getOnlyElement(version.files().files().values()), UTF_8);
  }
}
