package io.ontostream.cli;

import io.ontostream.cli.output.FormatOption;
import io.ontostream.core.injection.Protection;
import io.ontostream.core.injection.Protection.Tally;
import io.ontostream.core.injection.Recipe;
import io.ontostream.core.ontology.LoadedOntology;
import io.ontostream.core.ontology.Loader;
import io.ontostream.core.ontology.ProjectFiles;
import io.ontostream.core.questions.AcceptedQuestions;
import io.ontostream.core.revision.Extractor;
import java.nio.file.Path;
import java.util.List;

/** Prints a project's unprotected terms, and how many planted faults it would catch. */
final class ProtectionReport {
  record Total(
      String path,
      int planted,
      int byReview,
      int byQuestions,
      int caught,
      List<String> unprotected) {}

  private final FormatOption rows;

  ProtectionReport(FormatOption rows) {
    this.rows = rows;
  }

  void print(Path path, Recipe recipe) {
    ProjectFiles files = ProjectFiles.read(path);
    LoadedOntology ontology = Loader.load(files);
    Protection protection = new Protection(recipe, ontology, AcceptedQuestions.of(files, ontology));
    List<Tally> tallies =
        Extractor.terms(ontology).parallelStream()
            .map(protection::of)
            .filter(tally -> tally.planted() > 0)
            .toList();
    for (Tally tally : tallies) {
      rows.print(
          tally,
          "%s: %d of %d caught%s"
              .formatted(
                  tally.label(),
                  tally.caught(),
                  tally.planted(),
                  tally.unprotected() ? ", unprotected" : ""));
    }
    Total total =
        new Total(
            path.toString(),
            tallies.stream().mapToInt(Tally::planted).sum(),
            tallies.stream().mapToInt(Tally::byReview).sum(),
            tallies.stream().mapToInt(Tally::byQuestions).sum(),
            tallies.stream().mapToInt(Tally::caught).sum(),
            tallies.stream().filter(Tally::unprotected).map(Tally::term).toList());
    rows.print(
        total,
        "%s: %d of %d planted faults caught (%d by the review, %d by accepted questions). Unprotected terms: %d of %d."
            .formatted(
                path,
                total.caught,
                total.planted,
                total.byReview,
                total.byQuestions,
                total.unprotected.size(),
                tallies.size()));
  }
}
