package io.ontostream.core.revision;

import com.google.common.base.Suppliers;
import io.ontostream.core.linking.Linker;
import io.ontostream.core.linking.Renamings;
import io.ontostream.core.ontology.Definition;
import io.ontostream.core.ontology.Vocabulary;
import java.util.Collection;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.semanticweb.owlapi.model.OWLEntity;

/** The entities that each definition names. */
record Links(Vocabulary vocabulary, Supplier<Linker> linker, Map<String, Set<OWLEntity>> byText) {
  static final Links NONE =
      new Links(new Vocabulary(Map.of()), linkerOf(new Vocabulary(Map.of())), Map.of());

  private static Supplier<Linker> linkerOf(Vocabulary names) {
    return Suppliers.memoize(() -> new Linker(names));
  }

  /** Links only the texts that are new, or that a changed name may stand in. */
  Links next(Vocabulary names, Collection<String> texts) {
    Supplier<Linker> current = names.equals(vocabulary) ? linker : linkerOf(names);
    Supplier<Renamings> renamings = Suppliers.memoize(() -> new Renamings(vocabulary, names));
    Map<String, Set<OWLEntity>> linked = new ConcurrentHashMap<>(texts.size());
    texts.parallelStream()
        .forEach(
            text -> {
              Set<OWLEntity> known = byText.get(text);
              linked.put(
                  text,
                  known == null || renamings.get().mayAffect(text)
                      ? Set.copyOf(current.get().entitiesFor(text))
                      : known);
            });
    return new Links(names, current, linked);
  }

  Set<OWLEntity> of(@Nullable Definition definition) {
    return definition == null ? Set.of() : byText.getOrDefault(definition.text(), Set.of());
  }
}
