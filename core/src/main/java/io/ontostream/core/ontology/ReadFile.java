package io.ontostream.core.ontology;

import io.ontostream.core.ontology.syntax.Outline;
import io.ontostream.core.ontology.syntax.Remark;
import io.ontostream.core.ontology.syntax.Syntax;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.semanticweb.owlapi.model.OWLAxiom;

/**
 * One file of a project, read.
 *
 * @param own whether its terms are judged
 */
record ReadFile(
    String path,
    boolean own,
    Syntax syntax,
    Map<String, String> prefixes,
    Outline outline,
    Supplier<Set<OWLAxiom>> axioms,
    List<Remark> remarks) {}
