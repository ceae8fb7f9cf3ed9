package io.ontostream.core.review.inspection;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Hashing;
import io.ontostream.core.finding.Code;
import io.ontostream.core.finding.Defect;
import io.ontostream.core.finding.Edit;
import io.ontostream.core.ontology.axioms.Axioms;
import io.ontostream.events.Finding;
import io.ontostream.events.Repair;
import java.util.List;
import org.semanticweb.owlapi.model.OWLAxiom;
import org.semanticweb.owlapi.model.OWLEntity;

/** Turns defects into findings. Positions are joined to them later, on the way out. */
public final class Findings {
  private static final int ID_LENGTH = 16;

  private Findings() {}

  public static Finding of(OWLEntity entity, Found found) {
    Defect defect = found.defect();
    OWLAxiom concerned = defect.axiom();
    // Without annotations, so that rewording an axiom's comment keeps the id.
    String axiom = concerned == null ? null : Axioms.write(concerned.getAxiomWithoutAnnotations());
    List<String> codes = defect.codes().stream().map(Code::name).toList();
    Edit repair = defect.repair();

    Finding finding = new Finding();
    // Dozens of checks share that code, and each has its own say on a term.
    String kind = defect.codes().get(0) == Code.HOUSEKEEPING ? found.check() : codes.get(0);
    finding.setId(id(entity, kind + defect.variant(), axiom == null ? "" : axiom));
    finding.setCheck(found.check());
    finding.setOtherChecks(found.others());
    finding.setCodes(codes);
    finding.setSeverity(defect.severity());
    finding.setSuspicion(defect.suspicion());
    finding.setAxiom(axiom);
    finding.setMessage(defect.message());
    finding.setQuote(defect.quote());
    finding.setRepair(repair == null ? null : repair(repair));
    return finding;
  }

  public static Repair repair(Edit edit) {
    return new Repair(written(edit.remove()), written(edit.add()));
  }

  public static Edit edit(Repair repair) {
    return new Edit(Axioms.read(repair.getRemove()), Axioms.read(repair.getAdd()));
  }

  private static String id(OWLEntity entity, String kind, String axiom) {
    String identity = String.join("\n", entity.getIRI(), kind, axiom);
    return Hashing.sha256().hashString(identity, UTF_8).toString().substring(0, ID_LENGTH);
  }

  private static List<String> written(List<OWLAxiom> axioms) {
    return axioms.stream().map(Axioms::write).toList();
  }
}
