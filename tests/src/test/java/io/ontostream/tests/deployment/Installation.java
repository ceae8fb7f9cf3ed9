package io.ontostream.tests.deployment;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Splitter;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.jar.Attributes;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;

/** A folder laid out as the archive is, whose launcher runs the classes under test. */
record Installation(Path home) {
  /** Many such processes share the machine, and none lives long enough to repay more compiling. */
  static final String JAVA_OPTS = "-Xmx768m -XX:TieredStopAtLevel=1";

  static Installation in(Path home) throws IOException {
    var manifest = new Manifest();
    manifest.getMainAttributes().put(Attributes.Name.MANIFEST_VERSION, "1.0");
    manifest
        .getMainAttributes()
        .put(
            Attributes.Name.CLASS_PATH,
            Splitter.on(File.pathSeparator)
                .splitToStream(System.getProperty("java.class.path"))
                .map(entry -> Path.of(entry).toUri().toString())
                .collect(joining(" ")));
    Path jar = Files.createDirectories(home.resolve("lib")).resolve("classes.jar");
    new JarOutputStream(Files.newOutputStream(jar), manifest).close();
    Files.copy(
        Path.of("ontostream"), home.resolve("ontostream"), StandardCopyOption.COPY_ATTRIBUTES);
    return new Installation(home);
  }

  ProcessBuilder ontostream(List<String> arguments) {
    List<String> command = new ArrayList<>(List.of(home.resolve("ontostream").toString()));
    command.addAll(arguments);
    var builder = new ProcessBuilder(command);
    builder.environment().put("JAVA_OPTS", JAVA_OPTS);
    return builder;
  }
}
