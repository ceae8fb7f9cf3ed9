package io.ontostream.tests;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
  private static final String CORE = "io.ontostream.core..";
  private static final String TOPOLOGY = "io.ontostream.topology..";
  private static final String SCHEMAS = "io.ontostream.schemas..";
  private static final String EVENTS = "io.ontostream.events..";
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
