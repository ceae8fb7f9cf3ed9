package io.ontostream.core.reasoning;

import static org.assertj.core.api.Assertions.assertThat;

import io.ontostream.core.ontology.ProjectFiles;
import io.ontostream.core.review.Fixtures;
import io.ontostream.core.revision.Checker;
import io.ontostream.events.Finding;
import io.ontostream.events.Problem;
import io.ontostream.events.Report;
import io.ontostream.events.Severity;
import io.ontostream.events.Status;
import io.ontostream.events.Verdict;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.reasoner.OWLReasoner;

/** An inconsistent ontology never passes, and its nearest consistent neighbour does. */
class ConsistencyTest {
  private static Report check(String axioms) {
    String text =
        """
        Prefix(:=<http://plant.example/o#>)
        Ontology(<http://plant.example/o>
        Declaration(Class(:Rack)) Declaration(Class(:Bolt)) Declaration(NamedIndividual(:r))
        Declaration(ObjectProperty(:has)) Declaration(ObjectProperty(:in))
        Declaration(DataProperty(:d)) ClassAssertion(:Rack :r)
        %s
        )"""
            .formatted(axioms);
    return Checker.check(ProjectFiles.ofText("o.ofn", text), null, step -> {});
  }

  private static String each(int count, String pattern) {
    return IntStream.range(0, count).mapToObj(pattern::formatted).collect(Collectors.joining(" "));
  }

  @ParameterizedTest
  @CsvSource({
    "Max, 7, 8, FAILED",
    "Max, 7, 7, PASSED",
    "Max, 7, 2, PASSED",
    "Max, 12, 13, FAILED",
    "Max, 12, 12, PASSED",
    "Exact, 8, 9, FAILED",
    "Exact, 8, 8, PASSED",
    "Exact, 8, 1, PASSED",
    "Min, 8, 12, PASSED"
  })
  void countsAnIndividualsValues(String bound, int limit, int values, Status expected) {
    String different =
        values < 2 ? "" : "DifferentIndividuals(%s) ".formatted(each(values, ":b%d"));
    String objects = "SubClassOf(:Rack Object%sCardinality(%d :has %s)) ";
    String data = "SubClassOf(:Rack Data%sCardinality(%d :d %s)) ";
    assertThat(
            List.of(
                objects.formatted(bound, limit, "")
                    + different
                    + each(values, "ObjectPropertyAssertion(:has :r :b%d)"),
                objects.formatted(bound, limit, ":Bolt")
                    + different
                    + "InverseObjectProperties(:has :in) ObjectPropertyDomain(:in :Bolt) "
                    + each(values, "ObjectPropertyAssertion(:in :b%d :r)"),
                data.formatted(bound, limit, "")
                    + each(values, "DataPropertyAssertion(:d :r \"%d\"^^xsd:integer)")
                    + " DataPropertyAssertion(:d :r \"00\"^^xsd:int)",
                data.formatted(bound, limit, "xsd:string")
                    + each(values, "DataPropertyAssertion(:d :r \"%d\")")
                    + " DataPropertyAssertion(:d :r \"1\"^^xsd:integer)"))
        .allSatisfy(
            axioms -> assertThat(check(axioms).getReview().getStatus()).isEqualTo(expected));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          2020-01-01^^date | 2020-01-02^^date | FAILED
          2020-01-01^^date | 2020-01-01^^date | PASSED
          2020-01-01Z^^date | 2020-01-01+00:00^^date | PASSED
          2020-01-01^^date | 2020-01-01T00:00:00^^dateTime | FAILED
          2020-02-30^^date | 2020-02-30^^date | FAILED
          2020^^date | 2020^^date | FAILED
          2020^^gYear | 2021^^gYear | FAILED
          2020^^gYear | 2020-01^^gYearMonth | FAILED
          --02-29^^gMonthDay | --02-29^^gMonthDay | PASSED
          08:00:00^^time | 08:00:00.0^^time | PASSED
          08:00:00^^time | 08:00:01^^time | FAILED
          yes^^boolean | yes^^boolean | FAILED
          2020-01-01T24:00:00Z^^dateTime | 2020-01-02T00:00:00Z^^dateTime | PASSED
          1^^boolean | true^^boolean | PASSED
          a b^^anyURI | a b^^anyURI | PASSED
          300^^byte | 300^^byte | FAILED
          noon^^dateTime | noon^^dateTime | FAILED
          """)
  void comparesTheValuesOfAFunctionalProperty(String one, String other, Status expected) {
    String facts =
        Stream.of(one, other)
            .map(value -> "DataPropertyAssertion(:d :r \"" + value.replace("^^", "\"^^xsd:") + ")")
            .collect(Collectors.joining());

    assertThat(check("FunctionalDataProperty(:d) " + facts).getReview().getStatus())
        .isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          xsd:date | PASSED
          xsd:double | FAILED
          xsd:string | FAILED
          DatatypeRestriction(xsd:date xsd:minInclusive "2020-06-01"^^xsd:date) | PASSED
          DatatypeRestriction(xsd:date xsd:minExclusive "2020-06-01"^^xsd:date) | FAILED
          DatatypeRestriction(xsd:date xsd:maxInclusive "1900-01-01"^^xsd:date) | FAILED
          """)
  void holdsADateToItsRange(String range, Status expected) {
    String axioms =
        "DataPropertyRange(:d %s) DataPropertyAssertion(:d :r \"2020-06-01\"^^xsd:date)";

    assertThat(check(axioms.formatted(range)).getReview().getStatus()).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          :a owl:differentFrom :a . | FAILED
          :q owl:propertyDisjointWith :r . :a :q :b ; :r :b . | FAILED
          :q owl:propertyDisjointWith :r . :a :q 1 ; :r 1 . | FAILED
          :q owl:propertyDisjointWith :r . :a :q 1 ; :r 2 . | PASSED
          [] a owl:AllDifferent ; owl:distinctMembers (:a) . | PASSED
          _:x owl:complementOf :A ; a owl:Class ; owl:disjointWith _:y . _:y a owl:Class ; owl:unionOf (:A :B) ; owl:disjointWith _:x . | PASSED
          :A <http://www.w3.org/2000/01/rdf-schema#subClassOf> [ a owl:Restriction ; owl:onProperty :p ; owl:minCardinality 3 ; owl:maxCardinality 2 ] . | FAILED
          :d a owl:DatatypeProperty ; rdfs:range rdf:langString . :a :d "x" . | FAILED
          :d a owl:DatatypeProperty ; rdfs:range rdf:langString . :a :d "x"@en . | PASSED
          _:x a :A, [ a owl:Restriction ; owl:onProperty :p ; owl:allValuesFrom owl:Nothing ] ; :p :a . | FAILED
          """)
  void readsWhatTriplesSayOfSameness(String triples, Status expected) {
    String text =
        """
        @prefix : <http://plant.example/o#> . @prefix owl: <http://www.w3.org/2002/07/owl#> .
        :A a owl:Class . :B a owl:Class . :p a owl:ObjectProperty . :a a :A .
        """;
    Report report = Checker.check(ProjectFiles.ofText("o.ttl", text + triples), null, step -> {});

    assertThat(report.getReview().getStatus()).isEqualTo(expected);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "xsd:decimal xsd:fractionDigits \"2\"^^xsd:integer",
        "xsd:integer xsd:pattern \"[0-9]\"",
        "xsd:date xsd:pattern \"2020.*\"",
        "xsd:float xsd:minInclusive \"0\"^^xsd:integer",
        "xsd:string xsd:pattern \"(a\""
      })
  void namesALimitThatOwlLacksAndProvesTheRest(String limit) {
    Report report =
        check(
            "DataPropertyRange(:d DatatypeRestriction(%s)) SubClassOf(:Bolt owl:Nothing)"
                .formatted(limit));

    assertThat(report.getVerdicts())
        .flatExtracting(Verdict::getFindings)
        .filteredOn(finding -> finding.getSeverity() == Severity.ERROR)
        .flatExtracting(Finding::getCodes)
        .containsExactlyInAnyOrder("UNSATISFIABLE", "UNSUPPORTED_AXIOM");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ' ',
      textBlock =
          """
          \\d{3} 123 ddd
          \\w+\\.\\S a1.- a1xs
          [a-z-[aeiou]]+ xyz xya
          [^@]+@[^\\s&]+ a@b ab
          (\\p{Lu}|#)[\\]~] #~ a~
          """)
  void readsAPatternAsXmlSchemaDoes(String pattern, String fitting, String other) {
    String range =
        "DataPropertyRange(:d DatatypeRestriction(xsd:string xsd:pattern \"%s\"))"
            .formatted(pattern.replace("\\", "\\\\"));
    String value = " DataPropertyAssertion(:d :r \"%s\")";

    assertThat(check(range + value.formatted(fitting)).getReview().getStatus())
        .isEqualTo(Status.PASSED);
    assertThat(check(range + value.formatted(other)).getReview().getStatus())
        .isEqualTo(Status.FAILED);
  }

  @ParameterizedTest
  @CsvSource({
    "TransitiveObjectProperty(:has) SubObjectPropertyOf(:has :in), FAILED",
    "SubObjectPropertyOf(ObjectPropertyChain(:has :has) :in), FAILED",
    "SubObjectPropertyOf(ObjectPropertyChain(:has ObjectInverseOf(:has)) :in), PASSED",
    "SubObjectPropertyOf(:has :in), PASSED"
  })
  void firesARuleOnAnImpliedLink(String properties, Status expected) {
    String facts =
        """
        ObjectPropertyAssertion(:has :r :m) ObjectPropertyAssertion(:has :m :b)
        ClassAssertion(ObjectComplementOf(:Bolt) :b)
        DLSafeRule(Body(ClassAtom(:Rack Variable(:x)) ObjectPropertyAtom(:in Variable(:x) Variable(:y)))
          Head(ClassAtom(:Bolt Variable(:y))))
        """;

    assertThat(check(facts + properties).getReview().getStatus()).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          HasKey(:Rack (:has) ()) ClassAssertion(:Rack :s) DifferentIndividuals(:r :s) ObjectPropertyAssertion(:has :r :c) ObjectPropertyAssertion(:has :s :m) ObjectPropertyAssertion(:has :m :c) | TransitiveObjectProperty(:has)
          RULE(DifferentIndividualsAtom(Variable(:y) Variable(:z))) ObjectPropertyAssertion(:has :r :b) ObjectPropertyAssertion(:in :r :c) | DifferentIndividuals(:b :c)
          RULE(SameIndividualAtom(Variable(:y) Variable(:z))) ObjectPropertyAssertion(:has :r :b) ObjectPropertyAssertion(:in :r :c) | SameIndividual(:b :c)
          RULE(ClassAtom(:Rack Variable(:x))) ClassAssertion(ObjectSomeValuesFrom(:has ObjectHasValue(:has :b)) :r) ObjectPropertyAssertion(:in :r :c) | TransitiveObjectProperty(:has)
          FunctionalDataProperty(:d) DataPropertyAssertion(:d :r "2020-01-01T10:00:00.123456Z"^^xsd:dateTime) | DataPropertyAssertion(:d :r "2020-01-01T10:00:00.124456Z"^^xsd:dateTime)
          HasKey(:Rack () (:d)) ClassAssertion(:Rack :s) DifferentIndividuals(:r :s) DataPropertyAssertion(:d :r "2020-01-01T10:00:00.123Z"^^xsd:dateTime) DataPropertyAssertion(:d :s "2020-01-01T10:00:00.1237Z"^^xsd:dateTime) | DataPropertyRange(:d xsd:string)
          """)
  void failsOnlyWithTheLastAxiom(String sound, String last) {
    String axioms =
        sound.replaceFirst(
            "RULE\\((.*?\\)\\))\\)",
            """
            DisjointClasses(:Rack :Bolt)
            DLSafeRule(Body(ObjectPropertyAtom(:has Variable(:x) Variable(:y))
              ObjectPropertyAtom(:in Variable(:x) Variable(:z)) $1) Head(ClassAtom(:Bolt Variable(:x))))
            """);

    assertThat(check(axioms).getReview().getStatus()).isEqualTo(Status.PASSED);
    assertThat(check(axioms + last).getReview().getStatus()).isEqualTo(Status.FAILED);
  }

  @Test
  void findsAnIndividualThatDiffersFromItself() {
    assertThat(check("DifferentIndividuals(:r :r)").getReview().getProblems())
        .extracting(Problem::getCode)
        .contains("INCONSISTENT");
  }

  @Test
  void setsARuleWithABuiltInAsideAndProvesTheRest() {
    String rule =
        """
        DLSafeRule(Body(DataPropertyAtom(:d Variable(:x) Variable(:v))
          BuiltInAtom(<http://www.w3.org/2003/11/swrlb#greaterThan> Variable(:v) "5"^^xsd:integer))
          Head(ClassAtom(:Bolt Variable(:x))))
        """;

    assertThat(check(rule).getReview().getProblems())
        .anySatisfy(
            problem -> {
              assertThat(problem.getMessage()).contains("greaterThan");
              assertThat(problem.getLine()).isEqualTo(6);
            });
    assertThat(
            check(
                    rule
                        + "SubClassOf(:Rack ObjectAllValuesFrom(:has owl:Nothing)) ObjectPropertyAssertion(:has :r :r)")
                .getReview()
                .getStatus())
        .isEqualTo(Status.FAILED);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          :d a owl:DatatypeProperty, owl:InverseFunctionalProperty . | owl:hasKey
          :A a owl:Class, owl:Restriction ; owl:onProperty :p ; owl:allValuesFrom :A . | named class A
          :a :p "x" . | that are literals
          :d a owl:DatatypeProperty ; rdfs:range xsd:datetime . | no datatype datetime
          :d a owl:DatatypeProperty ; rdfs:range [ a rdfs:Datatype ; owl:onDatatype xsd:string ; owl:withRestrictions ([ xsd:maxLength 2 ]) ] . :a :d "a😀" . | emoji
          """)
  void saysWhatItReasonsWithout(String triples, String said) {
    String text = "@prefix : <http://plant.example/o#> . :p a owl:ObjectProperty . " + triples;

    Report report = Checker.check(ProjectFiles.ofText("o.ttl", text), null, step -> {});

    assertThat(report.getReview().getStatus()).isEqualTo(Status.PASSED);
    assertThat(report.toString()).contains(said);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          xsd:duration        | "90"^^xsd:integer             | FAILED
          xsd:dayTimeDuration | "3 hours"                     | FAILED
          xsd:integer         | "PT1H"^^xsd:duration          | FAILED
          xsd:duration        | "P1Y"^^xsd:dayTimeDuration    | FAILED
          xsd:duration        | "P9000000Y"^^xsd:duration     | PASSED
          xsd:duration        | "P1Y2D"^^xsd:duration         | PASSED
          xsd:dayTimeDuration | "P1Y"^^xsd:duration           | FAILED
          xsd:dayTimeDuration | "P1M"^^xsd:yearMonthDuration  | FAILED
          xsd:dayTimeDuration | "P0Y2D"^^xsd:duration         | PASSED
          xsd:yearMonthDuration | "P30D"^^xsd:dayTimeDuration | FAILED
          xsd:yearMonthDuration | "P1Y2D"^^xsd:duration       | FAILED
          xsd:yearMonthDuration | "PT0S"^^xsd:duration        | PASSED
          DatatypeRestriction(xsd:yearMonthDuration xsd:minExclusive "P0M"^^xsd:yearMonthDuration) | "P0Y"^^xsd:duration | FAILED
          DatatypeRestriction(xsd:duration xsd:maxInclusive "P400D"^^xsd:duration) | "P1Y1D"^^xsd:duration | PASSED
          DatatypeRestriction(xsd:duration xsd:maxInclusive "P40D"^^xsd:duration) | "P1Y1D"^^xsd:duration | FAILED
          xsd:duration        | "-PT1H"^^xsd:dayTimeDuration  | PASSED
          DataOneOf("PT1H"^^xsd:duration) | "PT60M"^^xsd:duration | PASSED
          DataOneOf("PT1H"^^xsd:duration) | "PT3600.001S"^^xsd:duration | FAILED
          DatatypeRestriction(xsd:duration xsd:maxInclusive "P1Y"^^xsd:duration) | "P13M"^^xsd:duration | FAILED
          DatatypeRestriction(xsd:duration xsd:maxInclusive "P1Y"^^xsd:duration) | "P300D"^^xsd:duration | PASSED
          DatatypeRestriction(xsd:duration xsd:minExclusive "PT0S"^^xsd:duration) | "PT0.0001S"^^xsd:duration | PASSED
          DatatypeRestriction(xsd:date xsd:minInclusive "2020-01-01Z"^^xsd:date) | "2020-01-01"^^xsd:date | PASSED
          DatatypeRestriction(xsd:date xsd:maxInclusive "2020-01-01"^^xsd:date) | "2020-01-01Z"^^xsd:date | PASSED
          DatatypeRestriction(xsd:date xsd:maxExclusive "2020-01-01Z"^^xsd:date) | "2020-01-01"^^xsd:date | FAILED
          DatatypeRestriction(xsd:date xsd:minExclusive "2020-01-01"^^xsd:date) | "2020-01-01Z"^^xsd:date | FAILED
          """)
  void comparesDurationsAndDates(String range, String value, Status expected) {
    String axioms = "DataPropertyRange(:d %s) DataPropertyAssertion(:d :r %s)";

    assertThat(check(axioms.formatted(range, value)).getReview().getStatus()).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          "5.50"^^xsd:decimal  | "5.5"^^xsd:decimal  | FAILED
          "5.51"^^xsd:decimal  | "5.5"^^xsd:decimal  | PASSED
          "5"^^xsd:int         | "05"^^xsd:integer   | FAILED
          "a"^^xsd:token       | "a"                 | FAILED
          "0a"^^xsd:hexBinary  | "0A"^^xsd:hexBinary | FAILED
          "2020-01-02T00:00:00Z"^^xsd:dateTime | "2020-01-01T24:00:00+00:00"^^xsd:dateTime | FAILED
          "a:b"^^xsd:QName     | "a:c"^^xsd:QName    | PASSED
          """)
  void deniesAValueHoweverItIsSpelt(String stated, String denied, Status expected) {
    String axioms = "DataPropertyAssertion(:d :r %s) NegativeDataPropertyAssertion(:d :r %s)";

    assertThat(check(axioms.formatted(stated, denied)).getReview().getStatus()).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          :age a owl:FunctionalProperty . :x a owl:Thing ; :age 1, 2 .
          :d a owl:DatatypeProperty ; rdfs:range xsd:dayTimeDuration . :x a owl:Thing ; :d "soon" .
          """)
  void reasonsWithWhatRdfLeavesUndeclared(String triples) {
    String text = "@prefix : <urn:o#> . " + triples;

    assertThat(Checker.check(ProjectFiles.ofText("o.ttl", text), null, step -> {}).toString())
        .contains("INCONSISTENT");
  }

  @Test
  void namesADatatypeThatItCannotCompare() {
    assertThat(check("DataPropertyAssertion(:d :r \"a:b\"^^xsd:QName)").getReview().getProblems())
        .anySatisfy(
            problem -> {
              assertThat(problem.getMessage()).contains("QName");
              assertThat(problem.getLine()).isEqualTo(6);
            });
  }

  /** Seven is the least number that is hidden, and HermiT can still be asked with it in view. */
  @Test
  void agreesWithHermitWhereItHidesLargeNumbers() {
    int decided = 0;
    int trials = Integer.getInteger("theories", 12);
    for (int seed = 0; seed < trials; seed++) {
      Random random = new Random(seed);
      int values = 5 + random.nextInt(4);
      List<OWLAxiom> axioms =
          new ArrayList<>(
              Fixtures.axioms(
                  "ClassAssertion(Object%sCardinality(7 %s %s) :a) DifferentIndividuals(%s) %s"
                      .formatted(
                          random.nextInt(4) == 0 ? "Min" : "Max",
                          random.nextBoolean() ? ":p" : ":q",
                          random.nextBoolean() ? ":A" : "",
                          each(values - random.nextInt(2), ":v%d"),
                          each(values, "ObjectPropertyAssertion(:p :a :v%d)"))));
      Stream.generate(new RandomAxioms(random)::axiom).limit(3).forEach(axioms::add);
      Entailment found = Theory.of(axioms).inconsistent();
      try {
        boolean truth =
            Hermit.ask(axioms, new Deadline(Duration.ofSeconds(1)), OWLReasoner::isConsistent);
        assertThat(found)
            .as("seed %d", seed)
            .isNotEqualTo(truth ? Entailment.ENTAILED : Entailment.NOT_ENTAILED);
        decided += found == Entailment.UNDECIDED ? 0 : 1;
      } catch (GaveUp unknown) {
        // Then there is nothing to compare with.
      }
    }
    assertThat(decided).isGreaterThan(trials / 2);
  }
}
