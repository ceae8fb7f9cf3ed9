package io.ontostream.topology.answer;

import java.util.Locale;

/** The two parts of a project on the knowledge topic, which change independently. */
public enum Part {
  ONTOLOGY,
  MANUALS;

  public String key() {
    return name().toLowerCase(Locale.ROOT);
  }

  public String headKey(String project) {
    return project + "/" + key();
  }

  public String pageKey(String project, String page) {
    return headKey(project) + "/" + page;
  }
}
