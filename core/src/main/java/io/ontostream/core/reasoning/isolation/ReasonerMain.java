package io.ontostream.core.reasoning.isolation;

import static io.ontostream.core.ontology.axioms.Axioms.FACTORY;

import io.ontostream.core.ontology.axioms.Axioms;
import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import org.semanticweb.HermiT.ReasonerFactory;
import org.semanticweb.owlapi.model.OWLClass;

/** A process that runs one errand at a time. It ends when its parent does, however that ends. */
public final class ReasonerMain {
  /** Serialising and reasoning recurse as deep as an expression is nested. */
  static final long STACK_BYTES = 16L << 20;

  private ReasonerMain() {}

  public static void main(String[] arguments) {
    System.setOut(System.err);
    volunteerAsVictim();
    try {
      rehearse();
      var out =
          new ObjectOutputStream(
              new BufferedOutputStream(new FileOutputStream(FileDescriptor.out)));
      out.flush();
      var in = new ObjectInputStream(System.in);
      // This thread goes on reading, and so sees the pipe close.
      Executor worker = Executors.newSingleThreadExecutor();
      while (true) {
        var allowed = (Duration) in.readObject();
        var errand = (Errand<?>) in.readObject();
        worker.execute(() -> answer(errand, allowed, out));
      }
    } catch (IOException | ClassNotFoundException | RuntimeException | Error ended) {
      Runtime.getRuntime().halt(1);
    }
  }

  /** Where a container runs out of memory, Linux then kills this process and not the server. */
  private static void volunteerAsVictim() {
    try {
      Files.writeString(Path.of("/proc/self/oom_score_adj"), "1000");
    } catch (IOException notLinux) {
      // The heap's own cap still holds.
    }
  }

  /** Loads HermiT's classes before any errand's time runs. */
  private static void rehearse() {
    OWLClass type = FACTORY.getOWLClass("urn:ontostream:rehearsal");
    var axioms = List.of(FACTORY.getOWLSubClassOfAxiom(type, type));
    var unused = new ReasonerFactory().createReasoner(Axioms.ontology(axioms)).isSatisfiable(type);
  }

  private static void answer(Errand<?> errand, Duration allowed, ObjectOutputStream out) {
    try {
      out.writeObject(result(errand, allowed));
      out.reset();
      out.flush();
    } catch (IOException | RuntimeException | Error ended) {
      Runtime.getRuntime().halt(1);
    }
  }

  private static Object result(Errand<?> errand, Duration allowed) {
    try {
      return errand.run(allowed);
    } catch (RuntimeException | StackOverflowError failure) {
      return errand.lost("it failed (" + failure + ")");
    }
  }
}
