package io.ontostream.cli.output;

import io.ontostream.core.ontology.Vocabulary;
import io.ontostream.core.ontology.axioms.Axioms;
import io.ontostream.core.verbalising.Verbaliser;
import io.ontostream.events.EntityKind;
import io.ontostream.events.Finding;
import io.ontostream.events.Naming;
import io.ontostream.events.Repair;
import io.ontostream.events.Verdict;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLEntity;

/** A repair in Manchester syntax with labels: each line starts with "- " or "+ ". */
public final class RepairLines {
  private RepairLines() {}

  public static List<String> of(Finding finding, Verdict verdict) {
    Repair repair = finding.getRepair();
    if (finding.getRewording() != null) {
      return List.of("- “" + finding.getQuote() + "”", "+ “" + finding.getRewording() + "”");
    } else if (repair == null) {
      return List.of();
    }
    return Stream.concat(
            repair.getRemove().stream().map(axiom -> "- " + inLabels(axiom, verdict)),
            repair.getAdd().stream().map(axiom -> "+ " + inLabels(axiom, verdict)))
        .toList();
  }

  private static String inLabels(String text, Verdict verdict) {
    OWLAxiom axiom = Axioms.read(text);
    Map<OWLEntity, Naming> namings = new HashMap<>();
    for (OWLEntity entity : axiom.getSignature()) {
      String iri = entity.getIRI().toString();
      String label = verdict.getLabels().get(iri);
      if (label != null) {
        if (Collections.frequency(verdict.getLabels().values(), label) > 1) {
          // A retired term often shares its label with the one that replaces it.
          String id = entity.getIRI().getShortForm();
          label += " (" + (id.equalsIgnoreCase(label) ? iri : id) + ")";
        }
        namings.put(entity, new Naming(iri, EntityKind.CLASS, label, List.of(), false));
      }
    }
    return new Verbaliser(new Vocabulary(namings)).manchester(axiom);
  }
}
