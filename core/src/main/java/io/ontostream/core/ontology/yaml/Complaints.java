package io.ontostream.core.ontology.yaml;

import static java.util.stream.Collectors.joining;

import java.util.List;

/** How a file's faults are worded. A path is the keys that lead to the fault. */
sealed interface Complaints {
  String syntax(String problem);

  String repeated(String key);

  String unknown(List<String> path, String what, String given, List<String> choices);

  String misfit(List<String> path, String expected);

  /** For a file that whoever reads the complaint can read too. */
  record Quoting() implements Complaints {
    @Override
    public String syntax(String problem) {
      return "Not valid YAML: " + problem + ".";
    }

    @Override
    public String repeated(String key) {
      return "\"" + key + "\" is given twice.";
    }

    @Override
    public String unknown(List<String> path, String what, String given, List<String> choices) {
      return "There is no %s \"%s\". Use one of: %s."
          .formatted(what, given, String.join(", ", choices));
    }

    @Override
    public String misfit(List<String> path, String expected) {
      return "Expected " + expected + ".";
    }
  }

  /**
   * For a file that holds secrets, or where one may have been pasted by mistake.
   *
   * @param manual the page that shows the file's form
   */
  record Discreet(String manual) implements Complaints {
    /** A longer key is no setting of ours, and may be a token. */
    private static final int LONGEST_KEY = 19;

    @Override
    public String syntax(String problem) {
      return problem.contains("(TAB)")
          ? "Not valid YAML: indent with spaces, not tabs."
          : "Not valid YAML.";
    }

    @Override
    public String repeated(String key) {
      return "A setting is given twice.";
    }

    @Override
    public String unknown(List<String> path, String what, String given, List<String> choices) {
      return "There is no %s %s. Use one of: %s."
          .formatted(what, shown(path), choices.stream().sorted().collect(joining(", ")));
    }

    @Override
    public String misfit(List<String> path, String expected) {
      return "%s has the wrong form; %s shows the right one."
          .formatted(path.isEmpty() ? "The file" : shown(path), manual);
    }

    private static String shown(List<String> path) {
      return path.stream().map(key -> key.length() > LONGEST_KEY ? "…" : key).collect(joining("."));
    }
  }
}
