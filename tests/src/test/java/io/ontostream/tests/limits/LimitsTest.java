package io.ontostream.tests.limits;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import io.ontostream.cli.Main;
import io.ontostream.core.ontology.input.Limits;
import io.ontostream.tests.harness.Child;
import io.ontostream.tests.harness.Plant;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Each limit is tried in a JVM of its own, with little memory and a cap on its time. */
class LimitsTest {
  private static final int MEGABYTE = 1 << 20;
  private static final int CAP_SECONDS = 180;

  @TempDir Path folder;

  @Test
  void refusesLargeAndDeepOntologiesWithoutHoldingThem() throws Exception {
    Path large = hollow("large.ttl", 257);
    Path bomb = gzip("bomb.ttl.gz", 257);
    Path deep =
        Files.writeString(
            folder.resolve("deep.ttl"), "@prefix : <a:> . :a :b " + "(".repeat(MEGABYTE));
    for (int part = 0; part < 5; part++) {
      hollow("plain/part" + part + ".ttl", 250);
      gzip("zipped/part" + part + ".ttl.gz", 250);
    }

    assertThat(
            run(
                64,
                2,
                "check",
                large,
                bomb,
                deep,
                folder.resolve("plain"),
                folder.resolve("zipped")))
        .containsSubsequence(
            "more than 256 MB",
            "more than 256 MB",
            "200 levels",
            "more than 1 GB",
            "more than 1 GB");
  }

  @Tag("long")
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      a.ofn | 'Prefix(:=<a:>) Ontology(' | Declaration(Class(:c%d)) | )
      a.ttl | '@prefix : <a:> .'         | :c%d a owl:Class .       | ''
      a.omn | 'Prefix: : <a:> Ontology:' | Class: :c%d              | ''
      a.obo | 'format-version: 1.2'      | [Term]%nid: C:%d         | ''
      """)
  void refusesMoreThanAMillionTerms(String name, String start, String term, String end)
      throws Exception {
    Path file = write(name, start, Limits.TERMS + 1, term, end);

    assertThat(run(1024, 2, "check", file)).contains("more than 1,000,000 terms");
  }

  @Test
  void skipsManualsPastALimitAndDeclinesALongQuestion() throws Exception {
    hollow("manuals/a.txt", 65);
    try (var zip = new ZipOutputStream(Files.newOutputStream(folder.resolve("manuals/b.docx")))) {
      zip.putNextEntry(new ZipEntry("word/document.xml"));
      zip.write(new byte[65 * MEGABYTE]);
    }
    try (var pdf = new PDDocument()) {
      IntStream.rangeClosed(0, 5000).forEach(page -> pdf.addPage(new PDPage()));
      pdf.save(folder.resolve("manuals/c.pdf").toFile());
    }
    write("manuals/d.md", "", 100_001, "Open valve %d now.", "");
    Files.writeString(folder.resolve("manuals/e.txt"), "a\n".repeat(10 * MEGABYTE));

    assertThat(ask(256, "What is a pump? ".repeat(100)))
        .containsSubsequence(
            "a.txt",
            "64 MB",
            "b.docx",
            "once unpacked",
            "5,000 pages",
            "100,000 sentences",
            "1,000,000 lines",
            "1,000 characters");
  }

  @Tag("long")
  @ParameterizedTest
  @CsvSource({"a.txt, ''", "a.md, ''", "a.html, <p>"})
  void refusesTheLargestManualForItsSentences(String name, String mark) throws Exception {
    write(
        "manuals/" + name,
        "",
        800_000,
        mark + "Open valve %d before the pump is started, and close it afterwards.",
        "");

    assertThat(ask(1024, "What is a pump?")).contains("100,000 sentences");
  }

  @Test
  void saysWhatToDoWhenMemoryRunsOut() throws Exception {
    assertThat(run(24, 2, "check", taxonomy(50_000))).contains("Out of memory", "-Xmx");
  }

  /** Each size runs out in another step: parsing, classifying, reviewing or printing. */
  @Tag("long")
  @ParameterizedTest
  @ValueSource(ints = {40, 60, 80, 100})
  void neverBlamesTheOntologyForALackOfMemory(int heapMegabytes) throws Exception {
    try (Child child = start(heapMegabytes, "check", taxonomy(20_000))) {
      assertThat(outputOf(child))
          .contains(child.process().exitValue() == 0 ? "PASSED" : "Out of memory");
      assertThat(child.process().exitValue()).isIn(0, 2);
    }
  }

  private String ask(int heapMegabytes, String question) throws Exception {
    return run(
        heapMegabytes,
        0,
        "ask",
        "--ontology",
        Plant.save(folder, Plant.SOUND),
        "--documents",
        folder.resolve("manuals"),
        "--cache",
        folder.resolve("cache"),
        question);
  }

  private String run(int heapMegabytes, int status, Object... arguments) throws Exception {
    try (Child child = start(heapMegabytes, arguments)) {
      String output = outputOf(child);
      assertThat(child.process().exitValue()).as(output).isEqualTo(status);
      return output;
    }
  }

  private Child start(int heapMegabytes, Object... arguments) throws IOException {
    return Child.java(folder, heapMegabytes, Main.class, arguments);
  }

  private static String outputOf(Child child) throws InterruptedException {
    assertThat(child.process().waitFor(CAP_SECONDS, TimeUnit.SECONDS)).as(child::output).isTrue();
    assertThat(child.output()).doesNotContain("\tat ", "Exception", "java.lang");
    return child.output();
  }

  private Path taxonomy(int terms) throws IOException {
    return write(
        "plant.ofn",
        "Prefix(:=<a:>) Ontology(",
        terms,
        "SubClassOf(:c%d ObjectSomeValuesFrom(:p :d)) SubClassOf(:c%<d :e)",
        ")");
  }

  private Path write(String name, String start, int count, String line, String end)
      throws IOException {
    try (var out = new PrintWriter(Files.newBufferedWriter(place(name)))) {
      out.println(start);
      IntStream.range(0, count).forEach(number -> out.println(line.formatted(number)));
      out.println(end);
    }
    return place(name);
  }

  /** A sparse file, which takes no room on the disk. */
  private Path hollow(String name, int megabytes) throws IOException {
    try (var file = new RandomAccessFile(place(name).toFile(), "rw")) {
      file.setLength((long) megabytes * MEGABYTE);
    }
    return place(name);
  }

  private Path gzip(String name, int megabytes) throws IOException {
    var member = new ByteArrayOutputStream();
    try (var out = new GZIPOutputStream(member)) {
      out.write(new byte[MEGABYTE]);
    }
    return Files.write(
        place(name), member.toString(ISO_8859_1).repeat(megabytes).getBytes(ISO_8859_1));
  }

  private Path place(String name) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    return folder.resolve(name);
  }
}
