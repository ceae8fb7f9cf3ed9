package io.ontostream.core.ontology;

import io.ontostream.core.ontology.document.Remark;
import io.ontostream.core.ontology.document.SourceMap;
import io.ontostream.core.ontology.document.Syntax;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.semanticweb.owlapi.model.OWLAxiom;

/**
 * One file of a project, read.
 *
 * @param own whether its terms are judged
 * @param axioms the listed ones, indexed when they are first looked up
 */
record ReadFile(
    String path,
    boolean own,
    Syntax syntax,
    OntologyHeader header,
    Map<String, String> prefixes,
    SourceMap outline,
    List<OWLAxiom> listed,
    Supplier<Set<OWLAxiom>> axioms,
    List<Remark> remarks) {}
