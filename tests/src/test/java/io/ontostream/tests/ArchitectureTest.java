package io.ontostream.tests;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
  private static final String CORE = "io.ontostream.core..";
  private static final String TOPOLOGY = "io.ontostream.topology..";
  private static final String SCHEMAS = "io.ontostream.schemas..";
  private static final String EVENTS = "io.ontostream.events..";
  private static final List<String> CORE_PARTS =
      Stream.of(
              "finding",
              "text",
              "ontology",
              "reasoning",
              "linking",
              "verbalising",
              "reading",
              "query",
              "review",
              "questions",
              "revision",
              "injection",
              "answering",
              "generation")
          .map(part -> "io.ontostream.core." + part + "..")
          .toList();
  private static final JavaClasses PRODUCT =
      new ClassFileImporter()
          .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
          .importPackages("io.ontostream");

  @Test
  void importsPointOneWay() {
    DescribedPredicate<JavaClass> services =
        JavaClass.Predicates.resideInAPackage("io.ontostream..")
            .and(JavaClass.Predicates.resideOutsideOfPackages(CORE, TOPOLOGY, SCHEMAS, EVENTS));
    layeredArchitecture()
        .consideringOnlyDependenciesInLayers()
        .layer("services")
        .definedBy(services)
        .layer("topology")
        .definedBy(TOPOLOGY)
        .layer("core")
        .definedBy(CORE)
        .layer("schemas")
        .definedBy(SCHEMAS, EVENTS)
        .whereLayer("services")
        .mayNotBeAccessedByAnyLayer()
        .whereLayer("topology")
        .mayOnlyBeAccessedByLayers("services")
        .whereLayer("core")
        .mayOnlyBeAccessedByLayers("services", "topology")
        .check(PRODUCT);
  }

  @Test
  void noPackagesFormACycle() {
    slices().matching("io.ontostream.(**)").should().beFreeOfCycles().check(PRODUCT);
  }

  @Test
  void eachPartOfTheCoreImportsOnlyThoseBeforeIt() {
    for (int part = 0; part < CORE_PARTS.size() - 1; part++) {
      noClasses()
          .that()
          .resideInAPackage(CORE_PARTS.get(part))
          .should()
          .dependOnClassesThat()
          .resideInAnyPackage(CORE_PARTS.stream().skip(part + 1L).toArray(String[]::new))
          .check(PRODUCT);
    }
  }

  @Test
  void everyClassOfTheCoreIsInOneOfItsParts() {
    classes()
        .that()
        .resideInAPackage(CORE)
        .should()
        .resideInAnyPackage(CORE_PARTS.toArray(String[]::new))
        .check(PRODUCT);
  }

  @Test
  void theCoreKnowsNoKafkaHttpOrModelClient() {
    noClasses()
        .that()
        .resideInAPackage(CORE)
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(
            "org.apache.kafka..", "java.net.http..", "io.javalin..", "dev.langchain4j.model.chat..")
        .check(PRODUCT);
  }
}
