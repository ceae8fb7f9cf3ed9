package example;

import io.ontostream.core.ontology.ProjectFiles;
import io.ontostream.core.revision.Checker;
import io.ontostream.events.Finding;
import io.ontostream.events.Report;
import io.ontostream.events.Verdict;
import java.nio.file.Path;

/** Prints the findings of the ontology file or folder that is its argument. */
public final class Findings {
  public static void main(String[] args) {
    Report report = Checker.check(ProjectFiles.read(Path.of(args[0])), null, step -> {});
    for (Verdict verdict : report.getVerdicts()) {
      for (Finding finding : verdict.getFindings()) {
        System.out.println(finding.getCodes() + " " + finding.getMessage());
      }
    }
  }
}
