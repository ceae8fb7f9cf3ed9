package io.ontostream.evaluation.fixes;

import com.fasterxml.jackson.annotation.JsonAlias;
import com.fasterxml.jackson.annotation.JsonProperty;
import io.ontostream.core.ontology.ProjectFiles;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * A mistake that maintainers fixed: a line of obo-fixes, or of real-fixes with its other names.
 *
 * @param before null where the files are before.ttl and after.ttl in a folder named like the fix
 * @param visible whether the ontology alone gives the mistake away
 */
record RealFix(
    @JsonProperty(required = true) @JsonAlias("extract") String id,
    @JsonProperty(required = true) @JsonAlias("term_iri") String term,
    @JsonAlias("visible_from_definition") boolean visible,
    @Nullable String before,
    @Nullable String after) {

  String name() {
    return id.substring(id.lastIndexOf('/') + 1);
  }

  /** The ontology that it comes from, which is the first word of its name. */
  String source() {
    return name().replaceFirst("^\\d+-", "").replaceFirst("-.*", "");
  }

  ProjectFiles faulty(Path folder) {
    return ProjectFiles.read(folder.resolve(before == null ? name() + "/before.ttl" : before));
  }

  ProjectFiles mended(Path folder) {
    return ProjectFiles.read(folder.resolve(after == null ? name() + "/after.ttl" : after));
  }
}
