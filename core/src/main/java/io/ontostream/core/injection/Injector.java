package io.ontostream.core.injection;

import static java.util.stream.Collectors.toSet;

import io.ontostream.core.finding.Code;
import io.ontostream.core.linking.Linker;
import io.ontostream.core.linking.Mention;
import io.ontostream.core.ontology.Definition;
import io.ontostream.core.ontology.Term;
import io.ontostream.core.reasoning.Theory;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Predicate;
import org.semanticweb.owlapi.model.OWLEntity;

/** Plants faults in a term. The result is a function of the recipe and the term alone. */
public final class Injector {
  private final Recipe recipe;

  public Injector(Recipe recipe) {
    this.recipe = recipe;
  }

  /** Empty where the term has no axioms, or lacks the definition that the recipe keeps. */
  public Optional<Injection> inject(Term term) {
    if (term.axioms().isEmpty() || (recipe.authorsDefinitions() && term.definition() == null)) {
      return Optional.empty();
    }
    Random random = recipe.randomFor(term);
    Injection injection = new Injection(term, List.of(), recipe.seed());
    if (random.nextDouble() < recipe.alignedShare()) {
      return Optional.of(injection);
    }
    Faults faults = new Faults(term, random);
    Predicate<Fault> visible = visibility(term);
    Theory sound = Theory.of(term);
    int wanted = 1 + random.nextInt(Math.min(recipe.maxFaults(), term.axioms().size()));
    for (int count = 0; count < wanted; count++) {
      // The kind is drawn before the place, so each kind that a term allows is equally likely.
      List<Code> kinds = new ArrayList<>(recipe.kinds());
      Collections.shuffle(kinds, random);
      injection =
          kinds.stream()
              .flatMap(kind -> faults.of(kind).stream())
              .filter(visible)
              .map(injection::with)
              .filter(candidate -> candidate.isEffective(sound))
              .findFirst()
              .orElse(injection);
    }
    return Optional.of(injection);
  }

  /**
   * Authors' words cannot lose a statement, and they disagree with a fault only where they name all
   * that its axiom is about.
   */
  private Predicate<Fault> visibility(Term term) {
    Definition definition = term.definition();
    if (!recipe.authorsDefinitions() || definition == null) {
      return fault -> true;
    }
    Set<OWLEntity> named =
        new Linker(term.vocabulary())
            .link(definition.text()).stream().map(Mention::entity).collect(toSet());
    return fault -> {
      List<OWLEntity> others =
          fault
              .target()
              .signature()
              .filter(entity -> !entity.isBuiltIn() && !entity.equals(term.entity()))
              .toList();
      return !fault.isUnsaid() && !others.isEmpty() && named.containsAll(others);
    };
  }
}
